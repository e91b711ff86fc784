package fractions

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineNameFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "name-fractions", Name: "Naming fractions", Topic: item.Fractions, Year: 3,
		Description:    "Writes the fraction for part of a shape or a group, such as 3/5 for three parts out of five.",
		Prerequisites:  []item.SkillID{"unit-fractions"},
		Codes:          generator.ParseCodes("AC9M3N02", "3.NF.A.1"),
		Misconceptions: []item.MisconceptionID{PartToPart},
		HomeActivity: "Put out a handful of pegs or socks in two colours. Ask: how many altogether, and what fraction is each colour? " +
			"Then swap: name a fraction, such as 3/8, and let your child build it.",
		GenerateLesson: generator.NewLesson(declareNameFractionsLesson),
	},
		generator.NewTemplateFrom("bar", "writing the shaded fraction", sampleGradedProper, fraction.generateShadedBar).AtLevels(1, 2).WithWeight(2),
		generator.NewTemplate("choose", "picking the shaded fraction", generateShadedChoice),
		generator.NewTemplateFrom("unshaded", "naming the unshaded fraction", sampleGradedProper, fraction.generateUnshadedBar).AtLevels(2, 3),
		generator.NewTemplate("group", "naming a fraction of a group", generatePartOfGroup),
	)
}

func sampleGradedProper(g *generator.Sampler) fraction {
	return sampleProper(g, sampleGradedDenominator(g))
}

// partOfWhole is a fraction of the objects that have attribute: for example, of the "equal parts" that are "shaded".
type partOfWhole struct {
	fraction
	objectName, attribute string
	// wholeDiagram counts all the objects, and partDiagram those that have attribute.
	wholeDiagram, partDiagram diagram.Source
}

// generateNaming returns a question that has no prompt, and whose last solution line has no diagram.
func (p partOfWhole) generateNaming(g *generator.Sampler) *generator.Draft {
	return g.NewTyped(p.String(), "").
		AddBuggyAnswer(PartToPart, generator.FormatFraction(p.numerator, p.denominator-p.numerator)).
		SetFeedback(PartToPart, "Check the number below the line. It counts all the %s, even those that are %s.", p.objectName, p.attribute).
		SetHint("Count all the %s, including the %d that %s %s. The total goes below the line.",
			p.objectName, p.numerator, english.Pluralize(p.numerator, "is|are"), p.attribute).
		SetScaffold(generator.FormatWholeNumber(p.denominator), "How many %s are there altogether?", p.objectName).
		AddSolutionLine("There are {%d} %s altogether. That number goes below the line.", p.denominator, p.objectName).IllustrateLine(p.wholeDiagram).
		AddSolutionLine("%s %s. That number goes above the line.", english.FormatCount(p.numerator, "of them is|of them are"), p.attribute).IllustrateLine(p.partDiagram).
		AddSolutionLine("So the fraction is {%s}.", p.fraction)
}

// generateBarNaming asks for f, the fraction of bar that has attribute. Those parts start at index start.
func (f fraction) generateBarNaming(g *generator.Sampler, bar diagram.Bar, start int, attribute string) *generator.Draft {
	return partOfWhole{f, "equal parts", attribute, numberParts(bar, 0, f.denominator), numberParts(bar, start, f.numerator)}.generateNaming(g).
		IllustrateLine(bar.AddBrace(start, f.numerator, f.String())).
		SetPrompt("What fraction of the bar is %s?", attribute).SetDiagram(bar)
}

func (f fraction) generateShadedBar(g *generator.Sampler) *generator.Draft {
	return f.generateBarNaming(g, f.toBar(), 0, "shaded")
}

func (f fraction) generateUnshadedBar(g *generator.Sampler) *generator.Draft {
	shadedCount := f.denominator - f.numerator
	return f.generateBarNaming(g, generator.NewBar(shadedCount, f.denominator), shadedCount, "not shaded")
}

func generateShadedChoice(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateShading(g)
	}
	f := sampleGradedProper(g)
	return f.generateShadedBar(g).ConvertToChoice(4, f.reciprocal().String(), generator.FormatFraction(f.denominator-f.numerator, f.denominator))
}

// generateShading asks for a fraction of a bar or a circle to be shaded.
func generateShading(g *generator.Sampler) *generator.Draft {
	denominator := g.Pick(g.SelectByLevel([]int{4, 5, 6}, []int{6, 8}, []int{8})...)
	f := fraction{g.SampleInt(2, denominator-1), denominator}
	if g.SampleOneIn(2) {
		return f.generateBarShading(g)
	}
	return f.explainShading(g.NewCircleShading(f.String(), 1, denominator, "Shade this fraction of the circle."), "circle", generator.NewCircleDiagram)
}

func (f fraction) generateBarShading(g *generator.Sampler) *generator.Draft {
	return f.explainShading(g.NewBarShading(f.String(), 1, f.denominator, "Shade this fraction of the bar."), "bar", generator.NewBarDiagram)
}

// explainShading sets the display and the help of d, which asks for f to be shaded on the shapes that newDiagram draws.
func (f fraction) explainShading(d *generator.Draft, shapeName string, newDiagram func(...diagram.Bar) diagram.Diagram) *generator.Draft {
	unit := fraction{1, f.denominator}
	return d.SetDisplay("%s", f).
		SetHint("The %d below the line counts the parts in one whole. The number above says how many to shade.", f.denominator).
		SetScaffold(unit.String(), "What fraction of a whole %s is one part?", shapeName).
		AddSolutionLine("A whole %s has %d equal parts, so each part is {%s}.", shapeName, f.denominator, unit).
		IllustrateLine(newDiagram(generator.NewBar(0, f.denominator).WithPartLabel(unit.String()))).
		AddSolutionLine("Shade %d of those parts to show %s.", f.numerator, f).IllustrateLineWithKey()
}

// generateGroupShading asks for a fraction of as many counters as its denominator to be shaded.
func generateGroupShading(g *generator.Sampler) *generator.Draft {
	columnCount := g.SampleInt(3, 4)
	f := fraction{g.SampleInt(2, 2*columnCount-1), 2 * columnCount}
	return g.NewCounterShading(f.numerator, 2, columnCount, "Shade %s of the %d counters.", f, f.denominator).
		SetHint("The %d below the line counts all the counters. The number above it says how many to shade.", f.denominator).
		SetScaffold(generator.FormatFraction(1, f.denominator), "What fraction of the group is one counter?").
		AddSolutionLine("There are %d counters, so each is {1/%[1]d} of the group.", f.denominator).IllustrateLine(diagram.NewFractionOfSet(1, f.denominator)).
		AddSolutionLine("Shade any %d of them to show %s.", f.numerator, f).IllustrateLineWithKey()
}

// generateGroupNaming is partOfWhole.generateNaming on a model with a counter for each object.
func (f fraction) generateGroupNaming(g *generator.Sampler, objectName, attribute string) *generator.Draft {
	counters := diagram.NewFractionOfSet(f.numerator, f.denominator)
	return partOfWhole{f, objectName, attribute, counters.WithLooseTone(diagram.Highlighted, f.denominator), counters}.generateNaming(g).SetModel(counters)
}

// generatePaintedGroup states the size of the whole group.
func (f fraction) generatePaintedGroup(g *generator.Sampler) *generator.Draft {
	objectName := g.Pick("blocks", "rocks", "shells", "sticks", "pegs")
	return f.generateGroupNaming(g, objectName, "painted").
		SetPrompt("%s has %d %s and paints %d of them. What fraction of the %[3]s are painted?", g.SampleName(), f.denominator, objectName, f.numerator)
}

func generatePartOfGroup(g *generator.Sampler) *generator.Draft {
	f := sampleProper(g, max(sampleGradedDenominator(g), 3))
	switch {
	case g.Level == 1 && g.SampleOneIn(2):
		return generateGroupShading(g)
	case g.Level == 1:
		return f.generatePaintedGroup(g)
	}
	// The attributes are not colours, which would contradict the tones of the counters.
	type collection struct{ noun, attribute, otherAttribute string }
	c := g.Pick(collection{"sock", "striped", "plain"}, collection{"bead", "wooden", "glass"}, collection{"shell", "smooth", "spiky"},
		collection{"peg", "plastic", "wooden"}, collection{"button", "round", "square"})
	groups := g.Shuffle(english.FormatCount(f.numerator, c.attribute+" "+c.noun), english.FormatCount(f.denominator-f.numerator, c.otherAttribute+" "+c.noun))
	return f.generateGroupNaming(g, c.noun+"s", c.attribute).
		SetPrompt("%s has %s. What fraction of the %ss are %s?", g.SampleName(), english.FormatList(groups...), c.noun, c.attribute)
}
