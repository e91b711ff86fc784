package fractions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineEquivalentFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equivalent-fractions", Name: "Equivalent fractions", Topic: item.Fractions, Year: 4,
		Description:    "Finds different names for the same amount, such as 2/3 and 4/6.",
		Prerequisites:  []item.SkillID{"name-fractions", "times-tables"},
		Codes:          generator.ParseCodes("AC9M4N03", "4.NF.A.1", "3.NF.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.EquivalentByAdding, buggyrules.ChangesOnePart},
		HomeActivity: "Fold a sheet of paper into quarters and colour three. Fold it in half again, open it and name the coloured " +
			"part. Fold once more. Did the amount of colour change? What happened to the numerator and the denominator?",
		GenerateLesson: generator.NewLesson(declareEquivalentFractionsLesson),
	},
		generator.NewTemplateFrom("top", "finding a missing numerator", sampleEquivalentPair, equivalentPair.generateMissingNumerator).WithWeight(2),
		generator.NewTemplateFrom("bottom", "finding a missing denominator", sampleEquivalentPair, equivalentPair.generateMissingDenominator).AtLevels(2, 3),
		generator.NewTemplateFrom("choose", "picking an equal fraction", sampleEquivalentPair, equivalentPair.generateEquivalentChoice),
	)
}

// equivalentPair is two equal fractions whose terms differ by factor.
type equivalentPair struct {
	from, to fraction
	factor   int
}

// sampleEquivalentPair multiplies both terms by factor. At the highest level it may divide them instead.
func sampleEquivalentPair(g *generator.Sampler) equivalentPair {
	base := sampleProper(g, g.Pick(g.SelectByLevel([]int{2, 3, 4, 5, 6}, []int{2, 3, 4, 5, 6, 8}, []int{3, 4, 5, 6, 8, 10})...))
	maxEasyFactor := 12 / base.denominator
	factor := g.SampleInt(g.SelectByLevel(2, maxEasyFactor+1, 4), g.SelectByLevel(maxEasyFactor, max(5, maxEasyFactor+2), 9))
	if g.Level == item.MaxLevel && g.SampleOneIn(3) {
		return equivalentPair{base.scaleBy(factor), base, factor}
	}
	return equivalentPair{base, base.scaleBy(factor), factor}
}

func (p equivalentPair) reverse() equivalentPair { return equivalentPair{p.to, p.from, p.factor} }

func (p equivalentPair) operator() string {
	if p.to.denominator < p.from.denominator {
		return "÷"
	}
	return "×"
}

// fractionTerm is the numerator or the denominator of both fractions of an equivalentPair.
type fractionTerm struct {
	name     string
	from, to int
}

func (p equivalentPair) numerators() fractionTerm {
	return fractionTerm{"numerator", p.from.numerator, p.to.numerator}
}

func (p equivalentPair) denominators() fractionTerm {
	return fractionTerm{"denominator", p.from.denominator, p.to.denominator}
}

// hasBars reports whether both fractions fit on bars. Otherwise a table illustrates them.
func (p equivalentPair) hasBars() bool {
	const maxPartCount = 24
	return max(p.from.denominator, p.to.denominator) <= maxPartCount
}

// buildBars returns the labelled bars of both fractions. On the finer one, heavy lines mark the parts of the other.
func (p equivalentPair) buildBars() (from, to diagram.Bar) {
	if p.to.denominator < p.from.denominator {
		return p.from.toLabelledBar().GroupParts(p.factor), p.to.toLabelledBar()
	}
	return p.from.toLabelledBar(), p.from.toBar().CutParts(p.factor).WithLabel(p.to.String())
}

// buildTable returns a table that scales both terms. Each of unknownTerms is the name of a term of p.to to hide.
func (p equivalentPair) buildTable(unknownTerms ...string) diagram.Source {
	table := diagram.NewTable("")
	for _, term := range []fractionTerm{p.numerators(), p.denominators()} {
		text := generator.FormatWholeNumber(term.to)
		if slices.Contains(unknownTerms, term.name) {
			text = diagram.Unknown
		}
		table = table.AddRow("%s|%d|%s", term.name, term.from, text)
	}
	return table.WithRowHeadings().ScaleColumns(1, 2, fmt.Sprintf("%s %d", p.operator(), p.factor))
}

// buildDiagram shows that the fractions are equal.
func (p equivalentPair) buildDiagram() diagram.Source {
	if !p.hasBars() {
		return p.buildTable()
	}
	return generator.NewBarDiagram(p.buildBars())
}

// listScalingOptions returns the scaling by factor, then two distractors. The three factors are consecutive, and the
// rank of the correct one varies with the denominator.
func (p equivalentPair) listScalingOptions() []string {
	const optionCount = 3
	minFactor := max(2, p.factor-p.from.denominator%optionCount)
	options := make([]string, optionCount)
	for index := range options {
		options[index] = fmt.Sprintf("%s %d", p.operator(), minFactor+(p.factor-minFactor+index)%optionCount)
	}
	return options
}

// explainMethod adds help that derives factor from the given term and applies it to target, the unknown one.
// targetText is p.to with a □ for target.
func (p equivalentPair) explainMethod(d *generator.Draft, targetText string, given, target fractionTerm) *generator.Draft {
	d.SetScaffold(generator.FormatWholeNumber(p.factor), "What goes in the box? %d %s □ = %d", given.from, p.operator(), given.to)
	if p.factor == target.to || p.factor == target.from { // A typed factor would equal the key or a buggy answer.
		d.SetChoiceScaffold(p.listScalingOptions(), "Which of these changes the %s from %d to %d?", given.name, given.from, given.to)
	}
	scaling, action := p.buildTable(target.name), "Do the same to the "+target.name
	if p.hasBars() {
		from, to := p.buildBars()
		if given == p.denominators() {
			to.ShadedCount = 0
		}
		scaling, action = generator.NewBarDiagram(from, to.WithLabel(targetText)), fmt.Sprintf("Every part is cut in %d, so multiply the %s too", p.factor, target.name)
		if target.to < target.from {
			action = fmt.Sprintf("Every %d parts are joined, so divide the %s too", p.factor, target.name)
		}
	}
	return d.SetHint("The %s goes from %d to %d by multiplying or dividing. Change the %s in the same way.", given.name, given.from, given.to, target.name).
		SetFeedback(buggyrules.EquivalentByAdding, "Adding or taking away changes the size of %s. Look for a times fact that links %d and %d.",
			p.from, given.from, given.to).
		SetFeedback(buggyrules.ChangesOnePart, "%d changed to %d, so the %s must change in the same way.", given.from, given.to, target.name).
		AddSolutionLine("See how the %s changes: %d %s {%d} = %d.", given.name, given.from, p.operator(), p.factor, given.to).IllustrateLine(scaling).
		AddSolutionLine("%s: %d %s %d = {%d}.", action, target.from, p.operator(), p.factor, target.to).IllustrateLine(p.buildDiagram())
}

// setBarModel sets the model of d to the bar of p.from above otherBars, if the fractions fit on bars.
func (p equivalentPair) setBarModel(d *generator.Draft, otherBars ...diagram.Bar) *generator.Draft {
	if !p.hasBars() {
		return d
	}
	return d.SetModel(generator.NewBarDiagram(append([]diagram.Bar{p.from.toLabelledBar()}, otherBars...)...))
}

func (p equivalentPair) generateMissingTerm(g *generator.Sampler, targetText string, given, target fractionTerm) *generator.Draft {
	d := g.NewMissingNumber(generator.FormatWholeNumber(target.to), "%s = %s", p.from, targetText).
		AddBuggyAnswer(buggyrules.ChangesOnePart, generator.FormatWholeNumber(target.from))
	if additiveAnswer := target.from + given.to - given.from; additiveAnswer > 0 {
		d.AddBuggyAnswer(buggyrules.EquivalentByAdding, generator.FormatWholeNumber(additiveAnswer))
	}
	return p.explainMethod(d, targetText, given, target).AddSolutionLine("So %s = %s, and the missing number is %d.", p.from, p.to, target.to)
}

func (p equivalentPair) generateMissingNumerator(g *generator.Sampler) *generator.Draft {
	targetText := fmt.Sprintf("□/%d", p.to.denominator)
	return p.setBarModel(p.generateMissingTerm(g, targetText, p.denominators(), p.numerators()), generator.NewBar(0, p.to.denominator).WithLabel(targetText))
}

func (p equivalentPair) generateMissingDenominator(g *generator.Sampler) *generator.Draft {
	return p.setBarModel(p.generateMissingTerm(g, fmt.Sprintf("%d/□", p.to.numerator), p.numerators(), p.denominators()))
}

func (p equivalentPair) generateEquivalentChoice(g *generator.Sampler) *generator.Draft {
	denominatorDifference := p.to.denominator - p.from.denominator
	if denominatorDifference < 0 {
		return nil
	}
	d := g.NewTyped(p.to.String(), "Which fraction is equal to this one?").SetDisplay("%s", p.from).
		AddBuggyAnswer(buggyrules.EquivalentByAdding, generator.FormatFraction(p.from.numerator+denominatorDifference, p.to.denominator)).
		AddBuggyAnswer(buggyrules.ChangesOnePart, generator.FormatFraction(p.from.numerator, p.to.denominator))
	return p.explainMethod(p.setBarModel(d), fmt.Sprintf("□/%d", p.to.denominator), p.denominators(), p.numerators()).
		SetHint("Try a denominator of %d. Find what %d is multiplied by, and do the same to the numerator.", p.to.denominator, p.from.denominator).
		AddSolutionLine("So %s = %s.", p.from, p.to).
		ConvertToChoice(4, generator.FormatFraction(p.to.numerator, p.to.denominator+p.from.denominator), generator.FormatFraction(p.to.numerator+1, p.to.denominator+1))
}
