package simulate

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

const (
	// neverWrongTaskCount is how many tasks a never-wrong pupil does, placement included.
	neverWrongTaskCount = 250
	// maxBelowYearPercent is the target for the share of them that are below the pupil's year.
	maxBelowYearPercent = 10
	// unknownYearBenchmark is the year that a never-wrong pupil with no year is measured against: the highest.
	unknownYearBenchmark = item.LastYear
)

// neverWrongYears are the years of the never-wrong pupils. 0 is unknown.
var neverWrongYears = []int{0, 3, 4, 5, 6, 7, 8}

// measureTasksBelowYear runs never-wrong pupils of each of neverWrongYears, at one study session a school day and with
// no break. It returns the highest fraction of tasks below their year that any had.
func (s Study) measureTasksBelowYear(ctx context.Context) (ratio, error) {
	const scheduleCount = 2
	trialCount := max(1, s.PupilCount/50) * scheduleCount * len(neverWrongYears)
	fractions, err := runTrials(ctx, s, testingOutStream, trialCount, func(i int, r *rand.Rand) ratio {
		return countTasksBelowYear(s.Domain, neverWrongYears[i/scheduleCount%len(neverWrongYears)], i%scheduleCount == 0, r)
	})
	return slices.MaxFunc(fractions, func(a, b ratio) int { return cmp.Compare(a.value(), b.value()) }), err
}

// countTasksBelowYear runs a never-wrong pupil in year for neverWrongTaskCount tasks, or until every skill at or above
// year is secure. It returns the fraction of those tasks that were below year.
func countTasksBelowYear(domain *learner.DomainModel, year int, isDaily bool, r *rand.Rand) (belowYear ratio) {
	run := &simulationRun{domain: domain, state: learner.New(), random: r, Year: year, Now: startTime}
	year = cmp.Or(year, unknownYearBenchmark)
	isWorkLeft := func(skill *item.Skill) bool { return skill.Year >= year && !run.state.Skills.Get(skill.ID).IsSecure }
	for belowYear.total < neverWrongTaskCount && slices.ContainsFunc(domain.SkillGraph.Skills(), isWorkLeft) {
		if !isDaily && run.CompletedCount == selection.SessionLength {
			run.StartSession(run.Now)
		}
		evidence, _ := run.runScriptedTask(AnswerCorrectly)
		belowYear.add(domain.SkillGraph.Skill(evidence.Task.Question.Skill).Year < year)
	}
	return belowYear
}
