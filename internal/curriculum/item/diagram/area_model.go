package diagram

import (
	"cmp"
	"fmt"
	"foothold/internal/answer/symbolic"
	"math"
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// AreaModel is a Figure of a rectangle whose sides are split into parts, with a product in each cell. It is not to scale.
type AreaModel struct {
	Rows    []AreaSide `json:"rows"`
	Columns []AreaSide `json:"columns"`
	// Cells has a label for each cell, row by row. "20 × 3 = 60" is written on two lines.
	Cells []string `json:"cells"`
	// HighlightedCell is the index of the highlighted cell plus one, or 0 for none.
	HighlightedCell int `json:"mark,omitzero"`
	// Total is a line beneath the rectangle, which equals the sum of the products.
	Total string `json:"total,omitempty"`
	// IsSquare draws both sides the same length.
	IsSquare bool `json:"square,omitzero"`
}

// AreaSide is one part of a side of an AreaModel. Size is its relative length.
type AreaSide struct {
	Label string `json:"label"`
	Size  int    `json:"size"`
}

// Limits of an AreaModel.
const (
	maxAreaRowCount, maxAreaColumnCount = 3, 4
	maxAreaSideLength                   = 7
	maxAreaCellLength                   = 9
	maxCaptionLineLength                = 44
)

// NewAreaModel returns a rectangle with empty cells. rows and columns are sums such as "20 + 3", with a part for each term.
func NewAreaModel(rows, columns string) *AreaModel {
	m := &AreaModel{Rows: splitAreaSide(rows), Columns: splitAreaSide(columns)}
	m.Cells = make([]string, len(m.Rows)*len(m.Columns))
	return m
}

// NewProductModel returns the AreaModel of two positive whole numbers, each split by place value.
func NewProductModel(rowFactor, columnFactor int) *AreaModel {
	return NewAreaModel(formatExpanded(rowFactor), formatExpanded(columnFactor))
}

// NewSquareModel returns a square with side on two sides and area inside.
func NewSquareModel(side, area string) *AreaModel {
	return &AreaModel{Rows: []AreaSide{{side, 1}}, Columns: []AreaSide{{side, 1}}, Cells: []string{area}, IsSquare: true}
}

func formatExpanded(number int) string {
	var terms []string
	for placeValue := 1; placeValue <= number; placeValue *= 10 {
		if digit := number / placeValue % 10; digit > 0 {
			terms = slices.Insert(terms, 0, FormatNumberLabel(digit*placeValue))
		}
	}
	return strings.Join(terms, " + ")
}

// splitAreaSide gives a larger term a longer part, within a ratio of 2 so that every cell has room for its label.
// A term with a letter is the longest.
func splitAreaSide(sum string) []AreaSide {
	terms := strings.Split(sum, " + ")
	values := make([]float64, len(terms))
	for index, term := range terms {
		if value := parseQuantity(term).value; value != nil {
			values[index], _ = value.Abs(value).Float64()
		}
	}
	sides := make([]AreaSide, len(terms))
	for index, term := range terms {
		sides[index] = AreaSide{term, 5}
		if values[index] > 0 {
			sides[index].Size += int(5 * math.Sqrt(values[index]/slices.Max(values)))
		} else if symbolic.IsAlgebra(term) {
			sides[index].Size = 12
		}
	}
	return sides
}

// formatCalculation returns the multiplication of the cell at index, such as "20 × 3".
func (m *AreaModel) formatCalculation(index int) string {
	return m.Rows[index/len(m.Columns)].Label + " × " + m.Columns[index%len(m.Columns)].Label
}

// computeProduct returns the product of the sides of the cell at index, or nil if either is not a number without a unit.
func (m *AreaModel) computeProduct(index int) *big.Rat {
	if product := parseQuantity(m.formatCalculation(index)); product.unit == "" {
		return product.value
	}
	return nil
}

func (m *AreaModel) formatProduct(index int) string {
	product, calculation := m.computeProduct(index), m.formatCalculation(index)
	switch {
	case product == nil:
		return Unknown
	case strings.Contains(calculation, "/"):
		return answer.Typeset(answer.FormatMixedNumber(product))
	case strings.Contains(calculation, "$"):
		return "$" + strings.TrimSuffix(answer.Typeset(product.FloatString(2)), ".00")
	}
	return answer.Typeset(answer.FormatDecimal(product))
}

// RevealCells returns a copy of m with the products in its first count cells, and none highlighted.
func (m AreaModel) RevealCells(count int) *AreaModel {
	m.Cells, m.HighlightedCell = slices.Clone(m.Cells), 0
	for index := range count {
		m.Cells[index] = m.formatProduct(index)
	}
	return &m
}

// WorkCell returns RevealCells(index), with the cell at index highlighted and showing its calculation and product.
func (m AreaModel) WorkCell(index int) *AreaModel {
	return m.RevealCells(index).WithCell(index, m.formatCalculation(index)+" = "+m.formatProduct(index)).HighlightCell(index)
}

// AskCell is WorkCell with Unknown in place of the product.
func (m AreaModel) AskCell(index int) *AreaModel {
	return m.WorkCell(index).WithCell(index, m.formatCalculation(index)+" = "+Unknown)
}

// WithCell returns a copy of m with label in the cell at index.
func (m AreaModel) WithCell(index int, label string) *AreaModel {
	m.Cells = updateCopy(m.Cells, index, func(cell *string) { *cell = label })
	return &m
}

// HighlightCell returns a copy of m in which only the cell at index is highlighted.
func (m AreaModel) HighlightCell(index int) *AreaModel {
	m.HighlightedCell = index + 1
	return &m
}

// HideColumns returns a copy of m with Unknown as the label of every column from index start, for a division.
func (m AreaModel) HideColumns(start int) *AreaModel {
	m.Columns = slices.Clone(m.Columns)
	for index := start; index < len(m.Columns); index++ {
		m.Columns[index].Label = Unknown
	}
	return &m
}

// WithTotal returns a copy of m with a line beneath it, such as "800 + 160 = 960".
func (m AreaModel) WithTotal(format string, args ...any) *AreaModel {
	m.Total = fmt.Sprintf(format, args...)
	return &m
}

// ToDiagram implements Source.
func (m *AreaModel) ToDiagram() Diagram { return New(m) }

// ListSideLabels returns the labels of sides.
func ListSideLabels(sides []AreaSide) (labels []string) {
	for _, side := range sides {
		labels = append(labels, side.Label)
	}
	return labels
}

// Describe implements Figure.
func (m *AreaModel) Describe() string {
	noun := "rectangle"
	if m.IsSquare {
		noun = "square"
	}
	text := fmt.Sprintf("A %s with %s down the side and %s along the top.", noun,
		describeLabels(ListSideLabels(m.Rows)), describeLabels(ListSideLabels(m.Columns)))
	for index, cell := range m.Cells[:min(len(m.Cells), len(m.Rows)*len(m.Columns))] {
		isHighlighted := index+1 == m.HighlightedCell
		if cell != "" || isHighlighted {
			text += fmt.Sprintf(" Row %d, column %d shows %s%s.", index/len(m.Columns)+1, index%len(m.Columns)+1, describeLabel(cell), describeHighlight(isHighlighted))
		}
	}
	if m.Total != "" {
		text += " Beneath it: " + describeLabel(m.Total) + "."
	}
	return text
}

// Validate implements Figure. Each cell must be the product of its sides, and Total the sum of the products.
func (m *AreaModel) Validate() error {
	hasNoSize := func(side AreaSide) bool { return side.Size < 1 }
	if len(m.Cells) == 0 || len(m.Cells) != len(m.Rows)*len(m.Columns) || m.HighlightedCell > len(m.Cells) || slices.ContainsFunc(slices.Concat(m.Rows, m.Columns), hasNoSize) {
		return fmt.Errorf("area model %+v: expected sides of positive Size, a cell for each row and column, and HighlightedCell among them", *m)
	}
	for index, cell := range m.Cells {
		_, product := SplitCalculation(cell)
		if err := cmp.Or(validateEqual(m.formatCalculation(index), cell), validateIdentity(m.formatCalculation(index), product)); err != nil {
			return err
		}
	}
	return validateEqual(m.ComputeValue(), m.Total)
}

// ComputeValue returns the area of the whole rectangle, or "" if a side is unknown.
func (m *AreaModel) ComputeValue() string {
	total := new(big.Rat)
	for index := range m.Cells {
		product := m.computeProduct(index)
		if product == nil {
			return ""
		}
		total.Add(total, product)
	}
	return total.RatString()
}

// Layout implements Figure.
func (m *AreaModel) Layout() Layout {
	sideLabels := ListSideLabels(slices.Concat(m.Rows, m.Columns))
	var products []string
	for _, cell := range m.Cells {
		_, product := SplitCalculation(cell)
		products = append(products, product)
	}
	return Layout{
		Labels: slices.Concat(sideLabels, products),
		IsTooLarge: len(m.Rows) > maxAreaRowCount || len(m.Columns) > maxAreaColumnCount || hasLongLabel(maxAreaSideLength, sideLabels...) ||
			hasLongLabel(max(maxAreaCellLength, 28/max(len(m.Columns), 1)), products...) || hasLongLabel(maxCaptionLineLength, m.Total),
	}
}
