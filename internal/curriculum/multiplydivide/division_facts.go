package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineDivisionFacts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "division-facts", Name: "Division facts", Topic: item.MultiplyDivide, Year: 4,
		Description:   "Uses a times table backwards: 56 ÷ 7 is 8 because 8 × 7 is 56.",
		Prerequisites: []item.SkillID{"times-tables", "sharing"},
		Codes:         generator.ParseCodes("AC9M4N06", "AC9M4A02", "3.OA.B.6", "3.OA.C.7"),
		HomeActivity: "Write 7, 8 and 56 on the corners of a paper triangle, and make a few more like it. " +
			"Cover one corner with your thumb. Your child names the hidden number and says the whole fact.",
		GenerateLesson: generator.NewLesson(declareDivisionFactsLesson),
	},
		generator.NewTemplate("quotient", "the easier facts", newAllTables().generateQuotient).WithWeight(3).
			WithSecondPart("the hard facts (36 ÷ 6 to 81 ÷ 9)", hardFactAnswerCount, isHardFact),
		generator.NewTemplate("how-many-in", "finding how many groups", newAllTables().generateHowManyIn).
			WithTrivialCases(isEasyFact),
		generator.NewTemplate("missing-dividend", "finding the number that was divided", newAllTables().generateMissingDividend).AtLevels(2, 3).
			WithTrivialCases(isEasyFact),
		generator.NewTemplate("missing-divisor", "finding what it was divided by", newAllTables().generateMissingDivisor).AtLevels(2, 3).
			WithTrivialCases(isEasyFact),
	)
}

// divisionFact is total() ÷ divisor = quotient, modelled as quotient rows of divisor counters.
type divisionFact struct{ divisor, quotient int }

func (t levelTables) sampleDivisionFact(g *generator.Sampler) (f divisionFact) {
	f.divisor, f.quotient = t.sampleFactors(g)
	return f
}

func (f divisionFact) total() int { return f.divisor * f.quotient }

// newArray returns the array without its number of rows.
func (f divisionFact) newArray() diagram.Array {
	return diagram.NewArray(f.quotient, f.divisor).WithSideLabels(diagram.Unknown, generator.FormatWholeNumber(f.divisor))
}

// withHiddenRowCount replaces the text alternative of array, because the default one states the quotient.
func (f divisionFact) withHiddenRowCount(array diagram.Array) diagram.Diagram {
	return array.ToDiagram().WithAltText(fmt.Sprintf("%d counters in rows of %d.", f.total(), f.divisor))
}

// countKnownRows returns the number of rows in the easier fact from which a pupil counts on.
func (f divisionFact) countKnownRows() int {
	if f.quotient > 5 {
		return 5
	}
	return 2
}

// explainMethod adds the model and the help that find the quotient from a multiplication. conclusion ends the last line.
// buggyAnswer is a number that the scaffold's key must avoid, or 0.
func (f divisionFact) explainMethod(d *generator.Draft, buggyAnswer int, conclusion string) *generator.Draft {
	d.SetModel(f.withHiddenRowCount(f.newArray())).AddSolutionLine("Find how many rows of %d make %d.", f.divisor, f.total()).
		IllustrateLine(f.withHiddenRowCount(f.newArray().ShadeRows(f.quotient, diagram.Primary, fmt.Sprintf("? × %d = %d", f.divisor, f.total()))))
	switch {
	case f.quotient == 2:
		f.explainDoubling(d)
	case f.quotient == 10 && f.divisor != 10:
		f.explainTenRows(d)
	default:
		f.explainCountingOn(d, buggyAnswer)
	}
	return d.AddSolutionLine("%s, so %s.", formatProductEquation(f.quotient, f.divisor), conclusion)
}

// explainDoubling requires f.quotient == 2.
func (f divisionFact) explainDoubling(d *generator.Draft) {
	d.SetHint("How many rows of %d make %d? Start with one row, and count on.", f.divisor, f.total()).
		SetScaffold(generator.FormatWholeNumber(f.total()), "Start with one row, and add another. What is %d + %d?", f.divisor, f.divisor).
		AddSolutionLine("Start with one row, and add another: %d + %d = %d. That is {2} rows.", f.divisor, f.divisor, f.total()).
		IllustrateLine(newCountedRows(2, f.divisor, 2))
}

// explainTenRows requires f.quotient == 10.
func (f divisionFact) explainTenRows(d *generator.Draft) {
	d.SetHint("How many rows of %d make %d? Start with 5 rows, and see how far that gets you.", f.divisor, f.total()).
		SetScaffold(generator.FormatWholeNumber(5*f.divisor), "Start with 5 rows of %d. What is 5 × %[1]d?", f.divisor).
		AddSolutionLine("Start with 5 rows of %d: 5 × %[1]d = {%d}.", f.divisor, 5*f.divisor).IllustrateLine(newCountedRows(5, f.divisor, 5)).
		AddSolutionLine("Double that is %d, so there are 5 + 5 = {10} rows.", f.total()).IllustrateLine(diagram.NewArray(10, f.divisor).WithSideCounts())
}

// explainCountingOn requires f.quotient > 2. The scaffold's key is never buggyAnswer.
func (f divisionFact) explainCountingOn(d *generator.Draft, buggyAnswer int) {
	knownCount, total := f.countKnownRows(), f.total()
	known, knownFact := knownCount*f.divisor, formatProduct(knownCount, f.divisor)
	shadeKnownRows := func(label string) diagram.Diagram {
		return f.withHiddenRowCount(f.newArray().ShadeRows(knownCount, diagram.Primary, label).ShadeRows(f.quotient-knownCount, diagram.Secondary, ""))
	}
	d.IllustrateHint(shadeKnownRows(knownFact)).SetHint("How many rows of %d make %d? Start from %s, and count on.", f.divisor, total, knownFact)
	if known == f.quotient || known == buggyAnswer {
		d.SetChoiceScaffold(generator.ListOptions("Less", "More", "The same"), "Work out %s. How does it compare with %d?", knownFact, total)
	} else {
		d.SetScaffold(generator.FormatWholeNumber(known), "Start from a fact you know. What is %s?", knownFact)
	}
	countingOn := fmt.Sprintf("Count on by %ds: %s", f.divisor, digits.Join(", ", digits.BuildSequence(known+f.divisor, f.divisor, f.quotient-knownCount)...))
	if f.quotient == knownCount+1 {
		countingOn = fmt.Sprintf("Add one more row: %d + %d = %d", known, f.divisor, total)
	}
	d.AddSolutionLine("Start from a fact you know: %s = {%d}.", knownFact, known).IllustrateLine(shadeKnownRows(formatProductEquation(knownCount, f.divisor))).
		AddSolutionLine("%s. That makes %d + %d = {%d} rows in all.", countingOn, knownCount, f.quotient-knownCount, f.quotient).
		IllustrateLine(f.newCountedOnArray())
}

// newCountedOnArray labels the known rows with their product, and each further row with its running total.
func (f divisionFact) newCountedOnArray() diagram.Array {
	knownCount := f.countKnownRows()
	array := diagram.NewArray(f.quotient, f.divisor).WithSideCounts().ShadeRows(knownCount, diagram.Primary, formatProductEquation(knownCount, f.divisor))
	for _, label := range listRunningTotals(f.divisor, f.quotient)[knownCount:] {
		array = array.ShadeRows(1, diagram.Secondary, label)
	}
	return array
}

func (f divisionFact) generateQuotient(g *generator.Sampler) *generator.Draft {
	d := g.NewExpression(formatDivision(f.total(), f.divisor), generator.FormatWholeNumber(f.quotient))
	return f.explainMethod(d, 0, formatDivisionEquation(f.total(), f.divisor))
}

func (t levelTables) generateQuotient(g *generator.Sampler) *generator.Draft {
	return t.sampleDivisionFact(g).generateQuotient(g)
}

func (t levelTables) generateMissingFactor(g *generator.Sampler) *generator.Draft {
	f := t.sampleDivisionFact(g)
	difference := f.total() - f.divisor
	d := g.NewMissingNumber(generator.FormatWholeNumber(f.quotient), g.Pick("%d × □ = %d", "□ × %d = %d", "%[2]d = □ × %[1]d"), f.divisor, f.total()).
		AddBuggyAnswer(buggyrules.AddsTheFactors, generator.FormatWholeNumber(difference)).
		SetFeedback(buggyrules.AddsTheFactors, "%d + %d makes %d, but the sign here is ×. How many groups of %d make %d?", f.divisor, difference, f.total(), f.divisor, f.total())
	return f.explainMethod(d, difference, fmt.Sprintf("the missing number is %d", f.quotient))
}

func (t levelTables) generateHowManyIn(g *generator.Sampler) *generator.Draft {
	f := t.sampleDivisionFact(g)
	if g.Level < item.MaxLevel && f.divisor != f.quotient && g.SampleOneIn(3) {
		return f.generateFactFamily(g)
	}
	d := g.NewTyped(generator.FormatWholeNumber(f.quotient), "How many groups of %d are in %d?", f.divisor, f.total())
	return f.explainMethod(d, 0, fmt.Sprintf("there are %d groups", f.quotient))
}

// generateFactFamily requires f.divisor != f.quotient.
func (f divisionFact) generateFactFamily(g *generator.Sampler) *generator.Draft {
	a, b, total := f.quotient, f.divisor, f.total()
	correct := []string{formatDivisionEquation(total, b), formatDivisionEquation(total, a)}
	if g.SampleOneIn(2) {
		correct = append(correct, formatProductEquation(b, a))
	}
	incorrect := g.Shuffle(fmt.Sprintf("%d ÷ %d = %d", b, total, a), fmt.Sprintf("%d ÷ %d = %d", a, b, total), fmt.Sprintf("%d × %d = %d", total, b, a))
	return g.NewSelectAll(correct, incorrect[:5-len(correct)], "Use this fact. Which of these are also true?").SetDisplay("%s", formatProductEquation(a, b)).
		SetModel(diagram.NewArray(a, b).WithSideCounts()).
		SetHint("Picture %d rows of %d. Dividing starts with the whole array, and splits it into rows.", a, b).
		SetScaffold(generator.FormatWholeNumber(total), "Dividing starts with the whole amount. Which number in %s is that?", formatProductEquation(a, b)).
		AddSolutionLine("%d counters in rows of %d make {%d} rows.", total, b, a).IllustrateLine(newCountedRows(a, b, a)).
		AddSolutionLine("Turn the array. %d counters in rows of %d make {%d} rows.", total, a, b).IllustrateLine(newCountedRows(b, a, b)).
		AddSolutionLine("So %s.", english.FormatList(correct...))
}

func (t levelTables) generateMissingDivisor(g *generator.Sampler) *generator.Draft {
	f := t.sampleDivisionFact(g)
	d := g.NewMissingNumber(generator.FormatWholeNumber(f.quotient), "%d ÷ □ = %d", f.total(), f.divisor).
		AddSolutionLine("%d is shared into equal rows, and each row gets %d.", f.total(), f.divisor).IllustrateLine(f.withHiddenRowCount(f.newArray()))
	return f.explainMethod(d, 0, formatDivisionEquation(f.total(), f.quotient))
}

func (t levelTables) generateMissingDividend(g *generator.Sampler) *generator.Draft {
	f := t.sampleDivisionFact(g)
	strategy := chooseStrategy(f.quotient, f.divisor)
	product := formatProduct(strategy.rowCount, strategy.rowSize)
	d := g.NewMissingNumber(generator.FormatWholeNumber(f.total()), "□ ÷ %d = %d", f.divisor, f.quotient).SetModel(strategy.newArray()).
		AddSolutionLine("The missing number is the whole array. Multiply to find it: %s.", product).IllustrateLine(strategy.newArray())
	return strategy.explainMethod(d, fmt.Sprintf("Multiplying undoes dividing, so find %s. ", product)).AddSolutionLine("So %s.", formatDivisionEquation(f.total(), f.divisor))
}
