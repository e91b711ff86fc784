package measures

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
)

// baseSize is an amount of metres, grams or litres.
type baseSize struct {
	amount   float64
	baseUnit string
}

var (
	measurePattern = regexp.MustCompile(`([\d.]+) (mm|cm|km|mg|kg|mL|kL|m|g|t|L)\b`)
	prefixFactors  = map[string]float64{"": 1, "m": 1e-3, "c": 1e-2, "k": 1e3, "M": 1e6}
	symbolReplacer = strings.NewReplacer("milli", "m", "centi", "c", "kilo", "k", "mega", "M", "metres", "m", "grams", "g", "litres", "L", "tonnes", "t")

	// typicalSizes has a rough size for the end of each description. A sensible measurement is within a factor of 3 of it.
	typicalSizes = map[string]string{
		"crayon": "0.09 m", "key": "0.06 m", "door": "2.04 m", "a car": "4.6 m", "grape": "6 g", "pencil": "5 g", "cat": "4500 g", "brick": "3000 g",
		"teaspoon": "0.005 L", "kettle": "1.7 L", "bucket": "10 L", "cap": "0.006 L", "toothbrush": "0.19 m", "shoe": "0.25 m", "of a bus": "12.5 m",
		"classroom": "7 m", "an egg": "58 g", "slice of bread": "38 g", "bike": "11000 g", "bag": "5000 g", "egg cup": "0.05 L", "tablespoon": "0.02 L",
		"sink": "30 L", "can": "9 L", "desk": "0.72 m", "fridge": "1.7 m", "court": "30.5 m", "Olympic pool": "50 m", "apple": "170 g", "soccer ball": "430 g",
		"grown-up": "75000 g", "horse": "480000 g", "mug": "0.33 L", "box": "0.25 L", "bath": "180 L", "bin": "240 L", "an ant": "0.004 m", "Canberra": "286000 m",
		"elephant": "4500000 g", "flagpole": "8 m", "medicine cup": "0.03 L", "watermelon": "8000 g", "coin": "0.0025 m", "marathon": "42195 m",
		"school bus": "12000000 g", "laptop": "0.31 m", "fuel tank": "50 L", "tennis ball": "57 g", "paper": "0.21 m", "River": "2508000 m", "whale": "130000000 g",
		"Uluru": "348 m", "backyard pool": "45000 L", "rice": "0.027 g", "loaf of bread": "680 g", "rainwater tank": "5000 L",
	}
)

// parseUnit reads a unit's symbol or plural name by its prefix.
func parseUnit(name string) baseSize {
	symbol := strings.Replace(symbolReplacer.Replace(name), "t", "Mg", 1)
	return baseSize{prefixFactors[symbol[:len(symbol)-1]], symbol[len(symbol)-1:]}
}

// listSizes returns each measurement in text.
func listSizes(text string) (sizes []baseSize) {
	for _, groups := range measurePattern.FindAllStringSubmatch(text, -1) {
		amount, _ := contenttest.MustEvaluate(groups[1]).Float64()
		sizes = append(sizes, baseSize{amount * parseUnit(groups[2]).amount, parseUnit(groups[2]).baseUnit})
	}
	return sizes
}

func sumSizes(text string) (sum baseSize) {
	for _, size := range listSizes(text) {
		sum = baseSize{sum.amount + size.amount, size.baseUnit}
	}
	return sum
}

func (s baseSize) String() string { return fmt.Sprintf("%.5f %s", s.amount, s.baseUnit) }

// compareWithTypical returns the typical size of description divided by size, or 0 if they measure different attributes.
func compareWithTypical(description string, size baseSize) float64 {
	for ending, text := range typicalSizes {
		if strings.HasSuffix(description, " "+ending) && sumSizes(text).baseUnit == size.baseUnit {
			return sumSizes(text).amount / size.amount
		}
	}
	return 0
}

func isTypical(description string, size baseSize) bool {
	ratio := compareWithTypical(description, size)
	return ratio > 1.0/3 && ratio < 3
}

func listUnitSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`The (.+) is about # □`, func(input solverInput, option string) bool {
			return isTypical(input.Captures[1], baseSize{float64(input.ParseInt(2)) * parseUnit(option).amount, parseUnit(option).baseUnit})
		}),
		contenttest.NewPredicateSolver(`best estimate for the (.+)\?`, func(input solverInput, option string) bool { return isTypical(input.Captures[1], sumSizes(option)) }),
		contenttest.NewPairSolver(`to the best unit`, func(input solverInput, stem, partner string) bool {
			// The best unit is the largest of which the thing is at least one.
			count := compareWithTypical(stem, parseUnit(partner))
			return count >= 1 && !slices.ContainsFunc(input.Options, func(other string) bool {
				otherCount := compareWithTypical(stem, parseUnit(other))
				return otherCount >= 1 && otherCount < count
			})
		}),
		contenttest.NewSolver(`(?:How many|Write this in) (\w+)(?: is that|\.)`, func(input solverInput) string {
			return fmt.Sprintf("%.5f", sumSizes(input.Prompt+" "+input.Display).amount/parseUnit(input.Captures[1]).amount)
		}),
		contenttest.NewSolver(`with both units`, func(input solverInput) string { return sumSizes(input.Prompt).String() }),
		contenttest.NewSolver(`in order, from (shortest|least)`, func(input solverInput) string {
			return sortOptions(input, func(option string) float64 { return sumSizes(option).amount })
		}),
		contenttest.NewSolver(`is left\? Answer in`, func(input solverInput) string {
			sizes := listSizes(input.Prompt)
			return baseSize{sizes[0].amount - sizes[1].amount, sizes[0].baseUnit}.String()
		}),
		contenttest.NewSolver(`Answer in`, func(input solverInput) string { return sumSizes(input.Prompt).String() }),
	}
}
