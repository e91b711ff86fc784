package explanation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
)

// Limits and odds for two causes within one operation.
const (
	// maxRestatementCount is how many misread operations are tried with every rule.
	maxRestatementCount = 4
	// maxStageRuleCount is how many of the most probable rules are paired, in each kind of composition.
	maxStageRuleCount = 8
	// reciprocalShare scales the odds of a multiplication rule that follows a correct inversion.
	reciprocalShare = .3
	// oneTermShare scales the odds of a rule that gives only the numerator or only the denominator.
	oneTermShare = .06
)

// appendStagedSteps appends to steps, the single-rule steps of o, those that apply rules to the stages of o.
func appendStagedSteps(steps []step, o buggyrules.Operation) []step {
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(b.causes.computeOdds(), a.causes.computeOdds()) })
	if o.Op > answer.Divide || !isSmall(o.Left, o.Right) {
		return steps
	}
	switch {
	case isFraction(o.Left) || isFraction(o.Right):
		steps = appendDistinct(steps, listReciprocalSteps(o))
		steps = appendDistinct(steps, listMixedTermSteps(o, steps))
	case isPositional(o.Left) && isPositional(o.Right) && o.Left.DecimalPlaces()+o.Right.DecimalPlaces() > 0:
		steps = appendDistinct(steps, listMisplacedPointSteps(o, steps))
	}
	return append(steps, listRestatedSteps(steps)...)
}

// appendDistinct appends each of staged whose result no step has yet with causes at least as probable.
func appendDistinct(steps, staged []step) []step {
	for _, s := range staged {
		odds := s.causes.computeOdds()
		if !slices.ContainsFunc(steps, func(other step) bool { return other.result == s.result && other.causes.computeOdds() >= odds }) {
			steps = append(steps, s)
		}
	}
	return steps
}

// listRestatedSteps misreads the operation as each of steps does, then applies each rule to the new operation.
func listRestatedSteps(steps []step) []step {
	var composed []step
	restatementCount := 0
	for _, first := range steps {
		if first.restated == nil || first.causes.count > 1 || restatementCount == maxRestatementCount {
			continue
		}
		restatementCount++
		for _, second := range listRuleSteps(*first.restated) {
			// A second misreading would be one misreading, or none.
			causes, ok := first.causes.merge(second.causes)
			if !ok || second.restated != nil || causes.count == 1 {
				continue
			}
			composed = append(composed, step{second.result, causes, first.restated, func() []Line {
				return append(trimAfterLastError(first.listLines()), second.listLines()...)
			}})
		}
	}
	return composed
}

// listReciprocalSteps correctly rewrites a division as a product, then applies each rule to that.
func listReciprocalSteps(o buggyrules.Operation) []step {
	if o.Op != answer.Divide {
		return nil
	}
	product := buggyrules.Operation{Op: answer.Multiply, Left: o.Left, Right: computeReciprocal(o.Right)}
	var steps []step
	for _, s := range listRuleSteps(product) {
		if s.restated != nil || s.causes.hasSlip() {
			continue
		}
		listLines := s.listLines
		s.causes.members[0].odds *= reciprocalShare
		s.restated, s.listLines = &product, func() []Line {
			return append([]Line{{Text: o.String() + " = " + product.String()}}, listLines()...)
		}
		steps = append(steps, s)
	}
	return steps
}

// movePoint returns n ÷ 10^places with the same digits. The result is invalid unless n is a whole number or a decimal.
func movePoint(n buggyrules.Number, places int) buggyrules.Number {
	if !isPositional(n) {
		return buggyrules.Number{}
	}
	significand, _ := n.Terms()
	return buggyrules.NewDecimal(significand, n.DecimalPlaces()+places)
}

// findPointShift returns the places for which movePoint(correct, places) equals result, or 0 if there are none.
func findPointShift(correct, result buggyrules.Number) int {
	correctDigits, correctPlaces := trimZeros(correct)
	digits, places := trimZeros(result)
	if digits == 0 || digits != correctDigits {
		return 0
	}
	return places - correctPlaces
}

// trimZeros returns n as significand ÷ 10^places, where significand has no trailing zero. significand is 0 unless n is a
// whole number or a decimal.
func trimZeros(n buggyrules.Number) (significand int64, places int) {
	if !isPositional(n) {
		return 0, 0
	}
	significand, _ = n.Terms()
	for places = n.DecimalPlaces(); significand != 0 && significand%10 == 0; places-- {
		significand /= 10
	}
	return significand, places
}

// listMisplacedPointSteps pairs each of steps that gets the digits wrong with each that only misplaces the point.
func listMisplacedPointSteps(o buggyrules.Operation, steps []step) []step {
	correct := o.Evaluate()
	var digitSteps, pointSteps, composed []step
	for _, s := range steps {
		if findPointShift(correct, s.result) != 0 {
			pointSteps = append(pointSteps, s)
		} else if isPositional(s.result) {
			digitSteps = append(digitSteps, s)
		}
	}
	for _, point := range pointSteps[:min(len(pointSteps), maxStageRuleCount)] {
		places := findPointShift(correct, point.result)
		for _, digit := range digitSteps[:min(len(digitSteps), 2*maxStageRuleCount)] {
			causes, ok := digit.causes.merge(point.causes)
			result := movePoint(digit.result, places)
			if !ok || causes.count == 1 || !result.IsValid() {
				continue
			}
			composed = append(composed, step{result, causes, digit.restated, func() []Line {
				// The lines that place the point correctly are not this pupil's.
				lines := slices.DeleteFunc(digit.listLines(), func(line Line) bool {
					return !line.IsWrong && strings.HasSuffix(line.Text, " "+digit.result.Typeset()) && strings.Contains(line.Text, ".")
				})
				return append(lines, newWrongLine("Misplace the point: "+formatEquation(o, result).Text, point.causes.members[0].cause))
			}})
		}
	}
	return composed
}

// listMixedTermSteps takes the numerator from one way of doing o and the denominator from another. One of the two may be
// the correct way.
func listMixedTermSteps(o buggyrules.Operation, steps []step) []step {
	sources := []step{{result: o.Evaluate()}}
	for _, s := range steps {
		if len(sources) <= maxStageRuleCount && s.result.Notation() == answer.FractionNotation && !s.causes.hasSlip() {
			s.causes.members[0].odds *= oneTermShare
			sources = append(sources, s)
		}
	}
	var composed []step
	for _, top := range sources {
		numerator, topDenominator := top.result.Terms()
		for _, bottom := range sources {
			bottomNumerator, denominator := bottom.result.Terms()
			causes, ok := top.causes.merge(bottom.causes)
			if !ok || numerator == bottomNumerator || denominator == topDenominator || topDenominator == 0 || denominator == 0 {
				continue
			}
			result := buggyrules.NewFraction(numerator, denominator)
			composed = append(composed, step{result: result, causes: causes, listLines: func() []Line {
				return []Line{formatTermLine("Numerator", o, numerator, top), formatTermLine("Denominator", o, denominator, bottom),
					formatEquation(o, result)}
			}})
		}
	}
	return composed
}

// formatTermLine returns the line that takes term from the result of source.
func formatTermLine(termName string, o buggyrules.Operation, term int64, source step) Line {
	text := fmt.Sprintf("%s: %s, as in %s = %s", termName, buggyrules.NewDecimal(term, 0).Typeset(), o, source.result.Typeset())
	if source.causes.count == 0 {
		return Line{Text: text}
	}
	return newWrongLine(text, source.causes.members[0].cause)
}
