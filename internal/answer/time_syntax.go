package answer

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

const errNotTime validationError = "Write it as a time, with : between the hours and the minutes."

var timePattern = compileLazily(`^(\d\d?)(?:( ?: ?|[. ]?)(\d\d))?(?::(\d\d))? ?(?:([ap])\.? ?m|o['’ ]?clock)?\.?$`)

// clockTime is a time of day or a duration, as written.
type clockTime struct {
	hour, minute, second int
	// meridiem is "a", "p" or "".
	meridiem           string
	hasColon, isPadded bool
}

// parseTime reads "3:15", "03:15:20", "3.15 pm", "1515" or "3 o'clock". It accepts minutes above 59,
// because "2:75" is a mistake that pupils make.
func parseTime(text string) (parsed clockTime, ok bool) {
	parts := timePattern().FindStringSubmatch(Normalize(text))
	if parts == nil {
		return parsed, false
	}
	// An absent part is 0.
	parsed.hour, _ = strconv.Atoi(parts[1])
	parsed.minute, _ = strconv.Atoi(parts[3])
	parsed.second, _ = strconv.Atoi(parts[4])
	parsed.meridiem, parsed.hasColon, parsed.isPadded = parts[5], strings.Contains(parts[2], ":"), parts[1][0] == '0'
	return parsed, true
}

// listHours returns the hours of the 24-hour clock that the time can mean.
func (t clockTime) listHours() []int {
	switch {
	case t.hour > 12 || t.meridiem == "" && t.isPadded:
		return []int{t.hour}
	case t.meridiem == "a":
		return []int{t.hour % 12}
	case t.meridiem == "p":
		return []int{t.hour%12 + 12}
	}
	return []int{t.hour % 12, t.hour%12 + 12}
}

// timeSyntax is the syntax of a clockTime, in which a colon is not a ratio.
type timeSyntax struct{}

func (timeSyntax) validateKey(key string) error {
	if _, isTime := parseTime(key); !isTime {
		return errors.New("is not a time such as 3:15 or 3:15 pm")
	}
	return nil
}

func (timeSyntax) describeRequiredUnit(key string) string {
	if parsed, _ := parseTime(key); parsed.meridiem != "" {
		return "am or pm"
	}
	return ""
}

func (s timeSyntax) areEquivalent(a, b string) bool {
	return s.markStrict(a, b).Verdict == Correct || s.markStrict(b, a).Verdict == Correct
}

// mark does not parse times: only a teacher's question has TimeFormat, and markStrict marks it.
func (timeSyntax) mark(key, submitted string) Result { return anyNotation.mark(key, submitted) }

// markStrict requires the key's clock (12-hour or 24-hour), its colon, and its am or pm.
func (timeSyntax) markStrict(key, submitted string) Result {
	expected, isKeyTime := parseTime(key)
	actual, isSubmittedTime := parseTime(submitted)
	if !isKeyTime || !isSubmittedTime {
		return Result{Unreadable, string(errNotTime)}
	}
	hours := expected.listHours()
	isSameHour := slices.ContainsFunc(actual.listHours(), func(hour int) bool { return slices.Contains(hours, hour) })
	switch {
	case !isSameHour || actual.minute != expected.minute || actual.second != expected.second:
		return Result{Verdict: Incorrect}
	case expected.meridiem != "" && (actual.meridiem == "" || actual.hour != expected.hour):
		return Result{FormatMismatch, "Write it as a 12-hour time, with am or pm."}
	case expected.meridiem == "" && len(hours) == 1 && (actual.meridiem != "" || actual.hour != expected.hour):
		return Result{FormatMismatch, "Write it as a 24-hour time."}
	case actual.hour != expected.hour:
		return Result{FormatMismatch, "Write it as a 12-hour time."}
	case expected.hasColon && !actual.hasColon && (actual.minute != 0 || actual.meridiem == ""):
		return Result{FormatMismatch, string(errNotTime)}
	}
	return Result{Verdict: Correct}
}
