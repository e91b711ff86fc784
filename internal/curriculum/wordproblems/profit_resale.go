package wordproblems

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/percentages"
	"foothold/internal/intmath"
)

// resale is something bought and then sold, with its cost in cents and a percentage that is negative for a loss.
type resale struct {
	name, objectName string
	cost, percent    int
}

func sampleResale(g *generator.Sampler) resale {
	percent := g.Pick(g.SelectByLevel([]int{10, 25, 50}, []int{10, 20, 25, 30, 40}, []int{5, 15, 35, 40, 60, 75})...)
	if g.SampleOneIn(3) {
		percent = -percent
	}
	objectName := "a second-hand " + g.Pick("bike", "surfboard", "guitar", "desk")
	return resale{g.SampleName(), objectName, samplePrice(g, 12000, g.SelectByLevel(20000, 30000, 40000), 2000), percent}
}

func (r resale) sellingPrice() int { return r.cost + r.cost*r.percent/100 }

func (r resale) absolutePercent() int { return max(r.percent, -r.percent) }
func (r resale) change() int          { return r.cost * r.absolutePercent() / 100 }

func (r resale) toPortion() portion {
	divisor := intmath.GCD(r.percent, 100)
	return portion{r.absolutePercent() / divisor, 100 / divisor, true}
}

// formatMiscalculation returns a distractor for the calculation of r.percent of cost. It has the same operators as the
// correct one, except at 10%, where dividing by the percentage is correct.
func (r resale) formatMiscalculation(cost string) string {
	switch p := r.toPortion(); {
	case p.numerator > 1:
		return fmt.Sprintf("%s ÷ %d × %d", cost, p.numerator, p.denominator)
	case p.denominator == r.absolutePercent():
		return fmt.Sprintf("%s × %d", cost, r.absolutePercent())
	}
	return fmt.Sprintf("%s ÷ %d", cost, r.absolutePercent())
}

// buildModel labels the gap with its outcome and gapLabel.
func (r resale) buildModel(priceLabel, gapLabel string, gapTone diagram.Tone) *diagram.BarModel {
	m := buildGainModel(r.cost, r.sellingPrice(), generator.FormatMoney(r.cost), priceLabel, describeOutcome(r.percent)+": "+gapLabel, gapTone)
	m.Rows[1].Name = "Sold for"
	return m
}

func (r resale) generateSellingPrice(g *generator.Sampler) *generator.Draft {
	operator, relation := "+", "more"
	if r.percent < 0 {
		operator, relation = "−", "less"
	}
	p, outcome := r.toPortion(), describeOutcome(r.percent)
	cost, change, price := generator.FormatMoney(r.cost), generator.FormatMoney(r.change()), generator.FormatMoney(r.sellingPrice())
	if change == price {
		return nil
	}
	d := g.NewTyped(price, "%s buys %s for %s and later sells it at a %s %s. What is the selling price?", r.name, r.objectName, cost, p, outcome).
		SetFormat(answer.MoneyFormat).
		SetBareCalculation("%s %s (%s of %[1]s)", cost, operator, p).
		SetHint("First find the %s in dollars. It is %s of the %s cost.", outcome, p, cost)
	setFirstStep(d, change, "the "+outcome+" in dollars",
		p.formatCalculation(cost), fmt.Sprintf("%s %s $%d", cost, operator, r.absolutePercent()), r.formatMiscalculation(cost))
	calculation := fmt.Sprintf("%s %s %s", cost, operator, change)
	draw := func(s stage) diagram.Source {
		return r.buildModel(s.selectLabel(diagram.Unknown, diagram.Unknown, calculation, price), s.selectLabel(p.String(), change), s.highlightAt(1, diagram.Blank)).
			WithTone(1, 0, s.highlightAt(3, diagram.Primary))
	}
	return setSolution(d, draw,
		p.describeCalculation("The "+outcome+" is", r.cost, generator.FormatMoney),
		fmt.Sprintf("A %s means that it sells for %s than it cost.", outcome, relation),
		fmt.Sprintf("The selling price is %s = %s.", calculation, markBlank(price)))
}

func generatePercentResult(g *generator.Sampler) *generator.Draft {
	r := sampleResale(g)
	p, outcome := r.toPortion(), describeOutcome(r.percent)
	changeDollars, costDollars, priceDollars := r.change()/100, r.cost/100, r.sellingPrice()/100
	cost, price := generator.FormatMoney(r.cost), generator.FormatMoney(r.sellingPrice())
	d := g.NewTyped(p.String(), "%s buys %s for %s and later sells it for %s. What is the %s as a percentage of the cost?", r.name, r.objectName, cost, price, outcome).
		SetFormat(answer.PercentFormat).
		SetFeedback(percentages.WrongBase, "Check which amount is the whole. Compare the %s with the cost, %s, not with the selling price.", outcome, cost).
		SetBareQuestion(generator.PercentPrompt, fmt.Sprintf("(%d − %d) ÷ %d", max(costDollars, priceDollars), min(costDollars, priceDollars), costDollars)).
		SetHint("First find the gap between %s and %s. Then write it as a fraction of the cost.", cost, price)
	percentages.AddWrongBaseAnswers(d, r.change(), r.sellingPrice())
	setFirstStep(d, generator.FormatWholeNumber(changeDollars), "the "+outcome+" in dollars", formatDifference(r.cost, r.sellingPrice()), price+" + "+cost, price+" ÷ "+cost)
	fraction := generator.FormatFraction(p.numerator, p.denominator)
	draw := func(s stage) diagram.Source {
		return r.buildModel(price, s.selectLabel(diagram.Unknown, generator.FormatMoney(r.change()), fraction, p.String()), diagram.Highlighted).
			WithLabel(0, 0, s.selectLabel(cost, cost, "whole: "+cost, "100%: "+cost))
	}
	return setSolution(d, draw,
		describeDifference(r.cost, r.sellingPrice()),
		fmt.Sprintf("Write that as a fraction of the cost: %d/%d = %d/{%d}.", changeDollars, costDollars, p.numerator, p.denominator),
		fmt.Sprintf("Rename it in hundredths: %s = {%d}/100.", fraction, r.absolutePercent())).
		AddSolutionLine("So the %s is %s of the cost.", outcome, p)
}
