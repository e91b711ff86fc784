package timetelling

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/internal/curriculum/contenttest"
)

var (
	unitLengths       = map[string]time.Duration{"second": time.Second, "minute": time.Minute, "hour": time.Hour, "day": 24 * time.Hour, "week": 168 * time.Hour}
	countedUnitRegexp = regexp.MustCompile(`(\d+) (second|minute|hour|day|week)`)

	// typicalLengths has a rough length for a word of each activity. The sensible unit gives within a factor of 4 of it.
	typicalLengths = map[string]string{
		"sneeze": "1s", "your name": "8s", "door": "2s", "teeth": "150s", "song": "200s", "shower": "5m", "movie": "100m", "school day": "390m",
		"party": "2h", "weekend": "60h", "camp": "96h", "shoelace": "10s", "hands": "30s", "oval": "30s", "alphabet": "8s", "dinner": "30m",
		"swimming": "40m", "cake": "1h", "Recess": "20m", "sleep": "9h", "London": "24h", "holidays": "1000h", "hatches": "500h",
	}
)

func sumDurations(text string) (sum time.Duration) {
	for _, groups := range countedUnitRegexp.FindAllStringSubmatch(text, -1) {
		sum += time.Duration(mustAtoi(groups[1])) * unitLengths[groups[2]]
	}
	return sum
}

func isSensibleTimeUnit(input solverInput, unit string) bool {
	for words, length := range typicalLengths {
		if strings.Contains(input.Prompt, words) {
			ratio := sumDurations(input.Captures[1]+" "+unit).Seconds() / parseDuration(length).Seconds()
			return ratio > 0.25 && ratio < 4
		}
	}
	return false
}

func listDurationSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`about # □`, isSensibleTimeUnit),
		contenttest.NewSolver(`How many (\w+)s are in (.+)\?`, func(input solverInput) string {
			return strconv.Itoa(int(sumDurations(input.Captures[2]) / unitLengths[input.Captures[1]]))
		}),
		contenttest.NewSolver(`^(.+) is (.+) and how many (\w+)s`, func(input solverInput) string {
			return strconv.Itoa(int((sumDurations(input.Captures[1]) - sumDurations(input.Captures[2])) / unitLengths[input.Captures[3]]))
		}),
		contenttest.NewSolver(`shortest to longest`, func(input solverInput) string {
			return sortOptions(input, func(option string) int64 { return int64(sumDurations(option)) })
		}),
		contenttest.NewSolver(`What time is (\d+ hours) after `+timePattern, func(input solverInput) string {
			return parseTime(input.Captures[2]).Add(sumDurations(input.Captures[1])).Format(layout12)
		}),
		contenttest.NewSolver(`starts at `+timePattern+` and ends at `+timePattern, func(input solverInput) string {
			return formatMinutes(parseTime(input.Captures[2]).Sub(parseTime(input.Captures[1])))
		}),
		contenttest.NewSolver(`minutes is it from `+timePattern+` to `+timePattern, func(input solverInput) string {
			return fmt.Sprint(parseTime(input.Captures[2]).Sub(parseTime(input.Captures[1])).Minutes())
		}),
		contenttest.NewSolver(`starts at `+timePattern+` and lasts `+durationPattern, func(input solverInput) string {
			return parseTime(input.Captures[1]).Add(parseDuration(input.Captures[2])).Format(layout12)
		}),
		contenttest.NewSolver(`lasts `+durationPattern+` and ends at `+timePattern, func(input solverInput) string {
			return parseTime(input.Captures[2]).Add(-parseDuration(input.Captures[1])).Format(layout12)
		}),
		contenttest.NewSolver(`lasts (\d+ minutes)\. Write`, func(input solverInput) string { return formatMinutes(sumDurations(input.Captures[1])) }),
	}
}

// findRow returns the cells after the heading of the table's row called name.
func findRow(input solverInput, name string) []string {
	rows := input.Diagram.Table.Rows
	return rows[slices.IndexFunc(rows, func(cells []string) bool { return cells[0] == name })][1:]
}

func findZone(input solverInput, cityName string) *time.Location {
	offset := strings.NewReplacer("UTC", "", "−", "-").Replace(findRow(input, cityName)[0])
	return time.FixedZone(cityName, int(parseDuration(offset+"h").Seconds()))
}

// parseLocalTime returns text in the zone of cityName, on a Monday.
func parseLocalTime(input solverInput, text, cityName string) time.Time {
	return time.Date(2024, time.July, 1, parseTime(text).Hour(), parseTime(text).Minute(), 0, 0, findZone(input, cityName))
}

func listTravelSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`catches the `+timePattern+` \w+ from (.+)\. What time does it reach (.+)\?`, func(input solverInput) string {
			return findRow(input, input.Captures[3])[slices.Index(findRow(input, input.Captures[2]), input.Captures[1])]
		}),
		contenttest.NewSolver(`How long does \w+ # take from (.+) to (.+)\?`, func(input solverInput) string {
			column := input.ParseInt(1) - 1
			return formatMinutes(parseTime(findRow(input, input.Captures[3])[column]).Sub(parseTime(findRow(input, input.Captures[2])[column])))
		}),
		contenttest.NewSolver(`gets to the (.+) stop at `+timePattern, func(input solverInput) string {
			row := findRow(input, input.Captures[1])
			return formatMinutes(parseTime(row[slices.IndexFunc(row, func(cell string) bool { return cell >= input.Captures[2] })]).Sub(parseTime(input.Captures[2])))
		}),
		contenttest.NewSolver(`must be at (.+) by `+timePattern+`.* leave (.+)\?`, func(input solverInput) string {
			lateIndex := slices.IndexFunc(findRow(input, input.Captures[1]), func(cell string) bool { return parseTime(cell).After(parseTime(input.Captures[2])) })
			return findRow(input, input.Captures[3])[lateIndex-1]
		}),
		contenttest.NewSolver(`It is `+timePattern+` on (\w+) in (.+)\. What is the time and day in (.+)\?`, func(input solverInput) string {
			moment := parseLocalTime(input, input.Captures[1], input.Captures[3])
			for moment.Weekday().String() != input.Captures[2] {
				moment = moment.AddDate(0, 0, 1)
			}
			return moment.In(findZone(input, input.Captures[4])).Format(layout12 + " on Monday")
		}),
		contenttest.NewSolver(`It is `+timePattern+` in (.+)\. What time is it in (.+)\?`, func(input solverInput) string {
			return parseLocalTime(input, input.Captures[1], input.Captures[2]).In(findZone(input, input.Captures[3])).Format(layout12)
		}),
		contenttest.NewSolver(`leaves (.+) at `+timePattern+` and takes `+durationPattern+`.* time in (.+) when`, func(input solverInput) string {
			return parseLocalTime(input, input.Captures[2], input.Captures[1]).Add(parseDuration(input.Captures[3])).In(findZone(input, input.Captures[4])).Format(layout12)
		}),
		contenttest.NewSolver(`leaves (.+) at `+timePattern+` and lands in (.+) at `+timePattern, func(input solverInput) string {
			return formatMinutes(parseLocalTime(input, input.Captures[4], input.Captures[3]).Sub(parseLocalTime(input, input.Captures[2], input.Captures[1])))
		}),
		contenttest.NewPredicateSolver(`show a later time`, func(input solverInput, option string) bool {
			return !slices.ContainsFunc(input.Options, func(other string) bool {
				return parseLocalTime(input, "12:00", other).Before(parseLocalTime(input, "12:00", option))
			})
		}),
	}
}
