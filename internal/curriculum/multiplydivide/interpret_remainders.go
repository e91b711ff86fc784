package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineInterpretRemainders() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "interpret-remainders", Name: "What to do with a remainder", Topic: item.MultiplyDivide, Year: 5,
		Description:    "Decides from the story whether to round up, round down or share out what is left over.",
		Prerequisites:  []item.SkillID{"remainders", "tenths"},
		Codes:          generator.ParseCodes("AC9M5N07", "4.OA.A.3", "5.NF.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.AlwaysDropsRemainder, buggyrules.RemainderAsDecimal},
		HomeActivity: "Tell three stories for 14 ÷ 4: people getting into cars, muffins filling boxes, and dollars being shared. " +
			"Act each out with buttons, and ask why the three answers are different.",
		GenerateLesson: generator.NewLesson(declareInterpretRemaindersLesson),
	},
		generator.NewTemplateFrom("round-up", "stories that need one more group",
			sampleRemainderProblem, remainderProblem.generateRoundUp).WithWeight(3),
		generator.NewTemplateFrom("round-down", "stories where the remainder is left out",
			sampleRemainderProblem, remainderProblem.generateRoundDown).WithWeight(2),
		generator.NewTemplate("share-the-rest", "stories where the remainder is shared too", generateShareRemainder).AtLevels(2, 3).WithWeight(2),
	)
}

// remainderProblem is a word problem about putting objects into containers that each hold divisor of them. object and
// container are nouns for english.Pluralize.
type remainderProblem struct {
	inexactDivision
	object, container string
}

func sampleRemainderProblem(g *generator.Sampler) remainderProblem {
	division := sampleDivisionBy(g, g.SampleInt(g.SelectByLevel(3, 6, 4), g.SelectByLevel(5, 9, 9)))
	division.quotient = min(division.quotient, 13+division.quotient%24)
	return division.sampleProblem(g)
}

func (div inexactDivision) sampleProblem(g *generator.Sampler) remainderProblem {
	return g.Pick(
		remainderProblem{div, "camper", "cabin"}, remainderProblem{div, "guest", "table"}, remainderProblem{div, "muffin", "box|boxes"},
		remainderProblem{div, "photo", "page"}, remainderProblem{div, "seedling", "tray"}, remainderProblem{div, "orange", "bag"})
}

func (p remainderProblem) formatContainer() string  { return english.Pluralize(1, p.container) }
func (p remainderProblem) formatContainers() string { return english.Pluralize(2, p.container) }

func (p remainderProblem) formatStory() string {
	return fmt.Sprintf("There are %s. Each %s has room for %d.", english.FormatCount(p.dividend(), p.object), p.formatContainer(), p.divisor)
}

// newRoundedUpPlates returns the full groups and one more plate, which holds the remainder. The plates are numbered.
func (div inexactDivision) newRoundedUpPlates() diagram.CounterGroups {
	plates := diagram.NewGroups(div.quotient, div.divisor)
	plates.Groups = append(plates.Groups, diagram.NewGroups(1, div.remainder).Groups...)
	return plates.WithTone(diagram.Highlighted, div.quotient, 1).WithLabels(listRunningTotals(1, div.quotient+1)...)
}

// newNumberedPlates returns the full groups, numbered, with the remainder in remainderTone.
func (div inexactDivision) newNumberedPlates(remainderTone diagram.Tone) diagram.CounterGroups {
	return div.newPlates(remainderTone).WithLabels(listRunningTotals(1, div.quotient)...)
}

// generateQuestion starts a question whose help divides. The caller adds the lines that interpret the remainder.
func (p remainderProblem) generateQuestion(g *generator.Sampler, key int, question string) *generator.Draft {
	objects := english.Pluralize(2, p.object)
	d := g.NewTyped(generator.FormatWholeNumber(key), "%s %s", p.formatStory(), question).
		SetHint("Work out %s. Then decide what happens to any %s left over.", p.formatExpression(), objects).
		SetScaffold(generator.FormatWholeNumber(p.remainder), "Divide first. What is the remainder when %d is divided by %d?", p.dividend(), p.divisor).
		AddBuggyAnswer(buggyrules.AlwaysDropsRemainder, generator.FormatWholeNumber(p.quotient)).
		AddSolutionLine("Divide: %s = %d r {%d}.", p.formatExpression(), p.quotient, p.remainder)
	if columns := diagram.NewColumns(p.toShortDivision()); p.isTableFact() {
		p.setCounterModel(d).IllustrateLine(p.newPlates(diagram.Primary))
	} else {
		d.SetModel(columns).IllustrateLine(columns.WithAllSteps())
	}
	d.AddSolutionLine("That is %d full %s, with %s left over.", p.quotient, p.formatContainers(), english.FormatCount(p.remainder, p.object))
	return p.illustrateWithPlates(d, p.newNumberedPlates(diagram.Highlighted))
}

// illustrateWithPlates illustrates the last solution line, unless the quotient is too large for plates.
func (p remainderProblem) illustrateWithPlates(d *generator.Draft, plates diagram.CounterGroups) *generator.Draft {
	if p.isTableFact() {
		d.IllustrateLine(plates)
	}
	return d
}

func (p remainderProblem) generateRoundUp(g *generator.Sampler) *generator.Draft {
	d := p.generateQuestion(g, p.quotient+1, fmt.Sprintf("How many %s are needed for all of them?", p.formatContainers())).
		SetFeedback(buggyrules.AlwaysDropsRemainder, "%d %s have room for only %d. What about the rest?", p.quotient, p.formatContainers(), p.product()).
		SetBareQuestion(generator.RoundUpPrompt, p.formatExpression()).
		AddSolutionLine("There must be room for every %s, so round up. {%d} %s are needed.", p.object, p.quotient+1, p.formatContainers())
	return p.illustrateWithPlates(d, p.newRoundedUpPlates())
}

func (p remainderProblem) generateRoundDown(g *generator.Sampler) *generator.Draft {
	d := p.generateQuestion(g, p.quotient, fmt.Sprintf("How many %s can be completely filled?", p.formatContainers())).
		SetBareQuestion(generator.RoundDownPrompt, p.formatExpression()).
		AddSolutionLine("Only full %s count, so round {down|up}.", p.formatContainers())
	return p.illustrateWithPlates(d, p.newNumberedPlates(diagram.Removed)).AddSolutionLine("So %d %s can be filled.", p.quotient, p.formatContainers())
}

// formatShare returns the decimal form of dividend ÷ divisor, which must end within two places.
func formatShare(dividend, divisor int) string {
	return generator.FormatDecimal(100*dividend/divisor, 2)
}

// newCutRope returns a rope of dividend() metres in divisor equal pieces, each with pieceLabel.
func (div inexactDivision) newCutRope(pieceLabel string) *diagram.BarModel {
	return diagram.NewBarModel("").AddUnits(div.divisor, div.dividend(), pieceLabel, diagram.Primary).WithTotal(fmt.Sprintf("%d m", div.dividend()))
}

func generateShareRemainder(g *generator.Sampler) *generator.Draft {
	pieceCount := g.Pick(g.SelectByLevel([]int{2}, []int{2, 5}, []int{4, 4, 5})...)
	div := inexactDivision{pieceCount, g.SampleInt(2, g.SelectByLevel(6, 6, 9)), g.SampleInt(1, pieceCount-1)}
	key, fractionalPart := formatShare(div.dividend(), pieceCount), formatShare(div.remainder, pieceCount)
	// A bar's sizes count units of 1/pieceCount metre.
	wholeMetres := diagram.NewBarModel("").AddUnits(pieceCount, div.quotient*pieceCount, fmt.Sprintf("%d m", div.quotient), diagram.Primary)
	total := fmt.Sprintf("%d m", div.dividend())
	return g.NewTyped(key, "A rope is %d m long. All of it is cut into %d equal pieces. How long is each piece?", div.dividend(), pieceCount).
		SetUnit("m").ApplyBuggyRules(div.formatExpression()).SetModel(div.newCutRope(diagram.Unknown)).
		SetBareQuestion("Work it out. Give your answer as a decimal.", div.formatExpression()).
		AddBuggyAnswer(buggyrules.AlwaysDropsRemainder, generator.FormatWholeNumber(div.quotient)).
		SetFeedback(buggyrules.AlwaysDropsRemainder, "That uses only %d m. The rest of the rope can be shared too.", div.product()).
		SetHint("Work out %s in whole metres. Then share what is left among the %d pieces too.", div.formatExpression(), pieceCount).
		SetScaffold(generator.FormatWholeNumber(div.remainder), "Share the whole metres first. What is the remainder when %d is divided by %d?", div.dividend(), pieceCount).
		AddSolutionLine("Share the whole metres: %s = %d r {%d}.", div.formatExpression(), div.quotient, div.remainder).
		IllustrateLine(wholeMetres.AddPart(div.remainder*pieceCount, fmt.Sprintf("%d m", div.remainder), diagram.Highlighted).WithTotal(total)).
		AddSolutionLine("Rope can be cut, so share the last %d m too: %s = %s = {%s}.",
			div.remainder, formatDivision(div.remainder, pieceCount), generator.FormatFraction(div.remainder, pieceCount), fractionalPart).
		IllustrateLine(wholeMetres.AddUnits(pieceCount, div.remainder, fractionalPart+" m", diagram.Highlighted).WithTotal(total)).
		AddSolutionLine("Each piece is %d + %s = {%s} m long.", div.quotient, fractionalPart, key).IllustrateLine(div.newCutRope(key + " m"))
}
