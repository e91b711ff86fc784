package diagram

import (
	"errors"
	"fmt"
	"slices"
)

// Pictograph is a Figure of a row of icons for each name. An icon stands for Scale items.
type Pictograph struct {
	Title  string   `json:"title,omitempty"`
	Names  []string `json:"names"`
	Counts []int    `json:"counts"`
	// Icon is the icon of every row, and is explained by a key. If it is "", each row has the icon of its name.
	Icon  Icon `json:"icon,omitempty"`
	Scale int  `json:"scale"`
	// Unit is what the key says that an icon stands for: "votes".
	Unit string `json:"unit,omitempty"`
	// IsScaleHidden writes a question mark for Scale in the key.
	IsScaleHidden bool `json:"hide_scale,omitzero"`
	// Totals, if set, are a label after each row: its count, Unknown or "".
	Totals []string `json:"totals,omitempty"`
	Marked []int    `json:"marked,omitempty"`
	// Counted rows have the running count below each icon.
	Counted []int `json:"counted,omitempty"`
}

const maxPictographRowCount, maxPictographIconCount = 5, 10

// NewPictograph returns a graph in which each item is the icon of its name: see FindIcon.
func NewPictograph(title string, names []string, counts []int) *Pictograph {
	return &Pictograph{Title: title, Names: names, Counts: counts, Scale: 1}
}

// WithKey returns a copy of p in which icon stands for scale of unit.
func (p Pictograph) WithKey(icon Icon, scale int, unit string) *Pictograph {
	p.Icon, p.Scale, p.Unit = icon, scale, unit
	return &p
}

// HideScale returns a copy of p whose key has a question mark for its number.
func (p Pictograph) HideScale() *Pictograph {
	p.IsScaleHidden = true
	return &p
}

// FormatScale returns the number in the key.
func (p *Pictograph) FormatScale() string {
	if p.IsScaleHidden {
		return Unknown
	}
	return FormatNumberLabel(p.Scale)
}

// WithCount returns a copy of p in which row shows count.
func (p Pictograph) WithCount(row, count int) *Pictograph {
	p.Counts = updateCopy(p.Counts, row, func(element *int) { *element = count })
	return &p
}

// WithTotal returns a copy of p with label after row.
func (p Pictograph) WithTotal(row int, label string) *Pictograph {
	p.Totals = setDataTotal(p.Totals, len(p.Names), row, label)
	return &p
}

// Mark returns a copy of p in which only rows are highlighted.
func (p Pictograph) Mark(rows ...int) *Pictograph {
	p.Marked = rows
	return &p
}

// CountRows returns a copy of p in which only rows have running counts.
func (p Pictograph) CountRows(rows ...int) *Pictograph {
	p.Counted = rows
	return &p
}

// CountIcons returns the whole icons of row, and the quarters of an icon that follow them.
func (p *Pictograph) CountIcons(row int) (wholeCount, quarterCount int) {
	scale := max(p.Scale, 1)
	return p.Counts[row] / scale, 4 * (p.Counts[row] % scale) / scale
}

// GetRowIcon returns the icon that row repeats.
func (p *Pictograph) GetRowIcon(row int) Icon {
	if p.Icon != "" {
		return p.Icon
	}
	return FindIcon(p.Names[row])
}

// ToDiagram implements Source.
func (p *Pictograph) ToDiagram() Diagram { return New(p) }

// Describe implements Figure.
func (p *Pictograph) Describe() string {
	text := describeDataTitle("A picture graph", p.Title)
	if p.Icon != "" {
		text += fmt.Sprintf(" The key says that one %s stands for %s %s.", p.Icon, describeLabel(p.FormatScale()), p.Unit)
	}
	for row, name := range p.Names {
		wholeCount, quarterCount := p.CountIcons(row)
		icons := describeRepeated(string(p.GetRowIcon(row)), wholeCount)
		if quarterCount > 0 {
			part := [...]string{"a quarter", "half", "three-quarters"}[quarterCount-1] + " of one " + string(p.Icon)
			if icons += ", " + part; wholeCount == 0 {
				icons = part
			}
		}
		text += " " + name + describeHighlight(slices.Contains(p.Marked, row)) + ": " + icons
		if slices.Contains(p.Counted, row) {
			text += ", counted up to " + FormatNumberLabel(p.Counts[row])
		}
		if row < len(p.Totals) && p.Totals[row] != "" {
			text += "; total " + describeLabel(p.Totals[row])
		}
		text += "."
	}
	return text
}

// Validate implements Figure. Each count must be drawable in halves of an icon, or in quarters of a circle or square.
func (p *Pictograph) Validate() error {
	partCount := 2
	if p.Icon == CircleIcon || p.Icon == SquareIcon {
		partCount = 4
	}
	switch {
	case p.Scale < 1 || slices.ContainsFunc(p.Counts, func(count int) bool { return count*partCount%p.Scale != 0 }):
		return fmt.Errorf("pictograph: Counts = %v, expected multiples of 1/%d of Scale = %d", p.Counts, partCount, p.Scale)
	case p.Icon == "" && (p.Scale > 1 || !haveIcons(p.Names)), p.Icon != "" && !slices.Contains(dataIcons, p.Icon):
		return fmt.Errorf("pictograph: Icon = %q with Names = %q, expected a known icon, or Scale 1 and names that have icons", p.Icon, p.Names)
	}
	if err := errors.Join(validateDataCounts("pictograph", p.Names, p.Counts), validateDataIndexes("pictograph", len(p.Names), p.Marked, p.Counted)); err != nil {
		return err
	}
	return validateDataTotals("pictograph", p.Totals, p.Counts)
}

// ComputeValue returns "", because a graph is not a number.
func (p *Pictograph) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *Pictograph) Layout() Layout {
	layout := Layout{
		Labels: slices.Concat(p.Names, p.Totals),
		IsTooLarge: len(p.Names) > maxPictographRowCount || hasLongLabel(maxDataNameLength, p.Names...) || hasLongLabel(maxGraphTitleLength, p.Title) ||
			slices.ContainsFunc(p.Counts, func(count int) bool { return count > maxPictographIconCount*p.Scale }),
	}
	if p.Icon != "" {
		layout.Labels = append(layout.Labels, p.FormatScale())
	}
	return layout
}
