package generator

import (
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/intmath"
)

func (d *Draft) buildOptions() {
	q := &d.q
	options := []string{q.Key}
	addOption := func(option string) {
		isDuplicate := slices.ContainsFunc(options, func(other string) bool { return answer.AreEquivalentIn(q.AnswerFormat, option, other) })
		if len(options) < d.optionCount && !isDuplicate {
			options = append(options, option)
		}
	}
	for _, distractor := range d.reservedDistractors {
		addOption(distractor)
	}
	key, err := answer.Parse(q.Key)
	for _, buggyAnswer := range d.sampler.Shuffle(q.BuggyAnswers...) {
		addOption(formatLikeKey(key, buggyAnswer.Answer))
	}
	for _, nearMiss := range d.sampler.Shuffle(d.nearMisses...) {
		addOption(nearMiss)
	}
	for attempt := 0; err == nil && len(options) < d.optionCount && attempt < 10*d.optionCount; attempt++ {
		// A near miss is derived from any option, so that the key is neither always in a cluster nor always the
		// outlier.
		if seed, err := answer.Parse(d.sampler.Pick(q.Key, d.sampler.Pick(options...))); err == nil && seed.Rat() != nil {
			addOption(d.sampler.sampleNearMiss(seed))
		}
	}
	d.isRejected = d.isRejected || len(options) < d.optionCount
	q.Body.Kind, q.Body.Options = item.KindChoice, d.sampler.Shuffle(options...)
	if q.Body.Prompt == ExpressionPrompt {
		q.Body.Prompt = "Choose the answer."
	}
	d.moveUnitToOptions()
}

// moveUnitToOptions appends the answer box's unit to the key and to each option.
func (d *Draft) moveUnitToOptions() {
	q := &d.q
	if unit := q.Body.AnswerSuffix; unit != "" && unit != "%" {
		for i := range q.Body.Options {
			q.Body.Options[i] += " " + unit
		}
		q.Key += " " + unit
	}
	q.Body.AnswerPrefix, q.Body.AnswerSuffix, q.AnswerFormat = "", "", answer.AnyFormat
}

// formatLikeKey reformats buggyAnswer so that its punctuation does not distinguish it from key.
func formatLikeKey(key answer.Value, buggyAnswer string) string {
	value, err := answer.Parse(buggyAnswer)
	if err != nil || value.Rat() == nil {
		return buggyAnswer
	}
	if units, isInteger := scaleToInteger(value.Rat(), 2); isInteger && strings.Contains(key.String(), "$") {
		return FormatMoney(units)
	}
	if units, isInteger := scaleToInteger(value.Rat(), 0); isInteger && value.Notation() == answer.WholeNotation {
		return FormatWholeNumber(units)
	}
	return buggyAnswer
}

// scaleToInteger multiplies value by 10^places in place, and reports whether the result is an integer.
func scaleToInteger(value *big.Rat, places int) (int, bool) {
	value.Mul(value, big.NewRat(int64(Pow10(places)), 1))
	return int(value.Num().Int64()), value.IsInt() && value.Num().IsInt64()
}

// sampleNearMiss returns a number close to value, in the same notation.
func (g *Sampler) sampleNearMiss(value answer.Value) string {
	perturb := func(n int) int {
		step := 1
		for n != 0 && n%(step*10) == 0 {
			step *= 10
		}
		if intmath.Abs(n) >= 30*step && g.SampleOneIn(2) {
			step *= 10
		}
		perturbed := n + step*g.Pick(-2, -1, -1, 1, 1, 2)
		if n >= 0 && perturbed <= 0 {
			return n + step
		}
		return perturbed
	}
	switch notation := value.Notation(); {
	case notation == answer.FractionNotation || notation == answer.MixedNotation:
		return g.sampleNearFraction(value)
	case notation == answer.PercentNotation:
		units, _ := scaleToInteger(value.Rat(), value.DecimalPlaces()+2)
		return FormatDecimal(perturb(units), value.DecimalPlaces()) + "%"
	case strings.Contains(value.String(), "$"):
		cents, _ := scaleToInteger(value.Rat(), 2)
		return FormatMoney(perturb(cents))
	}
	units, _ := scaleToInteger(value.Rat(), value.DecimalPlaces())
	return FormatDecimal(perturb(units), value.DecimalPlaces())
}

func (g *Sampler) sampleNearFraction(value answer.Value) string {
	denominator := int(value.Denominator().Int64())
	numerator := int(value.WholePart().Int64())*denominator + int(value.Numerator().Int64())
	if value.Notation() == answer.FractionNotation && g.SampleOneIn(3) {
		denominator = max(2, denominator+g.Pick(-1, 1, 2))
	} else {
		numerator = max(1, numerator+g.Pick(-2, -1, 1, 2))
	}
	if value.IsNegative() {
		numerator = -numerator
	}
	switch {
	case value.Notation() == answer.MixedNotation:
		return FormatMixedNumber(numerator, denominator)
	case value.Denominator().Cmp(value.Rat().Denom()) == 0:
		return FormatSimplestFraction(numerator, denominator)
	}
	return FormatFraction(numerator, denominator)
}
