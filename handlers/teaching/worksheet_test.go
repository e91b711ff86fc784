package teaching_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestWorksheetTargetsPupilAndIsReproducible(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, forPupil := a.SignInAdult(a.Teacher), handlertest.Fields{"for": models.FormatPupilAssigneeKey(a.Pupil)}
	form := teacher.Get(ui.ClassPath(a.Class.ID, "/work/worksheet"))
	form.ClickButton("Make the worksheet", forPupil).AssertText("No skill is shaky or stuck for Matilda Nguyen")

	a.CompleteTasks(t, a.Pupil, "addition-facts", 4, testfixture.AnswerIncorrectly)
	a.CompleteTasks(t, a.Classmate, "equal-groups", 4, testfixture.AnswerIncorrectly)
	worksheetPath := form.ClickButton("Make the worksheet", forPupil).Location()
	sheet := teacher.Get(worksheetPath).AssertTextIn("#sheet header", "Matilda Nguyen")
	if actual, expected := sheet.GetText("#sheet h3"), curriculum.Builtin().Skill("addition-facts").Name; actual != expected {
		t.Errorf("worksheet skill = %q, expected %q", actual, expected)
	}
	if questionCount, keyCount := sheet.Find("#sheet .paper-questions > li").Length(), sheet.Find("#key .key").Length(); questionCount != 12 || keyCount != 12 {
		t.Errorf("question count = %d, key count = %d, expected 12 of each", questionCount, keyCount)
	}
	a.CompleteTasks(t, a.Pupil, "addition-facts", 12, testfixture.AnswerCorrectly)
	if teacher.Get(worksheetPath).GetText(".paper") != sheet.GetText(".paper") {
		t.Error("the same URL returned a different worksheet")
	}
	if teacher.Get(sheet.Find(`a:contains("New questions")`).AttrOr("href", "")).GetText("#sheet ol") == sheet.GetText("#sheet ol") {
		t.Error("the New questions link returned the same questions")
	}
	teacher.Get(strings.Replace(worksheetPath, models.FormatPupilAssigneeKey(a.Pupil), models.FormatPupilAssigneeKey(a.OtherPupil), 1)).
		AssertStatus(http.StatusOK).AssertAbsent("Zoë")
	teacher.Get(strings.Replace(worksheetPath, "questions=12", "questions=9999", 1)).AssertText("1 to 60 questions")
	teacher.Get(strings.Replace(worksheetPath, "addition-facts", "gone", 1)).AssertStatus(http.StatusNotFound)
}

func TestEverySkillRendersForPrint(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	for _, skill := range curriculum.Builtin().Skills() {
		sheet := teacher.Get(ui.ClassPath(a.Class.ID, fmt.Sprintf("/work/worksheet/print?questions=18&seed=1&skill=%d.%s", item.MaxLevel-1, skill.ID)))
		if questionCount := sheet.Find("#sheet .paper-questions > li").Length(); questionCount != 18 {
			t.Errorf("%s: question count = %d, expected 18", skill.ID, questionCount)
		}
		for _, word := range []string{"Type ", "type ", "Tap ", "tap ", "Click", "click"} {
			if strings.Contains(sheet.GetText("#sheet"), " "+word) {
				t.Errorf("%s: worksheet contains %q", skill.ID, word)
			}
		}
		if lineCount, arrowCount := sheet.Find("#key .picture-line").Length(), sheet.Find("#key .arrow").Length(); lineCount != arrowCount {
			t.Errorf("%s: number line count = %d, arrow count = %d, expected equal counts", skill.ID, lineCount, arrowCount)
		}
	}
}
