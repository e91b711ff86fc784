package decimals

import (
	"fmt"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareAddDecimalsLesson(l *generator.LessonDraft) {
	pair := sampleCarryingTenths(l.Sampler, 2)
	method := newAdditionMethod(pair)
	l.AddMeaning("Add tenths to tenths, and ones to ones.").
		Explore("A flat is one whole, and a rod is one tenth. Join the blocks.",
			listTenthsCarryingViews(method, fmt.Sprintf("The rows show %s + %s.", pair[0], pair[1]))...).
		AddLine("Decimals trade just as whole numbers do: 10 tenths make 1 one.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			addends := sampleCarryingTenths(g, 0)
			return newTenthsBuilding(g, fmt.Sprintf("%s + %s", addends[0], addends[1]), addends[0].units+addends[1].units)
		}).
		AddLine("In columns, line up the points. That keeps each place in its own column.")

	generateUnequalPlaces := func(g *generator.Sampler) *generator.Draft {
		addends := sampleCarryingTenths(g, 4)
		addends[1] = number{10*addends[1].units + g.SampleInt(1, 9), 2}
		return generateAddition(g, g.Shuffle(addends...))
	}
	l.Level = 2
	l.AddWorkedExample(generateUnequalPlaces)

	hundredths, tenths := number{l.SampleNonRound(21, 45), 2}, number{l.SampleInt(2, 4), 1}
	contrastAlignment(l, hundredths, "+", tenths, func(squareCount int) (diagram.HundredGrid, int) {
		return diagram.NewHundredGrid(hundredths.units, squareCount), hundredths.units + squareCount
	})

	l.Level = 1
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateAddition(g, sampleCarryingTenths(g, 3)) }, 1)
	l.Level = 2
	l.AddFadedExample(generateUnequalPlaces, 2)
}

// sampleCarryingTenths returns two addends whose tenths differ and total over 10. Their whole parts are positive unless
// maxWholePart is 0.
func sampleCarryingTenths(g *generator.Sampler, maxWholePart int) (addends []number) {
	for _, tenths := range g.SampleDistinct(2, 5, 9) {
		addends = append(addends, number{10*g.SampleInt(min(1, maxWholePart), maxWholePart) + tenths, 1})
	}
	return addends
}

// listTenthsCarryingViews returns the views of an addition or a multiplication that carries 1 from the tenths.
func listTenthsCarryingViews(method blockmethod.Method, startCaption string) []item.ModelView {
	tenths, ones := method.Steps[0], method.Steps[1]
	joined := diagram.NewSideBySide(method.BuildBlocks(0).CombineColumn(-1), diagram.NewColumns(method.Calculation).WithSteps(0, 1))
	return []item.ModelView{
		generator.NewView("Start", method.BuildPair(0), "%s", startCaption),
		generator.NewView("Join the tenths", joined, "%s makes %d tenths. That is more than one whole.", tenths.FormatTerms(method.Operator), tenths.Result),
		generator.NewView("Trade 10 tenths", method.BuildPair(1), "10 tenths make 1 one. Write %d in the tenths, and carry the 1.", tenths.Result%10),
		generator.NewView("Join the ones", method.BuildPair(2), "With the carry there are %d ones. %s = %s", ones.Result, method.Calculation, method.Result),
	}
}

// newTenthsBuilding asks for the value of expression, which is tenthsCount tenths, in blocks.
func newTenthsBuilding(g *generator.Sampler, expression string, tenthsCount int) *generator.Draft {
	return g.NewBlockBuilding(generator.FormatDecimal(tenthsCount, 1), 0, -1, "Build the answer with blocks.").SetDisplay("%s", expression).
		SetHint("Count the tenths in %s. Trade 10 of them for a flat.", expression)
}

// contrastAlignment adds a section that refutes lining up the last digits of hundredths and tenths. applyOperator returns
// the grid and the result, in hundredths, of adding or subtracting squareCount hundredths.
func contrastAlignment(l *generator.LessonDraft, hundredths number, operator string, tenths number, applyOperator func(squareCount int) (diagram.HundredGrid, int)) {
	correctGrid, correctUnits := applyOperator(10 * tenths.units)
	incorrectGrid, incorrectUnits := applyOperator(tenths.units)
	result := generator.FormatDecimal(correctUnits, 2)
	l.AddMisconception(buggyrules.LinesUpLastDigits, "What is %s %s %s?", hundredths, operator, tenths).
		Contrast(
			generator.NewClaim(correctGrid, "I lined up the points. It is %s.", result),
			generator.NewClaim(incorrectGrid, "I lined up the last digits. It is %s.", number{incorrectUnits, 2})).
		AddLine("%s is %s. That is %d full columns, not %[3]d small squares.", tenths, tenths.formatInUnits(), tenths.units).
		AddLine("Line up the points: %s %s %s = %s.", hundredths, operator, tenths.padTo(2), result)
}

func declareSubtractDecimalsLesson(l *generator.LessonDraft) {
	pair := sampleTradingTenths(l.Sampler)
	method := newSubtractionMethod(pair)
	tenthsStep, onesStep := method.Steps[1], method.Steps[2]
	l.AddMeaning("Take tenths from tenths, and ones from ones.").
		Explore("A flat is one whole, and a rod is one tenth. Take the blocks away.",
			generator.NewView("Start", method.BuildPair(0), "In %s, there are not enough tenths to take away %d.", method.Calculation, pair[1].digitAt(1)),
			generator.NewView("Trade 1 one", method.BuildPair(1), "1 one makes 10 tenths. Now there are %d tenths.", tenthsStep.Terms[0]),
			generator.NewView("Take the tenths", method.BuildPair(2), "Tenths: %s = %d.", tenthsStep.FormatTerms(method.Operator), tenthsStep.Result),
			generator.NewView("Take the ones", method.BuildPair(3), "Ones: %s = %d. So %s = %s.",
				onesStep.FormatTerms(method.Operator), onesStep.Result, method.Calculation, method.Result)).
		AddLine("Trading changes the blocks, but not the amount.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			subtrahend := number{g.Pick(2, 3, 4, 6, 7, 8), 1}
			return g.NewExpression(fmt.Sprintf("1 − %s", subtrahend), generator.FormatDecimal(10-subtrahend.units, 1)).
				SetDiagram(diagram.NewTenthsGrid(10).WithTone(diagram.Removed, subtrahend.units)).
				SetHint("1 one is 10 tenths. Take away %s.", subtrahend.formatInUnits())
		}).
		AddLine("In columns, line up the points. Trade whenever a place has too few.").Illustrate(diagram.NewColumns(method.Calculation).WithAllSteps())

	// Only the hundredths need a trade, which keeps the working to 6 lines.
	generateUnequalPlaces := func(g *generator.Sampler) *generator.Draft {
		minuend := number{10*g.SampleInt(5, 8) + g.SampleInt(6, 9), 1}
		return generateSubtraction(g, []number{minuend, {100*g.SampleInt(1, 3) + g.SampleNonRound(11, 49), 2}})
	}
	l.Level = 2
	l.AddWorkedExample(generateUnequalPlaces)

	hundredths, tenths := number{10*l.SampleInt(6, 9) + l.SampleInt(6, 9), 2}, number{l.SampleInt(2, 5), 1}
	contrastAlignment(l, hundredths, "−", tenths, func(squareCount int) (diagram.HundredGrid, int) {
		return diagram.NewHundredGrid(hundredths.units).WithTone(diagram.Removed, squareCount), hundredths.units - squareCount
	})

	l.Level = 1
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateSubtraction(g, sampleTradingTenths(g)) }, 1)
	l.Level = 2
	l.AddFadedExample(generateUnequalPlaces, 2)
}

// sampleTradingTenths returns a minuend and a subtrahend that need one trade, and whose difference is over 1.
func sampleTradingTenths(g *generator.Sampler) []number {
	return []number{{10*g.SampleInt(4, 6) + g.SampleInt(1, 4), 1}, {10*g.SampleInt(1, 2) + g.SampleInt(5, 9), 1}}
}
