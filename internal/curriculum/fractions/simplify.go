package fractions

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineSimplifyFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "simplify-fractions", Name: "Simplifying fractions", Topic: item.Fractions, Year: 5,
		Description:    "Writes a fraction with the smallest numbers possible, such as 3/4 for 9/12.",
		Prerequisites:  []item.SkillID{"equivalent-fractions", "find-factors"},
		Codes:          generator.ParseCodes("AC9M5N03", "4.NF.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.ChangesOnePart},
		HomeActivity: "Use an egg carton and some buttons. Fill 6, 4, 8, 3 and 9 of the 12 cups in turn. " +
			"Say each as twelfths, then look for equal groups that give it a simpler name.",
		GenerateLesson: generator.NewLesson(declareSimplifyFractionsLesson),
	},
		generator.NewTemplateFrom("simplify", "writing the simplest form", sampleReducible, fraction.generateSimplification).WithWeight(3).
			WithTrivialCases(generator.HasKey("1/2")),
		generator.NewTemplateFrom("story", "word problems", sampleReducible, fraction.generateSimplifyStory).
			WithTrivialCases(generator.HasKey("1/2")),
		generator.NewTemplate("spot", "spotting a fraction that cannot be simplified", generateWhichIrreducible).AtLevels(2, 3),
	)
}

// sampleReducible returns a fraction with a common factor. Its denominator is at most 20 at level 1, above 12 at
// level 2 and above 24 at level 3.
func sampleReducible(g *generator.Sampler) fraction {
	factors := g.SelectByLevel([]int{2, 3, 5}, []int{2, 3, 4, 5, 10}, []int{4, 6, 7, 8, 9, 12})
	for {
		f := sampleIrreducible(g, g.SampleInt(2, g.SelectByLevel(6, 8, 9))).scaleBy(g.Pick(factors...))
		if g.Level == 1 && f.denominator <= 20 || g.Level > 1 && f.denominator > 12*(g.Level-1) {
			return f
		}
	}
}

// pairWithSimplest returns the pair that divides the terms of f by their highest common factor.
func (f fraction) pairWithSimplest() equivalentPair {
	return equivalentPair{f, f.reduce(), intmath.GCD(f.numerator, f.denominator)}
}

// listDivisors returns the factors of n in ascending order.
func listDivisors(n int) (divisors []int) {
	for divisor := 1; divisor <= n; divisor++ {
		if n%divisor == 0 {
			divisors = append(divisors, divisor)
		}
	}
	return divisors
}

func (f fraction) buildFactorLists() *diagram.NumberLists {
	return diagram.NewNumberList(fmt.Sprintf("Factors of %d", f.numerator), listDivisors(f.numerator)...).
		AddList(fmt.Sprintf("Factors of %d", f.denominator), listDivisors(f.denominator)...)
}

// listSimplifyingDiagrams returns the diagrams for finding p.factor, dividing the numerator and dividing the denominator.
func (p equivalentPair) listSimplifyingDiagrams() (grouped, numeratorDivided, denominatorDivided diagram.Source) {
	if !p.hasBars() {
		return p.buildTable(p.numerators().name, p.denominators().name), p.buildTable(p.denominators().name), p.buildTable()
	}
	bar, _ := p.buildBars()
	return bar, bar.NumberGroups(p.factor, p.to.numerator), bar.NumberGroups(p.factor, p.to.denominator)
}

func (f fraction) generateSimplification(g *generator.Sampler) *generator.Draft {
	p := f.pairWithSimplest()
	grouped, numeratorDivided, denominatorDivided := p.listSimplifyingDiagrams()
	factorLists, action := f.buildFactorLists(), "Divide both numbers by it."
	if p.hasBars() {
		action = "Make groups of that size."
	}
	return p.setBarModel(g.NewTyped(p.to.String(), "Write this fraction in its simplest form.")).SetDisplay("%s", f).SetFormat(answer.SimplestFormat).
		AddBuggyAnswer(buggyrules.ChangesOnePart, generator.FormatFraction(p.to.numerator, f.denominator)).
		AddBuggyAnswer(buggyrules.ChangesOnePart, generator.FormatFraction(f.numerator, p.to.denominator)).
		SetFeedback(buggyrules.ChangesOnePart, "Check that both %d and %d are divided by the same number.", f.numerator, f.denominator).
		SetHint("List the factors of %d. Find the largest one that is also a factor of %d.", f.numerator, f.denominator).
		SetScaffold(generator.FormatWholeNumber(p.factor), "What is the largest factor of both %d and %d?", f.numerator, f.denominator).IllustrateScaffold(factorLists).
		AddSolutionLine("The factors of %d are %s.", f.numerator, digits.FormatList(listDivisors(f.numerator)...)).IllustrateLine(factorLists).
		AddSolutionLine("The largest that is also a factor of %d is {%d}. %s", f.denominator, p.factor, action).IllustrateLine(grouped).
		AddSolutionLine("Divide the numerator: %d ÷ %d = %d.", f.numerator, p.factor, p.to.numerator).IllustrateLine(numeratorDivided).
		AddSolutionLine("Divide the denominator too: %d ÷ %d = {%d}.", f.denominator, p.factor, p.to.denominator).IllustrateLine(denominatorDivided).
		AddSolutionLine("So %s = %s, in simplest form.", f, p.to).IllustrateLine(p.buildDiagram())
}

func (f fraction) generateSimplifyStory(g *generator.Sampler) *generator.Draft {
	const minTotal = 8
	if f.denominator < minTotal {
		return nil
	}
	story := g.Pick(
		"At netball training, %s scores with %d out of %d shots. What fraction of the shots score?",
		"%s has read %d out of %d pages. What fraction of the pages is that?",
		"%s has sold %d out of %d raffle tickets. What fraction of the tickets is that?")
	return f.generateSimplification(g).ConvertToStory().SetPrompt(story+" Use the simplest form.", g.SampleName(), f.numerator, f.denominator).
		SetHint("Start with the fraction %s. Find the largest factor of both %d and %d.", f, f.numerator, f.denominator)
}

// generateWhichIrreducible asks for the one irreducible fraction of four or, below the highest level, sometimes for all
// of several.
func generateWhichIrreducible(g *generator.Sampler) *generator.Draft {
	irreducibleCount := 1
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		irreducibleCount = g.SampleInt(2, 3)
	}
	irreducibles := sampleDistinctValues(irreducibleCount, func() fraction { return sampleNonUnit(g, g.SampleInt(9, g.SelectByLevel(12, 21, 45))) })
	reducibles := sampleDistinctValues(min(3, 5-irreducibleCount), func() fraction { return sampleReducible(g) })
	correct, incorrect, first := generator.FormatStringers(irreducibles), generator.FormatStringers(reducibles), reducibles[0]
	var d *generator.Draft
	if irreducibleCount == 1 {
		d = g.NewChoice(slices.Concat(correct, incorrect), "Which fraction cannot be simplified?")
	} else {
		d = g.NewSelectAll(correct, incorrect, "Which of these fractions are in simplest form?")
	}
	d.SetHint("Check each fraction for a factor of both its numbers, other than 1. Start with %d and %d.", first.numerator, first.denominator).
		SetScaffold(generator.FormatWholeNumber(first.pairWithSimplest().factor), "Try %s. What is the largest factor of both %d and %d?", first, first.numerator, first.denominator)
	for _, f := range reducibles {
		p := f.pairWithSimplest()
		d.AddSolutionLine("%d is a factor of both %d and %d, so %s = %s.", p.factor, f.numerator, f.denominator, f, p.to).IllustrateLine(p.buildDiagram())
	}
	last := irreducibles[irreducibleCount-1]
	return d.AddSolutionLine("In %s, the only factor of both numbers is 1. %s in simplest form.", english.FormatList(correct...), english.Pluralize(irreducibleCount, "It is|They are")).
		IllustrateLine(last.buildFactorLists().MarkCommon())
}
