package wordproblems

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// purchase is a cost and the amount paid, in cents. Counting up goes through the next multiple of roundingUnit.
type purchase struct{ cost, paid, roundingUnit int }

func (p purchase) roundUpCost() int { return (p.cost/p.roundingUnit + 1) * p.roundingUnit }

// computeBuggyChange counts up to roundUpCost, but then subtracts the next column as if cost were unchanged.
func (p purchase) computeBuggyChange() int { return p.paid - p.cost + p.roundingUnit }

func (p purchase) markLine(line diagram.JumpLine) diagram.JumpLine {
	return line.MarkAs(p.cost, formatPrice(p.cost), diagram.Primary).MarkAs(p.paid, formatPrice(p.paid), diagram.Secondary)
}

// addMoneyJump adds a jump between two amounts in cents, and labels its end if that is not yet marked.
func addMoneyJump(line diagram.JumpLine, from, to int) diagram.JumpLine {
	if !slices.ContainsFunc(line.Points, func(point diagram.LinePoint) bool { return point.Position == to }) {
		line = line.MarkAs(to, formatPrice(to), diagram.Blank)
	}
	return line.JumpAs(from, to, "+"+formatPrice(to-from))
}

func (p purchase) drawModel(s stage) diagram.Source {
	line := p.markLine(diagram.NewOpenLine(p.cost, p.roundUpCost(), p.paid)).MarkAs(p.roundUpCost(), formatPrice(p.roundUpCost()), diagram.Blank)
	if s == 0 {
		return line.JumpAs(p.cost, p.roundUpCost(), diagram.Unknown).JumpAs(p.roundUpCost(), p.paid, diagram.Unknown)
	}
	line = addMoneyJump(line, p.cost, p.roundUpCost())
	if s == 1 {
		return line.JumpAs(p.roundUpCost(), p.paid, diagram.Unknown)
	}
	line = addMoneyJump(line, p.roundUpCost(), p.paid)
	if s == 2 {
		return line
	}
	return line.JumpAs(p.cost, p.paid, formatPrice(p.paid-p.cost)+" change")
}

func generateChange(g *generator.Sampler) *generator.Draft {
	p := purchase{
		cost:         samplePrice(g, g.SelectByLevel(15, 150, 405), g.SelectByLevel(85, 390, 895), g.SelectByLevel(5, 10, 5)),
		paid:         g.SelectByLevel(100, 500, g.Pick(1000, 2000)),
		roundingUnit: g.SelectByLevel(10, 100, 100),
	}
	if p.cost%p.roundingUnit == 0 || 2*p.cost == p.paid {
		return nil
	}
	goods := sampleGoods(g)[0]
	if g.Level == item.MaxLevel {
		goods = g.Pick("a sandwich", "a smoothie", "a comic", "a skipping rope")
	}
	cost, roundedCost, paid := formatPrice(p.cost), formatPrice(p.roundUpCost()), formatPrice(p.paid)
	firstJump, secondJump := formatPrice(p.roundUpCost()-p.cost), formatPrice(p.paid-p.roundUpCost())
	d := generateMoneyQuestion(g, p.paid-p.cost, "%s buys %s for %s and pays with %s. How much change is there?", g.SampleName(), goods, cost, paid).
		SetBareCalculation("%s − %s", formatOperand(g, p.paid), formatOperand(g, p.cost)).
		SetHint("Count up from %s. Go to %s first, then on to %s.", cost, roundedCost, paid).
		AddBuggyAnswer(buggyrules.BorrowsWithoutReducing, formatOperand(g, p.computeBuggyChange())).
		SetFeedback(buggyrules.BorrowsWithoutReducing, "The first %s takes you up to %s. Count the rest from there, and stop at %s.", firstJump, roundedCost, paid)
	setMoneyScaffold(g, d, p.roundUpCost()-p.cost, fmt.Sprintf("take you from %s up to %s", cost, roundedCost))
	return setSolution(d, p.drawModel,
		fmt.Sprintf("Count up from the price. From %s to %s is %s.", cost, roundedCost, markBlank(firstJump)),
		fmt.Sprintf("From %s up to %s is %s.", roundedCost, paid, markBlank(secondJump)),
		fmt.Sprintf("The change is both jumps: %s and %s make %s.", secondJump, firstJump, markBlank(formatPrice(p.paid-p.cost))))
}
