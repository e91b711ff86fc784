package content_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/models"
	adminview "foothold/views/admin"
)

func TestSuspectAnswerKeyIsListedUntilCorrected(t *testing.T) {
	a := handlertest.NewApp(t)
	bank := "Skill,Question,Answer\nDozens,Eggs in 7 dozen?,74\n"
	for dozens := 8; dozens < 15; dozens++ {
		bank += fmt.Sprintf("Dozens,Eggs in %d dozen?,%d\n", dozens, 12*dozens)
	}
	a.ImportBank(a.Teacher, bank)
	for i, pupil := range a.AddSimulatedPupils(t, 8, 0) {
		a.CompleteTasks(t, pupil, "own-1", 12, func(q item.Question) string {
			// Every pupil also fails "9 dozen", but with distinct answers, so its key is not suspect.
			return strings.NewReplacer("74", []string{"84", "84.0"}[i%2], "108", fmt.Sprint(i)).Replace(q.Key)
		})
	}
	editPath := handlertest.CustomSkillPath + "/questions/own-1"
	for path, user := range map[string]models.User{adminview.AccuracyPath: a.Admin, "/skills/keys": a.Teacher} {
		page := a.SignInAdult(user).Get(path).AssertText("Eggs in 7 dozen?", "0 gave the key").AssertAbsent("9 dozen", "8 dozen")
		if page.Find(`a[href="`+editPath+`"]`).Length() != 1 {
			t.Errorf("%s has no link to %s", path, editPath)
		}
	}
	a.SignInAdult(a.OtherTeacher).Get("/skills/keys").AssertText("Tell its author").AssertAbsent("Sim0")

	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(handlertest.CustomSkillPath).AssertText("0 gave the key")
	teacher.Get(editPath).ClickButton("Save the question", handlertest.Fields{"key": "84"}).FollowRedirect()
	teacher.Get("/skills/keys").AssertText("None so far")
}
