package earlynumber

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNumbersToThousand() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "numbers-to-thousand", Name: "Numbers to 1000", Topic: item.PlaceValue, Year: 2,
		Description:    "Reads, builds and writes numbers with hundreds, such as 305, and counts on past a hundred.",
		Prerequisites:  []item.SkillID{"count-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2N01", "2.NBT.A.1", "2.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{CountsBlocksAsOnes, KeepsTensDigit, buggyrules.DropsEmptyPlace, buggyrules.WritesAsHeard},
		HomeActivity: "Open a thick book at any page past 100. Your child reads the page number aloud and says the next one before you turn " +
			"the page. Then say a page, such as two hundred and six, for them to write and find.",
		GenerateLesson: generator.NewLesson(declareNumbersToThousandLesson),
	},
		generator.NewTemplateFrom("blocks", "counting hundreds, tens and ones", sampleThreeDigitNumeral, numeral.generateBlockCount),
		generator.NewTemplateFrom("build", "making a number with blocks", sampleThreeDigitNumeral, numeral.generateBuilding),
		generator.NewTemplateFrom("words", "writing a number from its name", sampleThreeDigitNumeral, numeral.generateFromWords),
		generator.NewTemplateFrom("hidden", "counting past a ten or a hundred", sampleThreeDigitStep, countingStep.generateHiddenNumber),
	)
}

// sampleThreeDigitNumeral has no zero at level 1. At level 3 it usually has one.
func sampleThreeDigitNumeral(g *generator.Sampler) numeral {
	hundreds, tens, ones := g.SampleInt(g.SelectByLevel(1, 2, 4), g.SelectByLevel(3, 6, 9)), g.SampleInt(1, 9), g.SampleInt(1, 9)
	switch {
	case g.Level == item.MaxLevel && g.SampleOneIn(2):
		tens = 0
	case g.Level > 1 && g.SampleOneIn(3):
		ones = 0
	}
	return numeral(100*hundreds + 10*tens + ones)
}

// sampleThreeDigitStep passes a ten, backwards too from level 2. At level 3 it usually passes a hundred.
func sampleThreeDigitStep(g *generator.Sampler) countingStep {
	hundreds := 100 * g.SampleInt(g.SelectByLevel(1, 2, 3), g.SelectByLevel(2, 6, 8))
	switch {
	case g.Level > 1 && g.SampleOneIn(3):
		return countingStep{hundreds + 10*g.SampleInt(1, 9), -1}
	case g.Level == item.MaxLevel:
		return countingStep{hundreds + 99, 1}
	}
	return countingStep{hundreds + 10*g.SampleInt(0, 8) + 9, 1}
}

func declareNumbersToThousandLesson(l *generator.LessonDraft) {
	n := numeral(200 + 10*l.SampleInt(3, 5) + l.SampleInt(6, 8))
	nineTens := diagram.NewBlocks(90).WithMaxExponent(2)
	l.AddMeaning("Ten tens make one hundred.").
		Explore("Tap to build a bigger number.",
			generator.NewView("10 tens", nineTens.Add(0, 1, 1), "One more rod makes 10 tens."),
			generator.NewView("Swap", diagram.NewBlocks(100), "Swap them for one flat. It is 100."),
			generator.NewView("2 flats", diagram.NewBlocks(200), "Count the flats: 100, 200."),
			generator.NewView("More", n.buildBlocks(), "%s make %d.", n.formatPlaces(), n)).
		AddLine("Write the hundreds, then the tens, then the ones.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return sampleThreeDigitNumeral(g).generateBuilding(g) })

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleThreeDigitNumeral(g).generateBlockCount(g) }
	l.AddWorkedExample(generateExample)
	addEmptyPlaceContrast(l, digits.FormatWords)
	l.AddFadedExamples(generateExample)
}

// addEmptyPlaceContrast adds the section that refutes buggyrules.DropsEmptyPlace, for a number that formatProblem names.
func addEmptyPlaceContrast(l *generator.LessonDraft, formatProblem func(number int) string) {
	hundreds, ones := l.SampleInt(2, 3), l.SampleInt(4, 8)
	number, collapsed := 100*hundreds+ones, 10*hundreds+ones
	l.AddMisconception(buggyrules.DropsEmptyPlace, "What number is %s?", formatProblem(number)).
		Contrast(
			generator.NewClaim(diagram.NewBlocks(number), "It is %d.", number),
			generator.NewClaim(diagram.NewBlocks(collapsed).WithMaxExponent(2), "It is %d.", collapsed)).
		AddLine("%d has no hundreds at all.", collapsed).
		AddLine("In %d, the zero keeps the empty tens place.", number)
}
