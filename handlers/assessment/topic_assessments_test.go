package assessment_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/assessment"
	"foothold/mastery/content"
	"foothold/models"
	"foothold/views/ui"
)

// previewAssessment opens the preview of an assessment of kind on skills, as the fixture's teacher.
func previewAssessment(a *handlertest.App, kind string, skills ...string) *handlertest.Response {
	query := url.Values{"kind": {kind}, "skills": skills, "seed": {"11"}}
	return a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/checks/new?"+query.Encode()))
}

func createAssessment(a *handlertest.App, kind string, skills ...string) models.Assessment {
	previewAssessment(a, kind, skills...).SubmitForm("#check-form", nil).AssertStatus(http.StatusSeeOther)
	return a.GetLatestAssessment()
}

func TestTopicTestsAreThePreviewedSetsAndReportGains(t *testing.T) {
	a := handlertest.NewApp(t)
	preview := previewAssessment(a, "tests", "add-decimals", "times-tables").AssertText("Three tests of 16 questions")
	preview.SubmitForm("#check-form", handlertest.Fields{"title": "<b>Unit</b> 3"}).FollowRedirect().AssertText("<b>Unit</b> 3: tests from 2 Mar 2026")
	assessment, teacher := a.GetLatestAssessment(), a.SignInAdult(a.Teacher)
	if expected, actual := preview.GetText(".check-set"), teacher.Get(ui.AssessmentPath(assessment, "/questions")).GetText(".check-set"); actual != expected || actual == "" {
		t.Errorf("stored questions = %q, expected those previewed, %q", actual, expected)
	}
	a.SignInPupil(a.Pupil).Get("/practice").AssertText("<b>Unit</b> 3")

	var texts []string
	for _, strategy := range []testfixture.AnswerStrategy{testfixture.AnswerWithMisconception(buggyrules.SeparateNumbers), testfixture.AnswerCorrectly} {
		for _, q := range a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, strategy) {
			texts = append(texts, q.Text)
		}
		a.AnswerAssessment(t, a.Classmate, assessment.ID, 99, testfixture.AnswerCorrectly)
		a.Clock.Advance(2 * handlertest.RoundInterval)
	}
	if distinctCount := len(slices.Compact(slices.Sorted(slices.Values(texts)))); distinctCount != 32 {
		t.Errorf("distinct question count over two rounds = %d, expected 32", distinctCount)
	}
	teacher = a.SignInAdult(a.Teacher)
	teacher.Get(ui.AssessmentPath(assessment, "")).
		AssertText("16 of 16 +", "over the 2 who also finished", "could be chance", "Two separate numbers1 of 2 pupils", "Nobody gave an answer that matches")
	if csv := teacher.Get(ui.AssessmentPath(assessment, "/export/csv")).Body; !strings.Contains(csv, "Right: Adding") || !strings.Contains(csv, ",16,16,0,,8,8,8,8") {
		t.Errorf("export = %q, expected 8 of 8 on each skill", csv)
	}
	if csv := teacher.Get(ui.AssessmentPath(assessment, "/summary/csv")).Body; !strings.Contains(csv, "Misconception,Two separate numbers,Posttest,2,100.0,0,2,") {
		t.Errorf("summary = %q, expected a posttest row for the misconception", csv)
	}
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("A problem in a check").AssertAbsent("Right answer:")
	if sessions, err := a.Store.Read(t.Context()).ListLatestFullAssessmentSessions(a.Teacher.Actor(), 10); err != nil || len(sessions) > 0 {
		t.Errorf("decimal study session count = %d, error %v; expected 0", len(sessions), err)
	}
}

func TestTopicQuickCheckCoversEverySkillAndDiagnoses(t *testing.T) {
	a := handlertest.NewApp(t)
	skills := []string{"times-tables", "add-decimals", "round-whole", "mixed-numerals"}
	assessment := createAssessment(a, "quick", skills...)
	for pupil, strategy := range map[models.Pupil]testfixture.AnswerStrategy{
		a.Pupil: testfixture.AnswerWithMisconception(buggyrules.SeparateNumbers), a.Classmate: testfixture.AnswerCorrectly,
	} {
		answered, countsBySkill := a.AnswerAssessment(t, pupil, assessment.ID, 99, strategy), map[item.SkillID]int{}
		for _, q := range answered {
			countsBySkill[q.SkillID]++
		}
		if len(answered) > 18 || slices.ContainsFunc(skills, func(id string) bool { return countsBySkill[item.SkillID(id)] < 3 }) {
			t.Errorf("question counts = %v, expected at least 3 a skill and at most 18", countsBySkill)
		}
	}
	page := a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(assessment, "")).AssertText("Two separate numbers1 of 2", "Matilda answered")
	if names := page.GetText("#by-skill tbody"); !strings.Contains(names, "Matilda") || strings.Contains(names, "Jarrah") {
		t.Errorf("results by skill = %q, expected to name only Matilda", names)
	}
}

func TestPracticeLeavesOutOnlyTheSkillsOfTheCheckInProgress(t *testing.T) {
	a := handlertest.NewApp(t)
	assessment, engine := createAssessment(a, "tests", "mixed-numerals"), a.NewEngine()
	createAssessment(a, "tests", "compare-decimals")
	assertPractised := func(skill item.SkillID, expected bool) {
		t.Helper()
		screen, err := engine.StartSession(t.Context(), a.Pupil.ID, skill)
		testfixture.Must(t, err)
		question, err := a.Store.Read(t.Context()).GetQuestion(a.Pupil.ID, screen.QuestionID)
		testfixture.Must(t, err)
		if actual := question.SkillID == skill; actual != expected {
			t.Errorf("%s is practised = %t, expected %t", skill, actual, expected)
		}
	}
	a.AnswerAssessment(t, a.Pupil, assessment.ID, 1, testfixture.AnswerCorrectly)
	assertPractised("mixed-numerals", false)
	assertPractised("compare-decimals", true)
	a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerCorrectly)
	assertPractised("mixed-numerals", true)
}

func TestNewCheckIsValidated(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/checks/new")
	teacher.Get(path).AssertStatus(http.StatusOK).AssertText("Choose the skills to check")
	for query, message := range map[string]string{
		"?kind=tests":              "Tick the skills to check",
		"?skills=gone":             "has been retired",
		"?skills=tenths&length=31": "at most 30 in all",
		"?" + strings.Repeat("skills=tenths&", 21): "Tick up to 20 skills at a time",
	} {
		teacher.Get(path + query).AssertStatus(http.StatusUnprocessableEntity).AssertText(message)
	}
	preview := previewAssessment(a, "tests", "tenths")
	preview.SubmitForm("#check-form", handlertest.Fields{"title": " "}).AssertText("Enter a title", "Three tests of 8")
	rejected := preview.SubmitForm("#check-form", handlertest.Fields{"title": "Mine", "posttest": "2026-03-01"}).AssertText("later day for the posttest")
	if title := rejected.Find("#title").AttrOr("value", ""); title != "Mine" {
		t.Errorf("title after rejection = %q, expected %q", title, "Mine")
	}
	for _, skill := range []string{"tenths", "hundredths", "thousandths", "times-tables", "round-whole"} {
		createAssessment(a, "tests", skill)
	}
	previewAssessment(a, "tests", "tenths", "add-large").SubmitForm("#check-form", nil).AssertStatus(http.StatusConflict).AssertText("also asks about")
	createAssessment(a, "quick", "tenths")
	previewAssessment(a, "quick", "add-large").SubmitForm("#check-form", nil).AssertStatus(http.StatusConflict).AssertText("6 checks open or scheduled")
}

// sampleQuestionOfEachKind returns a built-in question of every item.Kind.
func sampleQuestionOfEachKind(t *testing.T) (questions []item.Question) {
	const maxSamplesPerSkill = 60
	random, missingKinds, skills := rand.New(rand.NewPCG(11, 0)), item.ListKinds(), curriculum.Builtin().Skills()
	for index := 0; index < maxSamplesPerSkill*len(skills) && len(missingKinds) > 0; index++ {
		q := skills[index%len(skills)].GenerateQuestion(random, 1+random.IntN(item.MaxLevel))
		if kindIndex := slices.Index(missingKinds, q.Body.Kind); kindIndex >= 0 {
			questions, missingKinds = append(questions, q), slices.Delete(missingKinds, kindIndex, kindIndex+1)
		}
	}
	if len(missingKinds) > 0 {
		t.Fatalf("no question was sampled of kinds %v", missingKinds)
	}
	return questions
}

func TestEveryKindOfQuestionIsAskedWithoutHelpOrFeedback(t *testing.T) {
	a, questions := handlertest.NewApp(t), sampleQuestionOfEachKind(t)
	plan := assessment.Plan{Skills: curriculum.Builtin().Skills()[:1], Sets: [][]item.Question{questions, questions, questions}}
	plan.QuestionCount = len(questions)
	a.Write(t, func(tx *models.Tx) error {
		_, err := assessment.Create(tx, a.Class.ID, plan, "Kinds", assessment.RoundDates{"2026-03-01", "2026-03-09", "2026-03-16"}, a.Clock.Now())
		return err
	})
	for _, strategy := range []testfixture.AnswerStrategy{testfixture.AnswerIncorrectly, testfixture.AnswerCorrectly} {
		page := a.SignInPupil(a.Pupil).Get("/practice").ClickButton("Begin the check", nil).FollowRedirect()
		for index, q := range questions {
			page.AssertText(fmt.Sprintf("Question %d of", index+1)).AssertAbsent("Hint, please", "Show me", "You tried", q.WorkedSolution[len(q.WorkedSolution)-1])
			page = a.SubmitAnswer(page, strategy).FollowRedirect()
		}
		page.AssertText("Thank you")
		a.Clock.Advance(handlertest.RoundInterval + 2*time.Hour)
	}
	teacher, count := a.SignInAdult(a.Teacher), len(questions)
	teacher.Get(ui.AssessmentPath(a.GetLatestAssessment(), "")).AssertText(fmt.Sprint("0 of ", count), fmt.Sprintf("%d of %d +%d", count, count, count))
	teacher.Get(ui.AssessmentPath(a.GetLatestAssessment(), "/questions")).AssertStatus(http.StatusOK)
	testfixture.AssertReplayEqualsLive(t, a.School, a.Pupil)
}

func TestCustomSkillWithTooFewQuestionsIsNamedOrLeftOut(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportBank(a.Teacher, handlertest.ClocksBank+"Coins,Cents in $2?,200,,\nCoins,Cents in $3?,300,,\n")
	previewAssessment(a, "tests", "own-1", "own-2").AssertStatus(http.StatusUnprocessableEntity).AssertText("too few questions in “Coins”")
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/checks/new?topic="+url.QueryEscape(string(item.CustomTopic)))).
		AssertText("New check: Clocks", "Three tests of 1 question", "Left out, with too few different questions: Coins")
	// A quick check needs only one question, and no misconception.
	stored := createAssessment(a, "quick", "own-2")
	a.AnswerAssessment(t, a.Pupil, stored.ID, 99, testfixture.AnswerIncorrectly)
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(stored, "")).AssertText("0 of 2", "Use the results by skill").AssertTextIn("#by-skill", "Matilda")
}

func TestRunningTestKeepsItsCustomQuestionsButTakesKeyCorrections(t *testing.T) {
	f := testfixture.NewCustomSkillFixture(t)
	a := handlertest.NewAppWithSchool(t, f.School)
	stored := createAssessment(a, "tests", string(f.Skill.SkillID()))
	f.EditQuestions(func(q *item.Question) { q.Key = "7" })
	f.EditQuestions(func(q *item.Question) { q.Body.Prompt, q.Key = "Reworded: "+q.Body.Prompt, "8" })
	f.EditContent(func(edit *content.Edit) error {
		f.Skill.Retired = true
		return edit.SaveCustomSkill(&f.Skill)
	})
	answered := a.AnswerAssessment(t, a.Classmate, stored.ID, 99, testfixture.AnswerCorrectly)
	for _, question := range answered {
		if q := question.Task.Question; q.Key != "7" || strings.Contains(q.Body.Prompt, "Reworded") {
			t.Errorf("question = %q with key %q, expected the original wording with key 7", q.Body.Prompt, q.Key)
		}
	}
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(stored, "")).AssertText("2 of 2").AssertTextIn("#by-skill", "Clocks")
}
