package factors

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineDivisibility() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "divisibility", Name: "Divisibility tests", Topic: item.Factors, Year: 5,
		Description:    "Tells from a number's digits whether it divides exactly by 2, 3, 4, 5, 6, 9 or 10.",
		Prerequisites:  []item.SkillID{"find-factors", "odd-and-even"},
		Codes:          generator.ParseCodes("AC9M5N02", "AC9M5N10", "4.OA.B.4"),
		Misconceptions: []item.MisconceptionID{LastDigitDecides},
		GenerateLesson: generator.NewLesson(declareDivisibilityLesson),
		HomeActivity: "Play with number plates. Score a point for each of 2, 3, 5 and 9 that divides the number exactly. " +
			"For 3 and 9, add up the digits and test the total.",
	},
		generator.NewTemplate("which-number", "spotting a divisible number", generateWhichDivisible).WithWeight(3),
		generator.NewTemplate("missing-digit", "finding a missing digit", generateMissingDigit).AtLevels(2, 3),
	)
}

func splitDigits(n int) (digitList []int, digitSum int) {
	for power := digits.Count(n) - 1; power >= 0; power-- {
		digitList, digitSum = append(digitList, digits.At(n, power)), digitSum+digits.At(n, power)
	}
	return digitList, digitSum
}

// divisibilityTest decides divisibility from one feature of a number's digits.
type divisibilityTest struct {
	// heading names the feature in a table, and condition completes "A number is divisible if it".
	heading, condition string
	// modulus is 10 or 100 if the feature is the last one or two digits, and 0 if it is the digit sum.
	modulus int
	// requirement completes "The feature is not", for a number that fails the test.
	requirement string
}

func selectDivisibilityTest(divisor int) divisibilityTest {
	switch divisor {
	case 2:
		return divisibilityTest{"Last digit", "ends in an even digit", 10, "even"}
	case 4:
		return divisibilityTest{"Last two digits", "ends in two digits that make a multiple of 4", 100, "a multiple of 4"}
	case 5:
		return divisibilityTest{"Last digit", "ends in 0 or 5", 10, "0 or 5"}
	case 6:
		return divisibilityTest{"Digit sum", "is even, with a digit sum divisible by 3", 0, "divisible by 3"}
	case 10:
		return divisibilityTest{"Last digit", "ends in 0", 10, "0"}
	}
	requirement := fmt.Sprintf("a multiple of %d", divisor)
	return divisibilityTest{"Digit sum", "has a digit sum that is " + requirement, 0, requirement}
}

// computeFeature returns the feature of n that t examines, and the solution line that finds it.
func (t divisibilityTest) computeFeature(n int) (feature int, solutionLine string) {
	switch t.modulus {
	case 10:
		return n % 10, fmt.Sprintf("The last digit of %d is {%d}.", n, n%10)
	case 100:
		return n % 100, fmt.Sprintf("The last two digits of %d make {%d}.", n, n%100)
	}
	digitList, digitSum := splitDigits(n)
	return digitSum, fmt.Sprintf("The digit sum of %d is %s = {%d}.", n, digits.Join(" + ", digitList...), digitSum)
}

// describePassingFeature returns the solution line that finds the feature of n, which passes t.
func (t divisibilityTest) describePassingFeature(n int) string {
	_, featureLine := t.computeFeature(n)
	return strings.NewReplacer("{", "", "}.", "").Replace(featureLine) + ", which is " + t.requirement + "."
}

func generateWhichDivisible(g *generator.Sampler) *generator.Draft {
	return draftWhichDivisible(g, g.Pick(g.SelectByLevel([]int{2, 5, 10}, []int{3, 3, 4, 9}, []int{3, 4, 6, 9})...))
}

func draftWhichDivisible(g *generator.Sampler, divisor int) *generator.Draft {
	test := selectDivisibilityTest(divisor)
	sampleNumber := func(predicate func(int) bool) int {
		return g.SampleMatching(g.SelectByLevel(21, 101, 1001), g.SelectByLevel(999, 999, 9999), func(n int) bool { return n%100 >= 10 && predicate(n) })
	}
	sampleDistractor := func() int { return sampleNumber(func(n int) bool { return n%divisor != 0 && n%10%divisor != 0 }) }
	key, distractor := sampleNumber(func(n int) bool { return n%divisor == 0 && (g.Level == 1 || n%10%divisor != 0) }), sampleDistractor()
	if g.Level > 1 {
		distractor = sampleNumber(func(n int) bool { return n%divisor != 0 && n%10 == divisor })
	}
	numbers := []int{key, distractor, sampleDistractor(), sampleDistractor()}
	options := digits.FormatEach(numbers...)
	slices.Sort(numbers)
	table := buildUnknownTable("Number|"+test.heading, digits.FormatEach(numbers...))
	completed := table
	for index, n := range numbers {
		feature, _ := test.computeFeature(n)
		completed = completed.WithCell(index+1, 1, generator.FormatWholeNumber(feature))
	}
	feature, featureLine := test.computeFeature(distractor)
	row := slices.Index(numbers, distractor) + 1
	keyRow := slices.Index(numbers, key) + 1
	d := g.NewChoice(options, "Which number is divisible by %d?", divisor).SetModel(table).
		SetHint("A number is divisible by %d if it %s. Test %d first.", divisor, test.condition, distractor).
		SetScaffold(generator.FormatWholeNumber(feature), "Find the %s of %d.", strings.ToLower(test.heading), distractor).
		AddSolutionLine("A number is divisible by %d if it %s.", divisor, test.condition).IllustrateLine(table.WithColumnTone(1, diagram.Highlighted)).
		AddSolutionLine("%s", featureLine).IllustrateLine(table.WithCell(row, 1, generator.FormatWholeNumber(feature)).WithRowTone(row, diagram.Highlighted)).
		AddSolutionLine("%d is not %s, so that rules out %d. Test the other numbers too.", feature, test.requirement, distractor).IllustrateLine(completed)
	if test.modulus != 10 {
		d.AddSolutionLine("%s", test.describePassingFeature(key)).IllustrateLine(completed.WithRowTone(keyRow, diagram.Secondary))
	}
	d.AddSolutionLine("Only {%s} %s.", strings.Join(options, "|"), test.condition).IllustrateLine(completed.WithRowTone(keyRow, diagram.Highlighted))
	if g.Level > 1 {
		d.AddBuggyAnswer(LastDigitDecides, generator.FormatWholeNumber(distractor)).
			SetFeedback(LastDigitDecides, "Ending in %d is not enough: for example, 1%[1]d is not divisible by %[1]d. Check whether %d %s.", divisor, distractor, test.condition)
	}
	return d
}

func generateMissingDigit(g *generator.Sampler) *generator.Draft {
	start := g.SampleWithDigits(g.Level)
	digitList, digitSum := splitDigits(start)
	if digitSum%9 == 0 {
		return nil // Both 0 and 9 would fit.
	}
	digit, addition := 9-digitSum%9, digits.Join(" + ", digitList...)
	total := digitSum + digit
	line := diagram.NewOpenLine(0, digitSum, total).JumpAs(0, digitSum, addition)
	return g.NewTyped(generator.FormatWholeNumber(digit), "This number is divisible by 9. What is its last digit?").SetDisplay("%d□", start).
		AddBuggyAnswer(LastDigitDecides, "9").
		SetFeedback(LastDigitDecides, "Ending in 9 is not enough: for example, 19 is not divisible by 9. The digit sum must be a multiple of 9.").
		SetModel(line.MarkAs(digitSum, "", diagram.Blank)).IllustrateScaffold(line.Hide(digitSum)).
		SetHint("Add the digits of %d. The last digit must bring that sum up to a multiple of 9.", start).
		SetScaffold(generator.FormatWholeNumber(digitSum), "Add the digits you can see. What is %s?", addition).
		AddSolutionLine("Add the digits you can see: %s = {%d}.", addition, digitSum).IllustrateLine(line).
		AddSolutionLine("The digit sum must reach the next multiple of 9, which is {%d}.", total).IllustrateLine(line.JumpAs(digitSum, total, diagram.Unknown)).
		AddSolutionLine("The last digit is %d − %d = {%d}.", total, digitSum, digit).IllustrateLine(line.Jump(digitSum, total))
}
