package earlynumber

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// jumpCalculation is start + change within 100, worked by jumps on a number line. change is negative for a subtraction.
type jumpCalculation struct{ start, change int }

func (c jumpCalculation) computeEnd() int { return c.start + c.change }

func (c jumpCalculation) computeSize() int { return max(c.change, -c.change) }

// String returns the calculation: "34 + 25".
func (c jumpCalculation) String() string {
	if c.change < 0 {
		return fmt.Sprintf("%d − %d", c.start, -c.change)
	}
	return fmt.Sprintf("%d + %d", c.start, c.change)
}

func (c jumpCalculation) formatDirection() string {
	if c.change < 0 {
		return "back"
	}
	return "on"
}

// listStops returns the positions from start to the end. The tens are jumped first, one at a time if there are only a
// few and no ones. The ones stop at a multiple of ten that they pass.
func (c jumpCalculation) listStops() []int {
	const maxSingleTenCount = 4
	sign, tens, ones := cmp.Compare(c.change, 0), c.computeSize()/10, c.computeSize()%10
	if ones == 0 && tens <= maxSingleTenCount {
		return digits.BuildSequence(c.start, 10*sign, tens+1)
	}
	afterTens := c.start + 10*sign*tens
	stops := []int{c.start, afterTens}
	if nextTen := afterTens/10*10 + max(0, 10*sign); sign*(nextTen-afterTens) < ones {
		stops = append(stops, nextTen)
	}
	return slices.Compact(append(stops, c.computeEnd()))
}

// listJumps returns each jump between the stops.
func (c jumpCalculation) listJumps() (jumps []jumpCalculation) {
	stops := c.listStops()
	for index, stop := range stops[1:] {
		jumps = append(jumps, jumpCalculation{stops[index], stop - stops[index]})
	}
	return jumps
}

func (c jumpCalculation) buildEmptyLine() diagram.JumpLine {
	return diagram.NewOpenLine(c.listStops()...).Mark(c.start)
}

// buildQuestionLine returns the jumps, with no number where any of them lands.
func (c jumpCalculation) buildQuestionLine() diagram.JumpLine {
	line, stops := c.buildEmptyLine(), c.listStops()
	for _, stop := range stops[1:] {
		line = line.MarkAs(stop, "", diagram.Blank)
	}
	return line.Hide(c.computeEnd()).Jump(stops...)
}

// addJumpLines adds a solution line for each jump. The last states the end.
func (c jumpCalculation) addJumpLines(d *generator.Draft) *generator.Draft {
	line := c.buildEmptyLine()
	for index, jump := range c.listJumps() {
		instruction := fmt.Sprintf("Jump %s %d", c.formatDirection(), jump.computeSize())
		switch {
		case jump.computeSize() < 10 && jump.computeEnd() != c.computeEnd():
			instruction += " to reach a ten"
		case index > 0:
			instruction += " more"
		}
		line = line.Jump(jump.start, jump.computeEnd())
		d.AddSolutionLine("%s. %s = {%d}", instruction, jump, jump.computeEnd()).IllustrateLine(line)
	}
	return d
}

// formatJumpSizes returns the sum that splits the change: "20 + 5".
func (c jumpCalculation) formatJumpSizes() string {
	var sizes []int
	for _, jump := range c.listJumps() {
		sizes = append(sizes, jump.computeSize())
	}
	return digits.Join(" + ", sizes...)
}

// generateResult asks for the end of a calculation that has at least two jumps.
func (c jumpCalculation) generateResult(g *generator.Sampler) *generator.Draft {
	firstJump, size := c.listJumps()[0], c.computeSize()
	d := g.NewTyped(strconv.Itoa(c.computeEnd()), generator.ExpressionPrompt).SetDisplay("%s", c).SetModel(c.buildQuestionLine()).
		SetHint("Split %d into %s. Start at %d and jump %s.", size, c.formatJumpSizes(), c.start, c.formatDirection()).
		SetScaffold(strconv.Itoa(firstJump.computeEnd()), "What is %s?", firstJump).
		SetFeedback(buggyrules.ForgetsCarry, "%d ones and %d more go past a ten. Count that ten too.", c.start%10, size%10).
		SetFeedback(buggyrules.SmallerFromLarger, "You need to take away all %d ones. That goes back past a ten.", size%10)
	if ones := c.start%10 + c.change%10; ones < 0 || ones > 9 { // The rules about carrying and trading apply only then.
		d.ApplyBuggyRules(c.String())
	}
	if size < 10 {
		d.ApplyBuggyRule(buggyrules.CountsStartNumber, "%s", c).
			SetFeedback(buggyrules.CountsStartNumber, "That moves only %d. Count the jumps, not the %d where you start.", size-1, c.start)
	} else {
		d.ApplyBuggyRule(buggyrules.JumpsTensAsOnes, "%s", c).
			SetFeedback(buggyrules.JumpsTensAsOnes, "The %d in %d counts tens, not ones.", size/10, size)
	}
	return c.addJumpLines(d)
}

// generateMissingJump asks for the size of a change that has at least two jumps.
func (c jumpCalculation) generateMissingJump(g *generator.Sampler) *generator.Draft {
	jumps, end := c.listJumps(), c.computeEnd()
	line := c.buildEmptyLine().Mark(end)
	d := g.NewTyped(strconv.Itoa(c.computeSize()), "How big is the jump?").SetDiagram(line.JumpAs(c.start, end, diagram.Unknown)).
		SetHint("Jump %s by tens from %d. Stop before you pass %d.", c.formatDirection(), c.start, end).
		SetScaffold(strconv.Itoa(jumps[0].computeSize()), "How far is it from %d to %d?", c.start, jumps[0].computeEnd())
	for _, jump := range jumps {
		line = line.Jump(jump.start, jump.computeEnd())
		d.AddSolutionLine("From %d to %d is {%d}.", jump.start, jump.computeEnd(), jump.computeSize()).IllustrateLine(line)
	}
	return d.AddSolutionLine("Add the jumps: %s = {%d}.", c.formatJumpSizes(), c.computeSize())
}

// jumpDirection is 1 for addition or -1 for subtraction. Its methods sample calculations.
type jumpDirection int

// build returns the calculation between low and low + size.
func (direction jumpDirection) build(low, size int) jumpCalculation {
	if direction < 0 {
		return jumpCalculation{low + size, -size}
	}
	return jumpCalculation{low, size}
}

func (direction jumpDirection) sampleTens(g *generator.Sampler) jumpCalculation {
	size := 10 * g.SampleInt(g.SelectByLevel(2, 2, 3), g.SelectByLevel(2, 4, 4))
	return direction.build(g.SampleNonRound(11, 99-size), size)
}

// sampleOnes always passes a multiple of ten.
func (direction jumpDirection) sampleOnes(g *generator.Sampler) jumpCalculation {
	size := g.SampleInt(g.SelectByLevel(3, 4, 6), g.SelectByLevel(5, 7, 9))
	return direction.build(10*g.SampleInt(g.SelectByLevel(1, 2, 3), g.SelectByLevel(3, 6, 8))+g.SampleInt(11-size, 9), size)
}

// sampleTensAndOnes has ones that pass a multiple of ten only at level 3.
func (direction jumpDirection) sampleTensAndOnes(g *generator.Sampler) jumpCalculation {
	tens, ones := g.SampleInt(g.SelectByLevel(1, 2, 1), g.SelectByLevel(2, 4, 4)), g.SampleInt(2, 7)
	lowOnes := g.SampleInt(1, 9-ones)
	if g.Level == item.MaxLevel {
		ones = g.SampleInt(4, 9)
		lowOnes = g.SampleInt(11-ones, 9)
	}
	return direction.build(10*g.SampleInt(2, g.SelectByLevel(4, 9-tens, 8-tens))+lowOnes, 10*tens+ones)
}
