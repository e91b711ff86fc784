package algebra

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// newUnitProduct returns factor × (x + constant).
func newUnitProduct(factor, constant int) bracketProduct {
	return bracketProduct{generator.NewTerm(factor, ""), generator.NewTerm(1, "x"), generator.NewTerm(constant, "")}
}

// buildTileRows returns a row of tiles for each copy of the brackets. p.factor must be a positive number.
func (p bracketProduct) buildTileRows() *diagram.AlgebraTiles {
	return buildLabelledTiles(p.factor.Coefficient, p.first, p.second)
}

func declareExpandBracketsLesson(l *generator.LessonDraft) {
	constant := l.SampleInt(2, 5)
	var views []item.ModelView
	for factor := 2; factor <= 5; factor++ {
		p := newUnitProduct(factor, constant)
		views = append(views, generator.NewView(fmt.Sprintf("%d rows", factor), p.buildTileRows(), "%d rows have %[1]d times as many of each tile: %s = %s.", factor, p, p.formatExpanded()))
	}
	l.AddMeaning("The number outside brackets multiplies everything inside.").
		Explore(fmt.Sprintf("Each row is x + %d. Change the number of rows, and count both kinds of tile.", constant), views...).
		AddLine("This is the distributive law. Using it to remove brackets is called expanding.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			p := bracketProduct{generator.NewTerm(3, ""), generator.NewTerm(2, "x"), generator.NewTerm(g.Pick(1, 3, 5), "")}
			return p.generateExpansion(g).SetDiagram(buildTiles(3, p.first, p.second))
		}).
		AddLine("The rows make a rectangle. From now on, a grid with two parts stands for the tiles.")

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleExpansion(g).generateExpansion(g) }
	l.Level = 2
	l.AddWorkedExample(generateExample)

	p := newUnitProduct(l.SampleInt(2, 4), l.SampleInt(5, 6))
	l.AddMisconception(MultipliesFirstTermOnly, "Expand %s.", p).
		Contrast(
			generator.NewClaim(p.buildTileRows(), "I multiplied both terms. It is %s.", p.formatExpanded()),
			generator.NewClaim(buildLabelledTiles(1, expandFirstTermOnly(p)...), "I multiplied the x. It is %s.", generator.FormatTerms(expandFirstTermOnly(p)...))).
		AddLine("There are %s copies of %s, and each has its own %s.", p.factor, p.formatInside(), p.second).
		AddLine("So the %s is multiplied too: %s = %s.", p.second, p.formatProduct(p.second), p.expand()[1])

	l.AddFadedExample(generateExample, 1)
	l.AddFadedExample(generateExample, 3)
}
