package item

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var (
	getClockTimePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\d:]*\d:[\d□][\d:]*(?: [ap]m\b)?`)
	})
	getTimeCuePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(clock|time|timeline|timetable|stop|hours?|minutes?|min|past|[ap]m|leaves|arrives|reaches)\b`)
	})
)

// isAboutTime reports whether the colons of text are in clock times, and not in ratios.
func isAboutTime(text string) bool {
	return hasSeparatedDigits(text, ":") && getTimeCuePattern().MatchString(text) && !ContainsPhrase(text, "ratio")
}

// formatTimesForSpeech rewrites each clock time in text: "3:05 pm" is "3 oh 5 p m". Unless isTimeContext is set, digits
// that could be a ratio are left as they are.
func formatTimesForSpeech(text string, isTimeContext bool) string {
	if !hasSeparatedDigits(text, ":") {
		return text
	}
	return getClockTimePattern().ReplaceAllStringFunc(text, func(match string) string {
		digits, meridiem, _ := strings.Cut(match, " ")
		hour, minute, _ := strings.Cut(strings.TrimSuffix(digits, ":"), ":")
		if minute == "□" && isTimeContext {
			return hour + " □"
		}
		if hour == "" || len(hour) > 2 || len(minute) != 2 || !isTimeContext && hour[0] != '0' && minute[0] != '0' {
			return match
		}
		hourNumber, _ := strconv.Atoi(hour)
		switch {
		case minute == "00" && meridiem != "":
			minute = ""
		case minute == "00" && (hour[0] == '0' || hourNumber > 12):
			minute = "hundred"
		case minute == "00":
			minute = "o'clock"
		}
		speakZero := func(number string) string {
			if rest, isPadded := strings.CutPrefix(number, "0"); isPadded {
				return "oh " + rest
			}
			return number
		}
		return strings.TrimSpace(speakZero(hour) + " " + speakZero(minute) + " " + strings.Join(strings.Split(meridiem, ""), " "))
	})
}

// spokenUnits names the unit symbols that a synthesiser would spell out.
var spokenUnits = map[string]string{
	"mm": "millimetre", "cm": "centimetre", "m": "metre", "km": "kilometre", "g": "gram", "kg": "kilogram", "t": "tonne",
	"mL": "millilitre", "L": "litre", "kL": "kilolitre", "ha": "hectare", "h": "hour", "min": "minute", "s": "second",
}

// formatUnitsForSpeech replaces each of words that is a unit symbol after a number with its name, and returns words.
func formatUnitsForSpeech(words []string) []string {
	for index := 1; index < len(words); index++ {
		previous, symbol := words[index-1], strings.TrimRight(words[index], ".,?!:;")
		if name, isUnit := spokenUnits[symbol]; isUnit && isDigit(previous[len(previous)-1]) {
			if previous != "1" || index > 1 && words[index-2] == "point" {
				name += "s"
			}
			words[index] = name + words[index][len(symbol):]
		}
	}
	return words
}
