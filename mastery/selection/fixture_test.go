package selection_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

const (
	day = 24 * time.Hour
	// misconceptionID is the only misconception in the test graph, and buggySkillID the skill that detects it.
	misconceptionID item.MisconceptionID = "mix-up"
	buggySkillID    item.SkillID         = "b5"
)

// newDoublingGenerator generates typed, two-option and diagnostic questions with equal probability.
func newDoublingGenerator(hasMisconception bool) func(*rand.Rand, int) item.Question {
	return func(r *rand.Rand, _ int) item.Question {
		n := 100 + r.IntN(9000)
		q := item.Question{ItemTemplate: "typed", Key: fmt.Sprint(2 * n), Body: item.ItemBody{Kind: item.KindTyped, Prompt: fmt.Sprintf("Double %d.", n)}}
		switch r.IntN(3) {
		case 0:
			q.ItemTemplate, q.Body.Kind, q.Body.Options = "choice", item.KindChoice, []string{q.Key, "1"}
		case 1:
			if q.ItemTemplate = "diagnostic"; hasMisconception {
				q.BuggyAnswers = []item.BuggyAnswer{{Misconception: misconceptionID, Answer: fmt.Sprint(n + 2)}}
			}
		}
		return q
	}
}

// newTestGraph returns four strands, a to d, each a prerequisite chain from Year 3 to Year 7: c4 requires c3.
func newTestGraph(t testing.TB, examples []item.ErroneousExample, customSkills ...item.Skill) *curriculum.SkillGraph {
	t.Helper()
	var skills []item.Skill
	for year := 3; year <= 7; year++ {
		for _, strand := range "abcd" {
			id := item.SkillID(fmt.Sprintf("%c%d", strand, year))
			skill := item.Skill{ID: id, Name: string(id), Topic: item.Topic(strand), Year: year, Generate: newDoublingGenerator(id == buggySkillID)}
			if year > 3 {
				skill.Prerequisites = []item.SkillID{item.SkillID(fmt.Sprintf("%c%d", strand, year-1))}
			}
			if id == buggySkillID {
				skill.Misconceptions = []item.MisconceptionID{misconceptionID}
			}
			skills = append(skills, skill)
		}
	}
	graph, err := new(curriculum.SkillGraph).Extend(append(skills, customSkills...),
		[]item.Misconception{{ID: misconceptionID, Name: "Adds two", Prior: .2, ParentDescription: "doubling adds two", Examples: examples}})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

// pupil drives the selector and the production learner models.
type pupil struct {
	t       testing.TB
	domain  *learner.DomainModel
	learner *learner.LearnerState
	random  *rand.Rand
	selection.SelectionInput
}

func newPupil(t testing.TB, year int) *pupil {
	return newPupilWithGraph(t, newTestGraph(t, []item.ErroneousExample{{CharacterName: "Ava", Problem: "first"}, {CharacterName: "Ben", Problem: "second"}}), year)
}

func newPupilWithGraph(t testing.TB, skills *curriculum.SkillGraph, year int) *pupil {
	return &pupil{
		t, learner.NewDomainModel(skills, bkt.NewDefaultModel(), diagnosis.Tables{}), learner.New(), rand.New(rand.NewPCG(1, 2)),
		selection.SelectionInput{Year: year, Now: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)},
	}
}

// answerStrategy returns the submitted answer to a question.
type answerStrategy func(item.Question) string

func answerCorrectly(q item.Question) string { return q.Key }
func answerIncorrectly(item.Question) string { return "1" }

func answerWithMisconception(q item.Question) string {
	if len(q.BuggyAnswers) > 0 {
		return q.BuggyAnswers[0].Answer
	}
	return q.Key
}

// answerKnownSkills answers correctly if isKnown accepts the question's skill, and incorrectly otherwise.
func answerKnownSkills(isKnown func(item.SkillID) bool) answerStrategy {
	return func(q item.Question) string {
		if isKnown(q.Skill) {
			return q.Key
		}
		return answerIncorrectly(q)
	}
}

func answerAllExcept(ids ...item.SkillID) answerStrategy {
	return answerKnownSkills(func(id item.SkillID) bool { return !slices.Contains(ids, id) })
}

func parseYear(id item.SkillID) int { return int(id[1] - '0') }

func answerUpToYear(year int) answerStrategy {
	return answerKnownSkills(func(id item.SkillID) bool { return parseYear(id) <= year })
}

// selectNextTask starts a new study session if the current one is complete.
func (p *pupil) selectNextTask() selection.SelectedTask {
	p.t.Helper()
	selected, hasNext := selection.SelectNextTask(p.domain, p.learner, p.SelectionInput, p.random)
	if !hasNext {
		p.StartSession(p.Now)
		selected, _ = selection.SelectNextTask(p.domain, p.learner, p.SelectionInput, p.random)
	}
	if !strings.HasSuffix(selected.Reason, ".") || strings.Contains(selected.Reason, ". ") || strings.Contains(selected.Reason, "%!") {
		p.t.Fatalf("the reason %q is not one sentence", selected.Reason)
	}
	return selected
}

func (p *pupil) recordAnswer(task learner.Task, answer answerStrategy) {
	q := task.Question
	p.Now = p.Now.Add(time.Minute)
	evidence := learner.Evidence{Task: task, Outcome: learner.Remediated, At: p.Now}
	if task.Type() == learner.TaskLesson {
		evidence.Outcome = learner.LessonWorked
	}
	if task.Type() == learner.TaskQuestion {
		if evidence.SubmittedAnswer, evidence.Outcome = answer(q), learner.Incorrect; evidence.SubmittedAnswer == q.Key {
			evidence.Outcome = learner.Correct
		}
	}
	p.domain.Record(p.learner, evidence)
	p.AddTask(selection.PastTask{
		Skill: q.Skill, Level: q.Level, ItemTemplate: q.ItemTemplate, TextHash: learner.HashText(task.Text()), Purpose: task.Purpose, Outcome: evidence.Outcome,
	})
}

// completeTasks selects and answers taskCount tasks.
func (p *pupil) completeTasks(taskCount int, answer answerStrategy) (tasks []learner.Task) {
	p.t.Helper()
	for range taskCount {
		task := p.selectNextTask().Task
		p.recordAnswer(task, answer)
		tasks = append(tasks, task)
	}
	return tasks
}

// completeUntilPurpose answers tasks until one with purpose is selected, and returns that one unanswered.
func (p *pupil) completeUntilPurpose(purpose learner.Purpose, answer answerStrategy) selection.SelectedTask {
	p.t.Helper()
	for range 60 {
		selected := p.selectNextTask()
		if selected.Task.Purpose == purpose {
			return selected
		}
		p.recordAnswer(selected.Task, answer)
	}
	p.t.Fatalf("no task with purpose %q was selected", purpose)
	return selection.SelectedTask{}
}

// answerQuestions answers questionCount questions on each of ids without the selector, which also ends placement.
func (p *pupil) answerQuestions(questionCount int, answer answerStrategy, ids ...item.SkillID) {
	for _, id := range ids {
		for range questionCount {
			p.recordAnswer(learner.Task{Question: p.domain.SkillGraph.Skill(id).GenerateQuestion(p.random, 2), Purpose: learner.Practice}, answer)
		}
	}
	p.StartSession(p.Now)
}

func (p *pupil) secureSkills(ids ...item.SkillID) {
	p.answerQuestions(bkt.SecureStreakLength, answerCorrectly, ids...)
}

func (p *pupil) advanceClock(d time.Duration) { p.StartSession(p.Now.Add(d)) }

func countTasks(tasks []learner.Task, match func(learner.Task) bool) (n int) {
	for _, task := range tasks {
		if match(task) {
			n++
		}
	}
	return n
}

func hasSkill(id item.SkillID) func(learner.Task) bool {
	return func(task learner.Task) bool { return task.Question.Skill == id }
}

func hasPurpose(purpose learner.Purpose) func(learner.Task) bool {
	return func(task learner.Task) bool { return task.Purpose == purpose }
}

func assertSelected(t *testing.T, selected selection.SelectedTask, purpose learner.Purpose, skill item.SkillID) {
	t.Helper()
	if task := selected.Task; task.Purpose != purpose || task.Question.Skill != skill {
		t.Fatalf("selected %s on %s (%s), expected %s on %s", task.Purpose, task.Question.Skill, selected.Reason, purpose, skill)
	}
}
