package realnumbers

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// signedProduct is left × right or left ÷ right. At least one operand is negative.
type signedProduct struct {
	left, right rational
	isDivision  bool
	// size is the result without its sign.
	size rational
}

// withSampledSigns makes one operand negative or, with probability 1/2 from level 2 and 1/4 at level 1, both.
func (p signedProduct) withSampledSigns(g *generator.Sampler) signedProduct {
	isLeftNegative, areBothNegative := g.SampleOneIn(2), g.SampleOneIn(g.SelectByLevel(4, 2, 2))
	p.left, p.right = p.left.withSign(isLeftNegative || areBothNegative), p.right.withSign(!isLeftNegative || areBothNegative)
	return p
}

func (p signedProduct) isNegative() bool { return p.left.isNegative() != p.right.isNegative() }

func (p signedProduct) computeResult() rational { return p.size.withSign(p.isNegative()) }

func (p signedProduct) operator() string {
	if p.isDivision {
		return "÷"
	}
	return "×"
}

// String returns the calculation: "−4 × (−3)".
func (p signedProduct) String() string {
	return fmt.Sprintf("%s %s %s", p.left, p.operator(), formatOperand(p.right.String()))
}

// formatSizeWorking returns the calculation on the sizes, up to its last equals sign.
func (p signedProduct) formatSizeWorking() string {
	left, right := p.left.computeMagnitude(), p.right.computeMagnitude()
	calculation := fmt.Sprintf("%s %s %s", left, p.operator(), right)
	switch {
	case right.isFraction && p.isDivision:
		return fmt.Sprintf("%s = %s × %d/%d", calculation, left, right.denominator, right.numerator)
	case right.isFraction:
		return fmt.Sprintf("%s = (%d × %d) ÷ (%d × %d)", calculation, left.numerator, right.numerator, left.denominator, right.denominator)
	case p.isDivision && right.denominator > 1:
		return fmt.Sprintf("%s = %s ÷ %d", calculation, rational{left.numerator * right.denominator, left.denominator, false}, right.numerator)
	case p.isDivision && left.denominator > 1:
		return fmt.Sprintf("%d ÷ %d = %d, so %s", left.numerator, right.numerator, p.size.numerator, calculation)
	case left.denominator*right.denominator > 1:
		return fmt.Sprintf("%d × %d = %d, so %s", left.numerator, right.numerator, p.size.numerator, calculation)
	}
	return calculation
}

// buildTable returns the signs and sizes of the operands, beside resultSign and resultSize.
func (p signedProduct) buildTable(resultSign, resultSize string) *diagram.Table {
	return diagram.NewTable(fmt.Sprintf("|%s|%s %s|answer", p.left, p.operator(), formatOperand(p.right.String()))).
		AddRow("sign|%s|%s|%s", formatSignName(p.left.isNegative()), formatSignName(p.right.isNegative()), resultSign).
		AddRow("size|%s|%s|%s", p.left.computeMagnitude(), p.right.computeMagnitude(), resultSize).WithRowHeadings()
}

func (p signedProduct) formatSignComparison() string {
	if p.isNegative() {
		return "different"
	}
	return "the same"
}

// addHelp adds the help that finds the sign and then the size.
func (p signedProduct) addHelp(d *generator.Draft) *generator.Draft {
	signs := generator.ListOptions(formatSignName(p.isNegative()), formatSignName(!p.isNegative()))
	return d.SetModel(p.buildTable(diagram.Unknown, diagram.Unknown)).
		SetHint("Find the sign first. Do %s and %s have the same sign or different signs?", p.left, p.right).
		SetChoiceScaffold(signs, "Is %s positive or negative?", p).
		AddSolutionLine("The signs are %s, so the answer is %s.", p.formatSignComparison(), formatChoiceBlank(signs...)).
		IllustrateLine(p.buildTable(signs[0], diagram.Unknown).WithTone(1, 3, diagram.Highlighted)).
		AddSolutionLine("Find the size: %s = {%s}.", p.formatSizeWorking(), p.size).
		IllustrateLine(p.buildTable(signs[0], p.size.String()).WithTone(2, 3, diagram.Highlighted)).
		AddSolutionLine("So %s = %s.", p, p.computeResult())
}

func (p signedProduct) generateResult(g *generator.Sampler) *generator.Draft {
	d := p.addHelp(g.NewExpression(p.String(), p.computeResult().String()))
	if p.size.isFraction {
		d.SetFormat(answer.FractionFormat)
	}
	return d
}

// generateMissingFactor asks for the quotient of a division as the missing factor of a product.
func (p signedProduct) generateMissingFactor(g *generator.Sampler) *generator.Draft {
	d := g.NewMissingNumber(p.computeResult().String(), "%s × □ = %s", p.right, p.left).ApplyBuggyRules(p.String()).
		AddSolutionLine("Undo the multiplication: the box is %s.", p).IllustrateLine(p.buildTable(diagram.Unknown, diagram.Unknown))
	return p.addHelp(d).SetHint("Dividing undoes multiplying. Work out %s, starting with its sign.", p)
}

// newSignSelection starts a question that asks which of five sampled calculations are negative.
func newSignSelection(g *generator.Sampler, sample func(*generator.Sampler) signedProduct) *generator.Draft {
	var negatives, positives, byLarger []string
	table := diagram.NewTable("calculation|signs|answer")
	for _, areNegative := range [][2]bool{{true, false}, {false, true}, {true, true}, {g.SampleOneIn(2), true}, {true, true}} {
		p := sample(g)
		p.left, p.right = p.left.withSign(areNegative[0]), p.right.withSign(areNegative[1])
		if p.isNegative() {
			negatives = append(negatives, p.String())
		} else {
			positives = append(positives, p.String())
		}
		if isNegativeIfLargerIs(p.left, p.right) {
			byLarger = append(byLarger, p.String())
		}
		table = table.AddRow("%s|%s|%s", p, strings.TrimPrefix(p.formatSignComparison(), "the "), formatSignName(p.isNegative()))
	}
	return g.NewSelectAll(negatives, positives, "Tick every calculation with a negative answer.").
		AddBuggySelection(buggyrules.NegativesStayNegative, slices.Concat(negatives, positives)...).AddBuggySelection(buggyrules.TakesSignOfLarger, byLarger...).
		SetHint("You need only the signs. In %s, are they the same or different?", positives[0]).
		SetChoiceScaffold(generator.ListOptions("positive", "negative"), "Is %s positive or negative?", positives[0]).
		AddSolutionLine("The same signs give a positive answer. Different signs give a negative one.").IllustrateLine(table).
		AddSolutionLine("Tick %s.", english.FormatList(negatives...))
}

// buildPatternTable returns the products of factor with 2, 1, 0 and so on down to lastMultiplier. The last is highlighted.
func buildPatternTable(factor rational, lastMultiplier int) *diagram.Table {
	table := diagram.NewTable("")
	for multiplier := 2; multiplier >= lastMultiplier; multiplier-- {
		table = table.AddRow("%s × %s|%s", newInteger(multiplier), formatOperand(factor.String()), rational{multiplier * factor.numerator, factor.denominator, factor.isFraction})
	}
	return table.WithRowTone(2-lastMultiplier, diagram.Highlighted)
}

// addNegativeProductContrast adds the section that refutes buggyrules.NegativesStayNegative, for −2 × factor. factor is negative.
func addNegativeProductContrast(l *generator.LessonDraft, factor rational) {
	product := rational{-2 * factor.numerator, factor.denominator, factor.isFraction}
	table := buildPatternTable(factor, -2)
	l.AddMisconception(buggyrules.NegativesStayNegative, "Work out −2 × (%s).", factor).
		Contrast(
			generator.NewClaim(table, "The pattern keeps going up. It is %s.", product),
			generator.NewClaim(table.WithCell(3, 1, factor.String()).WithCell(4, 1, product.withSign(true).String()), "Both are negative, so it is %s.", product.withSign(true))).
		AddLine("2 × (%s) is already %s.", factor, product.withSign(true)).
		AddLine("Multiplying by −2 gives the opposite of that: %s.", product)
}
