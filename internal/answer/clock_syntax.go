package answer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	errOneMinuteDigit  validationError = "Write the minutes with two digits."
	errMissingMeridiem validationError = "Type am or pm after the time."
)

var (
	oneMinuteDigit = compileLazily(`^\d\d? ?[:.] ?\d(?: ?[ap]\.?m\.?)?$`)
	// spokenTime matches "quarter past 3" and "20 minutes to four pm". namedHour matches "three o'clock".
	spokenTime = compileLazily(`^(?:a )?(half|quarter|\d\d?|five|ten|twenty|twenty[ -]five)(?: min(?:ute)?s?)?[ -](past|to) (\d\d?|[a-z]+)( ?[ap]m)?$`)
	namedHour  = compileLazily(`^([a-z]+)( o['’ ]?clock| [ap]m)$`)

	hourNames   = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
	minuteNames = map[string]string{"half": "30", "quarter": "15", "five": "5", "ten": "10", "twenty": "20", "twenty five": "25", "twenty-five": "25"}
)

// parseHourName returns the hour from 1 to 12 that word gives in digits or letters, or 0.
func parseHourName(word string) int {
	if hour, err := strconv.Atoi(word); err == nil && hour <= len(hourNames) {
		return hour
	}
	return slices.Index(hourNames, word) + 1
}

// convertSpokenTime returns a normalised time in words as digits: "3:45" for "quarter to four". It returns other text unchanged.
func convertSpokenTime(text string) string {
	if groups := namedHour().FindStringSubmatch(text); groups != nil && parseHourName(groups[1]) > 0 {
		return strconv.Itoa(parseHourName(groups[1])) + groups[2]
	}
	groups := spokenTime().FindStringSubmatch(text)
	if groups == nil {
		return text
	}
	minute, _ := strconv.Atoi(cmp.Or(minuteNames[groups[1]], groups[1]))
	hour, isToHour := parseHourName(groups[3]), groups[2] == "to"
	// In "10 to 12 pm" it is unclear whether pm applies to the hour or to the whole time.
	if hour == 0 || minute == 0 || minute > 59 || isToHour && (groups[1] == "half" || hour == 12 && groups[4] != "") {
		return text
	}
	if isToHour {
		hour, minute = (hour+10)%12+1, 60-minute
	}
	return fmt.Sprintf("%d:%02d%s", hour, minute, groups[4])
}

// clockSyntax is the syntax of a time of day, to the minute. Unlike timeSyntax, it names the clock and reads words.
type clockSyntax struct{ is24Hour bool }

// parse accepts an hour above 24 and minutes above 59, which are incorrect answers. The error's text is a validation message.
func (s clockSyntax) parse(text string) (clockTime, error) {
	if len(text) > MaxLength {
		return clockTime{}, errTooLong
	}
	text = convertSpokenTime(Normalize(text))
	switch text {
	case "":
		return clockTime{}, errEmpty
	case "noon", "midday", "12 noon":
		text = "12 pm"
	case "midnight", "12 midnight":
		text = "12 am"
	}
	parsed, isTime := parseTime(text)
	parsed.isPadded = parsed.isPadded && len(getLeadingDigits(text)) > 1
	isBareNumber := getLeadingDigits(text) == text
	switch {
	case oneMinuteDigit().MatchString(text):
		return parsed, errOneMinuteDigit
	case !isTime || parsed.second != 0 || isBareNumber && (!s.is24Hour || len(text) != len("hhmm")):
		return parsed, errNotTime
	}
	return parsed, nil
}

// computeDayHour returns the hour of the 24-hour clock. A time without am or pm is read as a 24-hour time.
func (t clockTime) computeDayHour() int {
	if t.meridiem == "" {
		return t.hour
	}
	return t.listHours()[0]
}

func (t clockTime) isOnDial() bool { return t.hour >= 1 && t.hour <= 12 }

func (s clockSyntax) validateKey(key string) error {
	parsed, err := s.parse(key)
	isTime := err == nil && parsed.minute < 60
	switch {
	case s.is24Hour && (!isTime || parsed.hour > 23 || parsed.meridiem != "" || parsed.hour < 10 && !parsed.isPadded):
		return errors.New("is not a 24-hour time such as 09:05 or 15:15")
	case !s.is24Hour && (!isTime || !parsed.isOnDial()):
		return errors.New("is not a 12-hour time such as 3:15 or 3:15 pm")
	}
	return nil
}

func (s clockSyntax) describeRequiredUnit(key string) string {
	if parsed, _ := s.parse(key); parsed.meridiem != "" {
		return "am or pm"
	}
	return ""
}

func (s clockSyntax) listUnitKeys(key string) []KeypadKey {
	if s.describeRequiredUnit(key) == "" {
		return nil
	}
	return []KeypadKey{{" am", "am", "a m"}, {" pm", "pm", "p m"}}
}

func (s clockSyntax) areEquivalent(a, b string) bool {
	return s.mark(a, b).Verdict == Correct || s.mark(b, a).Verdict == Correct
}

func (s clockSyntax) markStrict(key, submitted string) Result { return s.mark(key, submitted) }

func (s clockSyntax) mark(key, submitted string) Result {
	expected, err := s.parse(key)
	if err != nil {
		return Result{Unreadable, string(errNotTime)}
	}
	actual, err := s.parse(submitted)
	switch {
	case err != nil:
		return Result{Unreadable, err.Error()}
	case s.is24Hour:
		return mark24HourTime(expected, actual)
	}
	return mark12HourTime(expected, actual)
}

func mark24HourTime(expected, actual clockTime) Result {
	switch {
	case actual.minute != expected.minute || actual.computeDayHour() != expected.computeDayHour():
		return Result{Verdict: Incorrect}
	case actual.meridiem != "":
		return Result{FormatMismatch, "That is the right time. Write it as a 24-hour time, without am or pm."}
	case actual.hour < 10 && !actual.isPadded:
		return Result{FormatMismatch, "That is the right time. A 24-hour time has two digits for the hours."}
	}
	return Result{Verdict: Correct}
}

func mark12HourTime(expected, actual clockTime) Result {
	isSameHour := actual.hour < 24 && actual.hour%12 == expected.hour%12
	switch {
	case expected.meridiem == "":
	case actual.meridiem == "" && actual.isOnDial():
		return Result{Unreadable, string(errMissingMeridiem)}
	default:
		isSameHour = actual.computeDayHour() == expected.computeDayHour() && (actual.meridiem == "" || actual.meridiem == expected.meridiem)
	}
	switch {
	case !isSameHour || actual.minute != expected.minute:
		return Result{Verdict: Incorrect}
	case !actual.isOnDial():
		return Result{FormatMismatch, "That is the right time. Write it as a 12-hour time, with an hour from 1 to 12."}
	}
	return Result{Verdict: Correct}
}
