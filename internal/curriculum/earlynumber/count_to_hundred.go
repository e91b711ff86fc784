package earlynumber

import (
	"strconv"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineCountToHundred() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "count-to-hundred", Name: "Counting in tens and ones", Topic: item.PlaceValue, Year: 2,
		Description:    "Counts, builds and writes numbers to 100, and counts on or back past a ten.",
		Codes:          generator.ParseCodes("AC9M2N01", "1.NBT.A.1", "1.NBT.B.2"),
		Misconceptions: []item.MisconceptionID{ReversesDigits, CountsBlocksAsOnes, KeepsTensDigit},
		HomeActivity: "Tip out a handful of dry pasta and guess how many pieces there are. Make piles of ten, count the piles by tens, " +
			"then count on the loose pieces. Write the number. What is one more? One less?",
		GenerateLesson: generator.NewLesson(declareCountToHundredLesson),
	},
		generator.NewTemplateFrom("blocks", "counting tens and ones", sampleTwoDigitNumeral, numeral.generateBlockCount),
		generator.NewTemplateFrom("build", "making a number with blocks", sampleTwoDigitNumeral, numeral.generateBuilding),
		generator.NewTemplateFrom("words", "writing a number from its name", sampleTwoDigitNumeral, numeral.generateFromWords),
		generator.NewTemplateFrom("hidden", "counting on and back past a ten", sampleTwoDigitStep, countingStep.generateHiddenNumber),
	)
}

func sampleTwoDigitNumeral(g *generator.Sampler) numeral {
	return numeral(g.SampleNonRound(g.SelectByLevel(13, 31, 61), g.SelectByLevel(49, 79, 99)))
}

// sampleTwoDigitStep stays within a ten at level 1, passes one at level 2, and usually passes one backwards at level 3.
func sampleTwoDigitStep(g *generator.Sampler) countingStep {
	switch {
	case g.Level == 1:
		return countingStep{10*g.SampleInt(1, 6) + g.SampleInt(2, 8), 1}
	case g.Level == 2 || g.SampleOneIn(4):
		return countingStep{10*g.SampleInt(g.Level*2-2, 9) + 9, 1}
	}
	return countingStep{10 * g.SampleInt(2, 9), -1}
}

func declareCountToHundredLesson(l *generator.LessonDraft) {
	n := 10*l.SampleInt(2, 3) + l.SampleInt(4, 8)
	frames := diagram.NewTenFrames(n)
	l.AddMeaning("Tens make counting quick.").
		Explore("Tap to put the counters in tens.",
			generator.NewView("Loose", diagram.NewCounters(n), "So many! It is slow to count by ones."),
			generator.NewView("In tens", frames, "Count the full frames: %s.", digits.Join(", ", digits.BuildSequence(10, 10, n/10)...)),
			generator.NewView("Blocks", diagram.NewBlocks(n), "One rod is ten. Here are %s.", numeral(n).formatPlaces()),
			generator.NewView("Digits", diagram.NewPlaceValueChart(strconv.Itoa(n)), "We write %d.", n)).
		AddLine("The first digit counts tens. The next digit counts ones.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return sampleTwoDigitNumeral(g).generateBuilding(g) })

	l.Level = 2
	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleTwoDigitNumeral(g).generateBlockCount(g) }
	l.AddWorkedExample(generateExample)

	shown := 10*l.SampleInt(2, 4) + l.SampleInt(5, 7)
	l.AddMisconception(ReversesDigits, "Make %d with blocks.", shown).
		Contrast(
			generator.NewClaim(diagram.NewBlocks(shown), "I took %s.", numeral(shown).formatPlaces()),
			generator.NewClaim(diagram.NewBlocks(computeReversed(shown)), "I took %s.", numeral(computeReversed(shown)).formatPlaces())).
		AddLine("The tens come first. %d has %d tens.", shown, shown/10).
		AddLine("%d tens would make %d.", shown%10, computeReversed(shown))
	l.AddFadedExamples(generateExample)
}
