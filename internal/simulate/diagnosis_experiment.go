package simulate

import (
	"context"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

// tasksPerSkill is the number of tasks in one skillTrial.
const tasksPerSkill = 30

// diagnosisResults is the outcome of practice on skills that have known misconceptions.
type diagnosisResults struct {
	// falseSecure counts the pupils with a misconception who were ever secure. consistentFalseSecure does so for those
	// with Consistency 1.
	falseSecure, consistentFalseSecure ratio
	// falsePositives counts the pupils with no misconception who were ever diagnosed with one.
	falsePositives  ratio
	overall         detectionCounts
	byMisconception map[item.MisconceptionID]*detectionCounts
	// limit is the oracle's diagnosis from the same answers as overall.
	limit bayesLimit
}

// trialVariant is which misconceptions the pupil of a trial has.
type trialVariant int

const (
	variantAlone trialVariant = iota
	variantWithAnother
	variantConsistent
	variantNone
	variantCount = iota
)

// trialPlan specifies one pupil's practice of one skill.
type trialPlan struct {
	skillMisconception
	variant trialVariant
}

// skillTrial is one pupil's practice of one skill.
type skillTrial struct {
	profile   Profile
	diagnosed []item.MisconceptionID
	wasSecure bool
	// oracleScores are for the skill's misconceptions, after the last task.
	oracleScores []posteriorScore
}

// measureDiagnosis has static pupils pick a skill and practise it. Each misconception of each skill has four variants:
// a pupil with it, one with it and another, one who always applies it, and one with none.
func (s Study) measureDiagnosis(ctx context.Context) (diagnosisResults, error) {
	pairs := listSkillMisconceptions(s.Domain.SkillGraph)
	roundCount := max(1, s.PupilCount/50)
	trials, err := runTrials(ctx, s, diagnosisStream, roundCount*variantCount*len(pairs), func(i int, r *rand.Rand) skillTrial {
		plan := trialPlan{pairs[i/variantCount%len(pairs)], trialVariant(i % variantCount)}
		return s.startSkillTrial(plan, r).runSkillTrial(plan.skill)
	})
	if err != nil {
		return diagnosisResults{}, err
	}
	d := diagnosisResults{byMisconception: map[item.MisconceptionID]*detectionCounts{}}
	for _, pair := range pairs {
		d.byMisconception[pair.id] = &detectionCounts{}
	}
	var oracleScores [][]posteriorScore
	for _, trial := range trials {
		if d.add(trial); trial.profile.Consistency != 1 {
			oracleScores = append(oracleScores, trial.oracleScores)
		}
	}
	d.limit = computeBayesLimit(oracleScores)
	return d, s.supplementRecall(ctx, d.byMisconception)
}

// startSkillTrial samples the pupil of plan, who has picked its skill.
func (s Study) startSkillTrial(plan trialPlan, r *rand.Rand) *simulationRun {
	profile := SampleProfile(s.Domain.SkillGraph, plan.skill.Year, r)
	profile.Misconceptions, profile.IsStatic = []item.MisconceptionID{plan.id}, true
	switch plan.variant {
	case variantAlone:
	case variantWithAnother:
		others := slices.DeleteFunc(slices.Clone(plan.skill.Misconceptions), func(id item.MisconceptionID) bool { return id == plan.id })
		if len(others) > 0 {
			profile.Misconceptions = append(profile.Misconceptions, others[r.IntN(len(others))])
		}
	case variantConsistent:
		profile.Consistency = 1
	case variantNone:
		profile.Misconceptions = nil
	}
	pupil := NewPupil(s.Domain.SkillGraph, profile, r)
	// A pupil who is otherwise proficient is the likeliest false secure. Those with no misconception keep their
	// sampled proficiency, since weak pupils are the likeliest false positives.
	if len(profile.Misconceptions) > 0 {
		pupil.setKnown(plan.skill.ID)
	}
	run := newSimulationRun(s.Domain, pupil)
	run.Picked = plan.skill.ID
	return run
}

type skillMisconception struct {
	skill *item.Skill
	id    item.MisconceptionID
}

func listSkillMisconceptions(skills *curriculum.SkillGraph) (pairs []skillMisconception) {
	for _, skill := range skills.Skills() {
		for _, id := range skill.Misconceptions {
			pairs = append(pairs, skillMisconception{skill, id})
		}
	}
	return pairs
}

func (run *simulationRun) runSkillTrial(skill *item.Skill) skillTrial {
	trial, oracle := skillTrial{profile: run.pupil.Profile}, newBayesOracle(run.pupil, skill.Misconceptions)
	for range tasksPerSkill {
		evidence, effect := run.runSelectedTask()
		trial.wasSecure = trial.wasSecure || effect != nil && effect.StatusAfter.IsMastered()
		trial.diagnosed = append(trial.diagnosed, run.listDiagnosed(evidence)...)
		if effect != nil {
			oracle.observeAnswer(evidence.Task.Question, evidence.SubmittedAnswer)
		}
	}
	trial.oracleScores = oracle.listScores()
	return trial
}

// listDiagnosed returns the likely misconceptions after evidence, or nil unless it is an incorrect answer: no other
// makes one likely.
func (run *simulationRun) listDiagnosed(evidence learner.Evidence) (ids []item.MisconceptionID) {
	if evidence.Outcome == learner.Incorrect {
		for _, finding := range run.domain.Network.ListLikelyFindings(&run.state.Beliefs, run.Now) {
			ids = append(ids, finding.ID)
		}
	}
	return ids
}

func (d *diagnosisResults) add(trial skillTrial) {
	switch {
	case trial.profile.Consistency == 1:
		d.consistentFalseSecure.add(trial.wasSecure)
		return
	case len(trial.profile.Misconceptions) == 0:
		d.falsePositives.add(len(trial.diagnosed) > 0)
	default:
		d.falseSecure.add(trial.wasSecure)
	}
	for id, detection := range d.byMisconception {
		isPresent, diagnosed := slices.Contains(trial.profile.Misconceptions, id), slices.Contains(trial.diagnosed, id)
		detection.add(isPresent, diagnosed)
		d.overall.add(isPresent, diagnosed)
	}
}

// tasksToSecure is the mean number of tasks until a pupil who knows a skill is secure on it, with and without the
// skill's misconceptions to rule out.
type tasksToSecure struct{ withMisconceptions, withoutMisconceptions ratio }

// measureTasksToSecure runs on every skill that has known misconceptions.
func (s Study) measureTasksToSecure(ctx context.Context) (tasksToSecure, error) {
	var skillIDs []item.SkillID
	var strippedSkills []item.Skill
	for _, skill := range s.Domain.SkillGraph.Skills() {
		if len(skill.Misconceptions) > 0 {
			skillIDs = append(skillIDs, skill.ID)
		}
		stripped := *skill
		stripped.Misconceptions = nil
		strippedSkills = append(strippedSkills, stripped)
	}
	strippedGraph, err := new(curriculum.SkillGraph).Extend(strippedSkills, nil)
	if err != nil {
		return tasksToSecure{}, err
	}
	measure := func(domain *learner.DomainModel) (total ratio, err error) {
		counts, err := runTrials(ctx, s, tasksToSecureStream, max(1, s.PupilCount/15)*len(skillIDs), func(i int, r *rand.Rand) int {
			return countTasksForKnownSkill(domain, skillIDs[i%len(skillIDs)], r)
		})
		for _, count := range counts {
			total.merge(ratio{count, 1})
		}
		return total, err
	}
	var result tasksToSecure
	if result.withMisconceptions, err = measure(s.Domain); err != nil {
		return result, err
	}
	result.withoutMisconceptions, err = measure(learner.NewDomainModel(strippedGraph, s.Domain.BKT, diagnosis.Tables{}))
	return result, err
}

// countTasksForKnownSkill returns how many tasks make skill secure for a sampled pupil who knows it and picks it.
func countTasksForKnownSkill(domain *learner.DomainModel, skill item.SkillID, r *rand.Rand) (taskCount int) {
	pupil := NewPupil(domain.SkillGraph, Profile{Year: domain.SkillGraph.Skill(skill).Year, Ability: r.NormFloat64(), IsStatic: true}, r)
	pupil.setKnown(skill)
	run := newSimulationRun(domain, pupil)
	for run.Picked = skill; taskCount < maxTaskCount && !run.state.Skills.Get(skill).IsSecure; taskCount++ {
		run.runSelectedTask()
	}
	return taskCount
}
