package realnumbers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRecurringDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "recurring-decimals", Name: "Terminating and recurring decimals", Topic: item.PowersAndRoots, Year: 8,
		Description:    "Divides to write a fraction as a decimal, and tells whether it will stop, like 3/8, or repeat, like 4/11.",
		Prerequisites:  []item.SkillID{"fractions-as-decimals", "divide-decimal-by-whole", "prime-factors"},
		Codes:          generator.ParseCodes("AC9M8N03", "7.NS.A.2.d", "8.NS.A.1"),
		Misconceptions: []item.MisconceptionID{RoundedIsExact, TestsBeforeSimplifying, buggyrules.DigitsAsFraction},
		HomeActivity: "Use a calculator to turn 1/2, 1/3 and so on up to 1/20 into decimals, predicting each time whether it will stop. Sort " +
			"the denominators into two lists. What do the ones that stop have in common?",
		GenerateLesson: generator.NewLesson(declareRecurringDecimalsLesson),
	},
		generator.NewTemplateFrom("terminating", "writing a decimal that stops", sampleTerminating, longDivision.generateTerminating),
		generator.NewTemplateFrom("recurring", "writing a decimal that repeats", sampleRecurring, longDivision.generateRecurringChoice),
		generator.NewTemplateFrom("far-digit", "continuing a repeating pattern", sampleRecurring, longDivision.generateFarDigit),
		generator.NewTemplate("predict", "predicting which fractions terminate", generateTerminatingSelection),
	)
}

// longDivision is a proper fraction, with its decimal digits up to the first remainder that is zero or repeats.
type longDivision struct {
	fraction rational
	digits   []int
	// remainders[index] is divided, as tenths, to give digits[index]. It has one more element than digits.
	remainders []int
	// periodStart is the index of the first recurring digit, or -1 if the decimal terminates.
	periodStart int
}

func divideFraction(fraction rational) longDivision {
	division := longDivision{fraction: fraction, remainders: []int{fraction.numerator}, periodStart: -1}
	for remainder := fraction.numerator; remainder != 0 && division.periodStart < 0; {
		division.digits = append(division.digits, 10*remainder/fraction.denominator)
		remainder = 10 * remainder % fraction.denominator
		division.periodStart = slices.Index(division.remainders, remainder)
		division.remainders = append(division.remainders, remainder)
	}
	return division
}

func sampleTerminating(g *generator.Sampler) longDivision {
	return divideFraction(sampleProperFraction(g, g.Pick(g.SelectByLevel([]int{4, 20, 25}, []int{8, 20, 25}, []int{8, 40, 40})...)))
}

func sampleRecurring(g *generator.Sampler) longDivision {
	return divideFraction(sampleProperFraction(g, g.Pick(g.SelectByLevel([]int{3, 6, 9, 9}, []int{6, 11, 11, 15}, []int{12, 22, 27, 30, 33})...)))
}

// getDigit returns the digit of a recurring decimal at index, where the tenths have index 0.
func (v longDivision) getDigit(index int) int {
	if index >= len(v.digits) {
		index = v.periodStart + (index-v.periodStart)%(len(v.digits)-v.periodStart)
	}
	return v.digits[index]
}

// String returns the decimal. A recurring one has its repeating digits at least twice, and then an ellipsis.
func (v longDivision) String() string {
	if v.periodStart < 0 {
		return "0." + digits.Join("", v.digits...)
	}
	period := digits.Join("", v.digits[v.periodStart:]...)
	return "0." + digits.Join("", v.digits[:v.periodStart]...) + strings.Repeat(period, max(2, 4-len(period))) + "…"
}

// buildTable returns the first stepCount steps, with the last highlighted.
func (v longDivision) buildTable(stepCount int) *diagram.Table {
	table := diagram.NewTable("divide|digit|remainder")
	for index, digit := range v.digits[:stepCount] {
		table = table.AddRow("%d ÷ %d|%d|%d", 10*v.remainders[index], v.fraction.denominator, digit, v.remainders[index+1])
	}
	return table.WithRowTone(stepCount, diagram.Highlighted)
}

// addHelp adds the help that divides until the remainder is zero or repeats.
func (v longDivision) addHelp(d *generator.Draft) *generator.Draft {
	numerator, denominator := v.fraction.numerator, v.fraction.denominator
	d.SetHint("%s means %d ÷ %d. Trade the %[2]d for tenths, and divide those first.", v.fraction, numerator, denominator).
		SetScaffold(strconv.Itoa(v.remainders[1]), "Start with %d tenths. What is the remainder when you divide %[1]d by %d?", 10*numerator, denominator)
	for index, digit := range v.digits {
		d.AddSolutionLine("Trade %s for %d %ss. Dividing by %d gives {%d}, remainder %d.",
			english.FormatCount(v.remainders[index], english.FormatPlaceName(-index)), 10*v.remainders[index],
			english.FormatPlaceName(-1-index), denominator, digit, v.remainders[index+1]).IllustrateLine(v.buildTable(index + 1))
	}
	return d
}

func (v longDivision) generateTerminating(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(v.String(), "Write this as a decimal, exactly.").SetDisplay("%s", v.fraction).SetFormat(answer.DecimalFormat).
		AddBuggyAnswer(buggyrules.DigitsAsFraction, formatDigitsAsDecimal(v.fraction.numerator, v.fraction.denominator)).
		SetFeedback(buggyrules.DigitsAsFraction, "The fraction line means divide. %s is less than one.", v.fraction)
	if len(v.digits) > 2 {
		d.AddBuggyAnswer(RoundedIsExact, formatCutDecimal(v.fraction.numerator, v.fraction.denominator, 2)).
			SetFeedback(RoundedIsExact, "That is close, but there is still a remainder of %d. Keep dividing.", v.remainders[2])
	}
	return v.addHelp(d).AddSolutionLine("The remainder is 0, so the decimal terminates: %s is {%s}.", v.fraction, v)
}

func (v longDivision) generateRecurringChoice(g *generator.Sampler) *generator.Draft {
	numerator, denominator := v.fraction.numerator, v.fraction.denominator
	cut, misread := formatCutDecimal(numerator, denominator, max(2, len(v.digits))), formatDigitsAsDecimal(numerator, denominator)
	otherPeriod := longDivision{digits: []int{v.getDigit(0), v.getDigit(1)}, periodStart: 0}
	switch {
	case len(v.digits) == 1:
		otherPeriod.digits = []int{numerator, denominator}
	case len(v.digits)-v.periodStart > 1:
		otherPeriod = longDivision{digits: v.digits, periodStart: len(v.digits) - 1}
	}
	d := g.NewChoice(generator.ListOptions(v.String(), cut, misread, otherPeriod.String()), "Which decimal is exactly equal to this fraction?").SetDisplay("%s", v.fraction).
		AddBuggyAnswer(RoundedIsExact, cut).SetFeedback(RoundedIsExact, "%s is close, but the division still has a remainder there.", cut).
		AddBuggyAnswer(buggyrules.DigitsAsFraction, misread).SetFeedback(buggyrules.DigitsAsFraction, "The fraction line means divide. %s is less than one.", v.fraction)
	return v.addHelp(d).AddSolutionLine("We are back to %d, so the digits repeat: %s is %s", v.remainders[len(v.digits)], v.fraction, v)
}

func (v longDivision) generateFarDigit(g *generator.Sampler) *generator.Draft {
	position := g.Pick(5, 6, 7, 8, 9, 10, 11, 12, 15, 20)
	digit := v.getDigit(position - 1)
	if digit == 0 {
		return nil
	}
	d := g.NewTyped(strconv.Itoa(digit), "When this is written as a decimal, what is the %dth digit after the point?", position).SetDisplay("%s", v.fraction)
	v.addHelp(d).AddSolutionLine("We are back to %d, so the digits repeat: %s", v.remainders[len(v.digits)], v)
	periodLength := len(v.digits) - v.periodStart
	if periodLength == 1 {
		return d.AddSolutionLine("So the %dth digit is {%d}.", position, digit)
	}
	return d.AddSolutionLine("They repeat every %d places. The %dth digit matches the one in place %d: it is {%d}.", periodLength, position, v.periodStart+1+(position-1-v.periodStart)%periodLength, digit)
}

func formatPrimeFactors(number int) string {
	var primes []int
	for prime := 2; number > 1; prime++ {
		for ; number%prime == 0; number /= prime {
			primes = append(primes, prime)
		}
	}
	return digits.Join(" × ", primes...)
}

// generateTerminatingSelection has, from level 2, a terminating fraction whose terms share a factor of 3 or 7.
func generateTerminatingSelection(g *generator.Sampler) *generator.Draft {
	poolSize := 2 + 2*g.Level
	terminating, recurring := g.Shuffle([]int{4, 5, 8, 10, 20, 25, 16, 40}[:poolSize]...), g.Shuffle([]int{3, 6, 7, 9, 12, 15, 14, 30}[:poolSize]...)
	denominators := []int{terminating[0], terminating[1], recurring[0], recurring[1], g.Pick(terminating[2], recurring[2])}
	if g.Level > 1 {
		denominators[0], denominators[1], denominators[4] = g.Pick(2, 4, 5), terminating[0], terminating[1]
	}
	var correct, incorrect, asWritten []string
	table := diagram.NewTable("fraction|simplest|denominator")
	for index, denominator := range denominators {
		fraction, scale := sampleProperFraction(g, denominator), 1
		if index == 0 && g.Level > 1 {
			scale = g.Pick(3, 7)
		}
		text := generator.FormatFraction(scale*fraction.numerator, scale*denominator)
		table = table.AddRow("%s|%s|%s", text, fraction, formatPrimeFactors(denominator))
		if terminatesAsWritten(denominator) {
			correct, table = append(correct, text), table.WithTone(index+1, 2, diagram.Highlighted)
		} else {
			incorrect = append(incorrect, text)
		}
		if terminatesAsWritten(scale * denominator) {
			asWritten = append(asWritten, text)
		}
	}
	d := g.NewSelectAll(correct, incorrect, "Tick every fraction whose decimal terminates.")
	if g.Level > 1 {
		d.AddBuggySelection(TestsBeforeSimplifying, asWritten...).SetFeedback(TestsBeforeSimplifying, "One of these can be simplified. Do that before you test its denominator.")
	}
	return d.SetHint("Simplify if you can. Then look for prime factors other than 2 and 5 in each denominator, starting with %s.", incorrect[0]).
		SetChoiceScaffold(generator.ListYesNo(true), "Does %d have a prime factor other than 2 and 5?", recurring[0]).
		AddSolutionLine("Simplify each fraction, and split its denominator into primes.").IllustrateLine(table).
		AddSolutionLine("Only 2s and 5s can make 10, 100 or 1000, so only those fractions terminate.").
		AddSolutionLine("Tick %s.", english.FormatList(correct...))
}

func declareRecurringDecimalsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, denominator := range []int{8, 3, 11} {
		v := divideFraction(sampleProperFraction(l.Sampler, denominator))
		caption := fmt.Sprintf("The remainder comes back to %d, so it repeats for ever: %s", v.fraction.numerator, v)
		if v.periodStart < 0 {
			caption = fmt.Sprintf("The remainder reaches 0, so it stops: %s.", v)
		}
		views = append(views, generator.NewView(v.fraction.String(), v.buildTable(len(v.digits)), "%s", caption))
	}
	generateTerminating := func(g *generator.Sampler) *generator.Draft { return sampleTerminating(g).generateTerminating(g) }
	generateRecurring := func(g *generator.Sampler) *generator.Draft { return sampleRecurring(g).generateRecurringChoice(g) }
	l.AddMeaning("Dividing turns a fraction into a decimal.").
		Explore("Each remainder is traded for ten times as many, and divided again. Choose a fraction.", views...).
		AddLine("A decimal that stops is terminating. One that repeats for ever is recurring.").
		AddLine("Decimals count in tens, and 10 = 2 × 5.").
		AddLine("So a fraction in simplest form terminates only if its denominator has no other prime factor.")

	l.Level = 2
	l.AddWorkedExample(generateRecurring)
	v := divideFraction(sampleProperFraction(l.Sampler, 3))
	hundredths := 100 * v.fraction.numerator / 3
	buildCheck := func(decimal, result string) diagram.Source { return diagram.NewFlow(decimal).AddStep("× 3", result) }
	cut := generator.FormatDecimal(hundredths, 2)
	l.AddMisconception(RoundedIsExact, "What is %d ÷ 3, exactly?", v.fraction.numerator).
		Contrast(
			generator.NewClaim(buildCheck(v.String(), strconv.Itoa(v.fraction.numerator)), "It never stops. It is %s", v),
			generator.NewClaim(buildCheck(cut, generator.FormatDecimal(3*hundredths, 2)), "Two places are enough. It is %s.", cut)).
		AddLine("3 × %s = %s, which is not quite %d.", cut, generator.FormatDecimal(3*hundredths, 2), v.fraction.numerator).
		AddLine("To be exact, show that the digit repeats. Books often put a dot above it.")
	l.AddFadedExample(generateTerminating, 1)
	l.AddFadedExample(generateRecurring, 2)
}
