package decimals

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// fractionalPart returns n without its whole part.
func (n number) fractionalPart() number { return number{n.fractionalDigits(), n.places} }

// buildChart returns n on a place-value chart.
func (n number) buildChart() diagram.PlaceValueChart { return diagram.NewPlaceValueChart(n.String()) }

// buildChartUpTo returns the chart of n with "?" in every column after lastPlace. Place 0 is the ones.
func (n number) buildChartUpTo(lastPlace int) diagram.PlaceValueChart {
	chart := n.buildChart()
	for place := lastPlace + 1; place <= n.places; place++ {
		chart = chart.Hide(0, -place)
	}
	return chart
}

// buildBlankChart returns the columns of n, with "?" for every digit.
func (n number) buildBlankChart() diagram.PlaceValueChart {
	return n.buildChartUpTo(-n.buildChart().MaxExponent - 1)
}

// buildPlaceholderChart returns the chart of n with a ring on each zero after the point.
func (n number) buildPlaceholderChart() diagram.PlaceValueChart {
	chart := n.buildChart()
	for place := 1; place <= n.places; place++ {
		if n.digitAt(place) == 0 {
			chart = chart.MarkPlaceholder(0, -place)
		}
	}
	return chart
}

// buildGrid returns n shaded on a grid that is cut into its smallest place. n has 1 to 3 places.
func (n number) buildGrid() diagram.HundredGrid {
	grid := diagram.NewHundredGrid(n.units)
	if n.places != 2 {
		grid.PartCount = generator.Pow10(n.places)
	}
	return grid
}

// buildNotationModel returns a model that does not print the digits of n: its grid if n is below 1, or a blank chart.
func (n number) buildNotationModel() diagram.Source {
	if n.wholePart() == 0 {
		return n.buildGrid()
	}
	return n.buildBlankChart()
}

// highlightPlace returns buildNotationModel with the digit at place highlighted, and the earlier digits filled in.
func (n number) highlightPlace(place int) diagram.Source {
	if n.wholePart() > 0 {
		return n.buildChartUpTo(place).HighlightColumn(-place)
	}
	grid, unitCount := n.buildGrid(), generator.Pow10(n.places-place)
	laterCount := n.units % unitCount
	if digit := n.digitAt(place); digit > 0 {
		grid = grid.WithTone(diagram.Highlighted, digit*unitCount+laterCount)
	}
	if laterCount > 0 {
		grid = grid.WithTone(diagram.Secondary, laterCount)
	}
	return grid
}

// highlightLastPlace returns the model of n with its last digit highlighted.
func (n number) highlightLastPlace() diagram.Source { return n.highlightPlace(n.places) }
