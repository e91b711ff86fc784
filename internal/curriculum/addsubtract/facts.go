package addsubtract

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAdditionFacts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "addition-facts", Name: "Adding and subtracting through ten", Topic: item.AddSubtract, Year: 3,
		Description:    "Uses pairs that make ten to work out 8 + 5 and 13 − 5, then 48 + 5 and 130 − 50.",
		Prerequisites:  []item.SkillID{"facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M3N03", "AC9M3A02", "2.OA.B.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.SmallerFromLarger, buggyrules.AddsForSubtraction, buggyrules.SubtractsForAddition, buggyrules.MultipliesForAddition},
		HomeActivity: "Cut an egg carton down to ten cups. Put in 8 buttons and hand over 5 more. Ask how many fill the " +
			"carton, and how many are left over. Try other pairs, then try without the carton.",
		GenerateLesson: generator.NewLesson(declareAdditionFactsLesson),
	},
		generator.NewTemplateFrom("up", "adding through a ten", sampleTenCrossing, tenCrossing.generateAddition).WithWeight(2),
		generator.NewTemplateFrom("down", "subtracting back through a ten", sampleTenCrossing, tenCrossing.generateSubtraction).WithWeight(2),
		generator.NewTemplate("make-round", "making up to a round number", generateComplement),
	)
}

// tenCrossing is an interval from low to high that contains multiple, a multiple of ten.
type tenCrossing struct{ low, multiple, high int }

func sampleTenCrossing(g *generator.Sampler) tenCrossing {
	distance := g.SampleInt(3, 9)
	distanceBelow := g.SampleInt(1, min(distance-1, g.SelectByLevel(5, 8, 8)))
	multiple, scale := 10*g.SelectByLevel(1, g.SampleInt(2, 5), g.SampleInt(6, 15)), 1
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		multiple, scale = 10*g.SampleInt(1, 4), 10
	}
	return tenCrossing{(multiple - distanceBelow) * scale, multiple * scale, (multiple - distanceBelow + distance) * scale}
}

func (c tenCrossing) distance() int      { return c.high - c.low }
func (c tenCrossing) distanceBelow() int { return c.multiple - c.low }
func (c tenCrossing) distanceAbove() int { return c.high - c.multiple }

// listAdditionModels returns the model of the addition at its start, at multiple, and at its end. Small numbers are on
// ten frames, and others on a number line.
func (c tenCrossing) listAdditionModels() [3]diagram.Source {
	if c.multiple == 10 {
		frames := diagram.NewTenFrames(c.low, c.distance())
		return [...]diagram.Source{frames, frames.Move(c.distanceBelow()), frames.Move(c.distanceBelow()).ClearMarks()}
	}
	return listJumpModels(c.low, c.multiple, c.high)
}

// listSubtractionModels is listAdditionModels for the subtraction.
func (c tenCrossing) listSubtractionModels() [3]diagram.Source {
	if c.multiple == 10 {
		frames := diagram.NewTenFrames(c.high)
		return [...]diagram.Source{frames, frames.Remove(c.distanceAbove()), frames.Remove(c.distance())}
	}
	return listJumpModels(c.high, c.multiple, c.low)
}

// listJumpModels returns a number line with one jump from start to end, then the jump to middle, then both jumps by
// way of middle. The number at end is hidden.
func listJumpModels(start, middle, end int) [3]diagram.Source {
	line := diagram.NewOpenLine(start, middle, end)
	return [...]diagram.Source{line.Jump(start, end).Hide(end), line.Jump(start, middle), line.Jump(start, middle).Jump(middle, end).Hide(end)}
}

func (c tenCrossing) generateAddition(g *generator.Sampler) *generator.Draft {
	models := c.listAdditionModels()
	return g.NewExpression(fmt.Sprintf("%d + %d", c.low, c.distance()), generator.FormatWholeNumber(c.high)).SetModel(models[0]).
		SetHint("Use part of the %d to get to %d. Then add the rest.", c.distance(), c.multiple).
		SetScaffold(generator.FormatWholeNumber(c.distanceBelow()), "%d + □ = %d", c.low, c.multiple).
		AddSolutionLine("%d needs {%d} more to make %d.", c.low, c.distanceBelow(), c.multiple).IllustrateLine(models[1]).
		AddSolutionLine("That uses %d of the %d. There is still {%d} to add.", c.distanceBelow(), c.distance(), c.distanceAbove()).IllustrateLine(models[2]).
		AddSolutionLine("So %d + %d = %s.", c.low, c.distance(), addition.formatBlankEquation(c.multiple, c.distanceAbove()))
}

func (c tenCrossing) generateSubtraction(g *generator.Sampler) *generator.Draft {
	models := c.listSubtractionModels()
	return g.NewExpression(fmt.Sprintf("%d − %d", c.high, c.distance()), generator.FormatWholeNumber(c.low)).SetModel(models[0]).
		SetFeedback(buggyrules.SmallerFromLarger, "Taking away %d goes back past %d. Should your answer be more or less than %d?", c.distance(), c.multiple, c.multiple).
		SetHint("Take away part of the %d to get back to %d. Then take away the rest.", c.distance(), c.multiple).
		SetScaffold(generator.FormatWholeNumber(c.distanceAbove()), "%d − □ = %d", c.high, c.multiple).
		AddSolutionLine("Take away {%d} to get from %d back to %d.", c.distanceAbove(), c.high, c.multiple).IllustrateLine(models[1]).
		AddSolutionLine("That uses %d of the %d. Take away {%d} more.", c.distanceAbove(), c.distance(), c.distanceBelow()).IllustrateLine(models[2]).
		AddSolutionLine("So %d − %d = %s.", c.high, c.distance(), subtraction.formatBlankEquation(c.multiple, c.distanceBelow()))
}

func generateComplement(g *generator.Sampler) *generator.Draft {
	target := g.SelectByLevel(20, 50, 100)
	start := g.SampleNonRound(1, target-11)
	nextTen := start - start%10 + 10
	line := diagram.NewOpenLine(start, nextTen, target)
	return g.NewMissingNumber(generator.FormatWholeNumber(target-start), "%d + □ = %d", start, target).
		SetModel(line.JumpAs(start, target, diagram.Unknown)).
		SetHint("Count from %d up to the next ten first. Then go on to %d.", start, target).
		IllustrateHint(line.JumpAs(start, nextTen, diagram.Unknown).JumpAs(nextTen, target, diagram.Unknown)).
		SetScaffold(generator.FormatWholeNumber(nextTen-start), "%d + □ = %d", start, nextTen).
		AddSolutionLine("From %d up to %d is {%d}.", start, nextTen, nextTen-start).IllustrateLine(line.Jump(start, nextTen).Mark(target)).
		AddSolutionLine("From %d up to %d is {%d}.", nextTen, target, target-nextTen).IllustrateLine(line.Jump(start, nextTen).Jump(nextTen, target)).
		AddSolutionLine("Add the jumps: %s.", addition.formatBlankEquation(nextTen-start, target-nextTen))
}
