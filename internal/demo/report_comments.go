package demo

import (
	"context"
	"errors"

	"foothold/mastery"
	"foothold/mastery/termreport"
	"foothold/models"
)

// Every approvalInterval-th pupil of the first class has an approved comment.
const approvalInterval = 4

// ownSentence is what the teacher adds to the comment that the demo parent reads.
const ownSentence = "It is a pleasure to teach such a curious learner."

// approveComments approves some of the drafted comments of the class of firstPupil, as its teacher.
func approveComments(ctx context.Context, engine *mastery.Engine, firstPupil models.Pupil) error {
	tx, service, teacher := engine.Store().Read(ctx), termreport.NewService(engine), models.NewOperatorActor()
	teacher.Name = classSpecs[0].teacherName
	school, errSchool := tx.GetSchool()
	class, errClass := tx.GetClass(teacher, firstPupil.ClassID)
	choices, errChoices := service.LoadPeriodChoices(ctx, school, firstPupil.ClassID)
	if err := errors.Join(errSchool, errClass, errChoices); err != nil {
		return err
	}
	reports, err := service.ListClassReports(ctx, teacher, school, class, choices.Default, 0)
	if err != nil {
		return err
	}
	var edits []termreport.Edit
	for i, report := range reports {
		text := report.Draft.FormatEnglish(termreport.FormatName(report.Pupil))
		if report.Pupil.ID == firstPupil.ID {
			text += " " + ownSentence
		} else if i%approvalInterval != approvalInterval-1 {
			continue
		}
		edits = append(edits, termreport.Edit{PupilID: report.Pupil.ID, Action: termreport.Approve, Text: text, Draft: report.Draft})
	}
	_, err = service.SaveComments(ctx, teacher, class, choices.Default, edits)
	return err
}
