package simulate

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

// coverageTaskCount is how many tasks a pupil with a gap does on the skill. Being secure after any of them counts.
const coverageTaskCount = 40

// coverageResults is the outcome of the coverage experiment under one domain model.
type coverageResults struct {
	// These are the fractions called secure, among pupils who are correct except on one item template, which they always
	// fail or always guess, or except on the hard facts.
	failingSecure, guessingSecure, noHardFactSecure ratio
	// These are the mean numbers of tasks until secure, for a pupil who is never wrong and for one who knows the skill.
	neverWrongTasks, knowingTasks ratio
}

// gap is the questions of a skill that a scripted pupil cannot solve.
type gap struct {
	skill    item.SkillID
	includes func(item.Question) bool
}

// listTemplateGaps returns a gap for each item template, and separately those of the templates that can be guessed.
// It finds the templates by sampling, so that it does not depend on the parts that it tests.
func listTemplateGaps(skills *curriculum.SkillGraph) (all, guessable []gap) {
	const sampleCount = 200
	r := rand.New(rand.NewPCG(1, 1))
	for _, skill := range skills.Skills() {
		var templates []string
		for index := range sampleCount {
			sample := skill.GenerateQuestion(r, 1+index%item.MaxLevel)
			if slices.Contains(templates, sample.ItemTemplate) {
				continue
			}
			templates = append(templates, sample.ItemTemplate)
			all = append(all, gap{skill.ID, func(q item.Question) bool { return q.ItemTemplate == sample.ItemTemplate }})
			if sample.GuessProbability() > 0 {
				guessable = append(guessable, all[len(all)-1])
			}
		}
	}
	return all, guessable
}

// needsHardFact reports whether q and its key contain two factors from 6 to 9 and their product.
func needsHardFact(q item.Question) bool {
	numbers := slices.Collect(answer.FindNumbers(q.Body.Prompt + " " + q.Body.Display + " " + q.Key))
	contains := func(number int) bool { return slices.Contains(numbers, strconv.Itoa(number)) }
	for a := 6; a <= 9; a++ {
		for b := a; b <= 9; b++ {
			if contains(a) && contains(b) && contains(a*b) {
				return true
			}
		}
	}
	return false
}

// measureCoverage runs every pupil of the experiment under s.Domain, with the gaps that listTemplateGaps returns.
func (s Study) measureCoverage(ctx context.Context, templateGaps, guessableGaps []gap) (results coverageResults, err error) {
	repeatCount, skills := max(1, s.PupilCount/50), s.Domain.SkillGraph.Skills()
	measure := func(total *ratio, trialCount int, trial func(i int, r *rand.Rand) int) {
		var counts []int
		counts, err = runTrials(ctx, s, coverageStream, trialCount, trial)
		for _, count := range counts {
			total.merge(ratio{count, 1})
		}
	}
	measureSecure := func(total *ratio, gaps []gap, pupilsPerGap int, newScript func(*rand.Rand) Script) {
		measure(total, pupilsPerGap*len(gaps), func(i int, r *rand.Rand) int {
			gap := gaps[i%len(gaps)]
			run := NewScriptedRun(s.Domain, s.Domain.SkillGraph.Skill(gap.skill), r)
			if run.RunUntilSecure(NewPartialScript(gap.includes, newScript(r)), coverageTaskCount); run.State().IsSecure {
				return 1
			}
			return 0
		})
	}
	measureSecure(&results.failingSecure, templateGaps, repeatCount, NewIncorrectScript)
	measureSecure(&results.guessingSecure, guessableGaps, 2*repeatCount, NewGuessingScript)
	measureSecure(&results.noHardFactSecure, []gap{{"times-tables", needsHardFact}, {"division-facts", needsHardFact}}, s.PupilCount, NewIncorrectScript)
	measure(&results.neverWrongTasks, repeatCount*len(skills), func(i int, r *rand.Rand) int {
		return NewScriptedRun(s.Domain, skills[i%len(skills)], r).RunUntilSecure(AnswerCorrectly, maxTaskCount)
	})
	measure(&results.knowingTasks, 4*repeatCount*len(skills), func(i int, r *rand.Rand) int {
		return countTasksForKnownSkill(s.Domain, skills[i%len(skills)].ID, r)
	})
	return results, err
}

// removeParts returns domain with skills that have no parts.
func removeParts(domain *learner.DomainModel) (*learner.DomainModel, error) {
	var skills []item.Skill
	for _, skill := range domain.SkillGraph.Skills() {
		withoutParts := *skill
		withoutParts.Parts, withoutParts.ListProbeSources = nil, nil // a probe source is a part
		skills = append(skills, withoutParts)
	}
	var misconceptions []item.Misconception
	for _, misconception := range domain.SkillGraph.Misconceptions() {
		misconceptions = append(misconceptions, *misconception)
	}
	graph, err := new(curriculum.SkillGraph).Extend(skills, misconceptions)
	if err != nil {
		return nil, err
	}
	return learner.NewDomainModel(graph, domain.BKT, diagnosis.Tables{}), nil
}

// coverageComparison is the results of the same pupils with the skills' parts, and without them.
type coverageComparison struct {
	with, without coverageResults
	templateCount int
}

func (s Study) compareCoverage(ctx context.Context) (c coverageComparison, err error) {
	templateGaps, guessableGaps := listTemplateGaps(s.Domain.SkillGraph)
	c.templateCount = len(templateGaps)
	if c.with, err = s.measureCoverage(ctx, templateGaps, guessableGaps); err != nil {
		return c, err
	}
	if s.Domain, err = removeParts(s.Domain); err != nil {
		return c, err
	}
	c.without, err = s.measureCoverage(ctx, templateGaps, guessableGaps)
	return c, err
}

func (s Study) reportCoverage(ctx context.Context, buffer *reportBuffer) error {
	c, err := s.compareCoverage(ctx)
	if err != nil {
		return err
	}
	with, without := c.with, c.without
	buffer.writeLine("\nCOVERAGE: scripted children do %d questions on one skill, over %d skills and %d question templates\n",
		coverageTaskCount, len(s.Domain.SkillGraph.Skills()), c.templateCount)
	buffer.writeLine("\tFoothold\tWithout coverage")
	buffer.writeLine("Always fail one template, but called secure\t%s\t%s", formatPercent(with.failingSecure), formatPercent(without.failingSecure))
	buffer.writeLine("Always guess on one template, but called secure\t%s\t%s", formatPercent(with.guessingSecure), formatPercent(without.guessingSecure))
	buffer.writeLine("Know no hard fact, but called secure on tables\t%s\t%s", formatPercent(with.noHardFactSecure), formatPercent(without.noHardFactSecure))
	buffer.writeLine("Questions until secure, never wrong\t%s\t%s", formatMean(with.neverWrongTasks), formatMean(without.neverWrongTasks))
	buffer.writeLine("Questions until secure, knows the skill but slips\t%s\t%s", formatMean(with.knowingTasks), formatMean(without.knowingTasks))
	buffer.writeTargetHeader()
	buffer.writeUpperLimit("Always fail one template, but called secure", with.failingSecure, 2)
	buffer.writeTarget("Know no hard fact, but called secure on tables", formatPercent(with.noHardFactSecure), "none", with.noHardFactSecure.count == 0)
	buffer.writeLine("\nCoverage costs a child who knows the skill %.1f questions.", with.knowingTasks.value()-without.knowingTasks.value())
	return nil
}
