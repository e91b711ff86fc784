package earlynumber

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func definePartsAndWholes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "parts-and-wholes", Name: "Parts and wholes", Topic: item.AddSubtract, Year: 2,
		Description:    "Reads a bar picture, adds to find a whole, and takes away to find a part or a difference.",
		Prerequisites:  []item.SkillID{"subtract-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2N04", "2.NBT.B.5", "1.OA.B.4"),
		Misconceptions: []item.MisconceptionID{AddsWholeToPart, buggyrules.SmallerFromLarger},
		HomeActivity: "Count 20 pegs together. While your child looks away, hide some under a bowl. They count the part they can see and " +
			"work out the hidden part. Draw it as one bar in two parts, then swap roles.",
		GenerateLesson: generator.NewLesson(declarePartsAndWholesLesson),
	},
		generator.NewTemplateFrom("whole", "finding the whole", samplePartWhole, partWhole.generateWhole),
		generator.NewTemplateFrom("part", "finding a missing part", samplePartWhole, partWhole.generatePart),
		generator.NewTemplateFrom("difference", "finding how many more", samplePartWhole, partWhole.generateDifference),
		generator.NewTemplateFrom("calculation", "choosing to add or take away", samplePartWhole, partWhole.generateCalculationChoice),
	)
}

// partWhole is a whole in two parts.
type partWhole struct{ first, second int }

// unknownQuantity is the number of a partWhole that a question asks for.
type unknownQuantity int

const (
	unknownNone unknownQuantity = iota
	unknownWhole
	unknownFirst
)

// samplePartWhole stays within 20 at level 1. At level 3 the ones pass a multiple of ten.
func samplePartWhole(g *generator.Sampler) partWhole {
	if g.Level == 1 {
		second := g.SampleInt(3, 8)
		return partWhole{g.SampleInt(second+1, min(2*second+3, 20-second)), second}
	}
	c := forwards.sampleTensAndOnes(g)
	return partWhole{c.start, c.change}
}

func (p partWhole) computeWhole() int { return p.first + p.second }

// buildCalculation returns the calculation that gives unknown.
func (p partWhole) buildCalculation(unknown unknownQuantity) jumpCalculation {
	if unknown == unknownWhole {
		return jumpCalculation{p.first, p.second}
	}
	return jumpCalculation{p.computeWhole(), -p.second}
}

func formatLabel(number int, isUnknown bool) string {
	if isUnknown {
		return diagram.Unknown
	}
	return strconv.Itoa(number)
}

func (p partWhole) buildBar(unknown unknownQuantity) *diagram.BarModel {
	return diagram.NewBarModel("").AddPart(p.first, formatLabel(p.first, unknown == unknownFirst), diagram.Primary).
		AddPart(p.second, strconv.Itoa(p.second), diagram.Secondary).WithTotal(formatLabel(p.computeWhole(), unknown == unknownWhole))
}

// buildComparison returns the whole above the second part, so that the first part is their unknown difference.
func (p partWhole) buildComparison(longerName, shorterName string) *diagram.BarModel {
	return diagram.NewBarModel(longerName).AddPart(p.computeWhole(), strconv.Itoa(p.computeWhole()), diagram.Primary).
		AddRow(shorterName).AddPart(p.second, strconv.Itoa(p.second), diagram.Secondary).AddDifference(p.first, diagram.Unknown)
}

// explainOperation adds the hint, the scaffold and the solution line that choose the operation which gives unknown.
func (p partWhole) explainOperation(d *generator.Draft, unknown unknownQuantity) *generator.Draft {
	const scaffoldPrompt = "Do you add or take away?"
	bar := p.buildBar(unknown)
	if unknown == unknownWhole {
		return d.SetHint("%d and %d are the parts. The whole is both together.", p.first, p.second).
			SetChoiceScaffold(generator.ListOptions("Add", "Take away"), scaffoldPrompt).
			AddSolutionLine("The whole is missing, so {add|take away}.").IllustrateLine(bar.WithTone(0, 0, diagram.Highlighted).WithTone(0, 1, diagram.Highlighted))
	}
	return d.SetHint("%d is the whole, and %d is one part. Find the other part.", p.computeWhole(), p.second).
		SetChoiceScaffold(generator.ListOptions("Take away", "Add"), scaffoldPrompt).
		SetFeedback(buggyrules.SmallerFromLarger, "You need to take away all %d ones. That goes back past a ten.", p.second%10).
		AddSolutionLine("A part is missing, so {take away|add}.").IllustrateLine(bar.WithTone(0, 1, diagram.Removed))
}

// newQuestion starts a typed question for unknown, with its help and the skill's buggy answers to its calculation.
func (p partWhole) newQuestion(g *generator.Sampler, unknown unknownQuantity, prompt string) *generator.Draft {
	c := p.buildCalculation(unknown)
	d := g.NewTyped(strconv.Itoa(c.computeEnd()), "%s", prompt).SetDiagram(p.buildBar(unknown)).ApplyBuggyRules(c.String())
	return c.addJumpLines(p.explainOperation(d, unknown))
}

func (p partWhole) addSumAnswer(d *generator.Draft) *generator.Draft {
	return d.AddBuggyAnswer(AddsWholeToPart, strconv.Itoa(computeSumOfShown(p.computeWhole(), p.second))).
		SetFeedback(AddsWholeToPart, "Look at the bar. The missing piece is shorter than %d.", p.computeWhole())
}

func (p partWhole) generateWhole(g *generator.Sampler) *generator.Draft {
	return p.newQuestion(g, unknownWhole, "What is the whole?")
}

func (p partWhole) generatePart(g *generator.Sampler) *generator.Draft {
	return p.addSumAnswer(p.newQuestion(g, unknownFirst, "What is the missing part?"))
}

func (p partWhole) generateDifference(g *generator.Sampler) *generator.Draft {
	prompt := fmt.Sprintf("How many more is %d than %d?", p.computeWhole(), p.second)
	return p.addSumAnswer(p.newQuestion(g, unknownFirst, prompt)).SetDiagram(p.buildComparison("", "")).
		SetHint("%d and the gap together make %d.", p.second, p.computeWhole())
}

// newCalculationChoice starts a choice of the calculation that gives unknown. sumID is the misconception that adds the
// whole to a part.
func (p partWhole) newCalculationChoice(g *generator.Sampler, unknown unknownQuantity, sumID item.MisconceptionID, prompt string) *generator.Draft {
	c := p.buildCalculation(unknown)
	opposite := jumpCalculation{c.start, -c.change}
	other := jumpCalculation{p.second, -c.start}
	d := g.NewChoice(generator.ListOptions(c.String(), opposite.String(), other.String()), "%s", prompt).SetDiagram(p.buildBar(unknown))
	if unknown == unknownFirst {
		d.AddBuggyAnswer(sumID, opposite.String()).SetFeedback(sumID, "Adding makes more than %d. A part must be less than the whole.", c.start)
	}
	return p.explainOperation(d, unknown).AddSolutionLine("Choose %s. It makes %d.", c, c.computeEnd()).IllustrateLine(p.buildBar(unknownNone))
}

func (p partWhole) generateCalculationChoice(g *generator.Sampler) *generator.Draft {
	if p.first <= p.second {
		return nil
	}
	return p.newCalculationChoice(g, g.Pick(unknownWhole, unknownFirst), AddsWholeToPart, "Which one finds the missing number?")
}

func declarePartsAndWholesLesson(l *generator.LessonDraft) {
	p := partWhole{l.SampleInt(6, 7), l.SampleInt(2, 3)}
	generatePart := func(g *generator.Sampler) *generator.Draft { return samplePartWhole(g).generatePart(g) }
	generateWhole := func(g *generator.Sampler) *generator.Draft { return samplePartWhole(g).generateWhole(g) }
	l.AddMeaning("Two parts make a whole.").
		Explore("Tap to hide a number.",
			generator.NewView("Counters", diagram.NewTenFrames(p.first).Add(p.second, diagram.Secondary), "%d and %d make %d.", p.first, p.second, p.computeWhole()),
			generator.NewView("A bar", p.buildBar(unknownNone), "A bar shows the same thing. The whole is on top."),
			generator.NewView("Hide the whole", p.buildBar(unknownWhole), "Add the parts: %s = %d.", p.buildCalculation(unknownWhole), p.computeWhole()),
			generator.NewView("Hide a part", p.buildBar(unknownFirst), "Take away: %s = %d.", p.buildCalculation(unknownFirst), p.first)).
		AddLine("Add to find the whole. Take away to find a part.").
		AskAndConclude(generateWhole)

	l.Level = 2
	l.AddWorkedExample(generatePart)
	shown := partWhole{10 * l.SampleInt(3, 4), 10 * l.SampleInt(1, 2)}
	shown.addSumContrast(l.AddMisconception(AddsWholeToPart, "The whole is %d. One part is %d. Find the other part.", shown.computeWhole(), shown.second))
	l.Level = 1
	l.AddFadedExample(generateWhole, 1)
	l.Level = 2
	l.AddFadedExample(generatePart, 2)
}

// addSumContrast contrasts the first part with the sum of the whole and the second part.
func (p partWhole) addSumContrast(section *generator.SectionDraft) {
	whole := p.computeWhole()
	sum := computeSumOfShown(whole, p.second)
	buildClaim := func(part int, verb string) generator.Claim {
		bars := diagram.NewBarModel("").AddPart(whole, strconv.Itoa(whole), diagram.Primary).
			AddRow("").AddPart(p.second, strconv.Itoa(p.second), diagram.Secondary).AddPart(part, strconv.Itoa(part), diagram.Highlighted)
		return generator.NewClaim(bars, "I %s. It is %d.", verb, part)
	}
	section.Contrast(buildClaim(p.first, "took away"), buildClaim(sum, "added")).
		AddLine("%d is too long. The two bars must match.", sum).
		AddLine("%d + %d = %d, so it is %[2]d.", p.second, p.first, whole)
}
