// Package answer parses numbers and expressions as pupils type them, marks them exactly, and formats numbers.
package answer

// Verdict is the outcome of marking a submitted answer.
type Verdict int

// Only Correct and Incorrect are attempts. The other two have a validation message and are not scored.
const (
	Unreadable Verdict = iota
	FormatMismatch
	Incorrect
	Correct
)

// Result is a verdict, with a message for the pupil if the submitted answer was not an attempt.
type Result struct {
	Verdict           Verdict
	ValidationMessage string
}

// correctValuePrefix starts the message for a correct value in another notation.
const correctValuePrefix = "That has the right value. "

// Mark marks submitted against key: the value first, then the notation that format requires.
// A key that is not a number is compared as text. A key may name its unit: "35 cm".
// Replay marks stored attempts with it again, so a changed verdict rewrites pupils' history.
func Mark(key, submitted string, format Format) Result {
	return format.getSpec().syntax.mark(key, submitted)
}

// MarkStrict marks submitted against a teacher's key. Unlike Mark, it requires the key's unit, and
// supports ExactFormat and TimeFormat.
func MarkStrict(key, submitted string, format Format) Result {
	return format.getSpec().syntax.markStrict(key, submitted)
}

// AreEquivalent reports whether a and b have the same value or, if either is not a number, the same text.
func AreEquivalent(a, b string) bool { return AreEquivalentIn(AnyFormat, a, b) }

// AreEquivalentIn is AreEquivalent for answers in format: "40" equals "40%" in PercentFormat,
// and "40c" equals "0.40" in MoneyFormat.
func AreEquivalentIn(format Format, a, b string) bool {
	return a == b || format.getSpec().syntax.areEquivalent(a, b)
}
