package placevalue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// A number's model is blocks below minDiscNumber, discs below minChartNumber, and otherwise a place-value chart.
const (
	minDiscNumber  = 1000
	minChartNumber = 10_000
)

// buildBlocks returns a row for each of numbers, as discs if any is at least minDiscNumber.
func buildBlocks(numbers ...int) diagram.Blocks {
	blocks := diagram.NewBlocks(numbers...)
	if slices.Max(numbers) >= minDiscNumber {
		return blocks.AsDiscs()
	}
	return blocks
}

func buildLabelledBlocks(numbers ...int) diagram.Blocks {
	return buildBlocks(numbers...).WithLabels(digits.FormatEach(numbers...)...)
}

func buildChart(numbers ...int) diagram.PlaceValueChart {
	return diagram.NewPlaceValueChart(digits.FormatEach(numbers...)...)
}

// formatPartialDigits returns the digits of part, padded to the width of n, with a space for each zero.
func formatPartialDigits(n, part int) string {
	return strings.ReplaceAll(fmt.Sprintf("%*d", digits.Count(n), part), "0", " ")
}

// buildPartialChart returns a chart with the columns of n and only the non-zero digits of part.
func buildPartialChart(n, part int) diagram.PlaceValueChart {
	return diagram.NewPlaceValueChart(formatPartialDigits(n, part))
}

// buildPlaceholderChart returns the chart of n with its zeros ringed.
func buildPlaceholderChart(n int) diagram.PlaceValueChart {
	return buildChart(n).MarkPlaceholder(0, listZeroPowers(n)...)
}

// listZeroPowers returns the exponent of each zero digit of n, largest first.
func listZeroPowers(n int) []int {
	var powers []int
	for index, character := range strconv.Itoa(n) {
		if character == '0' {
			powers = append(powers, digits.Count(n)-1-index)
		}
	}
	return powers
}

func buildPlaceModel(n int) diagram.Source {
	if n < minChartNumber {
		return buildBlocks(n)
	}
	return buildChart(n)
}

// highlightPlace returns the model of n with the column of 10^power highlighted.
func highlightPlace(n, power int) diagram.Source {
	if n < minChartNumber {
		return buildBlocks(n).HighlightColumn(power)
	}
	return buildChart(n).HighlightColumn(power)
}

// isolatePlace returns the model of the value of the digit of n at 10^power, in the columns of n.
func isolatePlace(n, power int) diagram.Source {
	value := digits.At(n, power) * generator.Pow10(power)
	if n >= minChartNumber {
		return buildChart(n, value).HighlightColumn(power)
	}
	blocks := buildBlocks(value).WithMaxExponent(digits.Count(n) - 1).HighlightColumn(power)
	blocks.IsDiscs = n >= minDiscNumber
	return blocks
}
