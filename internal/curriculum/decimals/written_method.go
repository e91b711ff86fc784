package decimals

import (
	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// newBlockQuestion starts a typed question with the help of method, and with its blocks below item.MaxLevel.
func newBlockQuestion(g *generator.Sampler, method blockmethod.Method) *generator.Draft {
	d := g.NewWrittenMethod(method.Calculation).RequireDiagnostic()
	if g.Level == item.MaxLevel {
		return d
	}
	return method.AddBlocks(g, d)
}

// sampleColumnsKind converts one in oneIn questions below item.MaxLevel to the columns kind. The rest stay typed,
// because the grid prints the decimal point and so cannot diagnose a misplaced one.
func sampleColumnsKind(g *generator.Sampler, d *generator.Draft, method blockmethod.Method, oneIn int) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(oneIn) {
		return d.ConvertToColumns(method.Calculation)
	}
	return d
}

// sortByPlaceCount returns the operand with fewer decimal places first.
func sortByPlaceCount(pair []number) (shorter, longer number) {
	if pair[0].places > pair[1].places {
		return pair[1], pair[0]
	}
	return pair[0], pair[1]
}

// setAlignmentHint replaces the hint of method, whose operands in pair have different numbers of decimal places.
func setAlignmentHint(d *generator.Draft, method blockmethod.Method, pair []number) *generator.Draft {
	shorter, longer := sortByPlaceCount(pair)
	return d.SetHint("Line up the points, and write %s as %s. Then start with the %s.", shorter, shorter.padTo(longer.places), formatPlaceName(longer.places)).
		IllustrateHint(diagram.NewColumns(method.Calculation).WithSteps(1, 1))
}

// setAlignmentScaffold replaces the scaffold of method, whose operands in pair have different numbers of decimal places.
// It asks for result, which is operator applied in the rightmost column that has a digit of both operands.
func setAlignmentScaffold(d *generator.Draft, method blockmethod.Method, pair []number, operator string, result int) *generator.Draft {
	top, bottom, place := findFirstSharedColumn(pair)
	return d.IllustrateScaffold(diagram.NewColumns(method.Calculation).WithSteps(1, 0)).
		SetScaffold(generator.FormatWholeNumber(result), "With the points lined up, the %s digits are %d and %d. What is %[2]d %[4]s %[3]d?",
			formatPlaceName(place), top, bottom, operator)
}

// findFirstSharedColumn returns the digits and the place of the rightmost column that has a digit of both operands in pair.
func findFirstSharedColumn(pair []number) (top, bottom, place int) {
	place = min(pair[0].places, pair[1].places)
	return pair[0].digitAt(place), pair[1].digitAt(place), place
}
