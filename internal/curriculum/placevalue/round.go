package placevalue

import (
	"slices"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRoundWhole() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "round-whole", Name: "Rounding whole numbers", Topic: item.PlaceValue, Year: 4,
		Description:    "Rounds to the nearest ten, hundred or thousand.",
		Prerequisites:  []item.SkillID{"number-line-whole"},
		Codes:          generator.ParseCodes("AC9M4N07", "3.NBT.A.1", "4.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{AlwaysRoundsDown, RoundsInStages},
		GenerateLesson: generator.NewLesson(declareRoundWholeLesson),
		HomeActivity: "Pick a price in a catalogue, such as $368. Ask which two hundreds it lies between, what is halfway, " +
			"and which hundred is closer. Do the same with tens.",
	},
		generator.NewTemplateFrom("round", "rounding to a given place", sampleRounding, rounding.generateQuestion).WithWeight(4),
		generator.NewTemplate("on-line", "rounding on a number line", generateRoundOnLine).AtLevels(1).WithWeight(2),
		generator.NewTemplate("which-rounds", "picking the number that rounds to a value", generateWhichRounds).AtLevels(2, 3),
	)
}

// rounding is a number n to be rounded to the nearest 10^power.
type rounding struct{ n, power int }

func sampleRounding(g *generator.Sampler) rounding {
	power := g.SelectByLevel(1, g.Pick(1, 2, 2, 2, 2), g.SampleInt(2, 3))
	unit := generator.Pow10(power)
	unitCount := g.SampleInt(1, g.SelectByLevel(29, 49, 99))
	if g.Level == item.MaxLevel && g.SampleOneIn(4) {
		unitCount += 9 - unitCount%10
	}
	// Numbers that round up, and those just below halfway, are the ones that expose the rounding misconceptions.
	remainder := g.Pick(g.SampleInt(1, unit-1), g.SampleInt(unit/2, unit-1), g.SampleInt(unit/2, unit-1), g.SampleInt(1, unit-1))
	if power > 1 && g.SampleInt(1, 20) <= 9 {
		remainder = unit/2 - sampleOffsetBelowHalfway(g, unit)
	}
	return rounding{unitCount*unit + remainder, power}
}

// sampleOffsetBelowHalfway returns an offset below unit/2 so small that rounding one place at a time would round up.
func sampleOffsetBelowHalfway(g *generator.Sampler, unit int) int { return g.SampleInt(1, unit/20) }

// roundInStages rounds to the nearest ten, then rounds that to the nearest hundred, and so on.
func (r rounding) roundInStages() int {
	staged := r.n
	for power := 1; power <= r.power; power++ {
		staged = digits.Round(staged, generator.Pow10(power))
	}
	return staged
}

func (r rounding) unit() int          { return generator.Pow10(r.power) }
func (r rounding) lowerMultiple() int { return r.n - r.n%r.unit() }
func (r rounding) halfway() int       { return r.lowerMultiple() + r.unit()/2 }
func (r rounding) nearest() int       { return digits.Round(r.n, r.unit()) }

func (r rounding) upperMultiple() int { return r.lowerMultiple() + r.unit() }

// buildLine returns the line between the multiples on each side of r.n, with r.n marked.
func (r rounding) buildLine() diagram.JumpLine {
	return diagram.NewLine(r.lowerMultiple(), r.upperMultiple(), r.unit()/10).WithEndLabels().Mark(r.n)
}

// buildRoundedLine returns the line with the distance from r.n to target shaded.
func (r rounding) buildRoundedLine(target int) diagram.JumpLine {
	return r.buildLine().WithHalfway().Shade(r.n, target).Highlight(target)
}

func (r rounding) explainMethod(d *generator.Draft) *generator.Draft {
	n, line := generator.FormatWholeNumber(r.n), r.buildLine()
	multiples, sides := digits.FormatEach(r.lowerMultiple(), r.upperMultiple()), []string{"before", "past"}
	d.SetModel(line.Hide(r.lowerMultiple()).Hide(r.upperMultiple())).
		AddSolutionLine("%s is between %s and {%s}.", n, multiples[0], multiples[1]).IllustrateLine(line).
		AddSolutionLine("Halfway is {%s}.", generator.FormatWholeNumber(r.halfway())).IllustrateLine(line.WithHalfway())
	if r.n >= r.halfway() {
		slices.Reverse(multiples)
		slices.Reverse(sides)
	}
	if r.n == r.halfway() {
		d.AddSolutionLine("%s is exactly halfway, and halfway rounds {up|down}.", n)
	} else {
		d.AddSolutionLine("%s is %s halfway.", n, formatChoiceBlank(sides...))
	}
	return d.IllustrateLine(line.WithHalfway().Shade(r.halfway(), r.nearest())).
		AddSolutionLine("So %s rounds to %s.", n, formatChoiceBlank(multiples...)).IllustrateLine(r.buildRoundedLine(r.nearest()))
}

func (r rounding) generateQuestion(g *generator.Sampler) *generator.Draft {
	n := generator.FormatWholeNumber(r.n)
	d := g.NewTyped(generator.FormatWholeNumber(r.nearest()), "Round %s to the nearest %s.", n, english.FormatPlaceName(r.power)).
		AddBuggyAnswer(AlwaysRoundsDown, generator.FormatWholeNumber(r.lowerMultiple())).
		SetFeedback(AlwaysRoundsDown, "That is the %s just below %s. Has %s reached halfway to the next one?", english.FormatPlaceName(r.power), n, n).
		SetHint("Find the %s on each side of %s. Then find halfway between them.", digits.FormatColumnName(r.power), n).
		SetScaffold(generator.FormatWholeNumber(r.halfway()), "Think of the %s on each side of %s. What number is halfway between them?",
			digits.FormatColumnName(r.power), n)
	r.explainMethod(d)
	if r.power > 1 && digits.At(r.n, r.power-1) == 4 {
		d.AddBuggyAnswer(RoundsInStages, generator.FormatWholeNumber(r.roundInStages())).
			SetFeedback(RoundsInStages, "Round just once, straight from %s. Is it before or after %s?", n, generator.FormatWholeNumber(r.halfway()))
	}
	return d
}

func generateRoundOnLine(g *generator.Sampler) *generator.Draft {
	r := sampleRounding(g)
	line := generator.NewNumberLineBetween(generator.FormatWholeNumber(r.lowerMultiple()), generator.FormatWholeNumber(r.lowerMultiple()+r.unit()), 10)
	return r.generateQuestion(g).SetDiagram(generator.AddArrow(line, r.n-r.lowerMultiple()))
}

func generateWhichRounds(g *generator.Sampler) *generator.Draft {
	r := sampleRounding(g)
	target, unit, half := r.nearest(), r.unit(), r.unit()/2
	justAbove, justBelow := target+g.SampleInt(half, unit-1), target-half-g.SampleInt(1, half-1)
	far := target + g.Pick(-1, 1)*(unit+g.SampleInt(1, half-1))
	if far < 0 {
		return nil
	}
	stagedRoundingDiffers := r.roundInStages() != target
	if stagedRoundingDiffers {
		justBelow = target - half - sampleOffsetBelowHalfway(g, unit)
	}
	d := g.NewChoice(digits.FormatEach(r.n, justAbove, justBelow, far), "Which number rounds to %s, to the nearest %s?",
		generator.FormatWholeNumber(target), english.FormatPlaceName(r.power))
	if stagedRoundingDiffers {
		d.AddBuggyAnswer(RoundsInStages, generator.FormatWholeNumber(justBelow)).
			SetFeedback(RoundsInStages, "Round just once, straight from %s. Has it reached halfway?", generator.FormatWholeNumber(justBelow))
	}
	if r.n < target {
		d.AddBuggyAnswer(AlwaysRoundsDown, generator.FormatWholeNumber(justAbove)).
			SetFeedback(AlwaysRoundsDown, "%s starts like %s, but it has reached halfway to the next %s.",
				generator.FormatWholeNumber(justAbove), generator.FormatWholeNumber(target), english.FormatPlaceName(r.power))
	}
	below, middle, above := generator.FormatWholeNumber(target-unit), generator.FormatWholeNumber(target), generator.FormatWholeNumber(target+unit)
	line := diagram.NewLine(target-unit, target+unit, half).WithLabelStep(unit)
	return d.SetModel(line).SetHint("Find the halfway numbers on each side of %s.", middle).
		SetScaffold(generator.FormatWholeNumber(target-half), "What number is halfway between %s and %s?", below, middle).
		AddSolutionLine("Halfway between %s and %s is {%s}.", below, middle, generator.FormatWholeNumber(target-half)).IllustrateLine(line.Mark(target-half)).
		AddSolutionLine("Halfway between %s and %s is {%s}.", middle, above, generator.FormatWholeNumber(target+half)).IllustrateLine(line.Mark(target-half, target+half)).
		AddSolutionLine("The whole numbers from %s to %s round to %s.", generator.FormatWholeNumber(target-half), generator.FormatWholeNumber(target+half-1), middle).
		IllustrateLine(line.Mark(target-half, target+half).Shade(target-half, target+half)).
		AddSolutionLine("Only %s is one of those.", generator.FormatWholeNumber(r.n)).IllustrateLine(line.Shade(target-half, target+half).Highlight(r.n))
}
