package placevalue

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// sampleLessonNumber returns a three-digit number with distinct digits from 2 to 6, so that its blocks are easy to count.
func sampleLessonNumber(g *generator.Sampler) int {
	sampled := g.SampleDistinct(3, 2, 6)
	return 100*sampled[0] + 10*sampled[1] + sampled[2]
}

// clearDigit returns n with a zero at 10^power.
func clearDigit(n, power int) int { return n - digits.At(n, power)*generator.Pow10(power) }

// addBlockQuestion adds a step that asks for n, which has three digits, to be built, and a line that shows it.
func addBlockQuestion(section *generator.SectionDraft, n int, prompt, hint string) {
	section.Ask(func(g *generator.Sampler) *generator.Draft {
		return g.NewBlockBuilding(generator.FormatWholeNumber(n), 2, 0, "%s", prompt).SetHint("%s", hint)
	}).AddLine("%s make %d.", english.FormatList(describePlaces(n)...), n).Illustrate(buildLabelledBlocks(n))
}

func declarePlaceValueLesson(l *generator.LessonDraft) {
	digit := l.SampleInt(2, 5)
	var views []item.ModelView
	for power, blockDescription := range []string{"A small cube is a one.", "A rod is 10 small cubes.", "A flat is 10 rods."} {
		value := digit * generator.Pow10(power)
		views = append(views, generator.NewView(formatUnits(digit, power), buildBlocks(value).WithMaxExponent(2),
			"%s %s = %d", blockDescription, formatUnits(digit, power), value))
	}
	meaning := l.AddMeaning("We write numbers with the digits 0 to 9.").
		Explore(fmt.Sprintf("Move the digit %d to each place. Watch the blocks.", digit), views...).
		AddLine("A digit’s place tells you what it is worth.")
	n := sampleLessonNumber(l.Sampler)
	addBlockQuestion(meaning, n, fmt.Sprintf("Make %d with blocks.", n), fmt.Sprintf("Start with %s.", describePlaces(n)[0]))

	findValue := func(g *generator.Sampler) *generator.Draft {
		return generateDigitValueOf(g, sampleLessonNumber(g), g.SampleInt(1, 2))
	}
	joinParts := func(g *generator.Sampler) *generator.Draft {
		total := clearDigit(sampleLessonNumber(g), 1)
		return generateSumOfParts(g, total, digits.Expand(total))
	}
	l.AddWorkedExample(findValue)
	l.AddWorkedExample(joinParts)

	digit = l.SampleInt(4, 6)
	withoutTens := l.Pick(203, 302, 201, 301)
	n = withoutTens + 10*digit
	l.AddMisconception(FaceValue, "What is the %d worth in %d?", digit, n).
		Contrast(
			generator.NewClaim(buildBlocks(n).HighlightColumn(1), "It counts tens. It is worth %d.", 10*digit),
			generator.NewClaim(buildBlocks(withoutTens).Add(0, 0, digit), "It says %d, so it is worth %d.", digit, digit)).
		AddLine("If the %d meant %[1]d ones, the number would be %d, not %d.", digit, withoutTens+digit, n).
		AddLine("To make %d, you need %d tens. That is %d.", n, digit, 10*digit)

	l.AddFadedExample(joinParts, 1)
	l.AddFadedExample(findValue, 2)
}

func declareNumbersInWordsLesson(l *generator.LessonDraft) {
	n := sampleLessonNumber(l.Sampler)
	var views []item.ModelView
	for index, value := range []int{n - n%100, n - n%10, n, clearDigit(n, 1)} {
		label := [...]string{"Hundreds", "Add tens", "Add ones", "Take the tens away"}[index]
		views = append(views, generator.NewView(label, buildLabelledBlocks(value), "We say “%s”.", digits.FormatWords(value)))
	}
	meaning := l.AddMeaning("We say a number one place at a time.").
		Explore("Change the blocks. Say each number out loud.", views...).
		AddLine("We do not say an empty place, but we write 0 in it.")
	n = clearDigit(sampleLessonNumber(l.Sampler), 0)
	addBlockQuestion(meaning, n, fmt.Sprintf("Make %s with blocks.", digits.FormatWords(n)), fmt.Sprintf("“%s” is %s.", digits.FormatWords(n%100), formatPart(n%100)))

	writeDigits := func(g *generator.Sampler) *generator.Draft {
		return generateWordsToDigits(g, clearDigit(sampleLessonNumber(g), 1))
	}
	l.AddWorkedExample(writeDigits)
	l.Level = 2
	l.AddWorkedExample(levelDigitCounts{3, 4, 5}.generateToWords)
	l.Level = 1

	hundredCount, oneCount := l.SampleInt(2, 3), l.SampleInt(4, 9)
	n, concatenated := 100*hundredCount+oneCount, 1000*hundredCount+oneCount
	l.AddMisconception(buggyrules.WritesAsHeard, "Write %s in digits.", digits.FormatWords(n)).
		Contrast(
			generator.NewClaim(buildChart(n).WithColumns(3, 0).HighlightColumn(2), "I wrote one digit in each place: %d.", n),
			generator.NewClaim(buildChart(concatenated).HighlightColumn(3), "I wrote %d and then %d: %d.", 100*hundredCount, oneCount, concatenated)).
		AddLine("%d is %s.", concatenated, digits.FormatWords(concatenated)).
		AddLine("The %d must be in the hundreds place: %d.", hundredCount, n)

	l.AddFadedExample(writeDigits, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateWordsToDigits(g, clearDigit(sampleLessonNumber(g), g.SampleInt(0, 1)))
	}, 2)
}

func declareLargeNumbersLesson(l *generator.LessonDraft) {
	digit := l.SampleInt(2, 9)
	var placeViews []item.ModelView
	for power := 3; power <= 6; power++ {
		value := digit * generator.Pow10(power)
		placeViews = append(placeViews, generator.NewView(digits.FormatColumnHeading(power), buildChart(value).WithColumns(6, 0).HighlightColumn(power),
			"%s is %s.", generator.FormatWholeNumber(value), digits.FormatWords(value)))
	}
	l.AddMeaning("The places keep going.").
		Explore(fmt.Sprintf("Move the %d left, one place at a time.", digit), placeViews...).
		AddLine("Each place is worth 10 times the place on its right.").
		AddLine("A million is a thousand thousands.")

	digitCounts := levelDigitCounts{5, 6, 7}
	l.Level = item.MaxLevel
	n := digitCounts.sampleDistinctDigits(l.Sampler)
	var periodViews []item.ModelView
	for index, period := range splitPeriods(n) {
		power := 6 - 3*index
		chart := buildChart(n).WithTone(diagram.Highlighted, 0, digits.BuildSequence(power, 1, digits.Count(period)-power)...)
		periodViews = append(periodViews, generator.NewView(digits.FormatColumnHeading(power), chart, "Say “%s”.", digits.FormatWords(period)))
	}
	l.AddMeaning("Spaces split a large number into groups.").SetDisplay("%s", generator.FormatWholeNumber(n)).
		Explore("Read one group at a time.", periodViews...).
		AddLine("Every group after the first has three digits.")

	l.Level = 1
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return generateDigitValueOf(g, levelDigitCounts{6, 6, 6}.sampleDistinctDigits(g), g.SampleInt(4, 5))
	})
	writeDigits := func(g *generator.Sampler) *generator.Draft {
		return generateWordsToDigits(g, clearDigit(digitCounts.sampleDistinctDigits(g), g.SampleInt(1, 2)))
	}
	l.AddWorkedExample(writeDigits)

	n = clearDigit(digitCounts.sampleDistinctDigits(l.Sampler), 2)
	withoutZero := n/1000*100 + n%100
	l.AddMisconception(buggyrules.DropsEmptyPlace, "Write %s in digits.", digits.FormatWords(n)).
		Contrast(
			generator.NewClaim(buildPlaceholderChart(n), "A zero holds the hundreds place: %s.", generator.FormatWholeNumber(n)),
			generator.NewClaim(buildChart(withoutZero).WithColumns(4, 0), "I wrote %d and then %d: %d.", n/1000, n%100, withoutZero)).
		AddLine("%d has only %s, not %d.", withoutZero, formatUnits(withoutZero/1000, 3), n/1000).
		AddLine("Three digits must follow the thousands: %s.", generator.FormatWholeNumber(n))

	l.AddFadedExample(writeDigits, 1)
	l.Level = 2
	l.AddFadedExample(writeDigits, 2)
}

func declareExpandedNotationLesson(l *generator.LessonDraft) {
	const maxExponent = 5
	var views []item.ModelView
	for exponent := 2; exponent <= maxExponent; exponent++ {
		power, value := digits.FormatPower(10, exponent), generator.Pow10(exponent)
		table := buildPowerTable(fmt.Sprintf("%*d", maxExponent+1, value)).WithColumnTone(maxExponent-exponent, diagram.Highlighted)
		views = append(views, generator.NewView(power, table, "%s = %s = %s", power, formatRepeatedProduct(exponent), generator.FormatWholeNumber(value)))
	}
	digitCounts := levelDigitCounts{4, 5, 6}
	n := digitCounts.sampleDistinctDigits(l.Sampler)
	l.AddMeaning("Each place is a power of 10.").
		Explore("Change the index. Watch the 1 change places.", views...).
		AddLine("Expanded notation shows each digit times the value of its place.").Illustrate(buildPowerTable(strconv.Itoa(n))).
		AddLine("%d = %s", n, strings.Join(formatTerms(n), " + "))

	l.AddWorkedExample(digitCounts.generateFromPowers)
	l.AddWorkedExample(digitCounts.generateWhichPower)

	digit := l.Pick(2, 4, 5, 6, 7)
	timesTen := diagram.NewFlow(strconv.Itoa(digit)).AddStep("× 10", strconv.Itoa(10*digit))
	l.AddMisconception(buggyrules.PowerAsProduct, "What is %s?", formatTerm(1000*digit)).
		Contrast(
			generator.NewClaim(timesTen.AddStep("× 10", strconv.Itoa(100*digit)).AddStep("× 10", strconv.Itoa(1000*digit)), "10³ is 10 × 10 × 10. I get %d.", 1000*digit),
			generator.NewClaim(timesTen.AddStep("× 3", strconv.Itoa(30*digit)), "10³ is 10 × 3. I get %d.", 30*digit)).
		AddLine("The index, 3, counts how many tens are multiplied together.").
		AddLine("10³ is the thousands place, so %s = %d.", formatTerm(1000*digit), 1000*digit)

	l.AddFadedExample(digitCounts.generateFromPowers, 1)
	l.Level = 2
	l.AddFadedExample(digitCounts.generateFromPowers, 2)
}
