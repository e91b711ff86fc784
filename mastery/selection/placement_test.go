package selection_test

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

func TestPlacementStartsAtThePupilsYear(t *testing.T) {
	for year, expectedYear := range map[int]int{0: 4, 1: 3, 3: 3, 5: 5, 7: 7, 9: 7} {
		task := newPupil(t, year).selectNextTask().Task
		if task.Purpose != learner.Placement || parseYear(task.Question.Skill) != expectedYear {
			t.Errorf("Year %d begins with %s on %s, expected a Year %d placement", year, task.Purpose, task.Question.Skill, expectedYear)
		}
	}
}

func TestPlacementIsShortAndSecuresNothing(t *testing.T) {
	for year := range 8 {
		for knownYear := 2; knownYear <= 7; knownYear++ {
			p := newPupil(t, year)
			placementCount := 0
			for selected := p.selectNextTask(); selected.Task.Purpose == learner.Placement; selected = p.selectNextTask() {
				p.recordAnswer(selected.Task, answerUpToYear(knownYear))
				placementCount++
			}
			for id, state := range p.learner.Skills.All() {
				if state.OpportunityCount != 1 || state.ComputeStatus(p.Now) != bkt.TooEarly {
					t.Errorf("%s: state after placement = %+v, expected 1 opportunity and TooEarly", id, state)
				}
			}
			if len(p.learner.Skills) != placementCount {
				t.Errorf("placement question count = %d, started skill count = %d; expected them equal", placementCount, len(p.learner.Skills))
			}
			placementCount += countTasks(p.completeTasks(40, answerUpToYear(knownYear)), hasPurpose(learner.Placement))
			if placementCount > selection.MaxPlacementCount {
				t.Errorf("year=%d knownYear=%d: placement question count = %d, expected at most MaxPlacementCount", year, knownYear, placementCount)
			}
		}
	}
}

func TestPracticeStartsAtPlacedYear(t *testing.T) {
	for _, c := range []struct{ year, knownYear, minYear, maxYear int }{{6, 5, 5, 6}, {6, 3, 3, 4}, {0, 6, 6, 7}, {0, 3, 3, 4}} {
		p := newPupil(t, c.year)
		p.completeUntilPurpose(learner.Practice, answerUpToYear(c.knownYear))
		inRangeCount := countTasks(p.completeTasks(20, answerUpToYear(c.knownYear)), func(task learner.Task) bool {
			year := parseYear(task.Question.Skill)
			return year >= c.minYear && year <= c.maxYear
		})
		if inRangeCount < 16 {
			t.Errorf("%+v: %d of 20 questions are within minYear to maxYear, expected at least 16", c, inRangeCount)
		}
	}
}

func TestAssignedSkillsDoNotReplacePlacement(t *testing.T) {
	p := newPupil(t, 5)
	p.Assigned = []item.SkillID{"a3", "a4", "a5", "a6", "a7", "b3", "b4"}
	p.completeUntilPurpose(learner.Placement, answerCorrectly)
	if n := countTasks(p.completeTasks(15, answerCorrectly), hasPurpose(learner.Placement)); n < 6 {
		t.Errorf("placement question count = %d, expected at least 6", n)
	}
}
