package multiplydivide

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

func defineMultiplyOneDigit() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-one-digit", Name: "Multiplying by one digit", Topic: item.MultiplyDivide, Year: 4,
		Description:    "Multiplies a two- or three-digit number by one digit, a place at a time.",
		Prerequisites:  []item.SkillID{"multiply-round-numbers", "add-regroup"},
		Codes:          generator.ParseCodes("AC9M4N06", "AC9M5N06", "4.NBT.B.5"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsCarryInProduct, buggyrules.CarryBeforeMultiplying, buggyrules.WritesWholeProducts},
		HomeActivity: "Find something that costs about $26 and ask what 3 would cost. Lay out each price in paper tens and ones. " +
			"Join the ones, trade ten of them, then join the tens. Write the same steps in columns.",
		GenerateLesson: generator.NewLesson(declareMultiplyOneDigitLesson),
	},
		generator.NewTemplate("product", "working out a product", generateShortProduct).WithWeight(4),
		generator.NewTemplate("choose", "picking the right product", generateShortProduct).AsChoice(4),
		generator.NewTemplate("split", "splitting a product into parts", generateSplitProduct),
	)
}

// sampleShortFactors returns factors whose product carries from the ones column.
func sampleShortFactors(g *generator.Sampler) (multiplicand, digit int) {
	for {
		multiplicand = g.SampleInt(g.SelectByLevel(13, 32, 112), g.SelectByLevel(39, 99, 899))
		digit = g.SampleInt(g.SelectByLevel(2, 5, 4), g.SelectByLevel(4, 9, 9))
		if multiplicand%10*digit >= 10 {
			return multiplicand, digit
		}
	}
}

func generateShortProduct(g *generator.Sampler) *generator.Draft {
	multiplicand, digit := sampleShortFactors(g)
	return generateShortMultiplication(g, multiplicand, digit)
}

func generateShortMultiplication(g *generator.Sampler, multiplicand, digit int) *generator.Draft {
	method, ones := blockmethod.NewMultiplication(multiplicand, digit), multiplicand%10
	d := g.NewWrittenMethod(method.Calculation)
	// Above level 1 there are too many rows of blocks to read, so the columns are the only model.
	if g.Level == 1 {
		d = method.AddBlocks(g, d)
	}
	return d.ConvertToColumns(method.Calculation).
		SetFeedback(buggyrules.DropsCarryInProduct, "The ones give %s, so there is a carry. Check that every carry is added.", formatProductEquation(ones, digit)).
		SetFeedback(buggyrules.CarryBeforeMultiplying, "Multiply the tens digit by %d first. Add the carried %d after that.", digit, ones*digit/10)
}

func generateSplitProduct(g *generator.Sampler) *generator.Draft {
	multiplicand, digit := sampleShortFactors(g)
	if g.Level == item.MaxLevel {
		return generateMissingTensProduct(g, multiplicand, digit)
	}
	ones := multiplicand % 10
	rest := multiplicand - ones
	area := diagram.NewAreaModel(strconv.Itoa(digit), fmt.Sprintf("%d + %d", rest, ones))
	return g.NewMissingNumber(generator.FormatWholeNumber(ones*digit), "%s = %d + □", formatProduct(digit, multiplicand), rest*digit).SetModel(area).
		SetHint("Split %d into %d and %d. Which part has been multiplied already?", multiplicand, rest, ones).IllustrateHint(area.RevealCells(1).HighlightCell(1)).
		SetScaffold(generator.FormatWholeNumber(ones), "%s is done. Which part of %d is left to multiply?", formatProductEquation(digit, rest), multiplicand).
		IllustrateScaffold(area.WorkCell(0)).
		AddSolutionLine("Split %d into %d and %d. %s is there already.", multiplicand, rest, ones, formatProductEquation(digit, rest)).IllustrateLine(area.WorkCell(0)).
		AddSolutionLine("The other part is %s = {%d}.", formatProduct(digit, ones), digit*ones).IllustrateLine(area.WorkCell(1))
}

// generateMissingTensProduct asks for the middle partial product of a three-digit multiplicand. It returns nil if the
// tens digit is below 2.
func generateMissingTensProduct(g *generator.Sampler, multiplicand, digit int) *generator.Draft {
	hundreds, tens, ones := multiplicand/100*100, 10*digits.At(multiplicand, 1), multiplicand%10
	if tens < 20 {
		return nil
	}
	area := diagram.NewProductModel(digit, multiplicand)
	known := area.WithCell(0, strconv.Itoa(digit*hundreds)).WithCell(2, strconv.Itoa(digit*ones)).HighlightCell(1)
	return g.NewMissingNumber(generator.FormatWholeNumber(digit*tens), "%s = %d + □ + %d", formatProduct(digit, multiplicand), digit*hundreds, digit*ones).
		SetModel(known).SetHint("Split %d into hundreds, tens and ones. Which part has not been multiplied by %d yet?", multiplicand, digit).
		SetScaffold(generator.FormatWholeNumber(tens), "%s and %s are done. Which part of %d is left to multiply?",
			formatProduct(digit, hundreds), formatProduct(digit, ones), multiplicand).
		AddSolutionLine("Split %d into %d, %d and %d.", multiplicand, hundreds, tens, ones).IllustrateLine(area).
		AddSolutionLine("%s and %s are there already.", formatProductEquation(digit, hundreds), formatProductEquation(digit, ones)).IllustrateLine(known).
		AddSolutionLine("The other part is %s = {%d}.", formatProduct(digit, tens), digit*tens).IllustrateLine(area.RevealCells(3).HighlightCell(1))
}

func defineMultiplyTwoDigit() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-two-digit", Name: "Long multiplication", Topic: item.MultiplyDivide, Year: 5,
		Description:    "Multiplies by a two-digit number, by multiplying by its ones and its tens and adding the two products.",
		Prerequisites:  []item.SkillID{"multiply-one-digit", "add-large"},
		Codes:          generator.ParseCodes("AC9M5N06", "4.NBT.B.5", "5.NBT.B.5"),
		Misconceptions: []item.MisconceptionID{buggyrules.NoPlaceHolder, buggyrules.MatchingPlacesOnly},
		HomeActivity: "Work out the hours in a fortnight, 24 × 14. Draw a rectangle 24 wide, cut into 4 days and 10 days. " +
			"Find the hours in each part and add them. Write the same two rows in columns, then try this month.",
		GenerateLesson: generator.NewLesson(declareMultiplyTwoDigitLesson),
	},
		generator.NewTemplate("product", "working out a long multiplication", generateLongProduct).WithWeight(4),
		generator.NewTemplate("choose", "picking the right product", generateLongProductChoice).AsChoice(4),
		generator.NewTemplate("missing-row", "finding a missing row of working", generateMissingRow),
	)
}

// sampleLongFactors returns factors that are not multiples of ten. The multiplier's digits differ, and its ones are not 1.
func sampleLongFactors(g *generator.Sampler) (multiplicand, multiplier int) {
	multiplicand = g.SelectByLevel(g.SampleNonRound(13, 39), g.SampleNonRound(23, 79), g.Pick(g.SampleNonRound(81, 99), g.SampleNonRound(112, 499)))
	return multiplicand, g.SampleMatching(g.SelectByLevel(12, 23, 34), g.SelectByLevel(16, 49, 89), func(n int) bool { return n%10 > 1 && n%11 != 0 })
}

// buildRowsModel returns an area model with a strip for each row of the long multiplication, in the same order.
func buildRowsModel(multiplicand, multiplier int) *diagram.AreaModel {
	return diagram.NewAreaModel(fmt.Sprintf("%d + %d", multiplier%10, multiplier-multiplier%10), strconv.Itoa(multiplicand))
}

func generateLongProduct(g *generator.Sampler) *generator.Draft {
	a, b := sampleLongFactors(g)
	return generateLongMultiplication(g, a, b)
}

// generateLongProductChoice reserves up to two distractors above the key, because every buggy product is below it: an
// extra carry, an extra ten in the multiplier, or a place holder in both rows.
func generateLongProductChoice(g *generator.Sampler) *generator.Draft {
	a, b := sampleLongFactors(g)
	overestimates := g.Shuffle(a*b+100, a*(b+10), a*b+9*a*(b%10))
	return generateLongMultiplication(g, a, b).ReserveDistractors(digits.FormatEach(overestimates[:g.Pick(0, 1, 1, 2, 2)]...)...)
}

func generateLongMultiplication(g *generator.Sampler, a, b int) *generator.Draft {
	calculation, tens, area := written.Multiply(a, b), b-b%10, buildRowsModel(a, b)
	d := g.NewWrittenMethod(calculation).ConvertToColumns(calculation).
		SetFeedback(buggyrules.NoPlaceHolder, "The %d in %d is worth %d, so the answer must be more than %s.", b/10, b, tens, formatProduct(a, tens)).
		SetFeedback(buggyrules.MatchingPlacesOnly, "All of %d is multiplied by %d, and all of it by %d. Check both rows.", a, b%10, tens)
	if g.Level > 1 {
		return d.SetModel(area)
	}
	steps := calculation.MustWork().Steps
	return d.PairColumns(func(figure *diagram.Columns) diagram.Source {
		switch {
		case figure.StepCount == 0 && figure.FirstHighlightedStep == 0:
			return area
		case figure.StepCount == 0:
			return area.HighlightCell(0)
		}
		switch step := steps[figure.StepCount-1]; step.Action {
		case written.HoldPlace:
			return area.RevealCells(1).HighlightCell(1)
		case written.MultiplyDigit:
			cellIndex := int(step.Row - written.PartialRow)
			return area.RevealCells(cellIndex + 1).HighlightCell(cellIndex)
		default:
			return area.RevealCells(2)
		}
	})
}

func generateMissingRow(g *generator.Sampler) *generator.Draft {
	a, b := sampleLongFactors(g)
	ones, tens, area := b%10, b-b%10, buildRowsModel(a, b)
	return g.NewMissingNumber(generator.FormatWholeNumber(a*tens), "%s = %d + □", formatProduct(a, b), a*ones).
		SetPrompt("This long multiplication has one row done. What is the other row?").SetModel(area.RevealCells(1)).
		AddBuggyAnswer(buggyrules.NoPlaceHolder, generator.FormatWholeNumber(a*tens/10)).
		SetFeedback(buggyrules.NoPlaceHolder, "That is %s. What is the %d in %d really worth?", formatProduct(a, tens/10), tens/10, b).
		SetHint("%d is %s. Which part of %d has not been used yet?", a*ones, formatProduct(a, ones), b).IllustrateHint(area.RevealCells(1).HighlightCell(1)).
		SetScaffold(generator.FormatWholeNumber(tens), "What is the %d in %d worth?", tens/10, b).
		IllustrateScaffold(diagram.NewPlaceValueChart(strconv.Itoa(b)).HighlightColumn(1)).
		AddSolutionLine("The row for the ones is there already: %s.", formatProductEquation(a, ones)).IllustrateLine(area.RevealCells(1).HighlightCell(0)).
		AddSolutionLine("The other row is for the tens: %s = {%s}.", formatProduct(a, tens), generator.FormatWholeNumber(a*tens)).
		IllustrateLine(area.RevealCells(2).HighlightCell(1))
}
