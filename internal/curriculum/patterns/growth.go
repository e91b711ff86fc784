package patterns

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

// shapeDesign draws a pattern that grows by a constant amount.
type shapeDesign interface {
	toSequence() sequence
	buildStages(stages []int, captions []string, isMarked bool) diagram.Source
}

// growth is an increasing sequence of whole numbers whose rule is step × position + constant.
type growth struct {
	sequence
	// positionHeading and termHeading name the rows of its table. positionName is what a sentence calls a position.
	positionHeading, termHeading, positionName string
	// design draws the terms as counts of noun. It is nil if they are given in a table.
	design shapeDesign
	noun   string
}

func newTileGrowth(design tileDesign) growth {
	return growth{design.toSequence(), "Shape", "Squares", "shape number", design, "square"}
}

func newStickGrowth(design stickDesign) growth {
	return growth{design.toSequence(), "Shape", "Sticks", "shape number", design, "stick"}
}

// sampleShapeGrowth returns a pattern of squares or sticks. No design is at both the lowest and the highest level.
func sampleShapeGrowth(g *generator.Sampler) growth {
	if g.SampleOneIn(3) {
		return newStickGrowth(g.Pick(g.SelectByLevel(
			[]stickDesign{triangleSticks, squareSticks}, []stickDesign{triangleSticks, squareSticks, tentSticks}, []stickDesign{tentSticks, houseSticks, towerSticks})...))
	}
	design := tileDesign{step: g.SampleInt(g.SelectByLevel(2, 2, 3), g.SelectByLevel(3, 4, 5)), isTransposed: g.Level == 1 && g.SampleOneIn(2)}
	sampleHeight := func() int {
		return g.SampleMatching(1, g.SelectByLevel(4, 4, 5), func(n int) bool { return n != design.step })
	}
	if design.left = sampleHeight(); g.Level > 1 {
		design.right = sampleHeight()
	}
	return newTileGrowth(design)
}

func (p growth) buildShapes(detail shapeDetail) diagram.Source {
	positions := []int{1, 2, 3}
	return p.design.buildStages(positions, p.formatShapeCaptions(detail, p.noun, positions), detail == shapesMarked)
}

func (p growth) buildTable() *diagram.Table {
	return diagram.NewTable("").AddRow("%s|1|2|3", p.positionHeading).AddRow("%s|%s", p.termHeading, strings.Join(p.listTerms(3), "|")).WithRowHeadings()
}

// buildComparison returns the table with a row for the multiples of the step. lastColumn is empty, or holds the three
// cells of a further column.
func (p growth) buildComparison(lastColumn ...string) *diagram.Table {
	rows := []string{
		p.positionHeading + "|1|2|3",
		fmt.Sprintf("Times %d|%s", p.step, strings.Join(sequence{first: p.step, step: p.step}.listTerms(3), "|")),
		p.termHeading + "|" + strings.Join(p.listTerms(3), "|"),
	}
	table := diagram.NewTable("")
	for index, row := range rows {
		if len(lastColumn) > 0 {
			row += "|" + lastColumn[index]
		}
		table = table.AddRow("%s", row)
	}
	if len(lastColumn) > 0 {
		table = table.WithColumnTone(4, diagram.Highlighted)
	}
	return table.WithRowHeadings().AddArrow(diagram.EdgeLeft, 0, 1, fmt.Sprintf("× %d", p.step))
}

// buildRuleTable is buildComparison with both operations of the rule.
func (p growth) buildRuleTable(lastColumn ...string) *diagram.Table {
	return p.buildComparison(lastColumn...).AddArrow(diagram.EdgeLeft, 1, 2, formatSigned(p.computeConstant()))
}

func (p growth) buildTermTable(position int) *diagram.Table {
	return p.buildRuleTable(p.format(position), p.format(p.step*position), p.formatTerm(position))
}

// explainRule sets the question's diagram, and adds help that finds the step and then the constant.
func (p growth) explainRule(d *generator.Draft) *generator.Draft {
	var problem, steps diagram.Source
	if p.design == nil {
		table := p.buildTable()
		problem, steps = table, table.AddArrow(diagram.EdgeBottom, 1, 2, formatSigned(p.step)).AddArrow(diagram.EdgeBottom, 2, 3, formatSigned(p.step))
		d.SetHint("Find the jump from %d to %d. Then compare the pattern with that times table.", p.first, p.computeTerm(2)).
			SetScaffold(p.format(p.step), "How big is the jump from %d to %d?", p.first, p.computeTerm(2))
	} else {
		problem, steps = p.buildShapes(shapesNamed), p.buildShapes(shapesMarked)
		d.SetHint("Count the new %ss in shape 2. Then compare the pattern with that times table.", p.noun).
			SetScaffold(p.format(p.step), "How many more %ss does shape 2 have than shape 1?", p.noun)
	}
	constant := p.computeConstant()
	return d.SetDiagram(problem).
		AddSolutionLine("The pattern is %s. It goes up by {%d} each time.", p.formatTerms(3), p.step).IllustrateLine(steps).
		AddSolutionLine("Multiply the %s by %d to get %s. The pattern is always {%d} %s.", p.positionName, p.step,
			sequence{first: p.step, step: p.step}.formatTerms(3), intmath.Abs(constant), selectBySign(constant, "more", "less")).IllustrateLine(p.buildRuleTable())
}

// generateTerm asks prompt, whose key is the term at position.
func (p growth) generateTerm(g *generator.Sampler, position int, prompt string) *generator.Draft {
	return p.explainRule(g.NewTyped(p.formatTerm(position), "%s", prompt)).
		AddBuggyAnswer(ScalesFirstTerm, p.format(computeScaledFirstTerm(p.sequence, position))).
		SetFeedback(ScalesFirstTerm, "Test your way on the second number. Is it double %d?", p.first).
		AddBuggyAnswer(OmitsConstant, p.format(computeTermWithoutConstant(p.sequence, position))).
		SetFeedback(OmitsConstant, "Test your way on the first number. It gives %d, but the pattern starts at %d.", p.step, p.first).
		AddBuggyAnswer(AddsStepForEveryTerm, p.format(computeTermWithExtraStep(p.sequence, position))).
		SetFeedback(AddsStepForEveryTerm, "That is one jump too far. The first number is already %d, before any jump.", p.first).
		AddSolutionLine("For %d, the rule gives %d × %[1]d %[3]s = {%[4]s}.", position, p.step, formatSigned(p.computeConstant()), p.formatTerm(position)).
		IllustrateLine(p.buildTermTable(position))
}

// generatePosition asks prompt, whose key is position.
func (p growth) generatePosition(g *generator.Sampler, position int, prompt string) *generator.Draft {
	multiple, constant := p.step*position, p.computeConstant()
	flow := diagram.NewFlow(diagram.Unknown).AddStep(fmt.Sprintf("× %d", p.step), p.format(multiple)).
		AddStep(formatSigned(constant), p.formatTerm(position)).WithInverse(1, formatSigned(-constant))
	return p.explainRule(g.NewTyped(p.format(position), "%s", prompt)).
		AddSolutionLine("Work backwards through the rule: %s %s = {%d}.", p.formatTerm(position), formatSigned(-constant), multiple).IllustrateLine(flow).
		AddSolutionLine("The %s is %d ÷ %d = {%d}.", p.positionName, multiple, p.step, position).
		IllustrateLine(flow.WithInverse(0, fmt.Sprintf("÷ %d", p.step)).WithValue(0, p.format(position)))
}

// listRuleViews returns the views of an Explore step that lead from the shapes of p to its rule.
func (p growth) listRuleViews() []item.ModelView {
	return []item.ModelView{
		generator.NewView("Shapes", p.buildShapes(shapesNamed), "The shapes use %s %ss.", english.FormatList(p.listTerms(3)...), p.noun),
		generator.NewView("What is new", p.buildShapes(shapesMarked), "Each shape has one more group of %d %ss.", p.step, p.noun),
		generator.NewView("Times table", p.buildRuleTable(), "Shape 3 is 3 groups of %d, and %d extra. The extra never changes.", p.step, p.computeConstant()),
	}
}
