package selection_test

import (
	"slices"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

func TestLostPupilIsTakenDownAndBroughtBack(t *testing.T) {
	for _, purpose := range []learner.Purpose{learner.Picked, learner.Assigned} {
		p := newPupil(t, 7)
		if purpose == learner.Picked {
			p.Picked = "c7"
		} else {
			p.Assigned = []item.SkillID{"c7"}
		}
		tasks := p.completeTasks(2*selection.SessionLength, answerUpToYear(3))
		isAnswerable := func(task learner.Task) bool { return task.Purpose == learner.StepBack && task.Question.Skill == "c3" }
		if index := slices.IndexFunc(tasks, isAnswerable); index < 0 || index > 5 {
			t.Errorf("%s: index of the first task on c3 = %d, expected 0 to 5", purpose, index)
		}
		p.advanceClock(day)
		p.completeUntilPurpose(purpose, answerCorrectly)
		for taskCount := 0; !p.learner.Skills.Get("c7").IsSecure; taskCount++ {
			if task := p.completeTasks(1, answerCorrectly)[0]; task.Purpose != purpose || taskCount == bkt.SecureStreakLength {
				t.Fatalf("%s: task %d after the return has purpose %s, expected c7 to be secure by an unbroken streak", purpose, taskCount, task.Purpose)
			}
		}
	}
}

func TestReturnFromStepBackIsMarkedOnce(t *testing.T) {
	p := newPupil(t, 5)
	p.Picked = "c5"
	tasks := slices.Concat(p.completeTasks(2, answerIncorrectly), p.completeTasks(8, answerCorrectly))
	index := slices.IndexFunc(tasks, func(task learner.Task) bool { return task.IsAfterStepBack })
	if index != 4 || tasks[3].Question.Skill != "c4" || countTasks(tasks[4:], hasSkill("c5")) != 6 ||
		countTasks(tasks, func(task learner.Task) bool { return task.IsAfterStepBack }) != 1 {
		t.Errorf("index of the return = %d, expected only 4: after two tasks on c4, and followed by c5", index)
	}
}

func TestPickedSkillStartsEachStudySessionAndRecurs(t *testing.T) {
	p := newPupil(t, 7)
	p.Picked = "c7"
	for session := range 4 {
		tasks := p.completeTasks(selection.SessionLength, answerUpToYear(3))
		if tasks[0].Question.Skill != "c7" || countTasks(tasks[5:], hasSkill("c7")) == 0 {
			t.Errorf("study session %d: expected c7 first, and among the last five tasks", session)
		}
		for _, task := range tasks {
			if task.Question.Skill[0] != 'c' {
				t.Errorf("study session %d has %s, expected only c7 and its prerequisites", session, task.Question.Skill)
			}
		}
	}
}

func TestStrugglingPupilGetsEasyQuestionOnSecurePrerequisite(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("c4")
	p.Picked = "c5"
	if n := countTasks(p.completeTasks(3, answerIncorrectly), hasSkill("c5")); n != 3 {
		t.Fatalf("%d of the first 3 tasks are on c5, expected all", n)
	}
	selected := p.selectNextTask()
	assertSelected(t, selected, learner.StepBack, "c4")
	if level := selected.Task.Question.Level; level != 1 {
		t.Errorf("level = %d, expected 1", level)
	}
}
