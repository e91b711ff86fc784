package fluency_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/facts"
	"foothold/models"
	"foothold/views/ui"
)

func startDrill(a *handlertest.App) *handlertest.Response {
	return a.SignInPupil(a.Pupil).Get("/practice/home").ClickButton("Practise facts", nil).FollowRedirect()
}

func readFact(t *testing.T, page *handlertest.Response) facts.Fact {
	t.Helper()
	fact, isFact := facts.Parse(page.GetText("#asked"))
	assert.Assert(t, isFact, "prompt = %q", page.GetText("#asked"))
	return fact
}

func submitNumber(page *handlertest.Response, number int) *handlertest.Response {
	return page.SubmitForm("#answer-form", handlertest.Fields{"answer": strconv.Itoa(number)}).FollowRedirect()
}

func listAnswers(a *handlertest.App) []models.FactAnswer {
	answers, err := a.Store.Read(a.T.Context()).ListPupilFactAnswers(a.Pupil.ID)
	testfixture.Must(a.T, err)
	return answers
}

func loadEvidence(a *handlertest.App) facts.Evidence {
	evidence, err := a.Store.Read(a.T.Context()).LoadFactEvidence(a.Pupil.ID)
	testfixture.Must(a.T, err)
	return evidence[a.Pupil.ID]
}

func TestDrillAsPlainForms(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInPupil(a.Pupil).Get("/practice").AssertTextIn("#next", "Start")
	page := startDrill(a).AssertText("Fact 1 of 20")
	missed := readFact(t, page)
	page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": "lots"}).AssertText("Type a whole number", "Fact 1 of 20")
	page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect().
		AssertText(missed.FormatEquation(), missed.FormatStrategy()).SubmitForm("#next", nil).FollowRedirect()
	for position := 2; position <= 20; position++ {
		fact := readFact(t, page.AssertText(fmt.Sprintf("Fact %d of 20", position)))
		assert.Assert(t, position != 5 || fact.Canonicalize() == missed.Canonicalize(), "fact 5 = %s, expected %s", fact, missed)
		page = submitNumber(page, fact.Key())
	}
	page.AssertText("All done!", "then you got it", missed.Canonicalize().FormatEquation())
	assert.Equal(t, len(listAnswers(a)), 20)
	page.SubmitForm("#next", nil).FollowRedirect().AssertText("Fact 1 of")
}

func TestRepeatedAndOutdatedSubmissionsChangeNothing(t *testing.T) {
	a := handlertest.NewApp(t)
	first := startDrill(a)
	key := readFact(t, first).Key()
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() { first.SubmitForm("#answer-form", handlertest.Fields{"answer": strconv.Itoa(key)}) })
	}
	group.Wait()
	second := submitNumber(first, key).AssertText("Fact 2 of").AssertAbsent("another screen")
	submitNumber(first, key+1).AssertText("Fact 2 of", "another screen")
	assert.Equal(t, readFact(t, startDrill(a).AssertText("Fact 2 of")), readFact(t, second))

	feedback := submitNumber(second, 999)
	submitNumber(second, readFact(t, second).Key()).AssertText("another screen", "again soon")
	feedback.SubmitForm("#next", nil)
	third := feedback.SubmitForm("#next", nil).FollowRedirect().AssertText("Fact 3 of")
	assert.Equal(t, len(listAnswers(a)), 2)

	a.Clock.Advance(2 * time.Hour)
	startDrill(a).AssertText("Fact 1 of")
	submitNumber(third.WithClient(a.SignInPupil(a.Pupil)), 1).AssertText("All done!")
	assert.Equal(t, len(listAnswers(a)), 2)
}

func TestOldTabCannotAnswerForTheNextPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	page := startDrill(a)
	response := page.WithClient(a.SignInPupil(a.Classmate)).SubmitForm("#answer-form", handlertest.Fields{"answer": "4"})
	assert.Assert(t, response.Location() == "" && len(listAnswers(a)) == 0)
	a.SignInPupil(a.Classmate).Get(page.Find("#answer-form").AttrOr("action", "")).AssertStatus(http.StatusNotFound).AssertText("someone else’s turn")
}

func TestUnofferedOperationIsRejected(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil := a.AddPupils(t, 1, func(int) models.Pupil { return models.Pupil{GivenName: "Kit", Year: 3} })[0]
	client := a.SignInPupil(pupil)
	client.Get(ui.OwnFactsPath).AssertText("Times tables").AssertAbsent("Dividing").
		ClickButton("Just times tables", nil).FollowRedirect().AssertTextIn("#asked", "×")
	for _, operation := range []string{"division", "subtraction"} {
		client.Post(ui.StartDrillPath, handlertest.Fields{"operation": operation}).AssertStatus(http.StatusUnprocessableEntity)
	}
}

func TestRecallTimeIsBoundedByTheServer(t *testing.T) {
	a := handlertest.NewApp(t)
	page := startDrill(a)
	for index, c := range []struct {
		interval       time.Duration
		reported       string
		expectedMillis int64
	}{
		{9 * time.Second, "1500", 1500}, {3 * time.Second, "", 3000}, {3 * time.Second, "8000", 3000}, {3 * time.Second, "-5", 3000},
		{3 * time.Second, "9223372036854775807", 3000}, {5 * time.Minute, "1500", 0},
	} {
		a.Clock.Advance(c.interval)
		page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": strconv.Itoa(readFact(t, page).Key()), ui.ElapsedField: c.reported}).FollowRedirect()
		assert.Equal(t, listAnswers(a)[index].RecallMillis, c.expectedMillis, "%+v", c)
	}
}

func TestTimeNeverAffectsASkill(t *testing.T) {
	practise := func(reportedMillis string, hasDrill bool) (testfixture.StoredLearnerState, facts.History) {
		a := handlertest.NewApp(t)
		page := a.StartPractice("times-tables")
		for range 8 {
			a.Clock.Advance(20 * time.Second)
			page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": a.GetQuestion(page).Task.Question.Key, ui.ElapsedField: reportedMillis}).
				FollowRedirect().SubmitForm("#next", nil).FollowRedirect()
		}
		if hasDrill {
			a.CompleteDrill(t, a.Pupil, func(facts.Fact) (int, time.Duration) { return 999, 20 * time.Second })
		}
		testfixture.AssertReplayEqualsLive(t, a.School, a.Pupil)
		state := testfixture.LoadLearnerState(t, a.Store, a.Pupil.ID)
		history := state.Facts
		state.Facts = ""
		return state, history
	}
	quickState, quickHistory := practise("1000", false)
	slowState, slowHistory := practise("19000", true)
	assert.Assert(t, quickHistory != slowHistory)
	assert.DeepEqual(t, slowState, quickState)
}

func TestPracticeCountsUnlessVoided(t *testing.T) {
	a := handlertest.NewApp(t)
	questions := a.CompleteTasks(t, a.Pupil, "times-tables", 6, testfixture.AnswerCorrectly)
	expectedCount, actualCount := 0, 0
	for _, question := range questions {
		if _, isFact := facts.Parse(question.Task.Question.Body.Display); isFact {
			expectedCount++
		}
	}
	// An upgraded school has no stored history until its replay.
	testfixture.ExecSQL(t, a.Store.Options(), "UPDATE learners SET facts = NULL")
	testfixture.ForceReplay(t, a.Options.Engine, a.Pupil.ID)
	for _, state := range loadEvidence(a).ListStates(facts.Operations...) {
		actualCount += state.CorrectCount
	}
	assert.Assert(t, expectedCount > 0)
	assert.Equal(t, actualCount, expectedCount)
	assert.NilError(t, a.Options.Engine.SetSessionVoided(t.Context(), a.Teacher.Actor(), a.Pupil.ID, questions[0].StudySessionID, true))
	assert.Equal(t, loadEvidence(a), facts.Evidence{})
}

func TestCorruptDrillHistoryIsRebuiltFromTheLog(t *testing.T) {
	a := handlertest.NewApp(t)
	for range 2 {
		a.CompleteDrill(t, a.Pupil, func(f facts.Fact) (int, time.Duration) { return f.Key() + f.Row%3/2, 2340 * time.Millisecond })
	}
	expected := loadEvidence(a)
	testfixture.ExecSQL(t, a.Store.Options(), "UPDATE fact_histories SET history = substr(history, 2)")
	assert.Equal(t, loadEvidence(a), expected)
}

func TestNoDrillDuringAnAssessment(t *testing.T) {
	a := handlertest.NewApp(t)
	page := startDrill(a)
	a.AnswerAssessment(t, a.Pupil, a.ScheduleAssessment().ID, 1, testfixture.AnswerCorrectly)
	client := a.SignInPupil(a.Pupil)
	client.Get("/practice/home").AssertAbsent("Practise facts")
	client.Get(ui.OwnFactsPath).AssertRedirect("/practice/home")
	client.Post(ui.StartDrillPath, nil).AssertRedirect("/practice/home")
	submitNumber(page, 999).AssertText("Finish your check first")
	assert.Equal(t, len(listAnswers(a)), 0)
}

func TestOpenQuestionKeyIsWithheld(t *testing.T) {
	a := handlertest.NewApp(t)
	page := startDrill(a)
	fact := readFact(t, page)
	a.StartPractice("times-tables")
	taskJSON := fmt.Sprintf(`{"question":{"skill":"times-tables","face":{"kind":"typed","prompt":"Work it out.","display":"%s"},"key":"%d"}}`, fact, fact.Key())
	testfixture.ExecSQL(t, a.Store.Options(), "UPDATE questions SET task = $1", taskJSON)
	submitNumber(page, 999).AssertText("again soon").AssertAbsent(fact.FormatEquation(), fact.FormatStrategy())
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "/facts")).AssertText("Missed lately").AssertAbsent(fact.FormatStrategy())
}

func TestHeatmapsForEachRole(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, classPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/facts")
	teacher.Get(classPath).AssertText("No number facts yet")
	missed, slow := facts.Fact{Operation: facts.Multiplication, Row: 8, Column: 7}, facts.Fact{Operation: facts.Division, Row: 6, Column: 9}
	history := facts.History("").Add(missed, facts.Observation{At: a.Clock.Now()}).
		Add(slow, facts.Observation{At: a.Clock.Now(), IsCorrect: true, Recall: 6500 * time.Millisecond})
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate} {
		a.Write(t, func(tx *models.Tx) error { return tx.AppendFactAnswers(pupil.ID, history) })
	}
	own := a.SignInPupil(a.Pupil).Get(ui.OwnFactsPath).AssertText("7 × 8: Learning", "8 × 7: Learning", "54 ÷ 6: Getting there", "54 ÷ 9: Not tried")
	assert.Assert(t, !strings.Contains(own.GetText("main"), "6.5") && !strings.Contains(own.GetText("main"), "second"))
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "/facts")).
		AssertText("54 ÷ 6: Right, but slow, 6.5 seconds").AssertTextIn("#suggestion", "5 × 8 and two more eights")
	page := teacher.Get(classPath).AssertText("8 × 7: Teach this").AssertTextIn("#teach", a.Classmate.Name())
	link, _, _ := strings.Cut(page.Find("#division a").AttrOr("href", ""), "#")
	teacher.Get(link).AssertTextIn("#fact", "54 ÷ 6").AssertTextIn("#fact", a.Pupil.Name())
}

func TestFactThatAClassmateKnowsIsTaughtLater(t *testing.T) {
	a := handlertest.NewApp(t)
	known, untried := facts.Fact{Operation: facts.Addition, Row: 1, Column: 1}, facts.Fact{Operation: facts.Multiplication, Row: 7, Column: 8}
	miss, success := facts.Observation{At: a.Clock.Now()}, facts.Observation{At: a.Clock.Now(), IsCorrect: true}
	a.Write(t, func(tx *models.Tx) error {
		return tx.AppendFactAnswers(a.Pupil.ID, facts.History("").Add(known, miss).Add(untried, miss))
	})
	a.Write(t, func(tx *models.Tx) error {
		return tx.AppendFactAnswers(a.Classmate.ID, facts.History("").Add(known, success))
	})
	text := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/facts")).GetText("#teach")
	beforeKnown, _, isListed := strings.Cut(text, "1 + 1")
	assert.Assert(t, isListed && strings.Contains(beforeKnown, "7 × 8") && strings.Contains(beforeKnown, "Only one child has tried it."), text)
}

func TestErasureRemovesDrills(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteDrill(t, a.Pupil, testfixture.RecallCorrectly)
	drillID := listAnswers(a)[0].DrillID
	a.SignInAdult(a.Admin).Post(ui.PupilPath(a.Pupil.ID, "/data/erase"), handlertest.Fields{"name": a.Pupil.Name()}).AssertText("Erased")
	answers, err := a.Store.Read(t.Context()).ListDrillAnswers(drillID)
	assert.NilError(t, err)
	assert.Equal(t, len(answers), 0)
}
