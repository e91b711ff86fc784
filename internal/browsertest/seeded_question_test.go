package browsertest

import (
	"encoding/json/v2"
	"math/rand/v2"
	"time"

	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/views/ui"
)

// The server issues questions at random. A test that depends on a question's kind, help or size uses a seeded one.

// questionPredicate reports whether a question is suitable for a test.
type questionPredicate func(item.Question) bool

func hasKind(kind item.Kind) questionPredicate {
	return func(q item.Question) bool { return q.Body.Kind == kind }
}

func isTypedWithScaffold(q item.Question) bool {
	return q.Body.Kind == item.KindTyped && q.Scaffold != nil
}

// sampleQuestion returns the first question of skill, from a fixed seed, that satisfies matches.
func (b *Browser) sampleQuestion(skill item.SkillID, matches questionPredicate) item.Question {
	b.t.Helper()
	const maxSampleCount = 300
	random := rand.New(rand.NewPCG(1, 1))
	for index := range maxSampleCount {
		if q := curriculum.Builtin().Skill(skill).GenerateQuestion(random, 1+index%item.MaxLevel); matches(q) {
			return q
		}
	}
	b.t.Fatalf("skill %s has no matching question in %d samples", skill, maxSampleCount)
	return item.Question{}
}

// storeQuestion overwrites the task with questionID, which is not a lesson, with q at its first stage. It returns the row.
func (p pupilBrowser) storeQuestion(questionID int64, q item.Question) models.Question {
	p.t.Helper()
	question := p.getStoredQuestion(questionID)
	question.Task.Question = q
	task, err := json.Marshal(question.Task)
	testfixture.Must(p.t, err)
	testfixture.ExecSQL(p.t, p.store.Options(),
		"UPDATE questions SET task = $1, skill_id = $2, shape = $3, level = $4, text_hash = $5, stage = '', misses = 0, says = '', entries = '' WHERE id = $6",
		string(task), string(q.Skill), q.ItemTemplate, q.Level, learner.HashText(question.Task.Text()), questionID)
	return p.getStoredQuestion(questionID)
}

// replaceQuestion calls storeQuestion, and reloads the page.
func (p pupilBrowser) replaceQuestion(questionID int64, q item.Question) {
	p.t.Helper()
	p.storeQuestion(questionID, q)
	p.Do(chromedp.Reload())
}

// showQuestion opens a study session on skill whose first question is the result of sampleQuestion, and returns its row.
func (p pupilBrowser) showQuestion(skill item.SkillID, matches questionPredicate) models.Question {
	p.t.Helper()
	engine := mastery.New(p.store, time.Now, 1)
	screen, err := engine.StartSession(p.t.Context(), p.pupilID, skill)
	testfixture.Must(p.t, err)
	screen = testfixture.SkipLesson(p.t, engine, screen)
	if screen.Example != nil {
		p.t.Fatalf("the study session on skill %s starts with a remediation, expected a question", skill)
	}
	question := p.storeQuestion(screen.QuestionID, p.sampleQuestion(skill, matches))
	p.Visit(ui.StudySessionPath(screen.StudySession.ID, ""))
	return question
}
