package diagram

import (
	"fmt"
	"math/big"

	"foothold/internal/english"
)

// UnitSquare is a Figure of one whole that is cut into columns and rows, for a fraction of a fraction. The cells in both
// a shaded column and a shaded row are highlighted.
type UnitSquare struct {
	Columns SquareAxis `json:"columns"`
	Rows    SquareAxis `json:"rows"`
}

// SquareAxis is the columns or the rows of a UnitSquare. Label is written beside the shaded ones.
type SquareAxis struct {
	PartCount   int    `json:"parts"`
	ShadedCount int    `json:"shaded,omitzero"`
	Label       string `json:"label,omitempty"`
}

const maxSquarePartCount, maxSquareLabelLength = 12, 5

// NewUnitSquare returns a square of columnCount columns, of which the first shadedCount are shaded and have label.
func NewUnitSquare(shadedCount, columnCount int, label string) *UnitSquare {
	return &UnitSquare{SquareAxis{columnCount, shadedCount, label}, SquareAxis{PartCount: 1}}
}

// WithRows returns a copy of s that is also cut into rowCount rows, of which the first shadedCount are shaded and have label.
func (s UnitSquare) WithRows(shadedCount, rowCount int, label string) *UnitSquare {
	s.Rows = SquareAxis{rowCount, shadedCount, label}
	return &s
}

// ToDiagram implements Source.
func (s *UnitSquare) ToDiagram() Diagram { return New(s) }

// Describe implements Figure.
func (s *UnitSquare) Describe() string {
	describeAxis := func(axis SquareAxis, noun string) string {
		text := fmt.Sprintf("%s, with %d shaded", english.FormatCount(axis.PartCount, noun), axis.ShadedCount)
		if axis.Label != "" {
			text += " and labelled " + describeLabel(axis.Label)
		}
		return text + "."
	}
	text := "A square is cut into " + describeAxis(s.Columns, "equal column")
	if s.Rows.PartCount > 1 {
		text += " It is also cut into " + describeAxis(s.Rows, "equal row")
	}
	if s.Rows.ShadedCount > 0 && s.Columns.ShadedCount > 0 {
		text += " The pieces that are shaded both ways are highlighted."
	}
	return text
}

// Validate implements Figure. Each numeric label must equal the fraction that is shaded.
func (s *UnitSquare) Validate() error {
	axes := []SquareAxis{s.Columns, s.Rows}
	for _, axis := range axes {
		if axis.PartCount < 1 || axis.ShadedCount < 0 || axis.ShadedCount > axis.PartCount || axis.ShadedCount == 0 && axis.Label != "" {
			return fmt.Errorf("unit square: axis %+v: expected 0 <= ShadedCount <= PartCount, and a Label only on shaded parts", axis)
		}
	}
	for _, axis := range axes {
		if err := validateEqual(axis.Label, fmt.Sprintf("%d/%d", axis.ShadedCount, axis.PartCount)); err != nil {
			return err
		}
	}
	return nil
}

// ComputeValue returns the highlighted fraction, or the shaded one if no row is shaded.
func (s *UnitSquare) ComputeValue() string {
	value := big.NewRat(int64(s.Columns.ShadedCount), int64(s.Columns.PartCount))
	if s.Rows.ShadedCount > 0 {
		value.Mul(value, big.NewRat(int64(s.Rows.ShadedCount), int64(s.Rows.PartCount)))
	}
	return value.RatString()
}

// Layout implements Figure.
func (s *UnitSquare) Layout() Layout {
	labels := []string{s.Columns.Label, s.Rows.Label}
	return Layout{Labels: labels, IsTooLarge: max(s.Columns.PartCount, s.Rows.PartCount) > maxSquarePartCount || hasLongLabel(maxSquareLabelLength, labels...)}
}
