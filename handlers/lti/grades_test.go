package lti_test

import (
	"net/http"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/lti/ltitest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// takeScore runs the jobs after duration, and returns the one score that they send.
func takeScore(p *handlertest.Platform, duration time.Duration) ltitest.Score {
	p.App.T.Helper()
	runJobs(p.App, duration)
	scores := p.TakeScores()
	assert.Equal(p.App.T, len(scores), 1)
	return scores[0]
}

func TestScoresFollowTheWork(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	assignment := a.CreateAssignment(models.Assignment{}, "tenths")
	// Nobody launches the activity, so its line item must be looked up, and exists only once the platform has the response.
	response := p.Launch(a.NewAnonymousClient(), p.BuildDeepLinkingRequest(handlertest.Instructor)).ClickButton("Add", nil)
	questions := a.CompleteTasks(t, a.Pupil, "tenths", 2, a.DelayAnswers(testfixture.AnswerCorrectly))
	runJobs(a, 0)
	a.SignInAdult(a.Admin).Get(p.AdminPath).AssertText("1 grade is waiting").AssertAbsent("could not be sent")
	acceptResponse(p, response)
	partial := takeScore(p, time.Minute)
	assert.Equal(t, partial.Subject+" "+partial.ActivityProgress+" "+partial.GradingProgress+partial.Comment, matilda.Subject+" InProgress FullyGraded")
	assert.Equal(t, *partial.Given, 13.0, "expected 2 of 15 tries")

	requestCount := p.CountRequests()
	runJobs(startOtherServer(a), time.Hour)
	assert.Equal(t, p.CountRequests(), requestCount, "an unchanged score was sent again")

	a.SignInAdult(a.Teacher).Post(ui.PupilPath(a.Pupil.ID, "/sittings/"+ui.FormatID(questions[0].StudySessionID)+"/void"), nil).FollowRedirect()
	cleared := takeScore(p, 0)
	assert.Assert(t, cleared.Given == nil && cleared.ActivityProgress == "Initialized", "score after voiding = %+v", cleared)

	a.CreateAssignment(models.Assignment{PupilID: &a.Classmate.ID, IsReplacement: true, DueOn: assignment.DueOn}, "primes")
	a.CompleteTasks(t, a.Classmate, "primes", 15, a.DelayAnswers(testfixture.AnswerCorrectly))
	finished := takeScore(p, 0)
	assert.Equal(t, finished.Subject+" "+finished.ActivityProgress+" "+finished.Comment, jarrah.Subject+" Completed Finished. Secure on 1 of 1 skill.")
	assert.Equal(t, *finished.Given, finished.Maximum)
}

func TestScoresAreRetriedWithBackoffAcrossRestarts(t *testing.T) {
	a, p, course := setUpLinkedClass(t)
	assignment := a.CreateAssignment(models.Assignment{}, "tenths")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(matilda, ui.FormatID(assignment.ID)))
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate} {
		a.CompleteTasks(t, pupil, "tenths", 1, a.DelayAnswers(testfixture.AnswerCorrectly))
	}
	p.UpdateScript(func(script *ltitest.Script) { script.FailureStatus = http.StatusServiceUnavailable })
	runJobs(a, 0)
	for _, delay := range []time.Duration{30 * time.Second, time.Minute, 2 * time.Minute} {
		requestCount := p.CountRequests()
		runJobs(a, delay-time.Second)
		assert.Equal(t, p.CountRequests(), requestCount)
		runJobs(a, time.Second)
		assert.Equal(t, p.CountRequests(), requestCount+1, "expected one request for both scores")
	}
	page := a.SignInAdult(a.Admin).Get(p.AdminPath).AssertTextIn("#courses", "2 grades could not be sent")

	// The platform rejects the score of a learner who has left, which must not block another's.
	p.UpdateScript(func(script *ltitest.Script) { script.FailureStatus, script.Members = 0, []ltitest.Member{jarrah} })
	page.ClickButton("Try again now", nil).FollowRedirect()
	p.App = startOtherServer(a)
	assert.Equal(t, takeScore(p, 0).Subject, jarrah.Subject)
	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(ui.CoursePath(course, "")).AssertText("1 grade could not be sent", "status 400")

	a.Write(t, func(tx *models.Tx) error {
		return tx.UnlinkPupilIdentity(a.Teacher.Actor(), a.Pupil.ID, models.FormatLTIIssuer(course.PlatformID), matilda.Subject)
	})
	p.SetMembers(matilda, jarrah)
	runJobs(a, time.Hour)
	assert.Equal(t, len(p.TakeScores()), 0, "a score was sent to an unlinked account")
}

func TestAnotherClassGetsNoLineItem(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	other := models.Assignment{ClassID: a.OtherClass.ID, Skills: a.CreateAssignment(models.Assignment{}, "tenths").Skills, DueOn: handlertest.FixtureFriday}
	a.Write(t, func(tx *models.Tx) error { return tx.CreateAssignment(&other, a.Clock.Now()) })
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(handlertest.Instructor, ui.FormatID(other.ID))).AssertText("not this class’s")
	activities, err := a.Store.Read(t.Context()).ListGradedLTIActivities()
	assert.NilError(t, err)
	assert.Equal(t, len(activities), 0)
}
