package paper_test

import (
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/testfixture"
	"foothold/mastery/paper"
	"foothold/models"
	paperview "foothold/views/paper"
	"foothold/views/ui"
)

// buildCellFields returns the fields of the grid that hold cells as the answers of pupil.
func buildCellFields(pupil models.Pupil, cells ...string) handlertest.Fields {
	fields := handlertest.Fields{}
	for index, cell := range cells {
		fields[paperview.FormatCellField(pupil.ID, index)] = cell
	}
	return fields
}

func formatCellSelector(pupil models.Pupil, index int) string {
	return "[name=" + paperview.FormatCellField(pupil.ID, index) + "]"
}

func TestPupilWhoAddsOnTimesTablesIsDiagnosedUntilVoided(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, tabPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/misconceptions")
	const grid = "Name,7x8,6x9,4x7,8x6,3x9,5x7,9x9,6x4,8x3,7x6\nMatilda,15,15,11,14,12,12,18,10,11,13\nBo,56,54,28,48,27,35,81,24,24,42"
	unmatched := teacher.Post(ui.QuizPath(a.Class), handlertest.Fields{"pasted": grid}).ClickButton("Keep these results", nil).AssertText("is called “Bo”")
	results := unmatched.ClickButton("Save these answers", handlertest.Fields{"row-1": ui.FormatID(a.Classmate.ID)}).FollowRedirect().
		AssertText("Not recorded yet: 2 pupils", "0 of 10", "10 of 10", "Times tables")
	name := buggyrules.GetName(buggyrules.AddsTheFactors)
	results.AssertTextIn(".quiz-likely", name).AssertTextIn(".quiz-answers summary", name)
	teacher.Get(tabPath).AssertAbsent("Matilda")

	results.ClickButton("Record these answers", handlertest.Fields{"day": "2026-03-03"}).AssertStatus(http.StatusUnprocessableEntity).AssertText("Choose today or an earlier day")
	recorded := results.ClickButton("Record these answers", handlertest.Fields{"day": "2026-02-27"}).FollowRedirect().AssertText("Recorded for 27 Feb 2026")
	code := strings.TrimPrefix(recorded.GetText("h2 .quiz-code"), "Code ")
	a.AssertLastAuditAction("Recorded paper quiz " + code + " for 2 pupils")
	results.WithNewIdempotencyKey().ClickButton("Record these answers", nil).FollowRedirect().AssertText("There was nothing new to record")
	teacher.Get(tabPath).AssertText(name, "Matilda answered", "on paper")
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/sittings")).AssertText("a paper quiz", "0 of 10")
	teacher.Get(ui.ClassPath(a.Class.ID, "/checks")).AssertText(code, "Recorded for 2 pupils")
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("On paper", "27 Feb 2026 · It was in paper quiz "+code)
	results.ClickButton("Delete the quiz", nil).AssertStatus(http.StatusConflict).AssertText("Void it first")

	recorded.ClickButton("Void the whole quiz", nil).FollowRedirect().AssertText("Voided", "Not recorded yet: 2 pupils")
	a.AssertLastAuditAction("Voided paper quiz " + code + " for 2 pupils")
	teacher.Get(tabPath).AssertAbsent("Matilda")
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("No answers yet")
}

func TestTopicQuizIsPrintedFoundAndMarked(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	form := teacher.Get(ui.PaperQuizzesPath(a.Class, "/new"))
	form.ClickButton("Make the quiz", nil).AssertStatus(http.StatusUnprocessableEntity).AssertText("Choose a topic")
	form.ClickButton("Make it from these sums", handlertest.Fields{"sums": "7 x 8\n\n3/5 +"}).AssertStatus(http.StatusUnprocessableEntity).AssertText("Line 3", "7 x 8")
	sheets := form.ClickButton("Make the quiz", handlertest.Fields{"topic": "Decimals", "title": "<b>Friday</b>"}).FollowRedirect().
		AssertText("<b>Friday</b>", "Matilda Nguyen", "Jarrah Walker").AssertAbsent(`class="key"`)

	code := strings.TrimPrefix(sheets.GetText("h2 .quiz-code"), "Code ")
	quiz, err := a.Store.Read(t.Context()).GetPaperQuizByCode(a.Teacher.Actor(), code)
	testfixture.Must(t, err)
	teacher.Get(ui.PaperQuizzesPath(a.Class, "/find?code=+"+strings.ToLower(code))).AssertRedirect(ui.PaperQuizPath(quiz, ""))
	a.SignInAdult(a.OtherTeacher).Get(ui.PaperQuizzesPath(a.OtherClass, "/find?code="+code)).AssertStatus(http.StatusUnprocessableEntity).AssertText("None of your quizzes")
	var cells []string
	for _, q := range quiz.Questions {
		cells = append(cells, paper.FormatCell(q, q.Key))
	}
	teacher.Get(ui.PaperQuizPath(quiz, "/answers")).SubmitForm("#quiz-grid", buildCellFields(a.Pupil, cells...)).FollowRedirect().AssertText("10 of 10")
}

func TestGridLosesNothingThatWasTyped(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.PaperQuizPath(a.CreatePaperQuiz(t, "7x8\n6x9\n4x7"), "/answers")
	firstTab, secondTab := teacher.Get(path), teacher.Get(path)
	firstTab.SubmitForm("#quiz-grid", buildCellFields(a.Pupil, "56", "45")).AssertRedirect(path)
	conflict := secondTab.SubmitForm("#quiz-grid", buildCellFields(a.Pupil, "", "54", "28")).AssertStatus(http.StatusConflict).
		AssertText("Matilda Nguyen, question 2: another tab or teacher saved “45”").
		AssertValue(formatCellSelector(a.Pupil, 0), "56").AssertValue(formatCellSelector(a.Pupil, 1), "54")
	saved := conflict.SubmitForm("#quiz-grid", nil).FollowRedirect().AssertText("3 of 3")

	longCell := strings.Repeat("9", paper.MaxCellLength+1)
	rejected := saved.SubmitForm("#quiz-grid", buildCellFields(a.Classmate, "15", longCell)).AssertStatus(http.StatusUnprocessableEntity).
		AssertText("Jarrah Walker’s answer to question 2").AssertValue(formatCellSelector(a.Classmate, 1), longCell)

	signedOut := rejected.WithClient(a.NewAnonymousClient()).SubmitForm("#quiz-grid", buildCellFields(a.Classmate, "15", "54")).
		AssertStatus(http.StatusUnauthorized).AssertText("What you typed is safe")
	signedOut.WithClient(a.SignInAdult(a.Teacher)).SubmitForm("#next", nil).FollowRedirect().
		AssertText("3 of 3", "1 of 3").AssertValue(formatCellSelector(a.Classmate, 0), "15")
}

func TestLatePupilIsAddedWithoutUndoingAVoid(t *testing.T) {
	a := handlertest.NewApp(t)
	late := a.AddPupils(t, 1, func(int) models.Pupil { return models.Pupil{GivenName: "Kirra"} })[0]
	quiz := a.CreatePaperQuiz(t, "7x8\n1/2+0.3", paper.SheetEdit{PupilID: a.Pupil.ID, Cells: []string{"56", "0.8"}}, paper.SheetEdit{PupilID: a.Classmate.ID, Cells: []string{"54"}})
	teacher, path := a.SignInAdult(a.Teacher), ui.PaperQuizPath(quiz, "")
	teacher.Get(path).AssertText("No skill: not recorded").ClickButton("Save the skills", handlertest.Fields{"skill-2": "add-decimals"}).FollowRedirect().
		AssertText("1 empty cell will count as left blank").ClickButton("Record these answers", nil).FollowRedirect().
		SubmitForm("#pupil-"+ui.FormatID(a.Classmate.ID)+" form", nil).FollowRedirect().AssertText("Voided")
	teacher.UploadFile(path+"/upload", nil, "late.csv", []byte("Name,Q1,Q2\nKirra,56,0.8")).AssertText("2 of 2").ClickButton("Save these answers", nil).FollowRedirect().
		ClickButton("Record these answers", nil).FollowRedirect().AssertText("Recorded for 1 pupil.")
	for pupilID, expected := range map[int64]int{a.Pupil.ID: 2, a.Classmate.ID: 0, late.ID: 2} {
		if actual := len(testfixture.LoadLearnerState(t, a.Store, pupilID).Skills); actual != expected {
			t.Errorf("pupil_id=%d: started skill count = %d, expected %d", pupilID, actual, expected)
		}
	}
}
