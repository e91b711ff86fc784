package handlertest

import (
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/paper"
	"foothold/mastery/reteach"
	"foothold/models"
)

// RecordReteach records, as Teacher, that pupils were retaught the misconception id today.
func (a *App) RecordReteach(id item.MisconceptionID, pupils ...models.Pupil) models.Reteach {
	a.T.Helper()
	input := reteach.Input{Misconception: id, PupilIDs: models.ListPupilIDs(pupils), Now: a.GetSchoolNow()}
	recorded, err := reteach.NewService(a.Options.Engine).RecordReteach(a.T.Context(), a.Teacher.Actor(), a.Class, input)
	testfixture.Must(a.T, err)
	return recorded
}

// GetSchoolNow returns the time on the fixture's clock, in the school's time zone.
func (a *App) GetSchoolNow() time.Time {
	a.T.Helper()
	school, err := a.Store.Read(a.T.Context()).GetSchool()
	testfixture.Must(a.T, err)
	return a.Clock.Now().In(school.Location())
}

// RecordExitSlip enters the answers of strategy on the exit slip of pupil in recorded, and records them as sat on its day.
func (a *App) RecordExitSlip(recorded models.Reteach, pupil models.Pupil, strategy testfixture.AnswerStrategy) {
	a.T.Helper()
	ctx, papers, teacher := a.T.Context(), a.NewPaperService(), a.Teacher.Actor()
	quiz, err := papers.LoadQuiz(ctx, teacher, a.Class.ID, *recorded.QuizID)
	testfixture.Must(a.T, err)
	edit := paper.SheetEdit{PupilID: pupil.ID}
	for _, q := range quiz.Sheets[slices.IndexFunc(quiz.Sheets, func(sheet paper.Sheet) bool { return sheet.PupilID == pupil.ID })].AskedQuestions {
		edit.Cells = append(edit.Cells, paper.FormatCell(q, strategy(q)))
	}
	_, _, err = papers.SaveAnswers(ctx, teacher, a.Class.ID, quiz.ID, []paper.SheetEdit{edit})
	testfixture.Must(a.T, err)
	_, err = papers.RecordSheets(ctx, teacher, a.Class.ID, quiz.ID, paper.RecordInput{Day: recorded.TaughtOn, PupilIDs: []int64{pupil.ID}, Now: a.GetSchoolNow()})
	testfixture.Must(a.T, err)
}
