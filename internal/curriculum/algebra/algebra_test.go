package algebra

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/algebra/storytest"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listWritingSolvers(), listFormulaSolvers(), listTermSolvers())}.Run(t)
}

func listWritingSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`total of these tiles`, func(input contenttest.SolverInput) string {
			sum := "0"
			for _, group := range input.Diagram.Tiles.Groups {
				sum += strings.Repeat(" + "+group.FormatTile(), group.Count)
			}
			return sum
		}),
		contenttest.NewPredicateSolver(`What does this stand for`, func(input contenttest.SolverInput, option string) bool {
			return contenttest.AreEqualAtPoints(translateShopping(input.Prompt, option), input.Display)
		}),
		contenttest.NewPredicateSolver(`^Start with (\w)\. Which steps`, func(input contenttest.SolverInput, option string) bool {
			return contenttest.AreEqualAtPoints(storytest.TranslateCommands(input.Captures[1], option), input.Display)
		}),
		contenttest.NewSolver(`^Start with (\w)\. (.*)\. Write`, func(input contenttest.SolverInput) string {
			return storytest.TranslateCommands(input.Captures[1], input.Captures[2])
		}),
		contenttest.NewSolver(`expression for “(.*)”`, func(input contenttest.SolverInput) string { return translatePhrase(input.Captures[1]) }),
		contenttest.NewSolver(`area of (.*)\. One side is (\w+)\.`, func(input contenttest.SolverInput) string {
			return fmt.Sprintf("(%s)/(%s)", input.Captures[1], input.Captures[2])
		}),
		contenttest.NewSolver(`^(.*) Write an expression for`, func(input contenttest.SolverInput) string { return storytest.TranslateStory(input.Captures[1]) }),
	}
}

var (
	pricePattern     = regexp.MustCompile(`ne ([\w-]+) costs (\w) dollars`)
	phraseRewritings = []struct {
		pattern     *regexp.Regexp
		replacement string
	}{
		{regexp.MustCompile(`the sum of (\w) and (\d+)`), "($1 + $2)"}, {regexp.MustCompile(`the number that is (\d+) less than (\w)`), "($2 − $1)"},
		{regexp.MustCompile(`the product of (\d+) and (\w)`), "($1 × $2)"}, {regexp.MustCompile(`the quotient of (\w) and (\d+)`), "($1 ÷ $2)"},
		{regexp.MustCompile(`^(\d+) more than (.*)`), "$2 + $1"}, {regexp.MustCompile(`^(\d+) less than (.*)`), "$2 − $1"},
		{regexp.MustCompile(` times `), " × "}, {regexp.MustCompile(`, all divided by `), " ÷ "},
	}
)

func translatePhrase(phrase string) string {
	for _, rewriting := range phraseRewritings {
		phrase = rewriting.pattern.ReplaceAllString(phrase, rewriting.replacement)
	}
	return phrase
}

// translateShopping returns the expression for option if it is an amount of money, at the prices in prompt.
func translateShopping(prompt, option string) string {
	for _, price := range pricePattern.FindAllStringSubmatch(prompt, -1) {
		option = strings.NewReplacer(" "+price[1]+"s", price[2], "one "+price[1], price[2]).Replace(option)
	}
	option = strings.NewReplacer(" and ", " + ", ", plus $", " + ").Replace(option)
	if cost, found := strings.CutPrefix(option, "The cost of "); found {
		return cost
	}
	if cost, found := strings.CutPrefix(option, "The change from $100 after buying "); found {
		return "100 − (" + cost + ")"
	}
	return "0"
}

var (
	bindingPattern = regexp.MustCompile(`(\w) = (\d+)`)
	inputPattern   = regexp.MustCompile(` ([b-z]) [a-z]{3}`)
	scalingPattern = regexp.MustCompile(`(\w) is multiplied by (\d+)`)
)

func parseBindings(text string) contenttest.Values {
	values := contenttest.Values{}
	for _, match := range bindingPattern.FindAllStringSubmatch(text, -1) {
		values[match[1]] = contenttest.MustEvaluate(match[2])
	}
	return values
}

// evaluateChange returns the values of formula before and after change alters its inputs, which all start at 7.
func evaluateChange(formula string, change func(values contenttest.Values)) (before, after *big.Rat) {
	values := contenttest.Values{}
	for letter := 'a'; letter <= 'z'; letter++ {
		values[string(letter)] = big.NewRat(7, 1)
	}
	before = new(big.Rat).Set(contenttest.MustSubstitute(formula, values))
	change(values)
	return before, contenttest.MustSubstitute(formula, values)
}

func listFormulaSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^Find the value when`, func(input contenttest.SolverInput) string {
			return contenttest.MustSubstitute(input.Display, parseBindings(input.Prompt)).RatString()
		}),
		contenttest.NewPairSolver(`to its value when`, func(input contenttest.SolverInput, stem, partner string) bool {
			return contenttest.MustSubstitute(stem, parseBindings(input.Prompt)).RatString() == partner
		}),
		contenttest.NewSolver(`^Use the formula\D+# rides`, func(input contenttest.SolverInput) string {
			return contenttest.MustSubstitute(input.Display, parseBindings("n = "+input.Captures[1])).RatString()
		}),
		contenttest.NewSolver(`^\D+(\d+)(\D+)(\d+)(\D+) formula for (\w), .* (\w) \w+\.$`, func(input contenttest.SolverInput) string {
			sign := "+"
			if words := input.Captures[2] + input.Captures[4]; strings.Contains(words, "burns") || strings.Contains(words, "trip costs") || strings.Contains(words, "is used") {
				sign = "−"
			}
			return fmt.Sprintf("%s = %s %s %s × %s", input.Captures[5], input.Captures[1], sign, input.Captures[3], input.Captures[6])
		}),
		contenttest.NewSolver(`^[A-Z] (?:is|estimates) ([^.]*)\. ([^.?]*)`, func(input contenttest.SolverInput) string {
			values, numbers := contenttest.Values{}, slices.Collect(answer.FindNumbers(input.Captures[2]))
			for index, match := range inputPattern.FindAllStringSubmatch(input.Captures[1], -1) {
				values[match[1]] = contenttest.MustEvaluate(numbers[index])
			}
			return contenttest.MustSubstitute(input.Display, values).RatString()
		}),
		contenttest.NewSolver(`(\w) goes up by #`, func(input contenttest.SolverInput) string {
			before, after := evaluateChange(input.Display, func(values contenttest.Values) { values[input.Captures[1]].SetInt64(int64(7 + input.ParseInt(2))) })
			return new(big.Rat).Sub(after, before).RatString()
		}),
		contenttest.NewSolver(`^This formula gives`, func(input contenttest.SolverInput) string {
			before, after := evaluateChange(input.Display, func(values contenttest.Values) {
				for _, match := range scalingPattern.FindAllStringSubmatch(input.Prompt, -1) {
					values[match[1]] = contenttest.MustEvaluate("7 × " + match[2])
				}
			})
			return new(big.Rat).Quo(after, before).RatString()
		}),
		contenttest.NewSolver(`when (\w) is doubled`, func(input contenttest.SolverInput) string {
			before, after := evaluateChange(input.Display, func(values contenttest.Values) { values[input.Captures[1]].SetInt64(14) })
			ratio, _ := new(big.Rat).Quo(after, before).Float64()
			if 1 < ratio && ratio < 2 {
				return "It grows, but by less than double"
			}
			return map[float64]string{0.5: "It halves", 2: "It doubles", 4: "It is multiplied by 4"}[ratio]
		}),
		contenttest.NewSolver(`^A spreadsheet`, func(input contenttest.SolverInput) (lastOutput string) {
			for _, row := range input.Diagram.Table.Rows[1:] {
				if lastOutput = contenttest.MustSubstitute(input.Display, parseBindings("n = "+row[0])).RatString(); row[1] != "?" && row[1] != lastOutput {
					return "a row that disagrees with the formula"
				}
			}
			return lastOutput
		}),
	}
}

var factorisedPattern = regexp.MustCompile(`^\w+\((\d*)([a-z²]*) [+−] (\d*)([a-z²]*)\)$`)

// isFullyFactorised reports whether the two terms in the brackets of product share no number and no letter.
func isFullyFactorised(product string) bool {
	parts := factorisedPattern.FindStringSubmatch(product)
	first, second := contenttest.MustEvaluate(cmp.Or(parts[1], "1")), contenttest.MustEvaluate(cmp.Or(parts[3], "1"))
	return new(big.Int).GCD(nil, nil, first.Num(), second.Num()).Int64() == 1 && !strings.ContainsAny(parts[2], parts[4])
}

func listTermSolvers() []contenttest.Solver {
	removeCoefficient := func(term string) string { return strings.TrimLeft(term, "−0123456789") }
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`that is like (.*)\.`, func(input contenttest.SolverInput, option string) bool {
			return removeCoefficient(option) == removeCoefficient(input.Captures[1])
		}),
		contenttest.NewExpressionSolver(`rectangle has sides of (.*) and (.*)\. Write`, "2 × {1} + 2 × {2}"),
		contenttest.NewExpressionSolver(`triangle has sides of (.*), (.*) and (.*)\. Write`, "{1} + {2} + {3}"),
		contenttest.NewExpressionSolver(`term goes in the box\? (.*) \+ □ (.*) = (.*)`, "{3} − {1} − {2}"),
		contenttest.NewSolver(`area of (this|the whole) rectangle`, func(input contenttest.SolverInput) string {
			model := input.Diagram.Area
			return fmt.Sprintf("(%s)(%s)", model.Rows[0].Label, strings.Join(diagram.ListSideLabels(model.Columns), " + "))
		}),
		contenttest.NewPredicateSolver(`fully factorised`, func(input contenttest.SolverInput, option string) bool {
			return contenttest.AreEqualAtPoints(option, input.Display) && isFullyFactorised(option)
		}),
	}
}
