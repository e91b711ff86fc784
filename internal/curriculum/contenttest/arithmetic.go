package contenttest

import (
	"fmt"
	"regexp"
	"strings"

	"foothold/internal/answer"
)

var (
	// statementPattern matches a run of arithmetic within a sentence.
	statementPattern  = regexp.MustCompile(`(?: r | : |[-−+×÷/^√()$%=<>□ \x{a0}\d⁰¹²³⁴⁵⁶⁷⁸⁹]|[.,:]\d)+`)
	degreeSignPattern = regexp.MustCompile(`°(\PL|$)`)
	unitCountPattern  = regexp.MustCompile(`(\d[\d\x{a0}]*) (ten thousand|hundred thousand|tenth|hundredth|thousandth|one|ten|hundred|thousand|million|half|halve|third|quarter|fifth|sixth|eighth)s?\b`)
	unitValues        = map[string]string{
		"one": "1", "ten": "10", "hundred": "100", "thousand": "1000", "ten thousand": "10000", "hundred thousand": "100000",
		"million": "1000000", "tenth": "1/10", "hundredth": "1/100", "thousandth": "1/1000",
		"half": "1/2", "halve": "1/2", "third": "1/3", "quarter": "1/4", "fifth": "1/5", "sixth": "1/6", "eighth": "1/8",
	}
)

// validateArithmetic evaluates both sides of every =, < and > in sentence. "3 tenths" counts as a number. A side that
// cannot be evaluated, such as one with a □, is skipped.
func validateArithmetic(sentence string) error {
	_, err := evaluateRelations(sentence)
	return err
}

// evaluateRelations is validateArithmetic, and also returns how many relations it evaluated.
func evaluateRelations(sentence string) (relationCount int, err error) {
	if !strings.ContainsAny(sentence, "=<>") {
		return 0, nil
	}
	for _, statement := range statementPattern.FindAllString(convertWordsToFigures(maskPronumerals(sentence, '□')), -1) {
		for index := strings.IndexAny(statement, "=<>"); index >= 0; index = strings.IndexAny(statement, "=<>") {
			left, operator := statement[:index], statement[index]
			statement = statement[index+1:]
			right := statement
			if next := strings.IndexAny(statement, "=<>"); next >= 0 {
				right = statement[:next]
			}
			isTrue, isEvaluable := evaluateRelation(left, operator, right)
			if !isEvaluable {
				continue
			}
			if relationCount++; !isTrue {
				return relationCount, fmt.Errorf("%q is false: %s%c%s", sentence, left, operator, right)
			}
		}
	}
	return relationCount, nil
}

// convertWordsToFigures turns "3 tenths" and "of" into arithmetic, and removes the degree sign of an angle.
func convertWordsToFigures(text string) string {
	for word := range unitValues {
		if strings.Contains(text, word) {
			text = unitCountPattern.ReplaceAllStringFunc(text, func(phrase string) string {
				parts := unitCountPattern.FindStringSubmatch(phrase)
				return "(" + parts[1] + " × " + unitValues[parts[2]] + ")"
			})
			break
		}
	}
	return degreeSignPattern.ReplaceAllString(strings.ReplaceAll(text, " of ", " × "), "$1")
}

// evaluateRelation reports whether "left operator right" is true, and whether both sides could be evaluated.
func evaluateRelation(left string, operator byte, right string) (isTrue, isEvaluable bool) {
	if strings.Contains(left+right, "□") {
		return false, false
	}
	a, err := answer.ParseExpression(left)
	if err != nil {
		return false, false
	}
	if strings.Contains(right, " r ") {
		return a.Mark(right).Verdict == answer.Correct, true
	}
	b, err := answer.ParseExpression(right)
	if err != nil {
		return false, false
	}
	if a.Number.Notation() == answer.RatioNotation || b.Number.Notation() == answer.RatioNotation {
		return answer.AreEquivalent(left, right), true
	}
	first, errFirst := a.Evaluate()
	second, errSecond := b.Evaluate()
	return errFirst == nil && errSecond == nil && "<=>"[1+first.Cmp(second)] == operator, true
}
