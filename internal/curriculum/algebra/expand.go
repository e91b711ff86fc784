package algebra

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineExpandBrackets() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "expand-brackets", Name: "Expanding brackets", Topic: item.AlgebraicExpressions, Year: 8,
		Description:    "Uses the distributive law to write an expression such as 3(x + 4) without brackets.",
		Prerequisites:  []item.SkillID{"multiply-terms", "write-expressions"},
		Codes:          generator.ParseCodes("AC9M8A01", "7.EE.A.1"),
		Misconceptions: []item.MisconceptionID{MultipliesFirstTermOnly, KeepsSignInBrackets, JoinsUnlikeTerms},
		HomeActivity: "Set out 3 plates, each with an envelope of x coins and 4 loose coins. Write the total plate by plate, as 3(x + 4). Now gather the " +
			"envelopes and the loose coins, and write it again. Choose a number for x and check that both agree.",
		GenerateLesson: generator.NewLesson(declareExpandBracketsLesson),
	},
		generator.NewTemplateFrom("expand", "expanding one pair of brackets", sampleExpansion, bracketProduct.generateExpansion).WithWeight(3),
		generator.NewTemplateFrom("area", "writing an area without brackets", sampleExpansion, bracketProduct.generateArea),
		generator.NewTemplate("simplify", "expanding and then simplifying", generateExpandAndSimplify).AtLevels(2, 3).WithWeight(2),
		generator.NewTemplate("mistake", "finding a mistake in an expansion", generateExpansionMistake).AtLevels(2, 3),
	)
}

// bracketProduct is factor × (first + second).
type bracketProduct struct{ factor, first, second generator.Term }

func (p bracketProduct) formatInside() string { return generator.FormatTerms(p.first, p.second) }

func (p bracketProduct) String() string { return fmt.Sprintf("%s(%s)", p.factor, p.formatInside()) }

func (p bracketProduct) expand() []generator.Term {
	return []generator.Term{multiplyTerms(p.factor, p.first), multiplyTerms(p.factor, p.second)}
}

func (p bracketProduct) formatExpanded() string { return generator.FormatTerms(p.expand()...) }

// formatProduct returns the multiplication of factor by inner: "3 × (−4)".
func (p bracketProduct) formatProduct(inner generator.Term) string {
	return p.factor.String() + " × " + inner.FormatFactor()
}

// buildGrid returns the area model of p, with the products in its first count cells.
func (p bracketProduct) buildGrid(count int) *diagram.AreaModel {
	grid := diagram.NewAreaModel(p.factor.String(), p.first.String()+" + "+p.second.String())
	for index, product := range p.expand()[:count] {
		grid = grid.WithCell(index, product.String())
	}
	return grid
}

// sampleLinearProduct returns a number times a linear expression. The number is negative only at the highest level.
func sampleLinearProduct(g *generator.Sampler) bracketProduct {
	return bracketProduct{
		factor: generator.NewTerm(g.SampleInt(2, g.SelectByLevel(5, 9, 9))*g.SelectByLevel(1, 1, -1), ""),
		first:  generator.NewTerm(g.SelectByLevel(1, g.SampleInt(1, 5), g.SampleInt(1, 6)), g.SampleLetter()),
		second: generator.NewTerm(g.SampleInt(2, 9)*g.SelectByLevel(1, sampleSign(g), sampleSign(g)), ""),
	}
}

func sampleExpansion(g *generator.Sampler) bracketProduct {
	p := sampleLinearProduct(g)
	if g.Level == item.MaxLevel && g.SampleOneIn(3) {
		p.factor = generator.NewTerm(g.SampleInt(1, 5), p.first.Letters)
	}
	return p
}

// addExpansionErrors adds the buggy expansions of p, each followed by extraTerms and simplified.
func (p bracketProduct) addExpansionErrors(d *generator.Draft, extraTerms ...generator.Term) *generator.Draft {
	simplify := func(terms []generator.Term) string {
		return generator.FormatTerms(collectTerms(append(terms, extraTerms...))...)
	}
	if p.factor.Coefficient < 0 {
		d.AddBuggyAnswer(KeepsSignInBrackets, simplify(expandKeepingSign(p))).
			SetFeedback(KeepsSignInBrackets, "The minus sign belongs to the %s outside the brackets. Check the sign of %s.", p.factor.Abs(), p.formatProduct(p.second))
	}
	return addJoinedAnswer(d, collectTerms(append(p.expand(), extraTerms...))...).
		AddBuggyAnswer(MultipliesFirstTermOnly, simplify(expandFirstTermOnly(p))).
		SetFeedback(MultipliesFirstTermOnly, "The %s multiplies both terms, so work out %s too.", p.factor, p.formatProduct(p.second))
}

// explainProducts adds the hint, the scaffold and a solution line for each product.
func (p bracketProduct) explainProducts(d *generator.Draft) *generator.Draft {
	products := p.expand()
	d.SetHint("Multiply each term in the brackets by %s. Start with %s.", p.factor, p.formatProduct(p.first)).
		SetScaffold(products[1].String(), "The first product is %s. For the second, what is %s?", products[0], p.formatProduct(p.second))
	for index, inner := range []generator.Term{p.first, p.second} {
		d.AddSolutionLine("Multiply the %s term: %s = {%s}.", []string{"first", "second"}[index], p.formatProduct(inner), products[index]).
			IllustrateLine(p.buildGrid(index + 1).HighlightCell(index))
	}
	return d
}

func (p bracketProduct) draftExpansion(g *generator.Sampler, prompt string) *generator.Draft {
	d := g.NewTyped(p.formatExpanded(), "%s", prompt).SetFormat(answer.ExpandedFormat).SetModel(p.buildGrid(0))
	return p.explainProducts(p.addExpansionErrors(d)).
		AddSolutionLine("Put the products together: %s = {%s}.", p, p.formatExpanded()).IllustrateLine(p.buildGrid(2).WithTotal("%s", p.formatExpanded()))
}

func (p bracketProduct) generateExpansion(g *generator.Sampler) *generator.Draft {
	return p.draftExpansion(g, "Expand the brackets.").SetDisplay("%s", p)
}

func (p bracketProduct) generateArea(g *generator.Sampler) *generator.Draft {
	p.factor, p.second = p.factor.Abs(), p.second.Abs()
	if g.Level == item.MaxLevel {
		p.factor.Letters = p.first.Letters
	}
	return p.draftExpansion(g, "Write the area of the whole rectangle, without brackets.").SetDiagram(p.buildGrid(0)).
		SetHint("Find the area of each part. The first is %s.", p.formatProduct(p.first))
}

// sampleProductWithTerm returns a product, and a term to add to it that cancels nothing.
func sampleProductWithTerm(g *generator.Sampler) (bracketProduct, generator.Term) {
	for {
		p := sampleLinearProduct(g)
		extra := generator.NewTerm(g.SampleInt(2, 9)*g.SelectByLevel(1, 1, sampleSign(g)), g.Pick(p.first.Letters, ""))
		if !hasZeroTerm(collectTerms(append(p.expand(), extra))) {
			return p, extra
		}
	}
}

func generateExpandAndSimplify(g *generator.Sampler) *generator.Draft {
	p, extra := sampleProductWithTerm(g)
	terms, display := append(p.expand(), extra), p.String()+" "+extra.FormatSigned()
	if p.factor.Coefficient < 0 && extra.Coefficient > 0 {
		terms, display = slices.Insert(p.expand(), 0, extra), fmt.Sprintf("%s − %s", extra, bracketProduct{p.factor.Abs(), p.first, p.second})
	}
	key := generator.FormatTerms(collectTerms(terms)...)
	d := g.NewTyped(key, "Expand and simplify.").SetDisplay("%s", display).SetFormat(answer.SimplifiedFormat).SetModel(p.buildGrid(0))
	steps := diagram.NewSteps(display, generator.FormatTerms(terms...), key)
	return p.explainProducts(p.addExpansionErrors(d, extra)).
		AddSolutionLine("Write it all without brackets: %s.", generator.FormatTerms(terms...)).IllustrateLine(steps.RevealLines(2)).
		AddSolutionLine("Collect the %s to get {%s}.", formatTermKind(extra.Letters), key).IllustrateLine(steps)
}

func generateExpansionMistake(g *generator.Sampler) *generator.Draft {
	p, extra := sampleProductWithTerm(g)
	display, errorIndex := p.String()+" "+extra.FormatSigned(), g.SampleInt(0, 2)
	formatLines := func(secondProduct string, products []generator.Term) []string {
		terms := append(slices.Clone(products), extra)
		return []string{fmt.Sprintf("%s %s %s", p.formatProduct(p.first), secondProduct, extra.FormatSigned()), generator.FormatTerms(terms...), generator.FormatTerms(collectTerms(terms)...)}
	}
	secondProduct := fmt.Sprintf("+ %s × %s", p.factor.FormatFactor(), p.second.FormatFactor())
	correct := formatLines(secondProduct, p.expand())
	lines, reason := slices.Clone(correct), "joins unlike terms"
	switch errorIndex {
	case 0:
		lines, reason = formatLines(p.second.FormatSigned(), expandFirstTermOnly(p)), "multiplies only the first term"
	case 1:
		products := []generator.Term{p.expand()[0], p.expand()[1].ScaleBy(-1)}
		lines, reason = formatLines(secondProduct, products), "has the wrong sign for the second product"
	default:
		lines[2] = joinTerms(append(p.expand(), extra)...).String()
	}
	for index := range lines {
		lines[index] = "= " + lines[index]
	}
	steps := diagram.NewSteps(slices.Insert(slices.Clone(correct), 0, display)...)
	d := g.NewMistakeSearch(errorIndex, lines...).SetDisplay("%s", display).
		SetHint("Expand %s yourself, and compare your working line by line.", p).
		SetScaffold(p.formatExpanded(), "Expand just %s.", p).
		AddSolutionLine("Both terms are multiplied by %s, so %s = %s.", p.factor, p, p.formatExpanded()).IllustrateLine(p.buildGrid(2))
	return d.AddSolutionLine("%s %s. It should be %s.", d.Key(), reason, correct[errorIndex]).IllustrateLine(steps.RevealLines(errorIndex + 2))
}
