package selection_test

import (
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

func TestTestedOutSkillsAreSkippedAndStayNotStarted(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a5", "b5", "c5", "d5", "a7")
	// a7 tests out a6, so the other strands come first.
	tasks := p.completeTasks(15, answerCorrectly)
	for _, id := range []item.SkillID{"a6", "a4", "a3"} {
		if n, status := countTasks(tasks, hasSkill(id)), p.learner.ComputeStatus(id, p.Now); n > 0 || status != bkt.NotStarted {
			t.Errorf("%s: task count = %d, status = %v; expected 0 and NotStarted", id, n, status)
		}
	}
	p.completeTasks(200, answerCorrectly)
	if status := p.learner.ComputeStatus("a3", p.Now); status != bkt.Secure {
		t.Errorf("a3 once no other work is left: status = %v, expected Secure", status)
	}
}

func TestFailureOverridesTestingOut(t *testing.T) {
	p := newPupil(t, 5)
	p.answerQuestions(2, answerIncorrectly, "a4")
	p.secureSkills("a3", "a5", "b5", "c5", "d5")
	p.CompletedCount = selection.SessionLength / 2
	assertSelected(t, p.selectNextTask(), learner.Practice, "a4")
}

func TestAblePupilMovesUpWhileSecuringTheirYear(t *testing.T) {
	p := newPupilWithGraph(t, curriculum.Builtin(), 4)
	tasks := p.completeTasks(200, answerCorrectly) // the first 100 cover placement, and a try at each Year 4 skill
	laterYearCount := countTasks(tasks[100:], func(task learner.Task) bool { return p.domain.SkillGraph.Skill(task.Question.Skill).Year > 4 })
	ownYearSecureCount := 0
	for id, state := range p.learner.Skills.All() {
		if state.IsSecure && p.domain.SkillGraph.Skill(id).Year == 4 {
			ownYearSecureCount++
		}
	}
	if laterYearCount < 30 || ownYearSecureCount < 8 {
		t.Errorf("later-year count in 100 tasks = %d, secure Year 4 skill count = %d; expected at least 30 and 8", laterYearCount, ownYearSecureCount)
	}
}

func TestPracticeGivesNoSkillAWholeStudySession(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a5", "b5", "d5", "c4")
	p.answerQuestions(6, answerIncorrectly, "c5")
	p.secureSkills("a4", "b4", "d4")
	p.advanceClock(day)
	if n := countTasks(p.completeTasks(selection.SessionLength, answerCorrectly), hasSkill("c5")); n != 6 {
		t.Errorf("c5 count = %d, expected 6", n)
	}
}
