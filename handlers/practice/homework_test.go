package practice_test

import (
	"net/http"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/homework"
	"foothold/models"
	"foothold/views/ui"
)

func TestWorkLinkSurvivesSignInAndStartsItsOwnWork(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CreateAssignment(models.Assignment{PupilID: &a.Pupil.ID}, "primes")
	assignment := a.CreateAssignment(models.Assignment{}, "tenths")
	link, client := ui.WorkLinkPath(assignment.ID), a.NewAnonymousClient()
	client.Get(link).AssertRedirect("/")
	page := client.Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertRedirect(link).FollowRedirect().
		AssertText("For Friday. Up to 15 questions to go.", curriculum.Builtin().Skill("tenths").Name)
	client.Get("/practice").AssertText("Hello, Matilda")
	question := page.SubmitForm("#next", nil).FollowRedirect().SkipLesson()
	assert.Equal(t, a.GetQuestion(question).SkillID, item.SkillID("tenths"))
	assert.Equal(t, a.GetQuestion(page.SubmitForm("#next", nil).FollowRedirect()).ID, a.GetQuestion(question).ID)
	client.Post("/card/"+a.Classmate.Card, nil).AssertRedirect("/practice")

	a.SignInAdult(a.Teacher).Get(link).AssertRedirect(ui.AssignmentPath(assignment, ""))
	a.SignInAdult(a.OtherTeacher).Get(link).FollowRedirect().AssertText("not for work in one of your classes")
	a.SignInAdult(a.Parent).Get(link).AssertRedirect("/parent").FollowRedirect().ClickButton("Matilda", nil).AssertRedirect(link)
}

func TestWorkLinkExplainsWhyThereIsNoWork(t *testing.T) {
	a := handlertest.NewApp(t)
	assignment := a.CreateAssignment(models.Assignment{ReleaseOn: "2026-03-03"}, "tenths")
	link, skillName := ui.WorkLinkPath(assignment.ID), curriculum.Builtin().Skill("tenths").Name
	replacementLink := ui.WorkLinkPath(a.CreateAssignment(models.Assignment{PupilID: &a.Classmate.ID, ReleaseOn: "2026-03-03", IsReplacement: true}, "primes").ID)
	a.SignInPupil(a.Classmate).Post(link, nil).AssertRedirect(link).FollowRedirect().AssertText("isn’t open yet").AssertAbsent(skillName)
	a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).AssertAbsent("Work set for you")
	a.Clock.Advance(handlertest.Day)
	a.SignInPupil(a.Classmate).Get(link).AssertRedirect(replacementLink).FollowRedirect().AssertText("Work set for you").AssertAbsent(skillName)
	a.SignInPupil(a.Pupil).Get(replacementLink).AssertStatus(http.StatusNotFound).AssertText("someone else’s work")
	a.SignInPupil(a.OtherPupil).Get(link).AssertStatus(http.StatusNotFound).AssertText("someone else’s work")
	a.Clock.Advance(11 * handlertest.Day)
	a.SignInPupil(a.Pupil).Get(link).AssertText("This work is over")
	a.Write(t, func(tx *models.Tx) error { return tx.RemoveAssignment(a.Class.ID, assignment.ID) })
	a.SignInPupil(a.Pupil).Get(link).AssertText("You don’t need to do this work")
}

func TestHomeAndRecapShowTheEndOfWork(t *testing.T) {
	a := handlertest.NewApp(t)
	link := ui.WorkLinkPath(a.CreateAssignment(models.Assignment{}, "tenths").ID)
	getRecap(a, "", a.DelayAnswers(testfixture.AnswerIncorrectly)).AssertTextIn("#set-for-you", "For Friday. Up to")
	getRecap(a, "", a.DelayAnswers(testfixture.AnswerIncorrectly)).AssertTextIn("#set-for-you", "Done!")
	a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).AssertTextIn("#set-for-you", "You’ve done it all").AssertAbsent("Set work:", "%")
	a.SignInPupil(a.Pupil).Get(link).AssertText("You’ve finished this work")
}

func TestSkillPickerOmitsHeldBackSkills(t *testing.T) {
	a := handlertest.NewApp(t)
	now := a.GetSchoolNow()
	a.Write(t, func(tx *models.Tx) error {
		return homework.SaveHeldTopics(tx, curriculum.Builtin(), a.Teacher.Actor(), a.Class, []item.Topic{item.Decimals}, now)
	})
	picker := a.SignInPupil(a.Pupil).Get(ui.SkillPickerPath)
	assert.Equal(t, picker.Find("[name=skill][value=order-decimals]").Length(), 0)
	assert.Equal(t, picker.Find("[name=skill][value=tenths]").Length(), 1)
}
