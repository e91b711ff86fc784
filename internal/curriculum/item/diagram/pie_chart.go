package diagram

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// PieChart is a Figure of named sectors in proportion to Values, clockwise from the top.
type PieChart struct {
	Title  string   `json:"title,omitempty"`
	Names  []string `json:"names"`
	Values []int    `json:"values"`
	// Labels, if set, has one for each sector: a percentage or fraction of the whole, a count, Unknown or "".
	Labels []string `json:"labels,omitempty"`
	Marked []int    `json:"marked,omitempty"`
	// PartCount, if set, is the number of equal parts that marks on the rim show.
	PartCount int `json:"parts,omitzero"`
}

const maxPieSectorCount, maxPiePartCount = 6, 20

// NewPieChart returns a chart with a sector for each of names.
func NewPieChart(title string, names []string, values []int) *PieChart {
	return &PieChart{Title: title, Names: names, Values: values}
}

// WithLabel returns a copy of p with label on the sector at index.
func (p PieChart) WithLabel(index int, label string) *PieChart {
	p.Labels = setDataTotal(p.Labels, len(p.Names), index, label)
	return &p
}

// WithParts returns a copy of p whose rim is marked in partCount equal parts.
func (p PieChart) WithParts(partCount int) *PieChart {
	p.PartCount = partCount
	return &p
}

// Mark returns a copy of p in which only the sectors at indexes are highlighted.
func (p PieChart) Mark(indexes ...int) *PieChart {
	p.Marked = indexes
	return &p
}

// ComputeTotal returns the sum of Values.
func (p *PieChart) ComputeTotal() (total int) {
	for _, value := range p.Values {
		total += value
	}
	return total
}

// GetLabel returns the label of the sector at index, or "".
func (p *PieChart) GetLabel(index int) string {
	if index < len(p.Labels) {
		return p.Labels[index]
	}
	return ""
}

// ToDiagram implements Source.
func (p *PieChart) ToDiagram() Diagram { return New(p) }

// Describe implements Figure.
func (p *PieChart) Describe() string {
	text, total := describeDataTitle("A pie chart", p.Title), max(p.ComputeTotal(), 1)
	if p.PartCount > 0 {
		text += " Marks on the rim show " + spellSmallCount(p.PartCount) + " equal parts."
	}
	for index, value := range p.Values {
		text += " " + p.Names[index] + describeHighlight(slices.Contains(p.Marked, index)) + ": "
		switch label := p.GetLabel(index); {
		case p.PartCount > 0:
			text += "covers " + spellSmallCount(value*p.PartCount/total) + " of the parts"
			if label != "" {
				text += ", labelled " + describeLabel(label)
			}
		case label != "":
			text += "labelled " + describeLabel(label)
		default:
			text += fmt.Sprintf("a sector of %d degrees", (720*value/total+1)/2)
		}
		text += "."
	}
	return text
}

// Validate implements Figure. A percentage or fraction must be its sector's share, and counts must be in proportion.
func (p *PieChart) Validate() error {
	if err := errors.Join(validateDataCounts("pie chart", p.Names, p.Values), validateDataIndexes("pie chart", len(p.Names), p.Marked)); err != nil {
		return err
	}
	total := p.ComputeTotal()
	if slices.Contains(p.Values, 0) || len(p.Labels) > len(p.Values) || slices.ContainsFunc(p.Values, func(value int) bool { return value*p.PartCount%total != 0 }) {
		return fmt.Errorf("pie chart: Values = %v with Labels = %q, expected positive values that end on the %d marks", p.Values, p.Labels, p.PartCount)
	}
	var impliedTotal *big.Rat
	for index, label := range p.Labels {
		amount := parseQuantity(label).value
		if amount == nil {
			continue
		}
		whole, expected := new(big.Rat).Quo(amount, big.NewRat(int64(p.Values[index]), int64(total))), big.NewRat(1, 1)
		if amount.Cmp(expected) >= 0 {
			if impliedTotal == nil {
				impliedTotal = whole
			}
			expected = impliedTotal
		}
		if whole.Cmp(expected) != 0 {
			return fmt.Errorf("%w: pie chart label %q for %d of %d", ErrFalseArithmetic, label, p.Values[index], total)
		}
	}
	return nil
}

// ComputeValue returns "", because a chart is not a number.
func (p *PieChart) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *PieChart) Layout() Layout {
	return Layout{
		Labels:     slices.Concat(p.Names, p.Labels),
		IsTooLarge: len(p.Names) > maxPieSectorCount || p.PartCount > maxPiePartCount || hasLongLabel(maxDataNameLength, p.Names...) || hasLongLabel(maxGraphTitleLength, p.Title),
	}
}
