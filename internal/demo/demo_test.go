package demo

import (
	"slices"
	"testing"
	"time"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/assessment"
	"foothold/mastery/attention"
	"foothold/mastery/mistakes"
	"foothold/mastery/planner"
	"foothold/mastery/progress"
	"foothold/mastery/reteach"
	"foothold/models"
	"foothold/models/database"
)

func TestBuildCreatesPlausibleSchoolUsingEveryFeature(t *testing.T) {
	ctx, store := t.Context(), testfixture.Open(t, database.Options{Dir: t.TempDir()})
	testfixture.Must(t, Build(ctx, store, time.Now()))
	engine, tx := mastery.New(store, time.Now, seed), store.Read(ctx)
	teacher, err := tx.GetDemoActor("teacher")
	testfixture.Must(t, err)
	pupil, err := tx.GetDemoActor("student")
	testfixture.Must(t, err)
	classes, err := tx.ListClassSummaries(teacher)
	testfixture.Must(t, err)
	school, err := tx.GetSchool()
	testfixture.Must(t, err)
	now := time.Now().In(school.Location())
	attentionByClass, err := progress.NewService(engine).LoadAttentionByClass(ctx, teacher, classes)
	testfixture.Must(t, err)

	for _, class := range classes {
		if count := len(attentionByClass[class.ID].AtRiskPupils); count == 0 || count*2 > class.PupilCount {
			t.Errorf("%d of %d pupils in %s are at risk, expected from 1 to half", count, class.PupilCount, class.Name)
		}
		assignments, err := tx.ListAssignments(teacher, class.ID, now)
		testfixture.Must(t, err)
		if !slices.ContainsFunc(assignments, func(a models.Assignment) bool { return a.IsReleased(now) }) {
			t.Errorf("%s has no open assignment", class.Name)
		}
	}
	scope := planner.Scope{Teacher: teacher, Class: classes[0].Class, Calendar: school.Calendar(), Now: now}
	if draft, err := planner.NewService(engine).DraftNextWeek(ctx, scope); err != nil || draft.Assignment.ID == 0 {
		t.Errorf("next week's assignment = %+v, error %v; expected a stored one", draft.Assignment, err)
	}
	for _, kind := range []attention.Kind{attention.StoppedPractising, attention.LikelyMisconception, attention.WordingObstacle} {
		if !slices.ContainsFunc(attentionByClass[classes[0].ID].AtRiskPupils, func(p progress.AtRiskPupil) bool { _, isFound := p.Reasons.Find(kind); return isFound }) {
			t.Errorf("no pupil of %s has a reason of kind %d", classes[0].Name, kind)
		}
	}
	if pending, err := engine.ListPendingAssessments(ctx, pupil.PupilID, classes[0].ID); err != nil || len(pending) > 0 {
		t.Errorf("pending assessment count = %d, error %v; expected 0", len(pending), err)
	}
	if assessmentSessions, err := tx.ListPupilAssessmentSessions(pupil.PupilID); err != nil || len(assessmentSessions) != 4 || !assessmentSessions[3].Finished {
		t.Errorf("assessment sessions = %+v, error %v; expected three rounds on fractions and a quick check, finished", assessmentSessions, err)
	}
	list, err := mistakes.NewService(engine).ListUnexplainedAnswers(ctx, teacher)
	if err != nil || !slices.ContainsFunc(list.Answers, func(a mistakes.UnexplainedAnswer) bool { return a.Pattern == unexplainedPattern }) {
		t.Errorf("unexplained answer count = %d, error %v; expected unexplainedPattern among them", len(list.Answers), err)
	}
	summary, err := reteach.NewService(engine).LoadClassSummary(ctx, teacher, classes[0].ID)
	testfixture.Must(t, err)
	for _, member := range summary.Taught[0].Members {
		if expected := classSpecs[0].reteach.verdicts[member.Pupil.GivenName]; member.Result.Verdict != expected {
			t.Errorf("verdict on %s = %q, expected %q", member.Pupil.GivenName, member.Result.Verdict.Name(), expected.Name())
		}
	}
	const fractionsAssessmentID = 1
	report, err := assessment.NewService(engine).LoadReport(ctx, teacher, classes[0].ID, fractionsAssessmentID)
	testfixture.Must(t, err)
	if pretest := report.SummarizeRound(0, assessment.Subscale{Misconception: buggyrules.AddsDenominators}); pretest.DiagnosedCount == 0 {
		t.Errorf("fractions pretest = %+v, expected a pupil with the misconception", pretest)
	}
	if pupilIDs, err := tx.ListPupilIDsByCustomSkills([]item.SkillID{customSkillID}); err != nil || len(pupilIDs) == 0 {
		t.Errorf("no pupil has practised the custom skill, error %v", err)
	}
}
