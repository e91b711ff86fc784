package placevalue_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/placevalue"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: placevalue.ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewSolver(`What is the (\d) worth in this number\? #`, func(s contenttest.SolverInput) string {
			_, after, _ := strings.Cut(strconv.Itoa(s.ParseInt(2)), s.Captures[1])
			return s.Captures[1] + strings.Repeat("0", len(after))
		}),
		contenttest.NewSolver(`Which digit is in the (.+)s place\? #`, func(s contenttest.SolverInput) string {
			text := strconv.Itoa(s.ParseInt(2))
			return string(text[len(text)-1-parsePlacePower(s.Captures[1])])
		}),
		contenttest.NewSolver(`made of (.+)\?`, func(s contenttest.SolverInput) string {
			return placeCountPattern.ReplaceAllStringFunc(s.Captures[1], func(phrase string) string {
				parts := placeCountPattern.FindStringSubmatch(phrase)
				return "+" + parts[1] + strings.Repeat("0", parsePlacePower(parts[2]))
			})
		}),
		contenttest.NewSolver(`in digits: (.+)\.`, func(s contenttest.SolverInput) string { return strconv.Itoa(parseNumberWords(s.Captures[1])) }),
		contenttest.NewSolver(`How do you say this number\? #`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool { return parseNumberWords(option) == s.ParseInt(1) })
		}),
		contenttest.NewSolver(`Make (\D+ hundred\D+) with blocks\.$`, func(s contenttest.SolverInput) string { return strconv.Itoa(parseNumberWords(s.Captures[1])) }),
		contenttest.NewPredicateSolver(`closer to # than to #`, func(s contenttest.SolverInput, option string) bool {
			value, _ := contenttest.MustEvaluate(option).Float64()
			return math.Abs(value-float64(s.ParseInt(1))) < math.Abs(value-float64(s.ParseInt(2)))
		}),
		contenttest.NewExpressionSolver(`Make # with blocks`, "{1}"),
		contenttest.NewExpressionSolver(`# more than #`, "{2} + {1}"),
		contenttest.NewExpressionSolver(`What is # less than #`, "{2} - {1}"),
		contenttest.NewExpressionSolver(`What comes next\? #, #, #, □`, "{3} + {2} - {1}"),
		contenttest.NewSolver(`Round # to the nearest (\w+)`, func(s contenttest.SolverInput) string {
			return strconv.Itoa(roundToPlace(s.ParseInt(1), s.Captures[2]))
		}),
		contenttest.NewSolver(`rounds to #, to the nearest (\w+)`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool {
				return roundToPlace(int(contenttest.MustEvaluate(option).Num().Int64()), s.Captures[2]) == s.ParseInt(1)
			})
		}),
	}}.Run(t)
}

var placeCountPattern = regexp.MustCompile(`(\d+) (ten thousand|thousand|hundred|ten|one)s?(?:,| and)?`)

func parsePlacePower(place string) int {
	return slices.Index([]string{"one", "ten", "hundred", "thousand", "ten thousand", "hundred thousand", "million"}, place)
}

func roundToPlace(n int, place string) int {
	unit := math.Pow10(parsePlacePower(place))
	return int(math.Round(float64(n)/unit) * unit)
}

func parseNumberWords(words string) int {
	small := strings.Fields("and one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("_ _ twenty thirty forty fifty sixty seventy eighty ninety")
	total, group := 0, 0
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r < 'a' }) {
		switch {
		case slices.Contains(small, word):
			group += slices.Index(small, word)
		case slices.Contains(tens, word):
			group += 10 * slices.Index(tens, word)
		case word == "hundred":
			group *= 100
		case parsePlacePower(word) > 0:
			total, group = total+group*int(math.Pow10(parsePlacePower(word))), 0
		default:
			panic(fmt.Sprintf("%q is not a number word", word))
		}
	}
	return total + group
}

func TestMisconceptions(t *testing.T) {
	contenttest.AssertMisconceptionsValid(t, placevalue.ListMisconceptions())
}
