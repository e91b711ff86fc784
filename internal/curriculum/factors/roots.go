package factors

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineSquareRoots() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "square-roots", Name: "Square roots", Topic: item.Factors, Year: 7,
		Description:    "Undoes squaring to find √81, and knows which two whole numbers √50 lies between.",
		Prerequisites:  []item.SkillID{"square-numbers"},
		Codes:          generator.ParseCodes("AC9M7N01", "8.EE.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.RootIsHalf},
		GenerateLesson: generator.NewLesson(declareSquareRootsLesson),
		HomeActivity: "Say \"my square garden covers 64 square metres\" and ask how long a side is. Then try 50, " +
			"and close in on the side by guessing and squaring on a calculator.",
	},
		generator.NewTemplate("root", "finding a square root", generateRoot).WithWeight(2).
			WithTrivialCases(generator.HasNumber("100")),
		generator.NewTemplate("side-of-square", "finding the side of a square", generateSideOfSquare).
			WithTrivialCases(generator.HasNumber("100")),
		generator.NewTemplate("between", "placing a root between whole numbers", generateRootBetween).AtLevels(2, 3).WithWeight(2),
		generator.NewTemplate("two-roots", "calculations with two roots", generateTwoRoots).AtLevels(2, 3),
	)
}

// explainSquareRoot adds help that squares a smaller number first, and then side.
func explainSquareRoot(d *generator.Draft, side int) *generator.Draft {
	n, trial := side*side, side-1
	if side > 5 && side%5 != 0 {
		trial = trial / 5 * 5
	}
	if n%2 == 0 {
		d.ApplyBuggyRule(buggyrules.RootIsHalf, "√%d", n).SetFeedback(buggyrules.RootIsHalf, "That is half of %d. Does %s make %d?", n, formatProduct(n/2, n/2), n)
	}
	square, trialProduct := diagram.NewSquareModel(diagram.Unknown, generator.FormatWholeNumber(n)), formatProduct(trial, trial)
	d.SetModel(square).
		SetHint("Look for the number that is multiplied by itself to make %d. Start by trying %s.", n, trialProduct).
		SetScaffold(generator.FormatWholeNumber(trial*trial), "Try a side of %d. What is %s?", trial, trialProduct).
		AddSolutionLine("√%d is the side of a square with an area of %[1]d.", n).IllustrateLine(square.HighlightCell(0)).
		AddSolutionLine("Try a side of %d. The area is only %s = {%d}.", trial, trialProduct, trial*trial).IllustrateLine(buildSquare(trial, generator.FormatWholeNumber(trial*trial)))
	if last := side - 1; last > trial {
		var equations []string
		for longerSide := trial + 1; longerSide <= last; longerSide++ {
			equations = append(equations, fmt.Sprintf("%s = %d", formatSquare(longerSide), longerSide*longerSide))
		}
		d.AddSolutionLine("Keep going: %s. Still too small.", english.FormatList(equations...)).
			IllustrateLine(buildSquare(last, generator.FormatWholeNumber(last*last)))
	}
	return d.AddSolutionLine("Try the next side. An area of %d needs a side of {%d}.", n, side).IllustrateLine(buildSquare(side, generator.FormatWholeNumber(n))).
		AddSolutionLine("%s, so √%d = %d.", formatProductEquation(side, side), n, side)
}

func generateRoot(g *generator.Sampler) *generator.Draft {
	return draftRoot(g, sampleSide(g))
}

func draftRoot(g *generator.Sampler, side int) *generator.Draft {
	return explainSquareRoot(g.NewExpression(fmt.Sprintf("√%d", side*side), generator.FormatWholeNumber(side)), side)
}

func generateSideOfSquare(g *generator.Sampler) *generator.Draft {
	side := sampleSide(g)
	objectName := g.Pick("garden", "courtyard", "stage", "lawn")
	return explainSquareRoot(g.NewTyped(generator.FormatWholeNumber(side), "A square %s has an area of %d square metres. How long is each side?",
		objectName, side*side).SetUnit("m").SetBareCalculation("√%d", side*side), side)
}

func generateRootBetween(g *generator.Sampler) *generator.Draft {
	side := sampleSide(g) - 1
	n := g.SampleInt(side*side+1, (side+1)*(side+1)-1)
	formatInterval := func(low int) string { return fmt.Sprintf("%d and %d", low, low+1) }
	options := generator.ListOptions(formatInterval(side))
	for _, low := range digits.BuildSequence(side-g.SampleInt(0, 2), 1, 3) {
		if low != side {
			options = append(options, formatInterval(low))
		}
	}
	lower, upper := newPower(side, 2), newPower(side+1, 2)
	line := diagram.NewOpenLine(lower.value, n, upper.value).Mark(n)
	lowerLine := line.MarkAs(lower.value, fmt.Sprintf("%s = %d", lower, lower.value), diagram.Secondary)
	bothLine := lowerLine.MarkAs(upper.value, fmt.Sprintf("%s = %d", upper, upper.value), diagram.Secondary)
	rootLine := diagram.NewOpenLine(lower.value, n, upper.value).MarkAs(n, fmt.Sprintf("√%d", n), diagram.Primary).
		MarkAs(lower.value, fmt.Sprintf("√%d = %d", lower.value, side), diagram.Secondary).
		MarkAs(upper.value, fmt.Sprintf("√%d = %d", upper.value, side+1), diagram.Secondary)
	return g.NewChoice(append(options, formatInterval(n/2)), "Which two whole numbers is √%d between?", n).
		AddBuggyAnswer(buggyrules.RootIsHalf, formatInterval(n/2)).
		SetFeedback(buggyrules.RootIsHalf, "That is about half of %d. A square root is multiplied by itself, not doubled.", n).
		SetModel(line.Hide(lower.value).Hide(upper.value)).
		SetHint("Find the square numbers on each side of %d.", n).
		SetScaffold(generator.FormatWholeNumber(lower.value), "What is the largest square number below %d?", n).
		AddSolutionLine("The square number just below %d is %s = {%d}.", n, lower.formatExpanded(), lower.value).IllustrateLine(lowerLine.Hide(upper.value)).
		AddSolutionLine("The square number just above %d is %s = {%d}.", n, upper.formatExpanded(), upper.value).IllustrateLine(bothLine).
		AddSolutionLine("Take the square root of each number. √%d is between {%s|%d and %d}.", n, formatInterval(side), lower.value, upper.value).
		IllustrateLine(rootLine.Shade(lower.value, upper.value))
}

func newRootTerm(side int) term {
	n := side * side
	return term{fmt.Sprintf("√%d", n), fmt.Sprintf("Find the number that multiplies by itself to make %d: √%[1]d = {%d}.", n, side), side}
}

func generateTwoRoots(g *generator.Sampler) *generator.Draft {
	a, b := sampleSide(g), g.SampleInt(g.SelectByLevel(2, 2, 4), 10)
	if a == b {
		return nil
	}
	d := draftTwoTerms(g, newRootTerm(a), "+", newRootTerm(b), a+b)
	if a%2 == 0 && b%2 == 0 {
		d.ApplyBuggyRule(buggyrules.RootIsHalf, "√%d + √%d", a*a, b*b).
			SetFeedback(buggyrules.RootIsHalf, "√%d is not half of %[1]d. It is the number that is multiplied by itself to make %[1]d.", a*a)
	}
	return d
}
