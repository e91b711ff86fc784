package lti_test

import (
	"net/http"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/lms"
	"foothold/internal/lti/ltitest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// runJobs advances the clock by duration, and runs the background jobs once.
func runJobs(a *handlertest.App, duration time.Duration) {
	a.T.Helper()
	a.Clock.Advance(duration)
	for _, job := range a.Options.LMS.Jobs() {
		testfixture.Must(a.T, job.Run(a.T.Context()))
	}
}

func assertPupilNames(a *handlertest.App, classID int64, expected ...string) {
	a.T.Helper()
	pupils, err := a.Store.Read(a.T.Context()).ListClassPupils(a.Admin.Actor(), classID)
	assert.NilError(a.T, err)
	var actual []string
	for _, pupil := range pupils {
		actual = append(actual, pupil.Name())
	}
	assert.DeepEqual(a.T, actual, expected)
}

// findChoiceField returns the name of the review's field for the learner called name.
func findChoiceField(page *handlertest.Response, name string) string {
	return page.Find(`label:contains("`+name+`")`).AttrOr("for", "")
}

func TestNewClassIsFilledFromTheCourse(t *testing.T) {
	a := handlertest.NewApp(t)
	p, sam := a.RegisterPlatform(), ltitest.NewLearner("6", "Sam Fernley")
	p.SetMembers(handlertest.Instructor, sam, ltitest.NewLearner("7", "Sam Fernley"), ltitest.NewLearner("8", ""), ltitest.NewLearner("9", "Ava Quill"), matilda)
	// Moodle's first deep linking request has no NRPS claim.
	p.Launch(a.NewAnonymousClient(), p.BuildDeepLinkingRequest(handlertest.Instructor).WithClaim(ltitest.RosterClaim, nil)).
		ClickButton("Make my account", nil).FollowRedirect().ClickButton("Make class", handlertest.Fields{"year": "5"}).FollowRedirect().AssertText("For the class Year 5 Maths")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(sam, "")).Client.AssertSignedInAs("Sam")
	courses, err := a.Store.Read(t.Context()).ListPlatformLTICourses(1)
	assert.NilError(t, err)
	// Matilda Nguyen may be the pupil of another class.
	assertPupilNames(a, courses[0].ClassID, "Ava Quill", "Sam Fernley (1)", "Sam Fernley (2)")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(handlertest.Instructor, "")).
		AssertText("3 of the course’s 5 pupils are linked", "shares no name for 1 pupil", "May already be in Foothold")
}

func TestExistingPupilsAreNeitherMergedNorDuplicatedWithoutReview(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Pupil.ExternalID, a.Classmate.ExternalID = "m1", "j1"
	a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Pupil) })
	a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Classmate) })
	byID, nicknamed, otherIDHolder := ltitest.NewLearner("4", "Matilda Tran"), ltitest.NewLearner("5", "Jay Walker"), ltitest.NewLearner("6", "Sam Lee")
	byID.SchoolID, otherIDHolder.SchoolID = "m1", "j1"
	p := a.RegisterPlatform()
	p.SetMembers(byID, nicknamed, otherIDHolder)
	course := p.ConnectCourse()
	runJobs(a, 5*time.Hour)
	teacher := a.SignInAdult(a.Teacher)
	page := teacher.Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertText("3 pupils to check").FollowLink("a.card").AssertText("0 of the course’s 3")
	jayField, samField, jarrahChoice := findChoiceField(page, "Jay"), findChoiceField(page, "Sam"), string(lms.FormatLinkChoice(a.Classmate))

	page.ClickButton("Update", handlertest.Fields{jayField: jarrahChoice, samField: jarrahChoice}).AssertStatus(http.StatusConflict).AssertText("chosen twice")
	page.ClickButton("Update", handlertest.Fields{jayField: string(lms.FormatLinkChoice(a.OtherPupil))}).AssertStatus(http.StatusConflict)
	page.ClickButton("Update", nil).FollowRedirect().AssertText("updated: 1 linked.").AssertAbsent("to check")
	teacher.Get(ui.CoursePath(course, "")).ClickButton("Update", handlertest.Fields{jayField: jarrahChoice}).FollowRedirect()
	runJobs(a, 5*time.Hour)
	assertPupilNames(a, a.Class.ID, "Jarrah Walker", "Matilda Nguyen")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(byID, "")).Client.AssertSignedInAs("Matilda")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(nicknamed, "")).Client.AssertSignedInAs("Jarrah")
}

func TestUnknownLearnersAreAddedTogetherOnRequest(t *testing.T) {
	a := handlertest.NewApp(t)
	p := a.RegisterPlatform()
	p.SetMembers(matilda, ltitest.NewLearner("6", "Sam Lee"), ltitest.NewLearner("7", "Ava Quill"))
	a.SignInAdult(a.Teacher).Get(ui.CoursePath(p.ConnectCourse(), "")).AssertText("Adds 2 pupils").
		ClickButton("Update", handlertest.Fields{"add_unknown": "on"}).FollowRedirect().AssertText("updated: 2 added.")
}

func TestSyncRetriesAddsNewLearnersAndKeepsErasures(t *testing.T) {
	a, p, course := setUpLinkedClass(t)
	a.Write(t, func(tx *models.Tx) error { return tx.ErasePupil(a.Admin.Actor(), a.Pupil.ID, a.Pupil.Name()) })
	p.UpdateScript(func(script *ltitest.Script) {
		script.Members, script.FailureStatus = []ltitest.Member{matilda, ltitest.NewLearner("6", "Sam Lee")}, http.StatusServiceUnavailable
	})
	runJobs(a, 5*time.Hour)
	a.SignInAdult(a.Admin).Get(p.AdminPath).AssertTextIn("#courses", "status 503")
	a.SignInAdult(a.Teacher).Get(ui.CoursePath(course, "")).AssertText("could not be read")
	p.UpdateScript(func(script *ltitest.Script) { script.FailureStatus = 0 })
	runJobs(a, 29*time.Second)
	assertPupilNames(a, a.Class.ID, "Jarrah Walker")
	runJobs(a, time.Second)
	assertPupilNames(a, a.Class.ID, "Jarrah Walker", "Sam Lee")

	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(ui.CoursePath(course, "")).AssertText("Was left out or removed earlier", "No longer in the course").
		ClickButton("Update", handlertest.Fields{"archive": ui.FormatID(a.Classmate.ID)}).FollowRedirect().AssertText("updated: 1 archived.")
	p.SetMembers(jarrah)
	page := teacher.Get(ui.CoursePath(course, ""))
	page.ClickButton("Update", handlertest.Fields{findChoiceField(page, "Jarrah"): string(lms.ChoiceTransfer)}).FollowRedirect()
	assertPupilNames(a, a.Class.ID, "Jarrah Walker", "Sam Lee")

	p.SetMembers(jarrah, ltitest.NewLearner("replaced-account", "Sam Lee"))
	runJobs(a, 5*time.Hour)
	assertPupilNames(a, a.Class.ID, "Jarrah Walker", "Sam Lee")
}

func TestPupilOfAnotherTeacherIsNotTransferred(t *testing.T) {
	a, _, course := setUpLinkedClass(t)
	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(a.Admin.Actor(), a.Pupil, a.OtherClass) })
	page := a.SignInAdult(a.Teacher).Get(ui.CoursePath(course, "")).AssertText("a class that you don’t teach")
	transfer := handlertest.Fields{findChoiceField(page, "Matilda"): string(lms.ChoiceTransfer)}
	page.ClickButton("Update", transfer).AssertStatus(http.StatusConflict)
	a.SignInAdult(a.Admin).Get(ui.CoursePath(course, "")).ClickButton("Update", transfer).FollowRedirect().AssertText("1 brought into the class")
}

func TestCourseOfAnArchivedClassCanBeConnectedAgain(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	a.ArchiveClass()
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(handlertest.Instructor, "")).ClickButton("Make class", nil).FollowRedirect().
		AssertText("0 of the course’s 2", "Bring Matilda Nguyen into this class")
}
