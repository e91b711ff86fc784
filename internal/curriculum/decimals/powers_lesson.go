package decimals

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declarePowersOfTenLesson(l *generator.LessonDraft) {
	digits := l.SampleDistinct(2, 2, 9)
	from := number{10*digits[0] + digits[1], 1}
	views := []item.ModelView{generator.NewView("Start", diagram.NewPlaceValueChart(from.String(), " ").WithColumns(2, -3),
		"%s is %d ones and %d tenths.", from, digits[0], digits[1])}
	for _, s := range listShifts(from) {
		views = append(views, generator.NewView(s.formatOperation(), s.buildChart().WithColumns(2, -3), "%d ones become %s. %s = %s",
			digits[0], english.FormatCount(digits[0], english.FormatPlaceName(s.computeExponent())), s.formatExpression(), s.formatResult()))
	}
	l.AddMeaning("Each place is worth 10 times the place on its right.").
		Explore("Multiply or divide, and watch the digits move.", views...).
		AddLine("The point stays still. Multiplying moves the digits left, and dividing moves them right.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			s := placeShift{number{g.SampleInt(3, 8), 2}, 1, true}
			return g.NewExpression(s.formatExpression(), s.formatResult()).SetDiagram(buildRepeatedGrid(s.from.units, 10)).
				SetHint("The grid shows 10 lots of %s. Each full column is one tenth.", s.from)
		}).
		AddLine("10 hundredths make 1 tenth. That is why the digit moves one place left.")

	generateShift := func(places, distance int, isMultiplication bool) func(*generator.Sampler) *generator.Draft {
		return func(g *generator.Sampler) *generator.Draft {
			if n := sampleDecimal(g, 2, 9, places); n != from {
				return placeShift{n, distance, isMultiplication}.generateExpression(g)
			}
			return nil
		}
	}
	l.AddWorkedExample(generateShift(1, 2, true))

	tenths := number{l.SampleInt(2, 3), 1}
	expression := fmt.Sprintf("%s × 10", tenths)
	l.AddMisconception(buggyrules.AppendsZero, "What is %s?", expression).
		Contrast(
			generator.NewClaim(buildRepeatedGrid(10*tenths.units, 10), "I moved the digit one place left. It is %d.", tenths.units),
			generator.NewClaim(diagram.NewHundredGrid(10*tenths.units).WithWholeCount(tenths.units), "I put a zero on the end. It is %s.", tenths.padTo(2))).
		AddLine("%s is the same amount as %s, so it has not grown at all.", tenths.padTo(2), tenths).
		AddLine("10 lots of %s fill %d wholes: %s = %[2]d.", tenths, tenths.units, expression)

	l.AddFadedExample(generateShift(2, 1, true), 1)
	l.AddFadedExample(generateShift(1, 2, false), 2)
}

// buildRepeatedGrid returns groupCount groups of squareCount hundredths, in alternating tones.
func buildRepeatedGrid(squareCount, groupCount int) diagram.HundredGrid {
	grid := diagram.NewHundredGrid()
	for index := range groupCount {
		grid = grid.Add(squareCount, []diagram.Tone{diagram.Primary, diagram.Secondary}[index%2])
	}
	return grid
}
