package simulate

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/growth"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

const (
	// growthSessionCount is the number of study sessions over which growth is measured.
	growthSessionCount = 40
	// growthPupilDivisor divides Study.PupilCount to give the size of each cohort.
	growthPupilDivisor = 5
	// strongAbility is the Profile.Ability of a pupil who knows much on arrival.
	strongAbility = 1.5
)

// growthCohort is a kind of pupil, with their schedule.
type growthCohort struct {
	name string
	// isStatic makes the pupil able, with no learning from practice and no forgetting.
	// isWeekly has one study session a week, not one each school day.
	isStatic, isWeekly bool
	// learnsInClass teaches the pupil one skill before each study session, outside the program.
	learnsInClass bool
}

var growthCohorts = [...]growthCohort{
	{name: "Able, learns nothing; daily for 8 weeks", isStatic: true},
	{name: "Able, learns nothing; weekly for 40", isStatic: true, isWeekly: true},
	{name: "Learns; daily for 8 weeks"},
	{name: "Able, learns only in class; weekly for 40", isStatic: true, isWeekly: true, learnsInClass: true},
	{name: "Learns in both, and forgets; weekly for 40", isWeekly: true, learnsInClass: true},
}

// growthTrial is one pupil's measured and true growth.
type growthTrial struct {
	measured  growth.Growth
	trueYears float64
}

// runGrowthTrial gives run growthSessionCount study sessions, and collects the evidence that the stored rows would have.
func (run *simulationRun) runGrowthTrial(cohort growthCohort) growthTrial {
	var evidence growth.Evidence
	firstFailureCounts, startLevel := map[item.SkillID]int{}, run.computeTrueOverallLevel()
	for index := range growthSessionCount {
		if cohort.isWeekly {
			run.StartSession(startTime.Add(time.Duration(index) * 7 * 24 * time.Hour))
		}
		if cohort.learnsInClass {
			run.teachEarliestUnknownSkill()
		}
		for range selection.SessionLength {
			answer, effect := run.runSelectedTask()
			if effect == nil {
				continue
			}
			if id := answer.Task.Question.Skill; answer.Outcome != learner.Correct && run.state.Skills.Get(id).OpportunityCount <= growth.FirstAnswerCount {
				firstFailureCounts[id]++
			}
			if effect.PastWorkingLevel != nil {
				evidence.AddLevel(*effect.PastWorkingLevel)
			}
		}
	}
	for _, level := range run.state.SelectionState.WorkingLevels {
		evidence.AddLevel(level)
	}
	for id, state := range run.state.Skills.All() {
		if state.IsSecure {
			evidence.Gains = append(evidence.Gains, growth.SkillGain{Skill: run.domain.SkillGraph.Skill(id), Gain: 1, IsLearnt: growth.IsLearnt(firstFailureCounts[id])})
		}
	}
	return growthTrial{measured: growth.Compute(run.domain.Scales, evidence), trueYears: run.computeTrueOverallLevel() - startLevel}
}

// teachEarliestUnknownSkill makes one skill known, from the previous year or later. A year has about 40 skills.
func (run *simulationRun) teachEarliestUnknownSkill() {
	unknown := slices.DeleteFunc(slices.Clone(run.domain.SkillGraph.Skills()), func(skill *item.Skill) bool {
		return skill.Year < run.Year-1 || run.pupil.computeStrength(skill.ID, run.Now) >= knownThreshold
	})
	if len(unknown) > 0 {
		run.pupil.setKnown(slices.MinFunc(unknown, func(a, b *item.Skill) int { return cmp.Compare(a.Year, b.Year) }).ID)
	}
}

// growthResults sums the trials of one cohort.
type growthResults struct {
	secured, learnt ratio
	// significant counts the pupils who are shown a figure, and atLeast those of them whose true growth is no less.
	significant, atLeast, covered ratio
	measuredYears, trueYears      float64
}

func (s Study) measureGrowth(ctx context.Context, cohort growthCohort) (results growthResults, err error) {
	trials, err := runTrials(ctx, s, growthStream, max(1, s.PupilCount/growthPupilDivisor), func(i int, r *rand.Rand) growthTrial {
		profile := SampleProfile(s.Domain.SkillGraph, 3+i%5, r)
		if cohort.isStatic {
			profile = Profile{Year: profile.Year, Ability: strongAbility, IsStatic: true}
		}
		return newSimulationRun(s.Domain, NewPupil(s.Domain.SkillGraph, profile, r)).runGrowthTrial(cohort)
	})
	for _, trial := range trials {
		measured := trial.measured
		results.secured.merge(ratio{measured.LearntCount + measured.AlreadyKnownCount, 1})
		results.learnt.merge(ratio{measured.LearntCount, 1})
		results.covered.add(measured.HasEstimate && measured.Low <= trial.trueYears && trial.trueYears <= measured.High)
		if results.significant.add(measured.IsSignificant()); measured.IsSignificant() {
			results.atLeast.add(trial.trueYears >= measured.Years)
		}
		results.measuredYears, results.trueYears = results.measuredYears+measured.Years, results.trueYears+trial.trueYears
	}
	return results, err
}

func (s Study) reportGrowth(ctx context.Context, buffer *reportBuffer) error {
	buffer.writeLine("\nGROWTH: simulated children of Years 3 to 7, after %d questions\n", growthSessionCount*selection.SessionLength)
	buffer.writeLine("\tBecame secure\tCalled learnt\tTrue months\tMeasured months\tShown a figure\tTruth is at least it\tRange covers the truth")
	for _, cohort := range growthCohorts {
		results, err := s.measureGrowth(ctx, cohort)
		if err != nil {
			return err
		}
		computeMeanMonths := func(years float64) float64 { return 12 * years / float64(results.significant.total) }
		buffer.writeLine("%s\t%s\t%s\t%.1f\t%.1f\t%s\t%s\t%s", cohort.name, formatMean(results.secured), formatMean(results.learnt),
			computeMeanMonths(results.trueYears), computeMeanMonths(results.measuredYears),
			formatPercent(results.significant), formatPercent(results.atLeast), formatPercent(results.covered))
	}
	return nil
}
