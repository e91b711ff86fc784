package simulate

import (
	"context"
	"math/rand/v2"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

const (
	// goalFraction is the fraction of their own year's skills that a pupil must truly know at one time.
	goalFraction = .8
	// maxTaskCount, a school year of sessions, is where a run that has not reached the goal is stopped, and counted as
	// that long. truncatedTaskCount is an earlier cutoff, which shows the sensitivity to the limit.
	maxTaskCount, truncatedTaskCount = 2000, 800
	// minTaskCount is the length of the shortest run, even if it reaches the goal sooner: three weeks of school days.
	minTaskCount = 150
)

// selectorResults is the outcome of the runs under one selector.
type selectorResults struct {
	// tasksToGoal is the mean number of tasks to reach the goal, and reachedGoal the fraction of pupils who did.
	tasksToGoal, reachedGoal ratio
	// lessonsToGoal is the mean number of lessons that came with those tasks, which do not include them.
	lessonsToGoal ratio
	// truncatedTasksToGoal is tasksToGoal with the cutoff at truncatedTaskCount.
	truncatedTasksToGoal ratio
	// falseSecure is the fraction of transitions to secure at which the pupil did not truly know the skill.
	falseSecure ratio
	// successRate is the fraction of first attempts that were correct, excluding placement.
	successRate ratio
	// inTargetRange is the fraction of pupils whose own success rate was from 70% to 85%.
	inTargetRange ratio
	// skillsLearnt is the mean increase in truly known skills, of any year, after minTaskCount tasks.
	skillsLearnt ratio
	// skillsSecured is the mean number of distinct skills that became secure within minTaskCount tasks.
	skillsSecured ratio
	// placementLength is the mean number of placement questions, and maxPlacementLength the maximum.
	placementLength    ratio
	maxPlacementLength int
	// falsePositives is the fraction of pupils with no misconception who were diagnosed with one within minTaskCount
	// tasks.
	falsePositives ratio
}

// selectorComparison is the results of the same pupils under each selector.
type selectorComparison struct{ foothold, fixedOrder, oracle selectorResults }

// compareSelectors runs pupils of Years 3 to 7 under each selector, with one study session every school day.
func (s Study) compareSelectors(ctx context.Context) (c selectorComparison, err error) {
	for _, arm := range []struct {
		total    *selectorResults
		selector func(*simulationRun) selector
	}{{&c.foothold, newFootholdSelector}, {&c.fixedOrder, newFixedOrderSelector}, {&c.oracle, newOracleSelector}} {
		pupilResults, err := runTrials(ctx, s, selectorStream, s.PupilCount, func(i int, r *rand.Rand) selectorResults {
			run := newSimulationRun(s.Domain, NewPupil(s.Domain.SkillGraph, SampleProfile(s.Domain.SkillGraph, 3+i%5, r), r))
			return run.runUntilGoal(arm.selector(run))
		})
		if err != nil {
			return c, err
		}
		for _, results := range pupilResults {
			arm.total.merge(results)
		}
	}
	return c, nil
}

func (run *simulationRun) runUntilGoal(next selector) (results selectorResults) {
	goal, all := run.listYearSkills(), run.domain.SkillGraph.Skills()
	initialKnownCount, hasNoMisconception, isFalsePositive := run.countKnown(all), len(run.pupil.Misconceptions) == 0, false
	results.tasksToGoal, results.lessonsToGoal = ratio{maxTaskCount, 1}, ratio{0, 1}
	hasReachedGoal, wasSecured := false, map[item.SkillID]bool{}
	for taskCount := 0; taskCount < maxTaskCount && (!hasReachedGoal || taskCount < minTaskCount); taskCount++ {
		if !hasReachedGoal && float64(run.countKnown(goal)) >= goalFraction*float64(len(goal)) {
			hasReachedGoal, results.tasksToGoal.count = true, taskCount
		}
		evidence, isNewlySecure := next()
		if !hasReachedGoal {
			results.lessonsToGoal.count = run.totalLessonCount
		}
		if isNewlySecure {
			wasSecured[evidence.Task.Question.Skill] = true
			results.falseSecure.add(!run.pupil.isKnown(run.domain.SkillGraph.Skill(evidence.Task.Question.Skill), run.Now))
		}
		if evidence.Task.Purpose == learner.Placement {
			results.maxPlacementLength++
		} else if evidence.Outcome.IsScored() {
			results.successRate.add(evidence.Outcome == learner.Correct)
		}
		if hasNoMisconception && taskCount < minTaskCount && evidence.Outcome == learner.Incorrect {
			isFalsePositive = isFalsePositive || len(run.domain.Network.ListLikelyFindings(&run.state.Beliefs, run.Now)) > 0
		}
		if taskCount+1 == minTaskCount {
			results.skillsLearnt = ratio{run.countKnown(all) - initialKnownCount, 1}
			results.skillsSecured = ratio{len(wasSecured), 1}
		}
	}
	results.reachedGoal.add(hasReachedGoal)
	results.truncatedTasksToGoal = ratio{min(results.tasksToGoal.count, truncatedTaskCount), 1}
	results.inTargetRange.add(isInTargetRange(results.successRate))
	results.placementLength = ratio{results.maxPlacementLength, 1}
	if hasNoMisconception {
		results.falsePositives.add(isFalsePositive)
	}
	return results
}

func isInTargetRange(success ratio) bool { return success.value() >= .7 && success.value() <= .85 }

// countKnown counts the skills that the pupil truly knows.
func (run *simulationRun) countKnown(skills []*item.Skill) (count int) {
	for _, skill := range skills {
		if run.pupil.isKnown(skill, run.Now) {
			count++
		}
	}
	return count
}

func (results *selectorResults) merge(other selectorResults) {
	results.tasksToGoal.merge(other.tasksToGoal)
	results.lessonsToGoal.merge(other.lessonsToGoal)
	results.truncatedTasksToGoal.merge(other.truncatedTasksToGoal)
	results.inTargetRange.merge(other.inTargetRange)
	results.reachedGoal.merge(other.reachedGoal)
	results.falseSecure.merge(other.falseSecure)
	results.successRate.merge(other.successRate)
	results.skillsLearnt.merge(other.skillsLearnt)
	results.skillsSecured.merge(other.skillsSecured)
	results.placementLength.merge(other.placementLength)
	results.falsePositives.merge(other.falsePositives)
	results.maxPlacementLength = max(results.maxPlacementLength, other.maxPlacementLength)
}
