package timetelling

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

type solverInput = contenttest.SolverInput

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listClockSolvers(), listCalendarSolvers(), listDurationSolvers(), listTravelSolvers())}.Run(t)
}

// The solvers compute with package time, and not with timeOfDay.
const (
	layoutDigits, layout12, layout24 = "3:04", "3:04 pm", "15:04"
	timePattern                      = `(\d+:\d\d(?: [ap]m)?)`
	durationPattern                  = `(\d+ h(?: \d+ min)?|\d+ min)`
)

var spokenTimePattern = regexp.MustCompile(`^(?:(\d+) o'clock|(half|quarter|\d+)(?: minutes?)? (past|to) (\d+))$`)

func mustAtoi(text string) int {
	number, err := strconv.Atoi(text)
	if err != nil {
		panic(err)
	}
	return number
}

// parseTime reads a time in digits on either clock, or in words. It panics on other text.
func parseTime(text string) time.Time {
	if groups := spokenTimePattern.FindStringSubmatch(text); groups != nil {
		minutes := mustAtoi(cmp.Or(map[string]string{"half": "30", "quarter": "15", "": "0"}[groups[2]], groups[2]))
		if groups[3] == "to" {
			minutes = -minutes
		}
		return parseTime(groups[1] + groups[4] + ":00").Add(time.Duration(minutes) * time.Minute)
	}
	parsed, err := time.Parse(layout12, text)
	if err != nil {
		parsed, err = time.Parse(layout24, text)
	}
	if err != nil {
		panic(err)
	}
	return parsed
}

func parseDuration(text string) time.Duration {
	duration, err := time.ParseDuration(strings.NewReplacer(" ", "", "min", "m").Replace(text))
	if err != nil {
		panic(err)
	}
	return duration
}

func formatMinutes(duration time.Duration) string { return fmt.Sprintf("%.0f min", duration.Minutes()) }

func readClock(d *diagram.Diagram) time.Time {
	return parseTime(fmt.Sprintf("%d:%02d", d.Clock.Hour, d.Clock.Minute))
}

func isSameOnDial(a, b time.Time) bool { return a.Format(layoutDigits) == b.Format(layoutDigits) }

func findSpokenOption(input solverInput, expected time.Time) string {
	return input.FindOnlyOption(func(option string) bool { return isSameOnDial(parseTime(option), expected) })
}

func sortOptions(input solverInput, computeValue func(string) int64) string {
	return strings.Join(slices.SortedFunc(slices.Values(input.Options), func(a, b string) int { return cmp.Compare(computeValue(a), computeValue(b)) }), item.PartSeparator)
}

// wakingHours has, for a word of each daily event, the first and last hour at which a child could do it.
var wakingHours = map[string][2]int{
	"breakfast": {5, 10}, "walks to school": {7, 9}, "dinner": {16, 21}, "bed": {18, 23}, "after school": {15, 18}, "sun rise": {4, 8},
	"at school": {9, 15}, "sun set": {16, 21}, "lunch": {11, 14}, "in the night": {22, 28},
}

func solveDailyEvent(input solverInput) string {
	for words, hours := range wakingHours {
		for hour := hours[0]; strings.Contains(input.Prompt, words) && hour <= hours[1]; hour++ {
			if candidate := time.Date(2001, 1, 1, hour, input.Diagram.Clock.Minute, 0, 0, time.UTC); isSameOnDial(candidate, readClock(input.Diagram)) {
				return candidate.Format(layout12)
			}
		}
	}
	return "no plausible time"
}

func listClockSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`What time is it\?$`, func(input solverInput) string { return findSpokenOption(input, readClock(input.Diagram)) }),
		contenttest.NewSolver(`quarter of an hour later`, func(input solverInput) string {
			return findSpokenOption(input, readClock(input.Diagram).Add(time.Hour/4))
		}),
		contenttest.NewSolver(`How do we say`, func(input solverInput) string { return findSpokenOption(input, parseTime(input.Diagram.Digital.Time)) }),
		contenttest.NewSolver(`Which clock shows (.+)\?`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool { return isSameOnDial(readClock(&d), parseTime(input.Captures[1])) })
		}),
		contenttest.NewSolver(`(?:Make the clock show|digital clock shows it\.) ([^.]+)`, func(input solverInput) string { return parseTime(input.Captures[1]).Format(layoutDigits) }),
		contenttest.NewSolver(`digital clock shows it`, func(input solverInput) string { return readClock(input.Diagram).Format(layoutDigits) }),
		contenttest.NewSolver(`minutes is it until (.+)\?`, func(input solverInput) string {
			return strconv.Itoa(int((parseTime(input.Captures[1]).Sub(readClock(input.Diagram)) + 12*time.Hour).Minutes()) % 720)
		}),
		contenttest.NewSolver(`at this time\. Write it with am or pm`, solveDailyEvent),
		contenttest.NewSolver(`earliest to latest`, func(input solverInput) string {
			return sortOptions(input, func(option string) int64 { return parseTime(option).Unix() })
		}),
		contenttest.NewSolver(`as a 24-hour time`, func(input solverInput) string { return parseTime(input.Diagram.Digital.Time).Format(layout24) }),
		contenttest.NewSolver(`as a 12-hour time`, func(input solverInput) string { return parseTime(input.Diagram.Digital.Time).Format(layout12) }),
		contenttest.NewSolver(`hours after midnight is `+timePattern, func(input solverInput) string { return strconv.Itoa(parseTime(input.Captures[1]).Hour()) }),
	}
}

// findDate returns day and month in a common year whose calendar has the page of input.
func findDate(input solverInput, dayAndMonth string) time.Time {
	page := input.Diagram.Calendar
	for year := 2001; ; year++ {
		first := time.Date(year, page.Month, 1, 0, 0, 0, 0, time.UTC)
		if year%4 == 0 || (int(first.Weekday())+6)%7 != page.FirstColumn {
			continue
		}
		for date := first; ; date = date.AddDate(0, 0, 1) {
			if date.Format("2 January") == dayAndMonth {
				return date
			}
		}
	}
}

func listCalendarSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`day of the week is (.+)\?`, func(input solverInput) string { return findDate(input, input.Captures[1]).Weekday().String() }),
		contenttest.NewSolver(`What date is the (\w+) (\w+)\?`, func(input solverInput) string {
			date := findDate(input, "1 "+input.Diagram.Calendar.Month.String())
			for date.Weekday().String() != input.Captures[2] {
				date = date.AddDate(0, 0, 1)
			}
			return date.AddDate(0, 0, 7*slices.Index([]string{"first", "second", "third", "fourth"}, input.Captures[1])).Format("2")
		}),
		contenttest.NewSolver(`It is (.+)\. How many days until (.+)\?`, func(input solverInput) string {
			return strconv.Itoa(findDate(input, input.Captures[2]).YearDay() - findDate(input, input.Captures[1]).YearDay())
		}),
		contenttest.NewSolver(`What date is # days after (.+)\?`, func(input solverInput) string {
			return findDate(input, input.Captures[2]).AddDate(0, 0, input.ParseInt(1)).Format("2")
		}),
	}
}
