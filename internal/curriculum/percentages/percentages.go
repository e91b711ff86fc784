// Package percentages holds the skills for reading percentages and calculating with them.
package percentages

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		definePercentMeaning(), definePercentsAndDecimals(), definePercentsAndFractions(),
		definePercentOfQuantity(), defineDiscounts(), defineQuantityAsPercent(), definePercentChange(),
	}
}

func formatPercent(n int) string { return generator.FormatWholeNumber(n) + "%" }

// buildColumnGrid returns a hundred grid of shadedCount squares, with those beyond its full columns in a second tone.
func buildColumnGrid(shadedCount int) diagram.HundredGrid {
	return diagram.NewHundredGrid(shadedCount).WithTone(diagram.Secondary, shadedCount%10)
}

// highlightFullColumns returns a hundred grid of shadedCount squares, with its full columns highlighted.
func highlightFullColumns(shadedCount int) diagram.HundredGrid {
	return diagram.NewHundredGrid().Add(shadedCount/10*10, diagram.Highlighted).Add(shadedCount%10, diagram.Primary)
}
