package selection_test

import (
	"math"
	"slices"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

// completeSession answers the tasks of a study session on a new day.
func (p *pupil) completeSession(answer answerStrategy) (tasks []learner.Task) {
	p.t.Helper()
	for p.advanceClock(day); p.CompletedCount < selection.SessionLength; {
		tasks = append(tasks, p.completeTasks(1, answer)...)
	}
	return tasks
}

// countByStrand counts the tasks that match, by their skill's strand.
func countByStrand(tasks []learner.Task, match func(learner.Task) bool) map[item.Strand]int {
	counts := map[item.Strand]int{}
	for _, task := range tasks {
		if match(task) {
			counts[curriculum.Builtin().Skill(task.Question.Skill).Strand]++
		}
	}
	return counts
}

func answerBuiltinUpToYear(year int) answerStrategy {
	return func(q item.Question) string {
		if curriculum.Builtin().Skill(q.Skill).Year <= year {
			return q.Key
		}
		return ""
	}
}

func TestPlacementCoversEveryStrandOverTheFirstFourSessions(t *testing.T) {
	for _, year := range []int{0, 2, 3, 5, 8} {
		for _, knownYear := range []int{1, 4, 8} {
			p := newPupilWithGraph(t, curriculum.Builtin(), year)
			var tasks []learner.Task
			for sessionIndex := range 12 {
				session := p.completeSession(answerBuiltinUpToYear(knownYear))
				placementCount := countTasks(session, hasPurpose(learner.Placement))
				if sessionIndex > 0 && placementCount == selection.SessionLength || (placementCount > 0) != (sessionIndex < 4) {
					t.Errorf("year=%d knownYear=%d: session %d has %d placement questions, expected some in only the first 4, beside practice",
						year, knownYear, sessionIndex+1, placementCount)
				}
				tasks = append(tasks, session...)
			}
			counts := countByStrand(tasks, hasPurpose(learner.Placement))
			if len(counts) != len(item.ListStrands()) || countTasks(tasks, hasPurpose(learner.Placement)) > selection.MaxPlacementCount {
				t.Errorf("year=%d knownYear=%d: placement counts = %v, expected every strand and at most 30 in all", year, knownYear, counts)
			}
		}
	}
}

func TestPupilWhoHasPractisedNumberIsPlacedOnlyInTheOtherStrands(t *testing.T) {
	p := newPupilWithGraph(t, curriculum.Builtin(), 5)
	p.answerQuestions(2, answerCorrectly, "tenths", "times-tables")
	p.advanceClock(200 * day)
	tasks := p.completeTasks(60, answerBuiltinUpToYear(4))
	if counts := countByStrand(tasks, hasPurpose(learner.Placement)); counts[item.Number] > 0 || len(counts) != len(item.ListStrands())-1 {
		t.Errorf("placement counts = %v, expected every strand but Number", counts)
	}
	if slices.ContainsFunc(tasks, func(task learner.Task) bool {
		return task.IsAfterPlacement || task.IsLaterPlacement != (task.Purpose == learner.Placement)
	}) {
		t.Error("expected IsLaterPlacement on each placement question, and no IsAfterPlacement")
	}
}

func TestPracticeSharesItsAnswersAmongTheStrands(t *testing.T) {
	for year := item.FirstYear; year <= item.LastYear; year++ {
		p := newPupilWithGraph(t, curriculum.Builtin(), year)
		var tasks []learner.Task
		for range 25 {
			tasks = append(tasks, p.completeSession(func(q item.Question) string {
				if p.random.IntN(5) == 0 {
					return ""
				}
				return q.Key
			})...)
		}
		isPractice := func(task learner.Task) bool {
			return task.Purpose != learner.Placement && task.Purpose != learner.Lesson
		}
		counts, yearSkillCount := countByStrand(tasks, isPractice), 0
		for _, scale := range p.domain.Scales {
			yearSkillCount += scale.CountYearSkills(year)
		}
		for _, scale := range p.domain.Scales {
			actual, expected := float64(counts[scale.Strand])/float64(countTasks(tasks, isPractice)), float64(scale.CountYearSkills(year))/float64(yearSkillCount)
			if math.Abs(actual-expected) > .12 || expected > 0 && actual == 0 {
				t.Errorf("Year %d, %s: share of tasks = %.2f, expected some, and within 0.12 of its share of the skills, %.2f", year, scale.Strand, actual, expected)
			}
		}
	}
}
