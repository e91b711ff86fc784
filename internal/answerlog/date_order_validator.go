package answerlog

import (
	"slices"
	"strings"
	"time"
)

// dateOrderValidator decides whether a log with dates such as 01/02/2026 can be taken in file order
// without a DateOrder: it can if each pupil's rows are oldest first under every order that fits all rows.
type dateOrderValidator struct {
	parsers    []*timeParser
	candidates []*dateOrderCandidate
}

type dateOrderCandidate struct {
	parser          *timeParser
	lastTimeByPupil map[string]time.Time
	hasDecrease     bool
}

func newDateOrderValidator() *dateOrderValidator {
	var validator dateOrderValidator
	for _, order := range []DateOrder{DayFirst, MonthFirst} {
		parser := new(newTimeParser(order))
		validator.parsers = append(validator.parsers, parser)
		validator.candidates = append(validator.candidates, &dateOrderCandidate{parser: parser, lastTimeByPupil: map[string]time.Time{}})
	}
	return &validator
}

// isDate reports whether text is a date under either DateOrder.
func (v *dateOrderValidator) isDate(text string) bool {
	canParse := func(parser *timeParser) bool {
		_, ok := parser.parseFormatted(text)
		return ok
	}
	// A parser that fails tries every layout, so those that parsed the earlier rows go first.
	return slices.ContainsFunc(v.candidates, func(candidate *dateOrderCandidate) bool { return canParse(candidate.parser) }) || slices.ContainsFunc(v.parsers, canParse)
}

// addRow removes the orders under which date cannot be parsed, and reports whether any remains.
// Text that is no date is ignored.
func (v *dateOrderValidator) addRow(pupil, date, timeOfDay string) bool {
	if date == "" || !v.isDate(date) {
		return true
	}
	sinceMidnight, _ := parseTimeOfDay(timeOfDay)
	v.candidates = slices.DeleteFunc(v.candidates, func(candidate *dateOrderCandidate) bool {
		at, ok := candidate.parser.parseFormatted(date)
		at = at.Add(sinceMidnight)
		candidate.hasDecrease = candidate.hasDecrease || at.Before(candidate.lastTimeByPupil[pupil])
		candidate.lastTimeByPupil[strings.Clone(pupil)] = at
		return !ok
	})
	return len(v.candidates) > 0
}

func (v *dateOrderValidator) isOldestFirst() bool {
	return !slices.ContainsFunc(v.candidates, func(candidate *dateOrderCandidate) bool { return candidate.hasDecrease })
}
