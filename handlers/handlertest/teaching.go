package handlertest

import (
	"cmp"
	"net/url"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// GetLivePage returns, as Teacher, the Today tab of the fixture's class, with every pupil's activity listed. page is a path suffix.
func (a *App) GetLivePage(page string) *Response {
	return a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/live"+page))
}

// FixtureFriday is the first Friday after the fixture's clock starts: Monday 2 March 2026 at 10 am in Sydney, which is
// Sunday in UTC.
const FixtureFriday = "2026-03-06"

// GetPlanPage returns, as Teacher, the plan of the fixture's class.
func (a *App) GetPlanPage() *Response {
	return a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/work"))
}

// GetFirstAssignmentPage returns, as Teacher, the page of the first assignment on GetPlanPage.
func (a *App) GetFirstAssignmentPage() *Response {
	a.T.Helper()
	return a.GetPlanPage().FollowLink("a.plan-skills")
}

// AssignSkills posts an assignment of skills as Teacher. An empty assigneeKey is the whole class.
func (a *App) AssignSkills(assigneeKey, dueDate string, skills ...string) *Response {
	return a.SignInAdult(a.Teacher).PostValues(ui.ClassPath(a.Class.ID, "/work"), url.Values{"for": {assigneeKey}, "due": {dueDate}, "skills": skills})
}

// CreateAssignment stores assignment with skills in the fixture's class, due on FixtureFriday unless it has a DueOn.
func (a *App) CreateAssignment(assignment models.Assignment, skills ...item.SkillID) models.Assignment {
	a.T.Helper()
	assignment.ClassID, assignment.Skills, assignment.DueOn = a.Class.ID, skills, cmp.Or(assignment.DueOn, FixtureFriday)
	now := a.GetSchoolNow()
	a.Write(a.T, func(tx *models.Tx) error { return tx.CreateAssignment(&assignment, now) })
	return assignment
}

// listAssignedSkillIDs returns the assigned skills on the home page of pupil, in order.
func (a *App) listAssignedSkillIDs(pupil models.Pupil) (ids []item.SkillID) {
	a.T.Helper()
	workByPupil, err := progress.NewService(a.Options.Engine).ListDueWork(a.T.Context(), pupil)
	testfixture.Must(a.T, err)
	for _, work := range workByPupil[pupil.ID] {
		for _, skill := range work.ListSkills() {
			ids = append(ids, skill.ID)
		}
	}
	return ids
}

// AssertAssignedSkills asserts that the home page of pupil lists exactly the expected skills, in order.
func (a *App) AssertAssignedSkills(pupil models.Pupil, expected ...item.SkillID) {
	a.T.Helper()
	if actual := a.listAssignedSkillIDs(pupil); !slices.Equal(actual, expected) {
		a.T.Fatalf("assigned skills of %s = %v, expected %v", pupil.GivenName, actual, expected)
	}
}
