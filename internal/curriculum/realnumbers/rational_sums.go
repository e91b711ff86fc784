package realnumbers

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAddSignedRationals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-signed-rationals", Name: "Adding signed fractions and decimals", Topic: item.Integers, Year: 8,
		Description:    "Adds and subtracts positive and negative fractions and decimals, as in −1.3 + 0.5 and 1/4 − (−2/3).",
		Prerequisites:  []item.SkillID{"subtract-integers", "negative-rationals", "add-unlike-fractions"},
		Codes:          generator.ParseCodes("AC9M8N04", "7.NS.A.1.d"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsSign, buggyrules.SignPutBack, buggyrules.IgnoresSecondSign},
		HomeActivity: "Look up last night's lowest temperatures at Thredbo, Canberra and an Antarctic station, to one decimal place. Sketch " +
			"them on a number line, and work out how far each must rise to reach 5.5 °C.",
		GenerateLesson: generator.NewLesson(declareRationalSumsLesson),
	},
		generator.NewTemplateFrom("decimals", "adding and subtracting signed decimals", sampleDecimalSum, signedSum.generateResult).WithWeight(2),
		generator.NewTemplateFrom("fractions", "adding and subtracting signed fractions", sampleFractionSum, signedSum.generateResult).WithWeight(2),
		generator.NewTemplate("story", "problems about temperatures and levels", generateLevelStory),
	)
}

// signedSum is left + right or left − right. Neither operand is zero.
type signedSum struct {
	left, right   rational
	isSubtraction bool
}

// sampleSignedSum gives signs to two different sizes, so that an operand or the result is negative. The right operand
// is negative only from level 2.
func sampleSignedSum(g *generator.Sampler, left, right rational) signedSum {
	s := signedSum{left, right.withSign(g.SampleInt(1, 3) < g.Level), g.SampleOneIn(2)}
	if _, _, end := s.listPositions(); !g.SampleOneIn(3) || end > 0 && !s.right.isNegative() {
		s.left = left.withSign(true)
	}
	return s
}

func sampleDecimalSum(g *generator.Sampler) signedSum {
	maxTenths := g.SelectByLevel(15, 49, 95)
	left := g.SampleNonRound(g.SelectByLevel(2, 11, 21), maxTenths)
	right := g.SampleMatching(2, maxTenths, func(n int) bool { return n%10 != 0 && n != left })
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		return sampleSignedSum(g, rational{left, 10, false}, rational{10*g.SampleInt(1, 40) + 5, 100, false})
	}
	return sampleSignedSum(g, rational{left, 10, false}, rational{right, 10, false})
}

// sampleFractionSum has equal denominators at level 1, related ones at level 2, and unrelated ones at level 3.
func sampleFractionSum(g *generator.Sampler) signedSum {
	pair := g.Pick(g.SelectByLevel([][2]int{{5, 5}, {7, 7}, {9, 9}, {10, 10}}, [][2]int{{2, 4}, {2, 8}, {4, 8}, {3, 6}, {5, 10}, {3, 9}}, [][2]int{{2, 3}, {3, 4}, {2, 5}, {4, 6}, {4, 5}, {3, 5}})...)
	denominators := g.Shuffle(pair[:]...)
	for {
		if left, right := sampleProperFraction(g, denominators[0]), sampleProperFraction(g, denominators[1]); left != right {
			return sampleSignedSum(g, left, right)
		}
	}
}

func (s signedSum) computeDenominator() int {
	return generator.LCM(s.left.denominator, s.right.denominator)
}

// listPositions returns left, right and the result as numerators over the common denominator.
func (s signedSum) listPositions() (start, operand, end int) {
	denominator := s.computeDenominator()
	start, operand = s.left.numerator*denominator/s.left.denominator, s.right.numerator*denominator/s.right.denominator
	if s.isSubtraction {
		return start, operand, start - operand
	}
	return start, operand, start + operand
}

func (s signedSum) computeResult() rational {
	_, _, end := s.listPositions()
	return rational{end, s.computeDenominator(), s.left.isFraction}
}

// formatWith returns the calculation with the operands left and right.
func (s signedSum) formatWith(left, right string) string {
	if s.isSubtraction {
		return left + " − " + formatOperand(right)
	}
	return left + " + " + formatOperand(right)
}

// String returns the calculation: "−1.3 + 0.5".
func (s signedSum) String() string { return s.formatWith(s.left.String(), s.right.String()) }

// buildLine returns an open line through zero that has room for stops, in units of the common denominator.
func (s signedSum) buildLine(stops ...int) diagram.JumpLine {
	line := diagram.NewOpenLine(append(stops, 0)...)
	if s.left.isFraction {
		return line.AsFractions(s.computeDenominator()).MarkAs(0, "0", diagram.Blank)
	}
	return line.AsDecimals(digits.Count(s.computeDenominator())-1).MarkAs(0, "0", diagram.Blank)
}

var unitNamesByDenominator = map[int]string{
	4: "quarters", 5: "fifths", 6: "sixths", 7: "sevenths", 8: "eighths", 9: "ninths", 10: "tenths", 12: "twelfths", 15: "fifteenths", 20: "twentieths", 100: "hundredths",
}

// addHelp adds the help that counts both operands in one unit, and so adds or subtracts integers.
func (s signedSum) addHelp(d *generator.Draft) *generator.Draft {
	start, operand, end := s.listPositions()
	unitName, line := unitNamesByDenominator[s.computeDenominator()], s.buildLine(start, end).Mark(start)
	directions, action := generator.ListOptions("right", "left"), "Adding"
	if end < start {
		slices.Reverse(directions)
	}
	if s.isSubtraction {
		action = "Subtracting"
	}
	integerCalculation := s.formatWith(generator.FormatWholeNumber(start), generator.FormatWholeNumber(operand))
	unreduced := ""
	if text := line.FormatPosition(end); text != s.computeResult().String() {
		unreduced = text + " = "
	}
	return d.SetModel(line).
		SetHint("Count %s and %s in %s. Then work as you do with integers.", s.left, s.right, unitName).
		SetScaffold(generator.FormatWholeNumber(start), "How many %s is %s? Keep its sign.", unitName, s.left).
		AddSolutionLine("Count in %s: %s is %s of them, and %s is {%s}.", unitName, s.left, generator.FormatWholeNumber(start), s.right, generator.FormatWholeNumber(operand)).
		IllustrateLine(diagram.NewTable(fmt.Sprintf("number|%s|%s", s.left, s.right)).AddRow("%s|%s|%s", unitName, generator.FormatWholeNumber(start), generator.FormatWholeNumber(operand))).
		AddSolutionLine("%s a %s number moves %s: %s = {%s}.", action, formatSignName(operand < 0), directions[0], integerCalculation, generator.FormatWholeNumber(end)).
		IllustrateLine(line.Hide(end).Jump(start, end)).
		AddSolutionLine("That counts %s, so the answer is %s{%s}.", unitName, unreduced, s.computeResult()).IllustrateLine(line.Highlight(end).Jump(start, end))
}

func (s signedSum) generateResult(g *generator.Sampler) *generator.Draft {
	d := s.addHelp(g.NewExpression(s.String(), s.computeResult().String()))
	if s.left.isFraction {
		d.SetFormat(answer.FractionFormat)
	}
	return d
}

// generateLevelStory asks for a level after a change or, if the sampled operand is negative, for the change between two.
func generateLevelStory(g *generator.Sampler) *generator.Draft {
	s := sampleDecimalSum(g)
	if s.right.denominator != s.left.denominator || s.right.isNegative() && !s.isSubtraction {
		return nil
	}
	subject := g.Pick([2]string{"The temperature at Thredbo", "\u00a0°C"}, [2]string{"The temperature in a cold room", "\u00a0°C"}, [2]string{"A seal's height above sea level", "\u00a0m"})
	if strings.HasSuffix(subject[1], "m") && max(s.left.numerator, s.computeResult().numerator) > 20 {
		return nil
	}
	d := g.NewTyped(s.computeResult().String(), "%s is %s%s. It rises by %s%[3]s. What is it now?", subject[0], s.left, subject[1], s.right)
	switch {
	case s.right.isNegative():
		d.SetPrompt("%s goes from %s%s to %s%[3]s. What is the change? A fall is negative.", subject[0], s.right, subject[1], s.left)
		d.AddSolutionLine("The change is the end minus the start: %s.", s)
	case s.isSubtraction:
		d.SetPrompt("%s is %s%s. It falls by %s%[3]s. What is it now?", subject[0], s.left, subject[1], s.right)
	}
	return s.addHelp(d.SetUnit(strings.TrimSpace(subject[1])).SetBareCalculation("%s", s).ApplyBuggyRules(s.String())).SetHint("Work out %s. Count both numbers in tenths.", s)
}

func declareRationalSumsLesson(l *generator.LessonDraft) {
	start, size := rational{-l.SampleInt(2, 4), 10, false}, rational{l.SampleInt(6, 7), 10, false}
	line := diagram.NewLine(-12, 6, 1).AsDecimals(1).WithLabelStep(6).Mark(start.numerator)
	buildView := func(s signedSum, caption string) item.ModelView {
		from, _, end := s.listPositions()
		move := strings.TrimSpace(s.formatWith("", s.right.String()))
		return generator.NewView(move, line.Highlight(end).JumpAs(from, end, move), "%s %s = %s.", caption, s, s.computeResult())
	}
	generateDecimals := func(g *generator.Sampler) *generator.Draft { return sampleDecimalSum(g).generateResult(g) }
	generateFractions := func(g *generator.Sampler) *generator.Draft { return sampleFractionSum(g).generateResult(g) }
	l.AddMeaning("Fractions and decimals move along the line as integers do.").
		Explore("Each step is one tenth. Choose a move.",
			buildView(signedSum{start, size, false}, "Adding moves right:"), buildView(signedSum{start, size, true}, "Subtracting moves left:"),
			buildView(signedSum{start, size.withSign(true), true}, "Subtracting a negative moves right:")).
		AddLine("Count both numbers in the same small steps. Then it is an integer calculation.").
		AskAndConclude(generateDecimals)

	l.Level = 2
	l.AddWorkedExample(generateFractions)
	s := signedSum{rational{-l.SampleInt(11, 14), 10, false}, rational{l.SampleInt(5, 7), 10, false}, false}
	from, operand, end := s.listPositions()
	mistaken := rational{from - operand, 10, false}
	contrastLine := s.buildLine(from, end, from-operand).Mark(from)
	l.AddMisconception(buggyrules.SignPutBack, "Work out %s.", s).
		Contrast(
			generator.NewClaim(contrastLine.Jump(from, end), "I moved %s to the right. It is %s.", s.right, s.computeResult()),
			generator.NewClaim(contrastLine.Jump(from, from-operand), "I added the sizes and kept the sign. It is %s.", mistaken)).
		AddLine("Adding a positive number always makes more, but %s is less than %s.", mistaken, s.left).
		AddLine("%s = %s", s, s.computeResult())
	l.AddFadedExample(generateDecimals, 2)
	l.AddFadedExample(generateFractions, 3)
}
