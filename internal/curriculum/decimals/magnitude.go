package decimals

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineSizeOfAnswers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "size-of-answers", Name: "When multiplying makes smaller", Topic: item.Decimals, Year: 7,
		Description:    "Knows that multiplying by a number below one makes less, and dividing by it makes more.",
		Prerequisites:  []item.SkillID{"multiply-decimal-by-whole", "compare-decimals"},
		Codes:          generator.ParseCodes("AC9M6N08", "AC9M7N05", "AC9M7N06", "5.NF.B.5"),
		Misconceptions: []item.MisconceptionID{buggyrules.MultiplyingMakesBigger, buggyrules.DividingMakesSmaller},
		GenerateLesson: generator.NewLesson(declareSizeOfAnswersLesson),
		HomeActivity: "Start a calculator at 20. Take turns multiplying by any number you like, aiming to land on 100. When someone " +
			"overshoots, how can multiplying bring it back down? Then play with dividing only.",
	},
		generator.NewTemplate("sign", "telling whether an answer is bigger or smaller", generateMagnitudeComparison).WithWeight(2),
		generator.NewTemplate("extreme", "picking the largest or smallest answer", generateExtremumExpression).AtLevels(2, 3),
		generator.NewTemplate("which-sum", "picking the calculation that fits a story", generateWhichExpression).WithWeight(2),
		generator.NewTemplate("easy-sum", "multiplying and dividing by a simple decimal", generateUnitFractionOperand).WithWeight(2),
	)
}

// sampleBelowOne returns a decimal from 0.2 to 0.95, with 1 decimal place at level 1 and 2 at item.MaxLevel.
func sampleBelowOne(g *generator.Sampler) number {
	tenths, hundredths := number{g.SampleInt(2, 9), 1}, number{g.SampleNonRound(21, 95), 2}
	return g.SelectByLevel(tenths, g.Pick(tenths, hundredths), hundredths)
}

// scaling multiplies or divides start by operand, which is between 0.2 and 2 and is not 1.
type scaling struct {
	start, operand   number
	isMultiplication bool
}

func (s scaling) String() string {
	if s.isMultiplication {
		return fmt.Sprintf("%s × %s", s.start, s.operand)
	}
	return fmt.Sprintf("%s ÷ %s", s.start, s.operand)
}

func (s scaling) isOperandBelowOne() bool { return s.operand.wholePart() == 0 }

func (s scaling) isDecrease() bool { return s.isMultiplication == s.isOperandBelowOne() }

// buildOperandLine returns a number line from 0 to 2 with operand marked.
func buildOperandLine(operand number) diagram.JumpLine {
	return diagram.NewLine(0, 200, 10).AsDecimals(2).WithLabelStep(100).MarkAs(operand.padTo(2).units, operand.String(), diagram.Primary)
}

// buildBars compares the product with start, or pieces of the divisor's size with wholes. If start is fractional or
// holds more than maxDrawnPieceCount of either, it compares one piece with one whole.
func (s scaling) buildBars() *diagram.BarModel {
	hundredths := s.operand.padTo(2).units
	if s.isMultiplication {
		return diagram.NewBarModel("× 1").AddPart(100, s.start.String(), diagram.Primary).AddRow("× "+s.operand.String()).AddPart(hundredths, "", diagram.Secondary)
	}
	wholeCount, pieceCount := s.start.wholePart(), s.start.padTo(2).units/hundredths
	if s.start.places > 0 || max(wholeCount, pieceCount) > maxDrawnPieceCount {
		return diagram.NewBarModel("One whole").AddPart(100, "1", diagram.Primary).AddRow("One piece").AddPart(hundredths, s.operand.String(), diagram.Secondary)
	}
	bars := diagram.NewBarModel("Wholes").AddUnits(wholeCount, 100, "1", diagram.Primary).WithTotal(s.start.String()).
		AddRow("Pieces").AddUnits(pieceCount, hundredths, s.operand.String(), diagram.Secondary)
	if remainder := 100 * wholeCount % hundredths; remainder > 0 {
		return bars.AddPart(remainder, "", diagram.Secondary)
	}
	return bars
}

// addReason adds the solution line that says why the result is more or less than start.
func (s scaling) addReason(d *generator.Draft) *generator.Draft {
	switch {
	case s.isMultiplication && s.isOperandBelowOne():
		d.AddSolutionLine("Multiplying by %s takes only part of %s, so the product is {less|more} than %[2]s.", s.operand, s.start)
	case s.isMultiplication:
		d.AddSolutionLine("Multiplying by %s takes all of %s and part of it again. The product is {more|less} than %[2]s.", s.operand, s.start)
	case s.isOperandBelowOne():
		d.AddSolutionLine("Pieces of size %s are smaller than one whole, so %s holds {more|fewer} than %[2]s of them.", s.operand, s.start)
	default:
		d.AddSolutionLine("Pieces of size %s are larger than one whole, so %s holds {fewer|more} than %[2]s of them.", s.operand, s.start)
	}
	return d.IllustrateLine(s.buildBars())
}

// setFeedback sets the feedback for both misconceptions, which give a wrong answer only if operand is below 1.
func (s scaling) setFeedback(d *generator.Draft) *generator.Draft {
	return d.SetFeedback(buggyrules.MultiplyingMakesBigger, "Multiplying does not always make more. Is %s × %s all of %[1]s, or only part of it?", s.start, s.operand).
		SetFeedback(buggyrules.DividingMakesSmaller, "%s ÷ %s asks how many pieces of size %[2]s fit into %[1]s. Each piece is less than a whole.", s.start, s.operand)
}

func generateMagnitudeComparison(g *generator.Sampler) *generator.Draft {
	s := scaling{sampleDecimal(g, 4, 30*g.Level, g.Level/3), sampleBelowOne(g), g.SampleOneIn(2)}
	if g.SampleOneIn(4) {
		s.operand = sampleDecimal(g, 1, 1, s.operand.places)
	}
	return s.generateComparison(g)
}

func (s scaling) generateComparison(g *generator.Sampler) *generator.Draft {
	signs, comparisons := generator.ListOptions(">", "<", "="), generator.ListOptions("more", "less")
	if s.isDecrease() {
		signs = generator.ListOptions("<", ">", "=")
	}
	if s.isOperandBelowOne() {
		slices.Reverse(comparisons)
	}
	d := g.NewChoice(signs, "Without working it out, which sign goes in the box?").SetDisplay("%s □ %s", s, s.start).SetModel(buildOperandLine(s.operand)).
		SetHint("Multiplying or dividing %s by 1 would change nothing. Compare %s with 1.", s.start, s.operand).
		SetChoiceScaffold(comparisons, "Is %s more than 1, or less than 1?", s.operand).
		AddSolutionLine("%s is {%s} than 1.", s.operand, strings.Join(comparisons, "|")).IllustrateLine(buildOperandLine(s.operand).Shade(s.operand.padTo(2).units, 100))
	s.addReason(s.setFeedback(d)).AddSolutionLine("So %s {%s} %s.", s, strings.Join(signs, "|"), s.start)
	if s.isMultiplication {
		return d.AddBuggyAnswer(buggyrules.MultiplyingMakesBigger, ">")
	}
	return d.AddBuggyAnswer(buggyrules.DividingMakesSmaller, "<")
}

func generateExtremumExpression(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateDecreaseSelection(g)
	}
	start, operand, direction := number{g.SampleInt(12, 90), 0}, number{g.SampleInt(2, 8), 1}, g.SampleDirection()
	product, quotient := scaling{start, operand, true}, scaling{start, operand, false}
	key, distractor, misconception, operation, effects := quotient, product, buggyrules.MultiplyingMakesBigger, "dividing", generator.ListOptions("Larger", "Smaller")
	if direction == generator.SmallestFirst {
		key, distractor, misconception, operation = product, quotient, buggyrules.DividingMakesSmaller, "multiplying"
		slices.Reverse(effects)
	}
	sum, difference := fmt.Sprintf("%s + %s", start, operand), fmt.Sprintf("%s − %s", start, operand)
	d := g.NewChoice(generator.ListOptions(key.String(), distractor.String(), sum, difference), "Without working them out, which answer is the %s?", direction.Superlative()).
		AddBuggyAnswer(misconception, distractor.String()).SetModel(buildOperandLine(operand)).
		SetHint("Adding or subtracting %s changes %s only a little. What do multiplying and dividing by %[1]s do?", operand, start).
		SetChoiceScaffold(effects, "%s is less than 1. Does %s by it make %s larger or smaller?", operand, operation, start).
		AddSolutionLine("%s is less than 1, so %s and %s are both close to %s.", operand, sum, difference, start).
		IllustrateLine(buildOperandLine(operand).Shade(operand.padTo(2).units, 100))
	distractor.addReason(distractor.setFeedback(d))
	return key.addReason(d).AddSolutionLine("So the %s is %s.", direction.Superlative(), key)
}

func generateDecreaseSelection(g *generator.Sampler) *generator.Draft {
	start, belowOne, aboveOne := number{g.SampleInt(12, 90), 0}, number{g.SampleInt(2, 9), 1}, sampleDecimal(g, 1, 1, 1)
	scalings := []scaling{
		{start, belowOne, true}, {start, aboveOne, false}, {start, belowOne, false}, {start, aboveOne, true},
		{start, sampleDecimal(g, 0, 1, 2), g.SampleOneIn(2)},
	}
	var decreases, increases, divisions []string
	for _, s := range scalings {
		if s.isDecrease() {
			decreases = append(decreases, s.String())
		} else {
			increases = append(increases, s.String())
		}
		if !s.isMultiplication {
			divisions = append(divisions, s.String())
		}
	}
	return g.NewSelectAll(decreases, increases, "Without working them out, which of these are less than %s?", start).
		AddBuggySelection(buggyrules.DividingMakesSmaller, divisions...).AddBuggySelection(buggyrules.MultiplyingMakesBigger, divisions...).
		SetHint("Multiplying or dividing %s by 1 would change nothing. Compare each decimal with 1.", start).
		SetChoiceScaffold(generator.ListOptions("Smaller", "Larger"), "Does multiplying by a number below 1 make %s larger or smaller?", start).
		AddSolutionLine("Multiplying by a number below 1 takes only part of %s.", start).IllustrateLine(scalings[0].buildBars()).
		AddSolutionLine("When pieces are larger than one whole, %s holds fewer than %[1]s of them.", start).IllustrateLine(scalings[1].buildBars()).
		AddSolutionLine("So %s are less than %s.", english.FormatList(decreases...), start)
}
