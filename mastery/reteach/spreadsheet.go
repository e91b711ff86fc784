package reteach

import (
	"io"
	"math"

	"foothold/internal/spreadsheet"
	"foothold/mastery/retention"
)

// ComputePercentRange returns the interval of share in whole percentages, rounded outwards.
func ComputePercentRange(share retention.Share) (low, high int) {
	return int(100 * share.Low), int(math.Ceil(100 * share.High))
}

// WriteOutcomes writes report.Rows. A percentage is blank below MinPercentageCount.
func WriteOutcomes(w io.Writer, format spreadsheet.Format, report SchoolReport) error {
	header := []string{"Misconception", "Groups", "Retaught", "Re-checked"}
	for _, name := range ShareNames {
		header = append(header, name, name+" %", name+" % low (95%)", name+" % high (95%)")
	}
	out := spreadsheet.NewWriter(w, format, append(header, retention.Confirmed.Name(), retention.Inconclusive.Name())...)
	for _, o := range report.Rows {
		row := []spreadsheet.Cell{
			spreadsheet.TextCell(o.Name()), spreadsheet.IntCell(o.GroupCount), spreadsheet.IntCell(o.TaughtCount), spreadsheet.IntCell(o.RecheckedCount),
		}
		for _, share := range o.ListShares() {
			var percent, low, high spreadsheet.Cell
			if share.Total >= MinPercentageCount {
				percent = spreadsheet.NumberCell(100*share.Proportion(), 0)
			}
			if lowPercent, highPercent := ComputePercentRange(share); share.Total > 0 {
				low, high = spreadsheet.IntCell(lowPercent), spreadsheet.IntCell(highPercent)
			}
			row = append(row, spreadsheet.IntCell(share.Count), percent, low, high)
		}
		out.WriteRow(append(row, spreadsheet.IntCell(o.ConfirmedCount), spreadsheet.IntCell(o.InconclusiveCount))...)
	}
	return out.Close()
}

// WritePupils writes a row for each pupil of each reteach in report. A stage with no answers is blank.
func WritePupils(w io.Writer, format spreadsheet.Format, report SchoolReport) error {
	header := []string{"Pupil", "Taught in", "Misconception", "Taught on", "Result", "Swapped to"}
	for stage := range retention.Stage(retention.StageCount) {
		header = append(header, stage.Name())
	}
	out := spreadsheet.NewWriter(w, format, header...)
	for _, group := range report.Groups {
		for _, m := range group.Members {
			texts := []string{m.Pupil.Name(), report.ClassNames[group.ClassID], group.Misconception.Name, group.TaughtOn, m.Result.Verdict.Name(), ""}
			if m.Replacement != nil {
				texts[len(texts)-1] = m.Replacement.Name
			}
			for _, stage := range m.Result.Stages {
				if texts = append(texts, ""); stage.AnswerCount > 0 {
					texts[len(texts)-1] = stage.Verdict.Name()
				}
			}
			out.WriteRow(spreadsheet.TextCells(texts...)...)
		}
	}
	return out.Close()
}
