// Package termreport renders the one-page term report, and a class's comments and printout.
package termreport

import (
	"context"
	"encoding/json/v2"
	"fmt"

	"foothold/internal/english"
	"foothold/internal/locale"
	"foothold/mastery/termreport"
	"foothold/models"
	"foothold/views/results"
	"foothold/views/ui"
)

// TermParameter is the query parameter that holds a period's ID.
const TermParameter = "term"

// The values of the field "action" that apply to the whole class. That of one pupil is "ACTION:ID".
const (
	ApproveAllButton = "approve-all"
	PrintButton      = "print"
)

// PeriodSelection is the period that a page shows, and those that it offers.
type PeriodSelection struct {
	Period  termreport.Period
	Periods []termreport.Period
}

// PupilPageData is one pupil's report. Report is zero if the chosen days failed validation.
type PupilPageData struct {
	PeriodSelection
	Pupil     models.Pupil
	IsTeacher bool
	Report    termreport.Report
}

// ClassPageData is the reports of a class.
type ClassPageData struct {
	PeriodSelection
	Class   models.Class
	Reports []termreport.Report
}

// PrintOptions selects what PrintPage prints. PupilID is 0 for the whole class.
type PrintOptions struct {
	PupilID      int64
	IsAllEnglish bool
}

// BuildClassPath returns the path of a class's comments for period, or of the page below it, such as "/print".
func BuildClassPath(classID int64, page string, period termreport.Period) string {
	return ui.ClassPath(classID, "/reports/term"+page+"?"+TermParameter+"="+period.ID)
}

// BuildCommentPath returns the path of one pupil's comment on the page of their class.
func BuildCommentPath(classID int64, period termreport.Period, pupilID int64) string {
	return BuildClassPath(classID, "", period) + "#" + FormatFieldName("pupil", pupilID)
}

// FormatFieldName returns the name of one pupil's form field.
func FormatFieldName(name string, pupilID int64) string { return name + "_" + ui.FormatID(pupilID) }

func formatButtonValue(action termreport.Action, pupil models.Pupil) string {
	return string(action) + ":" + ui.FormatID(pupil.ID)
}

func (p ClassPageData) buildPrintPath(options PrintOptions) string {
	path := BuildClassPath(p.Class.ID, "/print", p.Period)
	if options.PupilID != 0 {
		path += "&pupil=" + ui.FormatID(options.PupilID)
	}
	if options.IsAllEnglish {
		path += "&english=1"
	}
	return path
}

func (p ClassPageData) countReports(predicate func(termreport.Report) bool) (count int) {
	for _, report := range p.Reports {
		if predicate(report) {
			count++
		}
	}
	return count
}

func (p ClassPageData) countUnapproved() int {
	return p.countReports(func(r termreport.Report) bool { return !r.Saved.IsApproved() })
}

func isTranslated(report termreport.Report) bool { return report.Language != locale.English }

// findRejection returns the rejection for pupilID, or nil.
func findRejection(rejections []termreport.Rejection, pupilID int64) *termreport.Rejection {
	for i := range rejections {
		if rejections[i].PupilID == pupilID {
			return &rejections[i]
		}
	}
	return nil
}

func encodeDraft(report termreport.Report) (string, error) {
	encoded, err := json.Marshal(report.Draft)
	return string(encoded), err
}

// listFacts returns the evidence behind the draft of report, for a teacher.
func listFacts(ctx context.Context, report termreport.Report) (facts []string) {
	effort := report.Effort
	if effort.AnswerCount == 0 {
		return []string{"No answers in these dates"}
	}
	if overall := report.Levels.Overall; overall.HasLevel {
		facts = append(facts, "Level: "+results.FormatLevelRange(ctx, overall.Scale, overall.Level))
	}
	if count := len(report.Learnt); count > 0 {
		facts = append(facts, "Learnt "+english.FormatCount(count, "skill"))
	}
	if count := len(report.AlreadyKnown); count > 0 {
		facts = append(facts, "Already knew "+english.FormatCount(count, "skill"))
	}
	facts = append(facts, english.FormatCount(effort.AnswerCount, "answer")+" on "+english.FormatCount(effort.DayCount, "day"))
	if effort.HomeworkCount > 0 {
		facts = append(facts, fmt.Sprintf("Homework: %d of %d finished", effort.FinishedHomeworkCount, effort.HomeworkCount))
	}
	for _, step := range report.Steps {
		switch {
		case step.Misconception != nil:
			facts = append(facts, "Likely mix-up: "+step.Misconception.Name)
		case step.IsStuck:
			facts = append(facts, "Stuck: "+step.Skill.Name)
		default:
			facts = append(facts, "Not secure: "+step.Skill.Name)
		}
	}
	return facts
}
