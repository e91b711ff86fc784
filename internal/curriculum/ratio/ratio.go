// Package ratio holds the skills for ratios.
package ratio

import (
	"fmt"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineWriteRatios(), defineEquivalentRatios(), defineScaleWithRatios(), defineShareInRatio()}
}

// ratio is two or three terms, as written.
type ratio []int

// sampleSimplestRatio returns termCount distinct terms with no common factor.
func sampleSimplestRatio(g *generator.Sampler, termCount int) ratio {
	for {
		r := ratio(g.SampleDistinct(termCount, 1, getMaxTerm(g)))
		if r.commonFactor() == 1 {
			return r
		}
	}
}

// sampleNonUnitRatio returns a simplest ratio of two terms from 2 to maxTerm.
func sampleNonUnitRatio(g *generator.Sampler, maxTerm int) ratio {
	for {
		if r := ratio(g.SampleDistinct(2, 2, maxTerm)); r.commonFactor() == 1 {
			return r
		}
	}
}

func getMaxTerm(g *generator.Sampler) int { return g.SelectByLevel(5, 7, 9) }

func (r ratio) String() string { return digits.Join(":", r...) }

func (r ratio) scaleBy(factor int) ratio {
	scaled := make(ratio, len(r))
	for i, term := range r {
		scaled[i] = term * factor
	}
	return scaled
}

func (r ratio) commonFactor() int {
	common := 0
	for _, term := range r {
		common = intmath.GCD(common, term)
	}
	return common
}

// partCount returns the sum of the terms.
func (r ratio) partCount() int {
	total := 0
	for _, term := range r {
		total += term
	}
	return total
}

// describePartCount returns the solution line that adds the terms.
func (r ratio) describePartCount() string {
	return fmt.Sprintf("Count the equal parts: %s = {%d}.", digits.Join(" + ", r...), r.partCount())
}

// buildRows returns a bar model with a row of equal parts for each term, named by names. Each part has partLabel.
func (r ratio) buildRows(names []string, partSize int, partLabel string) *diagram.BarModel {
	tones := []diagram.Tone{diagram.Primary, diagram.Secondary, diagram.Tertiary}
	model := &diagram.BarModel{}
	for index, term := range r {
		model = model.AddRow(names[index]).AddUnits(term, partSize, partLabel, tones[index])
	}
	return model
}

// formatRow returns the terms as the cells of a table row.
func (r ratio) formatRow() string { return digits.Join("|", r...) }
