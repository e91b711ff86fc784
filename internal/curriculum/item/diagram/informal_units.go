package diagram

import (
	"fmt"
	"slices"
	"strings"
)

// UnitRows is a Figure of objects, each with a row of informal units beneath it. Positions and lengths are in blocks.
type UnitRows []UnitRow

// UnitRow is one object and its units.
type UnitRow struct {
	Object LongObject `json:"is"`
	Start  int        `json:"from,omitzero"`
	Length int        `json:"length"`
	// UnitCount units lie end to end from UnitStart. Each is a block, or a rod of RodLength blocks if that is set.
	UnitCount int `json:"units"`
	UnitStart int `json:"units_from,omitzero"`
	RodLength int `json:"rod,omitzero"`
	// IsSpread spaces the blocks evenly from one end of the object to the other, so that they have gaps or overlap.
	IsSpread bool `json:"spread,omitzero"`
	// CountedUnits is empty, or holds the index of the first highlighted unit and their number. They are numbered from 1.
	CountedUnits []int `json:"count,omitempty"`
}

const maxUnitRowCount, maxUnitRowLength = 4, 12

// UnitLength returns the length of one unit.
func (r UnitRow) UnitLength() int { return max(r.RodLength, 1) }

// Count highlights and numbers unitCount units from firstIndex.
func (r UnitRow) Count(firstIndex, unitCount int) UnitRow {
	r.CountedUnits = []int{firstIndex, unitCount}
	return r
}

// ToDiagram implements Source.
func (r UnitRow) ToDiagram() Diagram { return New(UnitRows{r}) }

// ToDiagram implements Source.
func (rows UnitRows) ToDiagram() Diagram { return New(rows) }

// listUnitWords names each of count units, so that a listener counts them as a sighted pupil does.
func listUnitWords(unitName string, count int) string {
	return strings.Join(slices.Repeat([]string{unitName}, max(count, 0)), ", ")
}

func (r UnitRow) describeRow() string {
	text, unitName := "A "+string(r.Object)+".", "block"
	if r.RodLength > 0 {
		unitName = "rod"
	}
	beforeCount := max(0, r.Start-r.UnitStart) / r.UnitLength()
	afterCount := max(0, r.UnitStart+r.UnitCount*r.UnitLength()-r.Start-r.Length) / r.UnitLength()
	switch {
	case r.IsSpread && r.UnitCount < r.Length:
		return text + " Beneath it, with gaps between them: " + listUnitWords(unitName, r.UnitCount) + "."
	case r.IsSpread && r.UnitCount > r.Length:
		return text + " Beneath it, overlapping: " + listUnitWords(unitName, r.UnitCount) + "."
	case r.UnitCount == 0:
		return text
	case r.UnitStart > r.Start:
		text += " Its start has nothing beneath it."
	case beforeCount > 0:
		text += " Before its start: " + listUnitWords(unitName, beforeCount) + "."
	}
	text += " Beneath it, end to end: " + listUnitWords(unitName, r.UnitCount-beforeCount-afterCount) + "."
	switch {
	case afterCount > 0:
		text += " After its end: " + listUnitWords(unitName, afterCount) + "."
	case r.UnitStart+r.UnitCount*r.UnitLength() < r.Start+r.Length:
		text += " Its end has nothing beneath it."
	}
	return text
}

// Describe implements Figure.
func (rows UnitRows) Describe() string {
	var sentences []string
	for _, row := range rows {
		sentences = append(sentences, row.describeRow())
	}
	return strings.Join(sentences, " ")
}

// Validate implements Figure.
func (rows UnitRows) Validate() error {
	for _, r := range rows {
		if !slices.Contains(ListLongObjects(), r.Object) || r.Length < 1 || min(r.Start, r.UnitStart, r.UnitCount, r.RodLength) < 0 || r.IsSpread && r.UnitCount < 2 {
			return fmt.Errorf("unit row %+v: expected a known Object, a positive Length, nothing negative, and 2 or more units if IsSpread is set", r)
		}
		if counted := r.CountedUnits; len(counted) > 0 && (len(counted) != 2 || counted[0] < 0 || counted[0]+counted[1] > r.UnitCount) {
			return fmt.Errorf("unit row: CountedUnits = %v, expected a range within UnitCount %d", counted, r.UnitCount)
		}
	}
	return nil
}

// ComputeValue returns "", because the rows may have several lengths.
func (rows UnitRows) ComputeValue() string { return "" }

// Layout implements Figure.
func (rows UnitRows) Layout() Layout {
	layout := Layout{IsWide: true, IsTooLarge: len(rows) > maxUnitRowCount}
	for _, r := range rows {
		layout.IsTooLarge = layout.IsTooLarge || r.Start+r.Length > maxUnitRowLength || !r.IsSpread && r.UnitStart+r.UnitCount*r.UnitLength() > maxUnitRowLength
	}
	return layout
}

// Amounts is a Figure of lettered containers or boxes, whose capacity or mass is measured informally.
type Amounts struct {
	Method AmountMethod `json:"by"`
	Items  []Amount     `json:"items"`
	// CountedItemCount is how many of the first items have their units numbered.
	CountedItemCount int `json:"counted,omitzero"`
	// Highlighted is the letter of the highlighted item, or "".
	Highlighted string `json:"mark,omitempty"`
}

// Amount is a container or a box. A container is drawn with an area in proportion to UnitCount.
type Amount struct {
	// Height is from 1 to MaxAmountHeight. A box is a square.
	Height    int `json:"h"`
	UnitCount int `json:"units"`
}

// AmountMethod is how Amounts are measured.
type AmountMethod string

// The methods. ByBalance has two boxes on one balance, and shows no units.
const (
	ByCups    AmountMethod = "cup"
	ByBlocks  AmountMethod = "block"
	ByBalance AmountMethod = "balance"
)

// Limits of Amounts. A container is at most MaxCupsPerHeight cups wide.
const MaxAmountHeight, MaxAmountUnitCount, MaxCupsPerHeight, maxAmountCount = 6, 12, 4, 3

// FormatAmountName returns the letter of the item at index.
func FormatAmountName(index int) string { return string(rune('A' + index)) }

// Count numbers the units of the first itemCount items.
func (a Amounts) Count(itemCount int) Amounts {
	a.CountedItemCount = itemCount
	return a
}

// HighlightAmount emphasises the item at index.
func (a Amounts) HighlightAmount(index int) Amounts {
	a.Highlighted = FormatAmountName(index)
	return a
}

// ToDiagram implements Source.
func (a Amounts) ToDiagram() Diagram { return New(&a) }

// Describe implements Figure.
func (a *Amounts) Describe() string {
	var sentences []string
	for index, amount := range a.Items {
		name, units := FormatAmountName(index), listUnitWords(string(a.Method), amount.UnitCount)
		size := min(max(amount.Height-1, 0)/2, 2)
		boxSize := [...]string{"small", "medium", "large"}[size]
		switch other := a.Items[len(a.Items)-1-index]; {
		case a.Method == ByCups:
			sentences = append(sentences, fmt.Sprintf("Jar %s is %s, and is filled by: %s.", name, [...]string{"short", "of medium height", "tall"}[size], units))
		case a.Method == ByBlocks:
			sentences = append(sentences, fmt.Sprintf("Box %s is %s, and balances: %s.", name, boxSize, units))
		case amount.UnitCount > other.UnitCount:
			sentences = append(sentences, fmt.Sprintf("Box %s is %s, and its side of the balance is down.", name, boxSize))
		default:
			sentences = append(sentences, fmt.Sprintf("Box %s is %s, and its side of the balance is up.", name, boxSize))
		}
	}
	return strings.Join(sentences, " ")
}

// Validate implements Figure.
func (a *Amounts) Validate() error {
	isPair := len(a.Items) == 2 && a.Items[0].UnitCount != a.Items[1].UnitCount
	if len(a.Items) == 0 || a.Method != ByCups && a.Method != ByBlocks && (a.Method != ByBalance || !isPair) {
		return fmt.Errorf("amounts %+v: expected a known Method with Items, and two of different mass for %q", *a, ByBalance)
	}
	for _, amount := range a.Items {
		if amount.Height < 1 || amount.Height > MaxAmountHeight || amount.UnitCount < 1 || amount.UnitCount > MaxAmountUnitCount ||
			a.Method == ByCups && amount.UnitCount > MaxCupsPerHeight*amount.Height {
			return fmt.Errorf("amount %+v: expected Height 1 to %d and UnitCount 1 to %d, with at most %d cups per unit of Height",
				amount, MaxAmountHeight, MaxAmountUnitCount, MaxCupsPerHeight)
		}
	}
	return nil
}

// ComputeValue returns "", because the items have several amounts.
func (a *Amounts) ComputeValue() string { return "" }

// Layout implements Figure.
func (a *Amounts) Layout() Layout {
	layout := Layout{IsWide: true, IsTooLarge: len(a.Items) > maxAmountCount}
	for index := range a.Items {
		layout.Labels = append(layout.Labels, FormatAmountName(index))
	}
	return layout
}
