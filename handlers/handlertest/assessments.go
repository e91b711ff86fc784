package handlertest

import (
	"time"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// RoundInterval is the time between the rounds that ScheduleAssessment creates.
const RoundInterval = 7 * 24 * time.Hour

// ScheduleAssessment schedules a pretest for the fixture's first day, 2 March, and the later rounds RoundInterval
// apart.
func (a *App) ScheduleAssessment() models.Assessment {
	a.SignInAdult(a.Teacher).Post(ui.ClassPath(a.Class.ID, "/checks"), Fields{"pretest": "2026-03-02", "posttest": "2026-03-09", "delayed": "2026-03-16"}).
		FollowRedirect().AssertText("Pretest open. Posttest on 9 Mar 2026")
	return a.GetLatestAssessment()
}

// GetLatestAssessment returns the newest assessment of the fixture's class.
func (a *App) GetLatestAssessment() models.Assessment {
	assessments, err := a.Store.Read(a.T.Context()).ListAssessments(a.Teacher.Actor(), a.Class.ID)
	testfixture.Must(a.T, err)
	return assessments[0]
}
