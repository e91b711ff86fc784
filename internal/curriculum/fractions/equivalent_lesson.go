package fractions

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// sampleLessonPairs returns count different pairs that fit on bars. Within each, the factor and all four terms differ.
func sampleLessonPairs(g *generator.Sampler, count int) []equivalentPair {
	return sampleDistinctValues(count, func() equivalentPair {
		for {
			base, factor := sampleNonUnit(g, g.SampleInt(3, 6)), g.SampleInt(2, 5)
			if factor != base.numerator && factor != base.denominator && factor*base.denominator <= 20 {
				return equivalentPair{base, base.scaleBy(factor), factor}
			}
		}
	})
}

// sampleShadingPair returns a pair whose finer bar is easy to shade, and whose first denominator is not excludedDenominator.
func sampleShadingPair(g *generator.Sampler, excludedDenominator int) equivalentPair {
	base := sampleNonUnit(g, g.SampleMatching(3, 5, func(n int) bool { return n != excludedDenominator }))
	return equivalentPair{base, base.scaleBy(2), 2}
}

// askShading adds a step to section in which p.from is shaded on a bar with the parts of p.to.
func (p equivalentPair) askShading(section *generator.SectionDraft) {
	section.Ask(func(g *generator.Sampler) *generator.Draft {
		d := g.NewBarShading(p.from.String(), 1, p.to.denominator, "This bar is cut into %s. Shade this much of it.", formatPartName(p.to.denominator)).SetDisplay("%s", p.from)
		if p.to.denominator < p.from.denominator {
			return d.SetHint("Each part of this bar is the same as %s.", fraction{p.factor, p.from.denominator}.formatWords())
		}
		return d.SetHint("Every %d parts of this bar make one %s.", p.factor, formatUnitName(p.from.denominator))
	}).
		AddLine("%s cover the same length as %s, so %s = %s.", p.to.formatWords(), p.from.formatWords(), p.from, p.to).Illustrate(p.buildDiagram())
}

func declareEquivalentFractionsLesson(l *generator.LessonDraft) {
	base := sampleIrreducible(l.Sampler, l.Pick(3, 4, 5))
	views := []item.ModelView{generator.NewView("Not cut", generator.NewBarDiagram(base.toLabelledBar(), base.toLabelledBar()), "%s of each bar is shaded.", base)}
	for factor := 2; factor <= 4; factor++ {
		cut := base.scaleBy(factor)
		views = append(views, generator.NewView(fmt.Sprintf("Cut in %d", factor), equivalentPair{base, cut, factor}.buildDiagram(),
			"Now %d of %d parts are shaded. %s = %s", cut.numerator, cut.denominator, base, cut))
	}
	meaning := l.AddMeaning("One amount can have many names.").
		Explore("Cut every part into smaller parts. Watch the shaded length.", views...).
		AddLine("The parts get smaller, but the shaded length stays the same.").
		AddLine("Fractions that show the same amount are called equivalent.")
	sampleShadingPair(l.Sampler, base.denominator).askShading(meaning)

	examples := sampleLessonPairs(l.Sampler, 3)
	l.AddWorkedExample(examples[0].generateMissingNumerator)

	start := l.Pick(fraction{1, 3}, fraction{1, 4}, fraction{1, 5}, fraction{3, 5})
	doubled, added := equivalentPair{start, start.scaleBy(2), 2}, fraction{start.numerator + 2, start.denominator + 2}
	l.AddMisconception(buggyrules.EquivalentByAdding, "Find a fraction that is equivalent to %s.", start).
		Contrast(
			generator.NewClaim(doubled.buildDiagram(), "I multiplied both numbers by 2. It is %s.", doubled.to),
			newBarClaim(start.toLabelledBar(), added, "I added 2 to both numbers. It is %s.", added)).
		AddLine("Adding makes the shaded length change: %s is more than %s.", added, start).
		AddLine("Multiplying both numbers keeps it the same: %s = %s.", start, doubled.to)

	l.AddFadedExample(examples[1].generateMissingNumerator, 1)
	l.AddFadedExample(examples[2].generateMissingNumerator, 2)
}
