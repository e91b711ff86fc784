package content_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
)

func TestBankPreviewListsAcceptedAnswersAndIgnoredInput(t *testing.T) {
	a := handlertest.NewApp(t)
	const bank = "Term 1 bank\nQuestion,Answer,Author\nSimplify 6/8,3/4,Ms Lee\nThe bold digit in 741?,40,\n"
	a.SignInAdult(a.Teacher).Post("/skills/import", handlertest.Fields{"pasted": bank, "year": "5"}).
		AssertText("1 to add, 1 left out", "Accepts", "simplest form", `"Author"`, `"Term 1 bank"`, "refers to formatting")
}

func TestBankPreviewEnforcesQuestionLimit(t *testing.T) {
	a := handlertest.NewApp(t)
	buildBank := func(firstNumber, rowCount int) string {
		var bank strings.Builder
		bank.WriteString("Question,Answer\n")
		for number := firstNumber; number < firstNumber+rowCount; number++ {
			fmt.Fprintf(&bank, "Double %d,%d\n", number, 2*number)
		}
		return bank.String()
	}
	a.ImportBank(a.Teacher, buildBank(1, 2)).AssertText("2 added")
	a.SignInAdult(a.Teacher).Post("/skills/import", handlertest.Fields{"pasted": buildBank(3, 999), "year": "5"}).
		AssertText("A skill can have up to 1000 questions")
}

func TestCrossReferencingOptionsAreLetteredInOrder(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportBank(a.Teacher, "Which equals 0.5?\nA. one half\nB. five tenths\nC. A and B\nD. one fifth\nANSWER: C").AssertText("1 added")
	// Four shuffled options are in order with probability 1/24.
	for range 3 {
		a.SignInAdult(a.Teacher).Get("/skills/own-1/try").AssertText("A. one half B. five tenths C. A and B D. one fifth")
	}
}

func TestNumberedExpressionIsServedWithoutItsNumber(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInAdult(a.Teacher).Post("/skills/import", handlertest.Fields{"pasted": "Question,Answer\n1. 47 + 38,85\n", "year": "5"}).
		AssertAbsent("the sum comes to").ClickButton("Import", nil)
	if actual := a.CompleteTasks(t, a.Pupil, "own-1", 1, testfixture.AnswerCorrectly)[0].Task.Question.Body.Display; actual != "47 + 38" {
		t.Errorf("displayed expression = %q, expected %q", actual, "47 + 38")
	}
}

func TestReimportingBankOrExportIsIdempotent(t *testing.T) {
	a := handlertest.NewApp(t)
	const gift = "Even?{~3#Odd. =4}\n\nAbout?{#50:5}\n\nName it.{=half}\n\nWhy?{}\n\nAbout?{#50:5}"
	a.ImportBank(a.Teacher, handlertest.ClocksBank).AssertText("4 added", "Clocks")
	a.ImportBank(a.Teacher, gift).AssertText("3 added, 2 left out")
	teacher := a.SignInAdult(a.Teacher)
	for expected, file := range map[string]string{"4 already here": handlertest.ClocksBank, "3 already here": gift, "7 already here.": teacher.Get("/skills/export/xlsx").Body} {
		teacher.UploadFile("/skills/import", handlertest.Fields{"year": "5"}, "bank", []byte(file)).AssertText(expected, "nothing to change")
	}
	const corrected = "Skill,Question,Answer\nClocks,Minutes in 2 hours?,121\n"
	teacher.Post("/skills/import", handlertest.Fields{"pasted": corrected, "year": "5"}).AssertText("1 to change", `the answer was "120"`)
	a.SignInAdult(a.OtherTeacher).Post("/skills/import", handlertest.Fields{"pasted": corrected, "year": "5"}).
		AssertText("another teacher's", "nothing to change")
	teacher.Post("/skills/import", handlertest.Fields{"pasted": "Dear parents", "year": "5"}).
		AssertText("not GIFT or Aiken").AssertValue("#pasted", "Dear parents")
}
