package item

import (
	"slices"
	"strings"

	"foothold/internal/answer"
)

// KeyFormat is how a teacher's typed question is marked. It is derived from the key and the prompt when
// the question is issued, and stored with it, so that a later change to the derivation changes no mark.
type KeyFormat struct {
	// AnswerFormats holds the format of Key, then that of each of AlternativeKeys.
	AnswerFormats []answer.Format `json:"forms"`
	// Excluded lists the numbers in the prompt that have an accepted value but are not written as a key is.
	Excluded []string `json:"excluded,omitempty"`
	// Unit is the unit that the prompt asks for, if Key has none. It need not be typed.
	Unit string `json:"unit,omitempty"`
	// IsUnordered is set if Key is a list whose items may be given in any order.
	IsUnordered bool `json:"is_unordered,omitzero"`
	// IsChosen is set if the teacher chose the format, so that it does not depend on the key.
	IsChosen bool `json:"chosen,omitzero"`
}

// WithKeyFormat returns a custom question with its KeyFormat and AnswerFormat set, and the key's symbol beside the answer box.
func (q Question) WithKeyFormat() Question {
	if !q.Body.Traits().IsFreeText || q.KeyFormat != nil {
		return q
	}
	q.KeyFormat = &KeyFormat{IsChosen: q.AnswerFormat != answer.AnyFormat}
	for _, key := range q.listKeys() {
		q.KeyFormat.AnswerFormats = append(q.KeyFormat.AnswerFormats, answer.ResolveFormat(q.AnswerFormat, key, q.Body.Prompt))
	}
	q.AnswerFormat = q.KeyFormat.AnswerFormats[0]
	q.KeyFormat.Excluded = q.listExcluded()
	if q.AnswerFormat.IsText() {
		q.KeyFormat.IsUnordered = answer.IsUnorderedList(q.Key, q.Body.Prompt)
	} else {
		q.KeyFormat.Unit = answer.InferUnit(q.Key, q.Body.Prompt)
	}
	if len(q.AlternativeKeys) == 0 {
		q.Body.AnswerPrefix, q.Body.AnswerSuffix = findSymbols(q.Key, q.AnswerFormat)
	}
	return q
}

// findSymbols returns the symbols of key that the keypad lacks, to be printed before and after the answer box.
func findSymbols(key string, format answer.Format) (prefix, suffix string) {
	value, err := answer.ParseQuantity(key)
	degreeIndex := strings.Index(key, "°")
	switch _, formatSuffix := format.Affixes(); {
	case err != nil || !format.IsNumeric():
	case formatSuffix != "":
		suffix = formatSuffix
	case degreeIndex >= 0:
		suffix = key[degreeIndex:]
	case strings.HasPrefix(key, value.Currency()):
		prefix = value.Currency()
	}
	return prefix, suffix
}

// listExcluded computes KeyFormat.Excluded. A number that is written as a key is stays accepted, as in
// "Which is larger, 3/4 or 2/3?" and "7 x 1".
func (q Question) listExcluded() (excluded []string) {
	if !q.AnswerFormat.IsNumeric() {
		return nil
	}
	numbers := slices.Collect(answer.FindNumbers(strings.ReplaceAll(answer.Normalize(q.Body.Prompt), " / ", "/")))
	keyDigits := extractDigits(q.Key)
	for _, number := range numbers {
		digits := extractDigits(number)
		// FindNumbers leaves off a hyphen, which may be a minus sign.
		if strings.HasPrefix(keyDigits, "-") {
			digits, number = "-"+digits, "-"+number
		}
		isEqual := answer.AreEquivalentIn(q.AnswerFormat, q.Key, number)
		isKey := slices.ContainsFunc(q.listKeys(), func(key string) bool { return extractDigits(key) == digits })
		// Among several numbers, one that differs from the key only in trailing zeros is a coincidence: 5 − 2.5 = 2.50.
		isCoincidence := len(numbers) > 1 && isEqual && !strings.ContainsAny(keyDigits+digits, "/:") && answer.AreEquivalent(keyDigits, digits)
		if written := formatNumber(number); (isEqual || q.AcceptedRange.contains(number)) && !isKey && !isCoincidence && !slices.Contains(excluded, written) {
			excluded = append(excluded, written)
		}
	}
	return excluded
}

// formatNumber returns the number in text without its unit, as answer.Value writes it, or "" if text is not a number.
func formatNumber(text string) string {
	value, _ := answer.ParseQuantity(text)
	return strings.Replace(value.String(), value.Currency(), "", 1)
}

// extractDigits is formatNumber without a percent sign.
func extractDigits(text string) string { return strings.TrimSuffix(formatNumber(text), "%") }

// markKey marks submitted against key, which is Key or one of AlternativeKeys.
func (q Question) markKey(key, submitted string, format answer.Format) answer.Result {
	isListedAsIncorrect := func(buggy BuggyAnswer) bool { return answer.IsSameText(buggy.Answer, submitted) }
	switch {
	case format.IsText() && !answer.IsSameText(key, submitted) && slices.ContainsFunc(q.BuggyAnswers, isListedAsIncorrect):
		// The teacher's list overrides a variant that would be accepted: "4 × 3" for "3 × 4".
		return newResult(false)
	case q.KeyFormat.IsUnordered && answer.HasSameItems(key, submitted):
		return newResult(true)
	case key == q.Key && answer.IsConvertible(submitted, q.KeyFormat.Unit):
		key += " " + q.KeyFormat.Unit
	}
	return answer.MarkStrict(key, submitted, format)
}

// markInFormat returns the most favourable result among the keys and the range.
func (q Question) markInFormat(submitted string) answer.Result {
	var results []answer.Result
	keys := q.listKeys()
	for i, format := range q.KeyFormat.AnswerFormats[:min(len(keys), len(q.KeyFormat.AnswerFormats))] {
		results = append(results, q.markKey(keys[i], submitted, format))
	}
	if q.AcceptedRange != nil {
		results = append(results, answer.MarkInRange(q.Key, q.AcceptedRange.Low, q.AcceptedRange.High, submitted, q.AnswerFormat))
	}
	var best answer.Result
	for i, result := range results {
		if i == 0 || result.Verdict == answer.Correct ||
			result.Verdict == answer.FormatMismatch && best.Verdict != answer.Correct && best.Verdict != answer.FormatMismatch {
			best = result
		}
	}
	switch {
	case best.Verdict != answer.Correct || slices.Contains(keys, submitted):
	case slices.Contains(q.KeyFormat.Excluded, formatNumber(submitted)):
		return answer.Result{Verdict: answer.FormatMismatch, ValidationMessage: "That number is already in the question. Read it again, then type your answer."}
	case answer.RepeatsQuestion(q.Body.Display, submitted):
		return answer.RejectRepeatedQuestion()
	}
	return best
}
