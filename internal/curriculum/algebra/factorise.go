package algebra

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineFactoriseExpressions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "factorise-expressions", Name: "Factorising expressions", Topic: item.AlgebraicExpressions, Year: 8,
		Description:    "Takes out the highest common factor, to write an expression such as 6x + 15 as 3(2x + 5).",
		Prerequisites:  []item.SkillID{"expand-brackets", "highest-common-factor"},
		Codes:          generator.ParseCodes("AC9M8A01", "7.EE.A.1", "6.EE.A.3"),
		Misconceptions: []item.MisconceptionID{MultipliesFirstTermOnly, StopsAtAnyCommonFactor},
		HomeActivity: "Put out 6 spoons, each of length x, and 12 pegs, each of length 1. Share them into equal rows in as many ways as you can, and write " +
			"each way with brackets, such as 2(3x + 6). Which way has the most rows? Try 4 spoons and 10 pegs.",
		GenerateLesson: generator.NewLesson(declareFactoriseLesson),
	},
		generator.NewTemplateFrom("factorise", "factorising fully", sampleFactorisation, bracketProduct.generateFactorisation).WithWeight(3),
		generator.NewTemplateFrom("side", "finding a rectangle’s side from its area", sampleFactorisation, bracketProduct.generateMissingSide),
		generator.NewTemplateFrom("choose", "telling when factorising is finished", sampleFactorisation, bracketProduct.generateFactorisationChoice),
	)
}

// sampleFactorisation returns a product whose brackets have no common factor.
func sampleFactorisation(g *generator.Sampler) bracketProduct {
	x, y := sampleLetterPair(g)
	coefficient := g.SelectByLevel(1, g.SampleInt(2, 5), g.SampleInt(1, 5))
	constant := g.SampleMatching(g.SelectByLevel(2, 1, 1), 9, func(n int) bool { return intmath.GCD(n, coefficient) == 1 })
	return bracketProduct{
		factor: generator.NewTerm(g.SampleInt(2, g.SelectByLevel(6, 9, 9)), g.SelectByLevel("", "", x)),
		first:  generator.NewTerm(coefficient, g.SelectByLevel(x, x, g.Pick(x, y))),
		second: generator.NewTerm(constant*g.SelectByLevel(1, sampleSign(g), sampleSign(g)), ""),
	}
}

// buildDivisionGrid returns the area model of p with every product, but only the first knownCount terms of the brackets.
func (p bracketProduct) buildDivisionGrid(knownCount int) *diagram.AreaModel {
	return p.buildGrid(2).HideColumns(knownCount)
}

// buildProductsGrid returns the area model of p with its products and no side.
func (p bracketProduct) buildProductsGrid() *diagram.AreaModel {
	products := p.expand()
	return diagram.NewAreaModel(diagram.Unknown, "? + ?").WithCell(0, products[0].String()).WithCell(1, products[1].String())
}

func (p bracketProduct) explainQuotients(d *generator.Draft) *generator.Draft {
	for index, quotient := range []generator.Term{p.first, p.second} {
		d.AddSolutionLine("Divide the %s term: %s ÷ %s = {%s}.", []string{"first", "second"}[index], p.expand()[index], p.factor, quotient).
			IllustrateLine(p.buildDivisionGrid(index + 1).HighlightCell(index))
	}
	return d
}

func (p bracketProduct) explainFactorisation(d *generator.Draft) *generator.Draft {
	first, second := p.expand()[0], p.expand()[1].Abs()
	hint := "Find the highest number that divides both %s and %s. It goes in front of the brackets."
	if p.factor.Letters != "" {
		hint = "Find the highest number that divides both %s and %s, and any letter that is in both. They go in front of the brackets."
	}
	d.SetDisplay("%s", p.formatExpanded()).SetModel(p.buildProductsGrid()).SetHint(hint, first, second).
		SetScaffold(p.factor.String(), "What is the highest common factor of %s and %s?", first, second).
		SetFeedback(MultipliesFirstTermOnly, "Expand your answer to check it. The %s must be divided by the common factor too.", second).
		AddSolutionLine("The highest common factor of %s and %s is {%s}.", first, second, p.factor).IllustrateLine(p.buildDivisionGrid(0))
	return p.explainQuotients(d).AddSolutionLine("Write the factor outside brackets, and the rest inside: %s.", p).IllustrateLine(p.buildGrid(2).WithTotal("%s", p))
}

func (p bracketProduct) generateFactorisation(g *generator.Sampler) *generator.Draft {
	return p.explainFactorisation(g.NewTyped(p.String(), "Factorise this expression fully.").SetFormat(answer.FactorisedFormat).
		AddBuggyAnswer(MultipliesFirstTermOnly, factoriseFirstTermOnly(p).String()))
}

func (p bracketProduct) generateMissingSide(g *generator.Sampler) *generator.Draft {
	p.second = p.second.Abs()
	products := p.expand()
	d := g.NewTyped(p.formatInside(), "A rectangle has an area of %s. One side is %s. Write an expression for the other side.", p.formatExpanded(), p.factor).
		SetFormat(answer.SimplifiedFormat).SetModel(p.buildDivisionGrid(0)).
		AddBuggyAnswer(MultipliesFirstTermOnly, factoriseFirstTermOnly(p).formatInside()).
		SetFeedback(MultipliesFirstTermOnly, "Both parts of the rectangle have a side of %s, so divide %s by it too.", p.factor, products[1]).
		SetHint("Split the area into %s and %s. Divide each part by %s.", products[0], products[1], p.factor).
		SetScaffold(p.first.String(), "Start with the first part. What is %s ÷ %s?", products[0], p.factor)
	return p.explainQuotients(d).AddSolutionLine("The area is %s, so the other side is %s.", p, p.formatInside())
}

func (p bracketProduct) generateFactorisationChoice(g *generator.Sampler) *generator.Draft {
	partial, applies := factorisePartly(p)
	if !applies {
		return nil
	}
	firstOnly := factoriseFirstTermOnly(p)
	secondOnly := bracketProduct{p.factor, p.expand()[0], p.second}
	return p.explainFactorisation(g.NewChoice(generator.FormatStringers([]bracketProduct{p, partial, firstOnly, secondOnly}), "Which is this expression, fully factorised?").
		AddBuggyAnswer(MultipliesFirstTermOnly, firstOnly.String()).AddBuggyAnswer(StopsAtAnyCommonFactor, partial.String()).
		SetFeedback(StopsAtAnyCommonFactor, "That has the right value, but %s and %s still have a common factor.", partial.first, partial.second.Abs()))
}

func declareFactoriseLesson(l *generator.LessonDraft) {
	constant := l.SampleInt(1, 2)
	full := newUnitProduct(6, constant)
	var views []item.ModelView
	for _, rowCount := range []int{2, 3, 6} {
		p := bracketProduct{generator.NewTerm(rowCount, ""), full.first.ScaleBy(6 / rowCount), full.second.ScaleBy(6 / rowCount)}
		views = append(views, generator.NewView(fmt.Sprintf("%d rows", rowCount), p.buildTileRows(), "Each row is %s, so the tiles make %s.", p.formatInside(), p))
	}
	l.AddMeaning("Factorising is expanding in reverse.").
		Explore(fmt.Sprintf("These tiles make %s. Share them into equal rows.", full.formatExpanded()), views...).
		AddLine("The number of rows is a common factor of both terms.").
		AddLine("To factorise fully, use the highest one: %s = %s.", full.formatExpanded(), full).
		Ask(func(g *generator.Sampler) *generator.Draft {
			p := newUnitProduct(g.SampleInt(3, 5), g.Pick(2, 6, 7))
			return p.generateFactorisation(g).SetDiagram(buildTiles(p.factor.Coefficient, p.first, p.second)).SetHint("Write the number of rows, then one row in brackets.")
		}).
		AddLine("You can always check by expanding your answer.")

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleFactorisation(g).generateFactorisation(g) }
	l.Level = 2
	l.AddWorkedExample(generateExample)

	p := newUnitProduct(2, l.SampleInt(3, 5))
	firstOnly := factoriseFirstTermOnly(p)
	l.AddMisconception(MultipliesFirstTermOnly, "Factorise %s.", p.formatExpanded()).
		Contrast(
			generator.NewClaim(p.buildTileRows(), "I divided both terms by 2. It is %s.", p),
			generator.NewClaim(firstOnly.buildTileRows(), "I took the 2 away from the x. It is %s.", firstOnly)).
		AddLine("Expand to check: %s = %s, which is too much.", firstOnly, firstOnly.formatExpanded()).
		AddLine("Every term must be divided by the common factor.")

	l.AddFadedExample(generateExample, 2)
	l.AddFadedExample(generateExample, 3)
}
