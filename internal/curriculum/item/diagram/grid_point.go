package diagram

import "foothold/internal/intmath"

// GridPoint is a point of a Plane, a square of a GridMap counted from 0 at the bottom left, or an offset between two.
type GridPoint struct {
	X int `json:"x,omitzero"`
	Y int `json:"y,omitzero"`
}

// NewGridPoint returns (x, y).
func NewGridPoint(x, y int) GridPoint { return GridPoint{x, y} }

// Add returns p moved by offset.
func (p GridPoint) Add(offset GridPoint) GridPoint { return GridPoint{p.X + offset.X, p.Y + offset.Y} }

// SubtractPoint returns the offset from start to p.
func (p GridPoint) SubtractPoint(start GridPoint) GridPoint {
	return GridPoint{p.X - start.X, p.Y - start.Y}
}

// ScaleBy multiplies both coordinates by factor.
func (p GridPoint) ScaleBy(factor int) GridPoint { return GridPoint{p.X * factor, p.Y * factor} }

// RotateBy turns p clockwise about the origin by quarterCount quarter turns, or anticlockwise if that is negative.
func (p GridPoint) RotateBy(quarterCount int) GridPoint {
	for range quarterCount & 3 {
		p = GridPoint{p.Y, -p.X}
	}
	return p
}

// CountSteps returns the number of king's moves in the offset p: its length, if it follows a grid line.
func (p GridPoint) CountSteps() int { return max(p.X, -p.X, p.Y, -p.Y) }

// String formats p as coordinates: "(−3, 2)".
func (p GridPoint) String() string {
	return "(" + FormatNumberLabel(p.X) + ", " + FormatNumberLabel(p.Y) + ")"
}

var gridCountWords = [...]string{
	"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
}

// spellGridCount writes the magnitude of count in words, as a pupil who counts squares says it.
func spellGridCount(count int) string {
	if count = intmath.Abs(count); count < len(gridCountWords) {
		return gridCountWords[count]
	}
	return FormatNumberLabel(count)
}

// describePoint gives the vertical offset first, so that the order of a pair is left to the pupil.
func (p GridPoint) describePoint() string {
	vertical, horizontal := " up and ", " right"
	if p.Y < 0 {
		vertical = " down and "
	}
	if p.X < 0 {
		horizontal = " left"
	}
	return spellGridCount(p.Y) + vertical + spellGridCount(p.X) + horizontal
}

// Target is a position on a figure that a pupil can select.
type Target struct {
	// Value names the position in an answer: "(−3, 2)" or "B3".
	Value string
	// Description gives the position as a sighted pupil sees it, so that naming it is still to do.
	Description string
}

// Selectable is a Figure whose positions a pupil can select.
type Selectable interface {
	// ListTargets returns the positions in rows, from the top left.
	ListTargets() [][]Target
	// FindTarget returns the position whose Target has value.
	FindTarget(value string) (position GridPoint, found bool)
	// FormatTarget is the inverse of FindTarget.
	FormatTarget(position GridPoint) string
	// MarkTargets returns the figure with positions marked and, if isPolygon is set, joined in order.
	MarkTargets(positions []GridPoint, isPolygon bool) Diagram
}
