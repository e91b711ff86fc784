package earlynumber

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// The two directions of a jump.
const (
	forwards  jumpDirection = 1
	backwards jumpDirection = -1
)

func defineAddToHundred() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-to-hundred", Name: "Adding within 100", Topic: item.AddSubtract, Year: 2,
		Description:    "Adds numbers such as 38 + 25 by jumping on the tens and then the ones.",
		Prerequisites:  []item.SkillID{"count-to-hundred", "facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M2N04", "2.NBT.B.5", "2.MD.B.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.JumpsTensAsOnes, buggyrules.CountsStartNumber, buggyrules.ForgetsCarry},
		HomeActivity: "Lay out a tape measure and clip a peg on a number below 50. Call out a number such as 23 to add. Your child moves " +
			"the peg ten at a time, then by ones, saying where it will land before each move.",
		GenerateLesson: generator.NewLesson(forwards.declareLesson),
	}, forwards.listTemplates("adding")...)
}

func defineSubtractToHundred() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "subtract-to-hundred", Name: "Taking away within 100", Topic: item.AddSubtract, Year: 2,
		Description:    "Takes away numbers such as 63 − 25 by jumping back the tens and then the ones.",
		Prerequisites:  []item.SkillID{"add-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2N04", "2.NBT.B.5", "2.MD.B.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.JumpsTensAsOnes, buggyrules.CountsStartNumber, buggyrules.SmallerFromLarger},
		HomeActivity: "Start with a peg on 99 on a tape measure. Take turns to roll a dice for the ones, and choose one or two tens to go with " +
			"it. Jump the peg back the tens, then the ones. The first to pass 20 wins.",
		GenerateLesson: generator.NewLesson(backwards.declareLesson),
	}, backwards.listTemplates("taking away")...)
}

// listTemplates returns the item templates of the skill. operationName starts the names of its parts.
func (direction jumpDirection) listTemplates(operationName string) []generator.ItemTemplate {
	return []generator.ItemTemplate{
		generator.NewTemplateFrom("tens", operationName+" tens", direction.sampleTens, jumpCalculation.generateResult),
		generator.NewTemplateFrom("ones", operationName+" ones past a ten", direction.sampleOnes, jumpCalculation.generateResult),
		generator.NewTemplateFrom("both", operationName+" tens and ones", direction.sampleTensAndOnes, jumpCalculation.generateResult).WithWeight(2),
		generator.NewTemplateFrom("jump", "finding the size of a jump", direction.sampleTensAndOnes, jumpCalculation.generateMissingJump),
	}
}

func (direction jumpDirection) declareLesson(l *generator.LessonDraft) {
	c := direction.build(20+l.SampleInt(2, 5), 20+l.SampleInt(3, 4))
	sign, ones, end := int(direction), c.computeSize()%10, c.computeEnd()
	afterTen, afterTens := c.start+10*sign, c.start+20*sign
	chart := diagram.NewNumberChart(21, 50).Circle(c.start)
	l.AddMeaning("Jump the tens, then the ones.").
		Explore(fmt.Sprintf("Work out %s. Tap each jump.", c),
			generator.NewView("One ten", chart.Shade(diagram.Highlighted, afterTen), "%d to %d. Only the tens digit changes.", c.start, afterTen),
			generator.NewView("Two tens", chart.Shade(diagram.Primary, afterTen).Shade(diagram.Highlighted, afterTens), "Another jump of ten lands on %d.", afterTens),
			generator.NewView("The ones", chart.Shade(diagram.Primary, afterTen, afterTens).Shade(diagram.Highlighted, digits.BuildSequence(afterTens+sign, sign, ones)...),
				"Now count %s %d. We land on %d.", c.formatDirection(), ones, end),
			generator.NewView("On a line", diagram.NewOpenLine(c.start, afterTen, afterTens, end).Jump(c.start, afterTen, afterTens, end), "%s = %d", c, end)).
		AddLine("Big jumps are quicker than counting by ones.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return direction.sampleTens(g).generateResult(g) })

	generateExample := func(g *generator.Sampler) *generator.Draft { return direction.sampleTensAndOnes(g).generateResult(g) }
	l.Level = item.MaxLevel
	l.AddWorkedExample(generateExample)

	tensCount := l.SampleInt(2, 3)
	tens := direction.build(30+l.SampleInt(4, 6), 10*tensCount)
	blocks := diagram.NewBlocks(tens.start)
	buildClaim := func(exponent, result int) generator.Claim {
		if direction == backwards {
			return generator.NewClaim(blocks.Remove(0, exponent, tensCount), "I took %s. It is %d.", formatPlaceCount(tensCount, exponent), result)
		}
		return generator.NewClaim(blocks.Add(0, exponent, tensCount), "I added %s. It is %d.", formatPlaceCount(tensCount, exponent), result)
	}
	l.AddMisconception(buggyrules.JumpsTensAsOnes, "What is %s?", tens).
		Contrast(buildClaim(1, tens.computeEnd()), buildClaim(0, direction.build(tens.start, tensCount).computeEnd())).
		AddLine("%d is %d tens, so the tens change.", tens.computeSize(), tensCount).
		AddLine("%s = %d", tens, tens.computeEnd())
	l.Level = 2
	l.AddFadedExamples(generateExample)
}
