package earlynumber

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/placevalue"
)

func definePartitionNumbers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "partition-numbers", Name: "Splitting into hundreds, tens and ones", Topic: item.PlaceValue, Year: 2,
		Description:    "Splits 347 into 300 + 40 + 7 and joins it again, and knows what a zero digit does.",
		Prerequisites:  []item.SkillID{"numbers-to-thousand"},
		Codes:          generator.ParseCodes("AC9M2N02", "2.NBT.A.1", "2.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{placevalue.FaceValue, buggyrules.DropsEmptyPlace, buggyrules.WritesAsHeard},
		HomeActivity: "Write 300, 40 and 7 on strips of paper, and stack them with their right ends together to show 347. Pull them apart " +
			"and stack them again. Make more strips. What do you see when the tens strip is left out?",
		GenerateLesson: generator.NewLesson(declarePartitionNumbersLesson),
	},
		generator.NewTemplateFrom("join", "joining the parts of a number", samplePartitionedNumeral, numeral.generateJoining),
		generator.NewTemplateFrom("missing-part", "finding a missing part", samplePartitionedNumeral, numeral.generateMissingPart),
		generator.NewTemplateFrom("digit-value", "saying what a digit is worth", samplePartitionedNumeral, numeral.generateDigitValue),
	)
}

// samplePartitionedNumeral has no repeated digit. It has two digits at level 1, and at level 3 often a zero.
func samplePartitionedNumeral(g *generator.Sampler) numeral {
	values := g.SampleDistinct(3, 1, 9)
	if g.Level == 1 {
		values[0] = 0
	} else if g.Level == item.MaxLevel && !g.SampleOneIn(3) {
		values[g.Pick(1, 1, 2)] = 0
	}
	return numeral(100*values[0] + 10*values[1] + values[2])
}

func (n numeral) buildChart() diagram.PlaceValueChart {
	return diagram.NewPlaceValueChart(strconv.Itoa(int(n)))
}

func (n numeral) generateJoining(g *generator.Sampler) *generator.Draft {
	parts, exponent := digits.Expand(int(n)), n.leadingExponent()
	shownParts := parts
	if g.Level == item.MaxLevel {
		shownParts = g.Shuffle(parts...)
	}
	chart := n.buildChart().Hide(0, digits.BuildSequence(0, 1, exponent+1)...)
	d := g.NewTyped(strconv.Itoa(int(n)), "Join the parts. What number is it?").SetDisplay("%s", digits.Join(" + ", shownParts...)).SetModel(n.buildBlocks()).
		SetHint("Start with the biggest part, %d. Which place does it fill?", parts[0]).
		SetScaffold(strconv.Itoa(digits.At(int(n), exponent)), "How many %s make %d?", digits.FormatColumnName(exponent), parts[0]).IllustrateScaffold(chart)
	for ; exponent >= 0; exponent-- {
		digit, columnName := digits.At(int(n), exponent), digits.FormatColumnName(exponent)
		if digit == 0 {
			d.AddSolutionLine("There are no %s, so write {0}.", columnName)
		} else {
			d.AddSolutionLine("For %d, write {%d} in the %s place.", digit*generator.Pow10(exponent), digit, columnName)
		}
		d.IllustrateLine(n.buildChart().Hide(0, digits.BuildSequence(0, 1, exponent)...).HighlightColumn(exponent))
	}
	return n.addHeardAnswer(n.addEmptyPlaceAnswer(d)).AddSolutionLine("So %s = %d.", n.formatSum(), n)
}

// sampleLargePart returns a part of n that is worth at least ten.
func (n numeral) sampleLargePart(g *generator.Sampler) int {
	return g.Pick(slices.DeleteFunc(digits.Expand(int(n)), func(part int) bool { return part < 10 })...)
}

// explainPart adds the help that finds the value of the digit of n that is worth part.
func (n numeral) explainPart(d *generator.Draft, part int) *generator.Draft {
	exponent := digits.Count(part) - 1
	digit := digits.At(part, exponent)
	options := generator.ListOptions(digits.FormatColumnName(exponent), digits.FormatColumnName(3-exponent), "ones")
	return d.SetModel(n.buildBlocks()).AddBuggyAnswer(placevalue.FaceValue, strconv.Itoa(digit)).
		SetFeedback(placevalue.FaceValue, "The %d in %d does not count ones. Which place is it in?", digit, n).
		SetHint("Find the place of the %d in %d.", digit, n).IllustrateHint(n.buildChart().HighlightColumn(exponent)).
		SetChoiceScaffold(options, "What does the %d in %d count?", digit, n).
		AddSolutionLine("The %d counts {%s}.", digit, strings.Join(options, "|")).IllustrateLine(n.buildChart().HighlightColumn(exponent)).
		AddSolutionLine("%s = {%d}", formatPlaceCount(digit, exponent), part).IllustrateLine(n.buildBlocks().HighlightColumn(exponent))
}

func (n numeral) generateMissingPart(g *generator.Sampler) *generator.Draft {
	part, parts := n.sampleLargePart(g), digits.Expand(int(n))
	terms := digits.FormatEach(parts...)
	terms[slices.Index(parts, part)] = "□"
	if g.Level == item.MaxLevel {
		terms = g.Shuffle(terms...)
	}
	return n.explainPart(g.NewMissingNumber(strconv.Itoa(part), "%d = %s", n, strings.Join(terms, " + ")), part)
}

func (n numeral) generateDigitValue(g *generator.Sampler) *generator.Draft {
	part := n.sampleLargePart(g)
	return n.explainPart(g.NewTyped(strconv.Itoa(part), "What is the %d worth?", part/digits.GetLeadingPlaceValue(part)).SetDisplay("%d", n), part)
}

func declarePartitionNumbersLesson(l *generator.LessonDraft) {
	n := numeral(100*l.SampleInt(2, 3) + 10*l.SampleInt(4, 5) + l.SampleInt(6, 8))
	var views []item.ModelView
	for _, part := range digits.Expand(int(n)) {
		exponent := digits.Count(part) - 1
		views = append(views, generator.NewView(digits.FormatColumnHeading(exponent), n.buildBlocks().HighlightColumn(exponent).WithLabels(strconv.Itoa(int(n))),
			"The %d is worth %d.", digits.At(part, exponent), part))
	}
	l.Level = 2
	l.AddMeaning("A number splits into parts.").
		Explore("Tap each part of the number.", views...).
		AddLine("The parts add up to the number: %d = %s.", n, n.formatSum()).
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return samplePartitionedNumeral(g).generateDigitValue(g) })
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return samplePartitionedNumeral(g).generateJoining(g) })
	addEmptyPlaceContrast(l, func(number int) string { return numeral(number).formatSum() })
	l.AddFadedExamples(func(g *generator.Sampler) *generator.Draft { return samplePartitionedNumeral(g).generateMissingPart(g) })
}
