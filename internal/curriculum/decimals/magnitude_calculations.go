package decimals

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// generateWhichExpression is the classic diagnostic item: a pupil who expects × to enlarge chooses ÷ for the cost of
// less than a kilogram.
func generateWhichExpression(g *generator.Sampler) *generator.Draft {
	amount, operand := g.SampleInt(8, 10+10*g.Level), sampleBelowOne(g)
	productText, quotientText := fmt.Sprintf("%d × %s", amount, operand), fmt.Sprintf("%d ÷ %s", amount, operand)
	distractors := []string{fmt.Sprintf("%d − %s", amount, operand), fmt.Sprintf("%s ÷ %d", operand, amount)}
	if g.SampleOneIn(2) {
		price := generator.FormatDollars(amount)
		oneKilogram := diagram.NewBarModel("1 kg").AddPart(100, price, diagram.Primary)
		twoKilograms := oneKilogram.AddRow("2 kg").AddUnits(2, 100, price, diagram.Primary)
		addPortion := func(bars *diagram.BarModel) *diagram.BarModel {
			return bars.AddRow(operand.String()+" kg").AddPart(operand.padTo(2).units, diagram.Unknown, diagram.Secondary)
		}
		return g.NewChoice(append(generator.ListOptions(productText, quotientText), distractors...), "1 kg of %s costs %s. Which calculation gives the cost of %s kg?",
			g.Pick("cheese", "cherries", "fish", "almonds"), price, operand).
			AddBuggyAnswer(buggyrules.MultiplyingMakesBigger, quotientText).SetModel(addPortion(oneKilogram)).
			SetFeedback(buggyrules.MultiplyingMakesBigger, "The cost will be under %s, but that does not mean you divide. What would you do for 2 kg?", price).
			SetHint("How would you find the cost of 2 kg at %s a kilogram? The same operation works for %s kg.", price, operand).IllustrateHint(addPortion(twoKilograms)).
			SetChoiceScaffold(generator.ListOptions("Multiply by 2", "Divide by 2", "Subtract 2"), "What would you do to %s to find the cost of 2 kg?", price).
			AddSolutionLine("For 2 kg, you would multiply the price by the mass: %d × 2.", amount).IllustrateLine(twoKilograms).
			AddSolutionLine("The same works for less than 1 kg, so the calculation is %s.", productText).IllustrateLine(addPortion(twoKilograms))
	}
	length := number{amount, 0}
	return g.NewChoice(append(generator.ListOptions(quotientText, productText), distractors...),
		"A rope is %d m long. Which calculation tells how many %s m pieces can be cut from it?", amount, operand).
		AddBuggyAnswer(buggyrules.DividingMakesSmaller, productText).SetModel(buildFirstPieceBar(length, operand)).
		SetFeedback(buggyrules.DividingMakesSmaller, "Lots of pieces will fit into %d m, but that does not mean you multiply. What would you do for 2 m pieces?", amount).
		SetHint("How would you find the number of 2 m pieces in %d m? The same operation works for %s m pieces.", amount, operand).
		SetChoiceScaffold(generator.ListOptions("Divide by 2", "Multiply by 2", "Subtract 2"), "What would you do to %d to find how many 2 m pieces can be cut?", amount).
		AddSolutionLine("For 2 m pieces, you would divide the rope's length by a piece's length: %d ÷ 2.", amount).IllustrateLine(buildFirstPieceBar(length, number{2, 0})).
		AddSolutionLine("The same works for short pieces, so the calculation is %s.", quotientText).IllustrateLine(buildFirstPieceBar(length, operand))
}

func generateUnitFractionOperand(g *generator.Sampler) *generator.Draft {
	denominator := g.SelectByLevel(g.Pick(2, 10), g.Pick(2, 4, 5, 10), g.Pick(4, 5))
	operand, unitFraction := fraction{1, denominator}.toDecimal(), generator.FormatFraction(1, denominator)
	count := g.SampleInt(2*g.Level, 12)
	total := count * denominator
	startQuestion := func(expression string, key int) *generator.Draft {
		return g.NewExpression(expression, generator.FormatWholeNumber(key)).SetModel(buildFirstPieceBar(number{1, 0}, operand)).
			SetScaffold(generator.FormatWholeNumber(denominator), "How many lots of %s make one whole?", operand).
			AddSolutionLine("One whole is {%d} lots of %s.", denominator, operand).IllustrateLine(equalGroups{operand, denominator}.buildPiecesBar())
	}
	if g.SampleOneIn(2) {
		bar := diagram.NewBarModel("").AddPart(count, diagram.Unknown, diagram.Primary).AddUnits(denominator-1, count, "", diagram.Blank).
			WithTotal(generator.FormatWholeNumber(total))
		return startQuestion(fmt.Sprintf("%d × %s", total, operand), count).
			SetHint("Multiplying by %s takes only part of %d. What fraction of one whole is %[1]s?", operand, total).
			AddSolutionLine("So %s is %s, and you need %[2]s of %d.", operand, unitFraction, total).IllustrateLine(bar).
			AddSolutionLine("%d × %s = %[1]d ÷ %[3]d = {%d}", total, operand, denominator, count).IllustrateLine(bar.WithLabel(0, 0, generator.FormatWholeNumber(count)))
	}
	wholes := diagram.NewBarModel("Wholes").AddUnits(count, denominator, "", diagram.Primary).
		AddRow("Pieces").AddUnits(count, denominator, generator.FormatWholeNumber(denominator), diagram.Secondary)
	return startQuestion(fmt.Sprintf("%d ÷ %s", count, operand), total).
		SetHint("This asks how many lots of %s fit into %d. Start with how many fit into one whole.", operand, count).
		AddSolutionLine("There are %d wholes, with %d pieces in each.", count, denominator).IllustrateLine(wholes).
		AddSolutionLine("So %d ÷ %s = %[1]d × %[3]d = {%d}.", count, operand, denominator, total).
		IllustrateLine(wholes.AddBrace(0, 1, generator.FormatWholeNumber(total)))
}
