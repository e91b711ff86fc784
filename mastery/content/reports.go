package content

import (
	"context"
	"errors"
	"maps"
	"slices"

	"foothold/internal/english"
	"foothold/mastery"
	"foothold/models"
)

// maxListedReports bounds the reports that one call lists or closes.
const maxListedReports = 100

// ReportedQuestions is the open reports of one class, with the Library in which to find their sources.
type ReportedQuestions struct {
	Library Library
	Reports []models.ReportedQuestion
}

// ReportResolution is a teacher's decision on a report. Its value is the verb of the audit entry.
type ReportResolution string

// The resolutions. Edit.UpholdReports describes the effect of ReportUpheld.
const (
	ReportDismissed ReportResolution = "Dismissed"
	ReportUpheld    ReportResolution = "Accepted"
)

// LoadReportedQuestions returns the newest open reports of a class that teacher teaches.
func LoadReportedQuestions(tx *models.Tx, teacher models.Actor, classID int64) (ReportedQuestions, error) {
	library, errLibrary := LoadLibrary(tx)
	reports, errReports := tx.ListOpenReports(teacher, classID, maxListedReports)
	return ReportedQuestions{Library: library, Reports: reports}, errors.Join(errLibrary, errReports)
}

// ResolveReports closes those reports of questionIDs that are open in class, with an audit entry if there are any.
func ResolveReports(
	ctx context.Context, engine *mastery.Engine, teacher models.Actor, class models.Class, questionIDs []int64, resolution ReportResolution,
) (closedCount int, err error) {
	err = ApplyEdit(ctx, engine, func(edit *Edit) error {
		openIDs, err := edit.FilterOpenReports(teacher, class.ID, questionIDs[:min(len(questionIDs), maxListedReports)])
		if closedCount = len(openIDs); err != nil || closedCount == 0 {
			return err
		}
		closeReports := edit.CloseReports
		if resolution == ReportUpheld {
			closeReports = edit.UpholdReports
		}
		if err := closeReports(openIDs); err != nil {
			return err
		}
		return edit.RecordAudit(teacher, "%s %s in %s", resolution, english.FormatCount(closedCount, "reported question"), class.Name)
	})
	return closedCount, err
}

// UpholdReports marks the reports of the issued questions in questionIDs as valid, and closes them. An upheld report is
// not scored as a failure, and does not cause the pupil's next report to be.
func (e *Edit) UpholdReports(questionIDs []int64) error {
	if len(questionIDs) == 0 {
		return nil
	}
	reported, err := e.GetQuestionsByID(questionIDs)
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(reported)) {
		if err := e.upholdReport(reported[id].PupilID, id); err != nil {
			return err
		}
	}
	return e.CloseReports(questionIDs)
}

func (e *Edit) upholdReport(pupilID, questionID int64) error {
	// The row is read again because upholding an earlier report may have changed it.
	questions, err := e.ListQuestionsFrom(pupilID, questionID, 1+mastery.SkipInterval)
	if err != nil || len(questions) == 0 || questions[0].Task.IsReportUpheld {
		return err
	}
	reported, task := questions[0], questions[0].Task
	task.IsReportUpheld = true
	if err := e.replaceTask(reported, task); err != nil || !mastery.IsReportedFirst(reported) || !reported.Task.CanSkip() {
		return err
	}
	// The unscored skip that this report used goes to the next report that needs one.
	for _, later := range questions[1:] {
		task := later.Task
		task.IsSkipDenied = false
		if err := e.replaceTask(later, task); err != nil || mastery.IsReportedFirst(later) && !task.IsReportUpheld {
			return err
		}
	}
	return nil
}
