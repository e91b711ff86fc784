package simulate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
	"foothold/mastery/selection"
)

// reteachTruth is what a reteach does to a simulated pupil, with the verdict that describes it.
type reteachTruth struct {
	name     string
	expected retention.Verdict
	// relapseDay is the day from which the pupil holds the retaught rule again, or -1 for never.
	relapseDay int
	// isSkillSampled leaves it to the pupil's ability whether they know the skill.
	isSkillSampled bool
}

var reteachTruths = []reteachTruth{
	{"cured", retention.Cured, -1, false}, {"still", retention.Persisting, 0, false}, {"relapsed", retention.Relapsed, 17, false},
	{"swapped", retention.Swapped, -1, false}, {"cured-weak", retention.Cured, -1, true},
}

// verdictCounts counts verdicts, with Confirmed as Cured. wrongReplacementCount is part of Swapped.
type verdictCounts struct {
	byVerdict                             [retention.VerdictCount]int
	wrongReplacementCount, checkTaskCount int
	// untestedCount counts the pupils called cured who had under three answers that could show the rule to which they swapped.
	untestedCount int
}

// reteachRun follows one static pupil from a reteach: an exit slip, then two study sessions a week for five weeks.
type reteachRun struct {
	*simulationRun
	target  *item.Misconception
	answers []retention.Answer
}

func (run *reteachRun) record(evidence learner.Evidence) {
	run.domain.Record(run.state, evidence)
	a, isRelevant := retention.MarkAnswer(run.domain.SkillGraph, run.target, evidence.Task.Question, evidence.SubmittedAnswer)
	if a.At, a.IsExitSlip = evidence.At, evidence.Task.Purpose == learner.Paper; isRelevant && evidence.Outcome.IsScored() && !evidence.Task.FollowsHelp() {
		run.answers = append(run.answers, a)
	}
}

// simulateReteach adds to counts the verdict on a pupil who is retaught one of the misconceptions of a random skill.
func simulateReteach(domain *learner.DomainModel, truth reteachTruth, consistency float64, r *rand.Rand, counts *verdictCounts) {
	graph := domain.SkillGraph
	skills := slices.DeleteFunc(slices.Clone(graph.Skills()), func(skill *item.Skill) bool { return len(skill.Misconceptions) < 2 })
	skill := skills[r.IntN(len(skills))]
	order := r.Perm(len(skill.Misconceptions))
	target, sibling := skill.Misconceptions[order[0]], skill.Misconceptions[order[1]]
	pupil := NewPupil(graph, Profile{Year: skill.Year, Ability: r.NormFloat64(), Consistency: consistency, IsStatic: true}, r)
	if !truth.isSkillSampled {
		pupil.setKnown(skill.ID)
	}
	run := reteachRun{simulationRun: newSimulationRun(domain, pupil), target: graph.Misconception(target)}
	setRules := func(day int) {
		if pupil.Misconceptions = nil; truth.expected == retention.Swapped {
			pupil.Misconceptions = []item.MisconceptionID{sibling}
		} else if truth.relapseDay >= 0 && day >= truth.relapseDay {
			pupil.Misconceptions = []item.MisconceptionID{target}
		}
	}
	setRules(0)
	scope := retention.Scope{{Skill: skill.ID, MaxLevel: 2}}
	sampler := retention.Sampler{Graph: graph, Target: target, Seed: r.Uint64(), Filter: func(item.Question) bool { return true }}
	for _, q := range sampler.SampleQuestions(scope, retention.ExitSlipQuestionCount) {
		run.record(run.runTask(learner.NewQuestionTask(q, learner.Paper, pupil.Year)))
	}
	for _, day := range []int{3, 7, 10, 14, 17, 21, 24, 28, 31, 35} {
		setRules(day)
		run.StartSession(startTime.AddDate(0, 0, day))
		run.DueChecks = nil
		if stage, isDue := retention.Evaluate(target, startTime, run.answers).FindDueStage(run.Now); isDue {
			run.DueChecks = []retention.Check{{Misconception: target, Stage: stage, Scope: scope}}
		}
		for run.CompletedCount < selection.SessionLength {
			task := run.selectNextTask()
			if run.record(run.runTask(task)); task.Purpose == learner.RetentionCheck {
				counts.checkTaskCount++
			}
		}
	}
	result := retention.Evaluate(target, startTime, run.answers)
	if result.Verdict == retention.Confirmed {
		result.Verdict = retention.Cured
	}
	siblingAnswers := slices.DeleteFunc(run.answers, func(a retention.Answer) bool { return !a.CanDetect(sibling) })
	if truth.expected == retention.Swapped && result.Verdict == retention.Cured && len(siblingAnswers) < 3 {
		counts.untestedCount++
	}
	if counts.byVerdict[result.Verdict]++; result.Verdict == retention.Swapped && result.Replacement != sibling {
		counts.wrongReplacementCount++
	}
}

func simulateReteaches(truth reteachTruth, consistency float64, pupilCount int, seed uint64) (counts verdictCounts) {
	domain := learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{})
	for index := range pupilCount {
		simulateReteach(domain, truth, consistency, rand.New(rand.NewPCG(seed, uint64(index))), &counts)
	}
	return counts
}

func TestReteachVerdictsRecoverTheTruth(t *testing.T) {
	const pupilCount, minCorrectCount = 4, 3
	for _, truth := range reteachTruths[:3] {
		if counts := simulateReteaches(truth, .9, pupilCount, 1); counts.byVerdict[truth.expected] < minCorrectCount {
			t.Errorf("truth %q: counts by verdict = %v, expected at least %d correct", truth.name, counts.byVerdict, minCorrectCount)
		}
	}
}

// BenchmarkReteachVerdicts reports a row of the confusion matrix, in percent, for each truth.
func BenchmarkReteachVerdicts(b *testing.B) {
	const pupilCount = 50
	for _, truth := range reteachTruths {
		b.Run(truth.name, func(b *testing.B) {
			counts := simulateReteaches(truth, defaultConsistency, pupilCount, 2)
			for verdict, unit := range map[retention.Verdict]string{
				retention.Cured: "cured", retention.Persisting: "still", retention.Relapsed: "relapsed", retention.Swapped: "swapped", retention.Inconclusive: "unclear",
			} {
				b.ReportMetric(100*float64(counts.byVerdict[verdict])/pupilCount, unit)
			}
			b.ReportMetric(100*float64(counts.wrongReplacementCount)/pupilCount, "wrong-rule")
			b.ReportMetric(100*float64(counts.untestedCount)/pupilCount, "untested")
			b.ReportMetric(float64(counts.checkTaskCount)/pupilCount, "questions")
		})
	}
}
