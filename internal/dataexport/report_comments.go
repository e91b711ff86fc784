package dataexport

import "foothold/mastery/termreport"

// listReportComments omits an unapproved comment unless the export is for an admin, or for a family's own adult.
func (d *pupilData) listReportComments() (rows [][]string) {
	for _, comment := range d.ReportComments {
		row := []string{comment.PeriodID, comment.Sentences.FormatEnglish(termreport.FormatName(d.Pupil)), comment.ApproverName}
		switch {
		case comment.IsApproved():
			rows = append(rows, append(row, d.formatTime(*comment.ApprovedAt)))
		case d.hasStaffRecords && len(comment.Sentences) > 0:
			rows = append(rows, append(row, "not approved"))
		}
	}
	return rows
}
