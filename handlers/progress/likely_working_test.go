package progress_test

import (
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/written"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestLikelyWorkingIsLinkedForTeachersOnly(t *testing.T) {
	a := handlertest.NewApp(t)
	question := a.AnswerQuestion(t, a.Pupil, testfixture.NewExpressionQuestion(t, "47 + 38"), "715")
	teacher, path := a.SignInAdult(a.Teacher), ui.LikelyWorkingPath(a.Pupil.ID, question.ID)
	for _, listPath := range []string{ui.PupilPath(a.Pupil.ID, "/answers"), ui.EstimatePath(a.Pupil.ID, question.SkillID)} {
		if teacher.Get(listPath).Find(`a[href="`+path+`"]`).Length() != 1 {
			t.Errorf("%s: expected one link to %s", listPath, path)
		}
		a.SignInAdult(a.Parent).Get(listPath).AssertAbsent("Likely working")
	}
	teacher.Get(path).AssertTextIn("#likely-working .causes", "Misconception").AssertTextIn("#likely-working .wrong", "First wrong line").
		AssertTextIn("#likely-working .correct-working", "85").AssertText("likely and not certain", "How to reteach")

	teacher.Get(ui.LikelyWorkingPath(a.Classmate.ID, question.ID)).AssertStatus(http.StatusNotFound)
	teacher.Post(ui.PupilPath(a.Pupil.ID, "/sittings/"+ui.FormatID(question.StudySessionID)+"/void"), nil)
	teacher.Get(path).AssertStatus(http.StatusNotFound)
}

func TestLikelyWorkingNamesNoCauseForUnrelatedAnswer(t *testing.T) {
	a := handlertest.NewApp(t)
	question := a.AnswerQuestion(t, a.Pupil, testfixture.NewExpressionQuestion(t, "47 + 38"), "9173")
	a.SignInAdult(a.Teacher).Get(ui.LikelyWorkingPath(a.Pupil.ID, question.ID)).
		AssertText("Nothing that Foothold knows explains this answer", "The correct working").AssertAbsent("First wrong line", "Their likely working")
}

func TestLikelyWorkingWithholdsKeyOfOpenQuestion(t *testing.T) {
	a := handlertest.NewApp(t)
	question := a.SubmitFields(t, a.IssueQuestion(t, a.Pupil, testfixture.NewExpressionQuestion(t, "4736 + 3858")), "7584")
	page := a.SignInAdult(a.Teacher).Get(ui.LikelyWorkingPath(a.Pupil.ID, question.ID)).AssertText("still open", "Misconception")
	if text := page.GetText("main"); strings.Contains(text, "8594") {
		t.Errorf("page text = %q, expected no key", text)
	}
}

func TestLikelyWorkingShowsCellsOfFirstAttemptAfterRetry(t *testing.T) {
	a, q, calculation := handlertest.NewApp(t), testfixture.NewExpressionQuestion(t, "47 + 38"), written.Add(47, 38)
	q.Body.Kind, q.Body.Columns = item.KindColumns, &calculation
	// The inputs are the ones, the carry, the tens and the hundreds.
	question := a.SubmitFields(t, a.IssueQuestion(t, a.Pupil, q), "5", "", "7", "")
	a.SubmitFields(t, question, "5", "1", "8", "")
	page := a.SignInAdult(a.Teacher).Get(ui.LikelyWorkingPath(a.Pupil.ID, question.ID)).AssertText("Their own working")
	if label := page.Find(".pupil-working .columns-grid").AttrOr("aria-label", ""); !strings.Contains(label, "Answer, tens: 7") || !strings.Contains(label, "First wrong box") {
		t.Errorf("grid label = %q, expected the first attempt's 7 tens and a marked box", label)
	}
}
