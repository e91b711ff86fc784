package assessment_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func addMixedYearPupils(a *handlertest.App, n int) []models.Pupil {
	return a.AddPupils(a.T, n, func(i int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Child", i), Year: 5 + i%2} })
}

func TestReportComputesGainsOverPupilsWithBothRounds(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment, separateNumbersStrategy := a.ScheduleAssessment(), testfixture.AnswerWithMisconception(buggyrules.SeparateNumbers)
	questions := a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, separateNumbersStrategy)
	a.AnswerAssessment(t, a.Classmate, assessment.ID, 5, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(assessment, "")).
		AssertText("34 of 42 Two separate numbers", "Not finished: 5 answered", "Ten-minute reteach", "Matilda answered")
	a.Clock.Advance(handlertest.RoundInterval)
	questions = append(questions, a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerCorrectly)...)
	a.AnswerAssessment(t, a.Classmate, assessment.ID, 99, separateNumbersStrategy)
	a.Clock.Advance(handlertest.RoundInterval)
	questions = append(questions, a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerCorrectly)...)

	distinctTexts := map[string]bool{}
	for _, q := range questions {
		distinctTexts[q.Text] = true
	}
	if len(distinctTexts) != 126 {
		t.Errorf("distinct question count over three rounds = %d, expected 126", len(distinctTexts))
	}
	teacher := a.SignInAdult(a.Teacher)
	page := teacher.Get(ui.AssessmentPath(assessment, "")).
		AssertText("42 of 42 +8", "Two separate numbers1 of 1 pupil · 0% right 1 of 2 pupils · 50% right +1000 of 1 pupil · 100% right +100")
	if group := page.GetText(".reteach-members"); strings.Contains(group, "Matilda") || !strings.Contains(group, "Jarrah") {
		t.Errorf("reteach group = %q, expected only Jarrah, from the latest round", group)
	}
	csv := teacher.Get(ui.AssessmentPath(assessment, "/export/csv")).Body
	if !strings.Contains(csv, ",42,34,,Two separate numbers") || !strings.Contains(csv, ",42,42,8,") {
		t.Errorf("export = %q, expected scores of 34 and 42", csv)
	}
}

func TestSetOrdersStayBalancedAndPersistAcrossRounds(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment := a.ScheduleAssessment()
	pupils := addMixedYearPupils(a, 14) // all join after the assessment is scheduled
	for _, pupil := range pupils[:9] {
		a.AnswerAssessment(t, pupil, assessment.ID, 0, nil)
	}
	a.Clock.Advance(handlertest.RoundInterval)
	for _, pupil := range slices.Backward(pupils) {
		a.AnswerAssessment(t, pupil, assessment.ID, 0, nil)
	}
	assessmentSessions, err := a.Store.Read(t.Context()).ListAssessmentSessions(assessment.ID)
	testfixture.Must(t, err)
	orderByPupil, orderCounts := map[int64]string{}, make([]int, 6)
	var sequence []string
	for _, s := range assessmentSessions {
		if order, isAssigned := orderByPupil[s.PupilID]; !isAssigned {
			orderByPupil[s.PupilID], sequence = s.TestFormOrder, append(sequence, s.TestFormOrder)
			orderCounts[slices.Index(testforms.ListSetOrders(), s.TestFormOrder)]++
		} else if order != s.TestFormOrder {
			t.Errorf("set order changed from %s to %s between rounds", order, s.TestFormOrder)
		}
		if slices.Max(orderCounts)-slices.Min(orderCounts) > 1 {
			t.Fatalf("set order counts = %v, expected to differ by at most 1", orderCounts)
		}
	}
	if slices.Equal(sequence[:6], sequence[6:12]) {
		t.Errorf("set order sequence = %v, expected each block of 6 to be shuffled", sequence)
	}
}

func TestAssessmentGivesNoHintsOrFeedbackAndResumes(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInPupil(a.Pupil).Post("/practice/start", nil) // an open study session must not hide the assessment
	assessment := a.ScheduleAssessment()
	page := a.SignInPupil(a.Pupil).Get("/practice").ClickButton("Begin the check", nil).FollowRedirect().
		AssertText("Question 1 of 42").AssertAbsent("Hint, please", "Comparing decimals")
	page.SubmitForm("#answer-form", handlertest.Fields{"action": "hint"}).AssertText("no hints in a check", "Question 1 of 42")
	for range 2 { // a repeated submit
		page.SubmitForm("#answer-form", handlertest.Fields{"answer": "="}).FollowRedirect().
			AssertText("Question 2 of 42").AssertAbsent("You tried", "Saved")
	}
	a.Clock.Advance(48 * time.Hour)
	a.AnswerAssessment(t, a.Pupil, assessment.ID, 40, testfixture.AnswerCorrectly)
	pupil := a.SignInPupil(a.Pupil)
	pupil.Get("/practice").ClickButton("Carry on with the check", nil).FollowRedirect().AssertText("Question 42 of 42").
		SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect().
		AssertText("Thank you").AssertAbsent("secure", "Secure", "40")
	pupil.Get("/practice").AssertAbsent("has set a check")
	pupil.Post(fmt.Sprint("/practice/checks/", assessment.ID), nil).FollowRedirect().AssertText("The check is over")
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(assessment, "")).AssertText("40 of 42")
}

func TestRoundClosesWhenNextRoundOpens(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment := a.ScheduleAssessment()
	answered := a.AnswerAssessment(t, a.Pupil, assessment.ID, 1, testfixture.AnswerCorrectly)
	a.Clock.Advance(handlertest.RoundInterval)
	pupil := a.SignInPupil(a.Pupil)
	pupil.Get(ui.StudySessionPath(answered[0].StudySessionID, "")).
		SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect().AssertText("The check is over")
	pupil.Get("/practice").ClickButton("Begin the check", nil).FollowRedirect().AssertText("Question 1 of 42")
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(assessment, "")).ClickButton("End it now", nil).FollowRedirect().AssertText("Ended")
	a.SignInPupil(a.Classmate).Post(fmt.Sprint("/practice/checks/", assessment.ID), nil).FollowRedirect().
		AssertText("isn’t open now").AssertAbsent("Begin the check")
}

func TestVoidedRoundIsRetakenWithSameSet(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment := a.ScheduleAssessment()
	voided := a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerIncorrectly)
	testfixture.Must(t, a.Options.Engine.SetSessionVoided(t.Context(), a.Teacher.Actor(), a.Pupil.ID, voided[0].StudySessionID, true))
	if retaken := a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerCorrectly); len(retaken) != 42 || retaken[0].Text != voided[0].Text {
		t.Fatalf("retake question count = %d, expected 42 from the same set", len(retaken))
	}
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(assessment, "")).AssertText("42 of 42")
}

func TestAssessmentIsScopedToItsClass(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment := a.ScheduleAssessment()
	a.SignInPupil(a.OtherPupil).Get("/practice").AssertAbsent("has set a check")
	a.SignInPupil(a.OtherPupil).Post(fmt.Sprint("/practice/checks/", assessment.ID), nil).AssertStatus(http.StatusNotFound)
	assessment.ClassID = a.OtherClass.ID
	otherTeacher := a.SignInAdult(a.OtherTeacher)
	otherTeacher.Get(ui.AssessmentPath(assessment, "")).AssertStatus(http.StatusNotFound)
	otherTeacher.Post(ui.AssessmentPath(assessment, "/end"), nil).AssertStatus(http.StatusNotFound)
}

func TestAssessmentDatesAreValidated(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/checks")
	for message, change := range map[string]handlertest.Fields{
		"today or a later day for the pretest":    {"pretest": "2026-03-01"},
		"must be on a later day than the pretest": {"posttest": "2026-03-02"},
		"within a year for the delayed posttest":  {"delayed": "soon"},
	} {
		teacher.Get(path).ClickButton("Schedule the three tests", change).AssertStatus(http.StatusUnprocessableEntity).AssertText(message)
	}
	assessment := a.ScheduleAssessment()
	teacher.Post(path, handlertest.Fields{"pretest": "2026-04-01", "posttest": "2026-04-02", "delayed": "2026-04-03"}).
		AssertText("already has a check like that")
	teacher.Get(ui.AssessmentPath(assessment, "")).
		ClickButton("Save the days", handlertest.Fields{"pretest": "2026-03-04", "posttest": "2026-03-11"}).FollowRedirect().
		AssertText("Pretest open. Posttest on 11 Mar 2026").
		ClickButton("End it now", nil).FollowRedirect().AssertAbsent("Decimal checks from")
}

func TestAdaptiveAssessmentDiagnosesMisconceptionGroup(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/misconceptions")
	teacher.Get(path).AssertText("No misconception stands out")
	teacher.Get(ui.ClassPath(a.Class.ID, "/checks")).ClickButton("Open a quick check now", nil)
	assessment := a.GetLatestAssessment()
	if questions := a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger)); len(questions) > 21 {
		t.Errorf("question count = %d, expected at most 21", len(questions))
	}
	a.AnswerAssessment(t, a.Classmate, assessment.ID, 1, testfixture.AnswerCorrectly)
	teacher.Get(ui.AssessmentPath(assessment, "")).AssertTextIn("#finished-count", "1 of 2 finished")
	a.AnswerAssessment(t, a.Classmate, assessment.ID, 99, testfixture.AnswerCorrectly)
	teacher.Get(ui.AssessmentPath(assessment, "")).AssertText("Longer is larger1 of 2", "Shorter is larger0 of 2")
	teacher.Get(path).AssertText("1 pupil may think that a decimal with more digits", "Matilda answered", "Show why (4 minutes)").AssertAbsent("Jarrah").
		ClickButton("Save as a group", nil).FollowRedirect().AssertText("Longer is largerMatilda")
}

func TestEvaluationUsesOnlyActorsAssessments(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment, pupils := a.ScheduleAssessment(), addMixedYearPupils(a, 10)
	for range 2 {
		for i, pupil := range pupils {
			a.AnswerAssessment(t, pupil, assessment.ID, 99, testfixture.AnswerWithMisconception(testforms.ListMisconceptions()[i%4]))
		}
		a.Clock.Advance(handlertest.RoundInterval)
	}
	page := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/checks/evaluation")).
		AssertText("the latest test from the earlier ones", "tested 10 pupils", "year 6")
	var accuracy, baseline, answerCount int
	_, err := fmt.Sscanf(page.GetText("tbody tr:first-child td:first-of-type"), "%d%%baseline %d%%, of %d", &accuracy, &baseline, &answerCount)
	if err != nil || accuracy <= baseline || answerCount != 420 {
		t.Errorf("accuracy = %d%%, baseline = %d%%, answer count = %d, error = %v; expected accuracy above baseline on 420 answers",
			accuracy, baseline, answerCount, err)
	}
	a.SignInAdult(a.OtherTeacher).Get(ui.ClassPath(a.OtherClass.ID, "/checks/evaluation")).AssertText("Not enough tests yet")
}

func TestGuardianCannotSeeAssessmentItems(t *testing.T) {
	a := handlertest.NewApp(t)
	questions := a.AnswerAssessment(t, a.Pupil, a.ScheduleAssessment().ID, 99, testfixture.AnswerWithMisconception(buggyrules.SeparateNumbers))
	parent, teacher := a.SignInAdult(a.Parent), a.SignInAdult(a.Teacher)
	for _, page := range []string{"/answers", "/skills/" + string(questions[0].SkillID)} {
		if actual := parent.Get(ui.PupilPath(a.Pupil.ID, page)).AssertText("A problem in a check").Find(".answer-list .right-answer").Length(); actual > 0 {
			t.Errorf("%s: key count = %d, expected 0", page, actual)
		}
		teacher.Get(ui.PupilPath(a.Pupil.ID, page)).AssertAbsent("A problem in a check")
	}
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("Right answer:")
	parent.Get("/parent").AssertText("may think").AssertAbsent("Right answer:")
	parent.Post(ui.PupilPath(a.Pupil.ID, "/data/html"), nil).AssertText("(kept back: a check)")
}
