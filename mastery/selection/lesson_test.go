package selection_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

// newLessonPupil returns a pupil in year whose skills all have a lesson.
func newLessonPupil(t *testing.T, year int) *pupil {
	p := newPupil(t, year)
	for _, skill := range p.domain.SkillGraph.Skills() {
		skill.GenerateLesson = func(*rand.Rand) item.Lesson { return item.Lesson{} }
	}
	return p
}

// assertLesson selects a task, asserts that it is the lesson on skill with reasonPart in its reason, and ends it with outcome.
func (p *pupil) assertLesson(skill item.SkillID, reasonPart string, outcome learner.Outcome) {
	p.t.Helper()
	selected := p.selectNextTask()
	if task := selected.Task; task.Instruction == nil || task.Question.Skill != skill || !strings.Contains(selected.Reason, reasonPart) {
		p.t.Fatalf("selected %s on %s (%s), expected the lesson on %s (%s)", task.Purpose, task.Question.Skill, selected.Reason, skill, reasonPart)
	}
	p.domain.Record(p.learner, learner.Evidence{Task: selected.Task, Outcome: outcome, At: p.Now})
	p.AddTask(selection.PastTask{Skill: skill, Purpose: learner.Lesson})
}

func assertLessonCount(t *testing.T, tasks []learner.Task, expected int) {
	t.Helper()
	if actual := countTasks(tasks, hasPurpose(learner.Lesson)); actual != expected {
		t.Errorf("lesson count = %d, expected %d", actual, expected)
	}
}

func TestNewSkillStartsWithItsLessonAndThenEasyQuestions(t *testing.T) {
	p := newLessonPupil(t, 4)
	p.Assigned = []item.SkillID{"c5"}
	p.assertLesson("c5", "probably new", learner.LessonWorked)
	for index, task := range p.completeTasks(2, answerCorrectly) {
		if q := task.Question; q.Skill != "c5" || q.Level != 1 || task.Purpose != learner.Assigned || task.IsAfterLesson != (index == 0) {
			t.Errorf("task %d after the lesson = %+v, expected an assigned question at level 1 on c5", index, task)
		}
	}
}

func TestTwoEarlyFailuresBringTheLessonBeforeAStepBack(t *testing.T) {
	p := newLessonPupil(t, 6)
	p.Picked = "c4"
	assertLessonCount(t, p.completeTasks(2, answerIncorrectly), 0)
	p.assertLesson("c4", "missed two", learner.LessonWorked)
	assertSelected(t, p.selectNextTask(), learner.Picked, "c4")
	p.completeTasks(1, answerIncorrectly)
	assertSelected(t, p.selectNextTask(), learner.StepBack, "c3")
}

func TestTwoSlipsOnAKnownSkillBringNoLesson(t *testing.T) {
	p := newLessonPupil(t, 6)
	p.answerQuestions(4, answerCorrectly, "c4")
	p.answerQuestions(1, answerIncorrectly, "c4")
	p.answerQuestions(2, answerCorrectly, "c4")
	p.answerQuestions(1, answerIncorrectly, "c4")
	p.Picked = "c4"
	assertLessonCount(t, p.completeTasks(5, answerCorrectly), 0)
}

func TestNeverWrongPupilHasNoLesson(t *testing.T) {
	for year := 3; year <= 7; year++ {
		assertLessonCount(t, newLessonPupil(t, year).completeTasks(120, answerCorrectly), 0)
	}
}

func TestLessonIsRepeatedOnlyDaysLater(t *testing.T) {
	for _, outcome := range []learner.Outcome{learner.LessonWorked, learner.LessonSkipped} {
		p := newLessonPupil(t, 3)
		p.Picked = "c3"
		p.answerQuestions(2, answerIncorrectly, "c3")
		p.assertLesson("c3", "missed two", outcome)
		for range 3 {
			assertLessonCount(t, p.completeTasks(5, answerIncorrectly), 0)
			p.advanceClock(day)
		}
		p.assertLesson("c3", "again", outcome)
		p.advanceClock(6 * day)
		assertLessonCount(t, p.completeTasks(5, answerIncorrectly), 0)
		p.advanceClock(day)
		p.assertLesson("c3", "again", outcome)
	}
}

func TestLessonsAreBoundedAndEachIsFollowedByItsSkill(t *testing.T) {
	p, lessonCount := newLessonPupil(t, 5), 0
	for range 30 {
		for previous := (learner.Task{}); p.CompletedCount < selection.SessionLength; {
			task := p.completeTasks(1, func(q item.Question) string { return []string{q.Key, "1"}[p.random.IntN(2)] })[0]
			if previous.Instruction != nil && (task.Type() != learner.TaskQuestion || task.Question.Skill != previous.Question.Skill) {
				t.Fatalf("the lesson on %s was followed by %s on %s", previous.Question.Skill, task.Purpose, task.Question.Skill)
			}
			if task.Purpose == learner.Placement && p.LessonCount > 0 {
				t.Fatal("a lesson was selected during placement")
			}
			previous = task
		}
		if lessonCount += p.LessonCount; p.LessonCount > selection.MaxLessonCount {
			t.Fatalf("lesson count = %d, expected at most %d", p.LessonCount, selection.MaxLessonCount)
		}
		p.advanceClock(day)
	}
	if lessonCount < 10 {
		t.Errorf("lesson count over all study sessions = %d, expected at least 10", lessonCount)
	}
}

func TestRequestedLessonIgnoresLimitsAndAddsAQuestionAtTheEnd(t *testing.T) {
	p := newLessonPupil(t, 6)
	p.Picked = "c3"
	p.completeTasks(selection.SessionLength, answerCorrectly)
	p.LessonCount, p.RequestedLesson = selection.MaxLessonCount, "c3"
	p.assertLesson("c3", "Show me", learner.LessonWorked)
	p.completeTasks(1, answerCorrectly)
	if _, hasNext := selection.SelectNextTask(p.domain, p.learner, p.SelectionInput, p.random); hasNext || p.CompletedCount != selection.SessionLength+1 {
		t.Errorf("hasNext = %t after %d tasks, expected false after %d", hasNext, p.CompletedCount, selection.SessionLength+1)
	}
}

func TestPracticeReturnsToAStuckSkillWithItsLesson(t *testing.T) {
	p := newLessonPupil(t, 5)
	p.secureSkills("c3", "c4")
	p.answerQuestions(10, answerIncorrectly, "c5")
	p.advanceClock(3 * day)
	p.Recent = nil
	tasks := p.completeTasks(7, answerCorrectly)
	if countTasks(tasks, func(task learner.Task) bool { return task.Instruction != nil && task.Question.Skill == "c5" }) != 1 ||
		p.learner.ComputeStatus("c5", p.Now) == bkt.Stuck {
		t.Errorf("status = %v after %+v, expected one lesson on c5 and no longer Stuck", p.learner.ComputeStatus("c5", p.Now), tasks)
	}
}

func TestOneFailureBringsNoLesson(t *testing.T) {
	for year := 3; year <= 7; year++ {
		p := newLessonPupil(t, year)
		p.Picked = "c4"
		p.completeTasks(1, answerIncorrectly)
		assertLessonCount(t, p.completeTasks(1, answerIncorrectly), 0)
	}
}
