package contenttest

import (
	"fmt"
	"regexp"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// retiredPhrasePattern matches informal words for which there is a correct term, and rules that a pupil must later unlearn.
var retiredPhrasePattern = regexp.MustCompile(`(?i)\b(tops|bottoms|(top|bottom) numbers?|top and (the )?bottom|flip\w*|borrow\w*|oneths?|` +
	`(cannot|can.t) take|add(s|ing)? (a zero|zeros)|mov(e|es|ing) the (decimal )?point|two (minuses|negatives) make)\b`)

// ValidateTerminology returns an error if one of texts has a retired phrase.
func ValidateTerminology(texts ...string) error {
	for _, text := range texts {
		if phrase := retiredPhrasePattern.FindString(text); phrase != "" {
			return fmt.Errorf("%q has the retired phrase %q", text, phrase)
		}
	}
	return nil
}

// UsesQuestionNumbers reports whether the hint has a number that is in the question's text or diagram.
func UsesQuestionNumbers(q item.Question) bool {
	bodyNumbers := slices.Collect(answer.FindNumbers(q.Body.Text()))
	for number := range answer.FindNumbers(q.Hint) {
		if slices.Contains(bodyNumbers, number) {
			return true
		}
	}
	return false
}

// levelOverlap counts the questions at item.MaxLevel that level 1 also asks. Level 1 must be added first.
type levelOverlap struct {
	isAtFirstLevel map[string]bool
	repeatedCount  int
}

func (o *levelOverlap) add(q item.Question) {
	switch text := q.Body.Text() + q.Key; {
	case q.Level == 1:
		// The same question has no supporting diagram at MaxLevel.
		q.Body.Diagram = nil
		o.isAtFirstLevel[text], o.isAtFirstLevel[q.Body.Text()+q.Key] = true, true
	case q.Level == item.MaxLevel && o.isAtFirstLevel[text]:
		o.repeatedCount++
	}
}

func (o *levelOverlap) validate() error {
	if o.repeatedCount > seedCount/20 {
		return fmt.Errorf("%d of %d questions at MaxLevel are also asked at level 1, expected at most 1 in 20", o.repeatedCount, seedCount)
	}
	return nil
}
