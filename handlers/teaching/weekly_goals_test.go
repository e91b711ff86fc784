package teaching_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/rewards"
	"foothold/models"
	"foothold/views/ui"
)

func saveGoals(a *handlertest.App, changes handlertest.Fields) *handlertest.Response {
	return a.GetPlanPage().FollowLink(`a:contains("Weekly goals")`).ClickButton("Save the goals", changes)
}

func TestClassGoalShowsOnlyTheTotal(t *testing.T) {
	a := handlertest.NewApp(t)
	getHome := func() *handlertest.Response { return a.SignInPupil(a.Pupil).Get(ui.PupilHomePath) }
	a.CompleteTasks(t, a.Pupil, "tenths", 2, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Classmate, "tenths", 5, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.OtherPupil, "tenths", 1, testfixture.AnswerCorrectly)
	saveGoals(a, nil).FollowRedirect().AssertText("A class goal needs 3 pupils")
	getHome().AssertAbsent("Our class")

	a.AddPupils(t, 1, func(int) models.Pupil { return models.Pupil{GivenName: "Kit"} })
	getHome().AssertTextIn("#class-goal", "7 of 45").AssertAbsent(a.Classmate.GivenName)
	saveGoals(a, handlertest.Fields{"shared_points": "7"}).FollowRedirect().AssertText("Class goal: 7 points, met with 7")
	getHome().AssertTextIn("#class-goal", "We did it!")
	saveGoals(a, handlertest.Fields{"shared": ""}).FollowRedirect().AssertText("The class goal is off")
	getHome().AssertAbsent("Our class")
}

func TestOwnGoalOverridesTheClasses(t *testing.T) {
	a := handlertest.NewApp(t)
	ownField := rewards.FormatOwnPointsField(a.Pupil.ID)
	saveGoals(a, handlertest.Fields{"pupil_points": "40", ownField: "5", rewards.FormatOwnPointsField(a.OtherPupil.ID): "1"}).FollowRedirect()
	a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).AssertTextIn("#my-goal", "0 of 5")
	a.SignInPupil(a.Classmate).Get(ui.PupilHomePath).AssertTextIn("#my-goal", "0 of 40")
	a.SignInPupil(a.OtherPupil).Get(ui.PupilHomePath).AssertTextIn("#my-goal", "0 of 20")
	saveGoals(a, handlertest.Fields{ownField: " "}).FollowRedirect()
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("This week’s effort goal: 0 of 40 points")
}

func TestInvalidGoalSavesNothing(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, text := range []string{"", "0", "-3", "2.5", "501", "lots"} {
		saveGoals(a, handlertest.Fields{"pupil_points": text}).AssertStatus(http.StatusUnprocessableEntity).AssertText("a whole number of points from 1 to 500")
	}
	saveGoals(a, handlertest.Fields{"pupil_points": "40", rewards.FormatOwnPointsField(a.Pupil.ID): "0"}).
		AssertText("Matilda Nguyen’s goal must be").AssertValue("#goals details[open] [name=pupil_points]", "40")
	a.GetPlanPage().FollowLink(`a:contains("Weekly goals")`).AssertValue("[name=pupil_points]", "20")
}
