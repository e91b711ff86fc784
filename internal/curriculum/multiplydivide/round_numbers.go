package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRoundMultiples() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-round-numbers", Name: "Multiplying and dividing round numbers", Topic: item.MultiplyDivide, Year: 4,
		Description:    "Uses a fact such as 6 × 4 to work out 6 × 40, 60 × 40 and 2400 ÷ 6.",
		Prerequisites:  []item.SkillID{"multiply-by-tens", "division-facts"},
		Codes:          generator.ParseCodes("AC9M4N05", "3.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.CountsZerosOnce, buggyrules.DividesForMultiplication},
		HomeActivity: "Pick one fact, such as 5 × 4. Take turns to make a bigger one from it: 5 × 40, 50 × 40, 2000 ÷ 5. " +
			"Say each with place names, like \"5 times 4 tens is 20 tens\".",
		GenerateLesson: generator.NewLesson(declareRoundMultiplesLesson),
	},
		generator.NewTemplate("multiply", "multiplying round numbers", generateRoundProduct).WithWeight(2),
		generator.NewTemplate("divide", "dividing round numbers", generateRoundQuotient),
	)
}

// sampleTableFactors returns times-table factors. At least one product in four ends in zero.
func sampleTableFactors(g *generator.Sampler) (a, b int) {
	if g.SampleOneIn(4) {
		pair := g.Shuffle(5, 2*g.SampleInt(1, 4))
		return pair[0], pair[1]
	}
	return g.SampleInt(2, g.SelectByLevel(5, 9, 9)), g.SampleInt(g.SelectByLevel(2, 3, 4), 9)
}

// scaledFact is the table fact rowCount × rowSize, on an array of discs that are each worth 10^exponent.
type scaledFact struct{ rowCount, rowSize, exponent int }

func (f scaledFact) discValue() int { return generator.Pow10(f.exponent) }
func (f scaledFact) discCount() int { return f.rowCount * f.rowSize }
func (f scaledFact) rowValue() int  { return f.rowSize * f.discValue() }
func (f scaledFact) total() int     { return f.discCount() * f.discValue() }

// formatDiscs returns count discs by their place name: "4 tens".
func (f scaledFact) formatDiscs(count int) string {
	return english.FormatCount(count, english.FormatPlaceName(f.exponent))
}

func (f scaledFact) newArray() diagram.Array {
	return diagram.NewArray(f.rowCount, f.rowSize).WithPieceValue(f.discValue()).WithSideLabels(generator.FormatWholeNumber(f.rowCount), "")
}

func (f scaledFact) labelFirstRow(label string) diagram.Array {
	return f.newArray().ShadeRows(1, diagram.Highlighted, label)
}

func (f scaledFact) labelAllRows(label string) diagram.Array {
	return f.newArray().ShadeRows(f.rowCount, diagram.Primary, label)
}

// addZeroCountAnswer adds the buggy product of buggyrules.CountsZerosOnce, if the table fact ends in zero.
func (f scaledFact) addZeroCountAnswer(d *generator.Draft) *generator.Draft {
	if f.discCount()%10 != 0 {
		return d
	}
	return d.ApplyBuggyRule(buggyrules.CountsZerosOnce, "%d × %d", f.rowCount, f.rowValue()).
		SetFeedback(buggyrules.CountsZerosOnce, "%s has a zero of its own. Check how to write %s.", formatProductEquation(f.rowCount, f.rowSize), f.formatDiscs(f.discCount()))
}

func generateRoundProduct(g *generator.Sampler) *generator.Draft {
	a, b := sampleTableFactors(g)
	f := scaledFact{a, b, g.SelectByLevel(1, g.Pick(1, 2, 2), g.Pick(2, 2, 3))}
	switch {
	case g.Level == item.MaxLevel && a == b:
		return nil
	case g.Level == item.MaxLevel:
		return f.generateTwoRoundFactors(g)
	case g.Level == 1 && g.SampleOneIn(4):
		return f.generateBlockProduct(g)
	}
	return f.generateProduct(g)
}

func (f scaledFact) generateProduct(g *generator.Sampler) *generator.Draft {
	d := g.NewExpression(formatShuffledProduct(g, f.rowCount, f.rowValue()), generator.FormatWholeNumber(f.total()))
	return f.explainProduct(d).SetModel(f.labelFirstRow(generator.FormatWholeNumber(f.rowValue())))
}

// generateBlockProduct requires f.total() < 1000.
func (f scaledFact) generateBlockProduct(g *generator.Sampler) *generator.Draft {
	d := g.NewBlockBuilding(generator.FormatWholeNumber(f.total()), 2, 0, "Make the product with blocks.").SetDisplay("%s", formatProduct(f.rowCount, f.rowValue()))
	return f.explainProduct(d)
}

func (f scaledFact) explainProduct(d *generator.Draft) *generator.Draft {
	places, total := digits.FormatColumnName(f.exponent), generator.FormatWholeNumber(f.total())
	return f.addZeroCountAnswer(d).
		SetHint("Say %d as a number of %s. Then multiply that many %s by %d.", f.rowValue(), places, places, f.rowCount).
		SetScaffold(generator.FormatWholeNumber(f.rowSize), "How many %s make %d?", places, f.rowValue()).
		AddSolutionLine("Say it with a place name: %d is {%d} %s.", f.rowValue(), f.rowSize, places).IllustrateLine(f.labelFirstRow(f.formatDiscs(f.rowSize))).
		AddSolutionLine("Use a table fact: %d × %s = {%d} %s.", f.rowCount, f.formatDiscs(f.rowSize), f.discCount(), places).IllustrateLine(f.labelAllRows(f.formatDiscs(f.discCount()))).
		AddSolutionLine("Write it as a number: %s = {%s}.", f.formatDiscs(f.discCount()), total).IllustrateLine(f.labelAllRows(total))
}

// generateTwoRoundFactors multiplies rowCount tens by a round number. It requires f.exponent >= 2.
func (f scaledFact) generateTwoRoundFactors(g *generator.Sampler) *generator.Draft {
	secondUnit, secondPlace := f.discValue()/10, english.FormatPlaceName(f.exponent-1)
	first, second, total := 10*f.rowCount, f.rowSize*secondUnit, generator.FormatWholeNumber(f.total())
	array := f.newArray().AsSquares().WithSideLabels(generator.FormatWholeNumber(first), generator.FormatWholeNumber(second))
	renaming := fmt.Sprintf("%d is %s, and %d is %s.", first, english.FormatCount(f.rowCount, "ten"), second, english.FormatCount(f.rowSize, secondPlace))
	squares := array.WithPieceValue(0)
	return f.addZeroCountAnswer(g.NewExpression(formatShuffledProduct(g, first, second), total)).SetModel(squares).
		SetHint("%s What do tens times %ss make?", renaming, secondPlace).
		SetScaffold(generator.FormatWholeNumber(f.discValue()), "Start with one ten times one %s. What is %s?", secondPlace, formatProduct(10, secondUnit)).
		AddSolutionLine("%s", renaming).IllustrateLine(squares).
		AddSolutionLine("Tens times %ss make %s: %s = {%d}.", secondPlace, digits.FormatColumnName(f.exponent), formatProduct(10, secondUnit), f.discValue()).IllustrateLine(array).
		AddSolutionLine("Count them with a table fact: %s = {%d}.", formatProduct(f.rowCount, f.rowSize), f.discCount()).
		IllustrateLine(array.ShadeRows(f.rowCount, diagram.Primary, f.formatDiscs(f.discCount()))).
		AddSolutionLine("Write it as a number: %s = {%s}.", f.formatDiscs(f.discCount()), total).IllustrateLine(array.ShadeRows(f.rowCount, diagram.Primary, total))
}

func generateRoundQuotient(g *generator.Sampler) *generator.Draft {
	a, b := sampleTableFactors(g)
	return scaledFact{a, b, g.SelectByLevel(1, g.SampleInt(1, 2), g.SampleInt(2, 3))}.generateQuotient(g)
}

func (f scaledFact) generateQuotient(g *generator.Sampler) *generator.Draft {
	places, total, key := digits.FormatColumnName(f.exponent), generator.FormatWholeNumber(f.total()), generator.FormatWholeNumber(f.rowValue())
	d := g.NewExpression(formatDivision(f.total(), f.rowCount), key).SetModel(f.labelAllRows(total)).
		SetHint("Say %s as a number of %s. Then share those %s into %d equal rows.", total, places, places, f.rowCount).
		SetScaffold(generator.FormatWholeNumber(f.discCount()), "How many %s make %s?", places, total).
		AddSolutionLine("Say it with a place name: %s is {%d} %s.", total, f.discCount(), places).IllustrateLine(f.labelAllRows(f.formatDiscs(f.discCount()))).
		AddSolutionLine("Share them into %d rows: %s ÷ %d = {%d} %s.", f.rowCount, f.formatDiscs(f.discCount()), f.rowCount, f.rowSize, places).
		IllustrateLine(f.labelFirstRow(f.formatDiscs(f.rowSize))).
		AddSolutionLine("Write it as a number: %s = {%s}.", f.formatDiscs(f.rowSize), key).IllustrateLine(f.labelFirstRow(key))
	if f.discCount()%10 == 0 {
		d.SetFeedback(buggyrules.CountsZerosOnce, "%s is %s. Share those, then multiply your answer by %d to check it.", total, f.formatDiscs(f.discCount()), f.rowCount)
	}
	return d
}
