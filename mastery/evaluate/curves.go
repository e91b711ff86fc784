package evaluate

import (
	"cmp"
	"slices"
)

// LearningCurve holds pupils' results at their first, second and later opportunities on a skill.
type LearningCurve struct {
	Skill       string // empty for all skills together
	AnswerCount int
	Bins        []Bin // one per opportunity, up to the first with fewer than minBinAnswerCount answers
}

const (
	maxCurveLength    = 20
	minBinAnswerCount = 5
)

// LearningCurves accumulates learning curves. The zero value is empty.
type LearningCurves struct {
	overall curveBins
	bySkill map[string]*curveBins
}

type curveBins struct {
	answerCount   int
	byOpportunity [maxCurveLength]Bin
}

// add records p. opportunityIndex is the number of the pupil's earlier scored answers on skill.
func (c *LearningCurves) add(skill string, opportunityIndex int, p LabeledPrediction) {
	if c.bySkill == nil {
		c.bySkill = map[string]*curveBins{}
	}
	skillBins := c.bySkill[skill]
	if skillBins == nil {
		skillBins = &curveBins{}
		c.bySkill[skill] = skillBins
	}
	for _, bins := range []*curveBins{&c.overall, skillBins} {
		bins.answerCount++
		if opportunityIndex < maxCurveLength {
			bins.byOpportunity[opportunityIndex].add(p)
		}
	}
}

// Overall is the curve of all skills together.
func (c *LearningCurves) Overall() LearningCurve { return c.overall.buildCurve("") }

// ListBySkill returns the curves that have at least two bins, by descending AnswerCount.
func (c *LearningCurves) ListBySkill() []LearningCurve {
	var curves []LearningCurve
	for skill, bins := range c.bySkill {
		if curve := bins.buildCurve(skill); len(curve.Bins) > 1 {
			curves = append(curves, curve)
		}
	}
	slices.SortFunc(curves, func(a, b LearningCurve) int {
		return cmp.Or(b.AnswerCount-a.AnswerCount, cmp.Compare(a.Skill, b.Skill))
	})
	return curves
}

func (b *curveBins) buildCurve(skill string) LearningCurve {
	byOpportunity := b.byOpportunity[:]
	if end := slices.IndexFunc(byOpportunity, func(bin Bin) bool { return bin.AnswerCount < minBinAnswerCount }); end >= 0 {
		byOpportunity = byOpportunity[:end]
	}
	return LearningCurve{Skill: skill, AnswerCount: b.answerCount, Bins: slices.Clone(byOpportunity)}
}
