package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// PlaneShape is a polygon on a Plane. It is dashed if Tone is Removed.
type PlaneShape struct {
	Vertices []GridPoint `json:"at"`
	Tone     Tone        `json:"tone,omitempty"`
	// Label is written inside the shape.
	Label string `json:"label,omitempty"`
	// VertexLabels name the first vertices.
	VertexLabels []string `json:"names,omitempty"`
}

// PlaneArrow is a straight arrow. If it follows a grid line, a number in Label is its length.
type PlaneArrow struct {
	From  GridPoint `json:"from,omitzero"`
	To    GridPoint `json:"to,omitzero"`
	Label string    `json:"label,omitempty"`
}

// PlaneTurn is a centre of rotation. Unless QuarterCount is 0, an arm from Centre to From is shown turning clockwise by
// that many quarter turns, or anticlockwise if it is negative.
type PlaneTurn struct {
	Centre       GridPoint `json:"at,omitzero"`
	From         GridPoint `json:"from,omitzero"`
	QuarterCount int       `json:"quarters,omitzero"`
}

// ComputeEnd returns the image of From.
func (t PlaneTurn) ComputeEnd() GridPoint {
	return t.Centre.Add(t.From.SubtractPoint(t.Centre).RotateBy(t.QuarterCount))
}

// PlaneTiling is Tiles, repeated by every combination of the offsets Across and Up.
type PlaneTiling struct {
	Tiles  [][]GridPoint `json:"tiles"`
	Across GridPoint     `json:"across"`
	Up     GridPoint     `json:"up"`
}

// NewSquaredPaper returns a Plane with no axes, whose bottom left corner is (0, 0).
func NewSquaredPaper(columnCount, rowCount int) Plane {
	return Plane{AxisLimit: columnCount, RowCount: rowCount, IsFirstQuadrant: true, OmitsPoint: true}
}

// HasAxes reports whether p is a coordinate plane, and not squared paper.
func (p *Plane) HasAxes() bool { return p.RowCount == 0 }

// ComputeCorners returns the bottom left and top right corners of the grid.
func (p *Plane) ComputeCorners() (low, high GridPoint) {
	if p.HasAxes() {
		return GridPoint{p.AxisStart(), p.AxisStart()}, GridPoint{p.AxisLimit, p.AxisLimit}
	}
	return GridPoint{}, GridPoint{p.AxisLimit, p.RowCount}
}

// Contains reports whether all of points are on the grid.
func (p Plane) Contains(points ...GridPoint) bool {
	low, high := p.ComputeCorners()
	return !slices.ContainsFunc(points, func(point GridPoint) bool {
		return point.X < low.X || point.X > high.X || point.Y < low.Y || point.Y > high.Y
	})
}

// AddPoint is Plot for a GridPoint.
func (p Plane) AddPoint(point GridPoint, label string) Plane { return p.Plot(point.X, point.Y, label) }

// AddShape adds a polygon. label may be empty, and vertexLabels name its first vertices.
func (p Plane) AddShape(vertices []GridPoint, tone Tone, label string, vertexLabels ...string) Plane {
	p.Shapes = appendCopy(p.Shapes, PlaneShape{vertices, tone, label, vertexLabels})
	return p
}

// AddArrow adds a straight arrow, unless from equals to. label may be empty.
func (p Plane) AddArrow(from, to GridPoint, label string) Plane {
	if from != to {
		p.Arrows = appendCopy(p.Arrows, PlaneArrow{from, to, label})
	}
	return p
}

// WithCentre marks a centre of rotation.
func (p Plane) WithCentre(centre GridPoint) Plane { return p.WithTurn(centre, GridPoint{}, 0) }

// WithTurn marks centre, and shows the arm from it to from turning. See PlaneTurn.
func (p Plane) WithTurn(centre, from GridPoint, quarterCount int) Plane {
	p.Turn = &PlaneTurn{centre, from, quarterCount}
	return p
}

// WithTiling covers the grid with tiling, behind its shapes.
func (p Plane) WithTiling(tiling PlaneTiling) Plane {
	p.Tiling = &tiling
	return p
}

// ListTiles returns the tiles of the tiling that lie wholly on the grid.
func (p *Plane) ListTiles() (tiles [][]GridPoint) {
	if p.Tiling == nil {
		return nil
	}
	const maxRepeatCount = 8
	for across := -maxRepeatCount; across <= maxRepeatCount; across++ {
		for up := -maxRepeatCount; up <= maxRepeatCount; up++ {
			offset := p.Tiling.Across.ScaleBy(across).Add(p.Tiling.Up.ScaleBy(up))
			for _, tile := range p.Tiling.Tiles {
				if !slices.ContainsFunc(tile, func(vertex GridPoint) bool { return !p.Contains(vertex.Add(offset)) }) {
					tiles = append(tiles, TranslateGridPoints(tile, offset))
				}
			}
		}
	}
	return tiles
}

// TranslateGridPoints returns a new slice of points, each moved by offset.
func TranslateGridPoints(points []GridPoint, offset GridPoint) []GridPoint {
	moved := make([]GridPoint, len(points))
	for index, point := range points {
		moved[index] = point.Add(offset)
	}
	return moved
}

func (s PlaneShape) describeShape() string {
	corners := make([]string, len(s.Vertices))
	for index, vertex := range s.Vertices {
		if corners[index] = vertex.describePoint(); index < len(s.VertexLabels) && s.VertexLabels[index] != "" {
			corners[index] = s.VertexLabels[index] + ", " + corners[index]
		}
	}
	name := " A shape"
	switch {
	case s.Label != "":
		name = " Shape " + s.Label
	case s.Tone == Removed:
		name = " A dashed shape"
	case s.Tone == Secondary:
		name = " Another shape"
	}
	return name + " has these corners: " + strings.Join(corners, "; ") + "."
}

func (p *Plane) describeShapes() string {
	var text strings.Builder
	if p.Tiling != nil {
		text.WriteString(" Copies of one tile cover the grid, with no gaps.")
	}
	for _, shape := range p.Shapes {
		text.WriteString(shape.describeShape())
	}
	for _, arrow := range p.Arrows {
		text.WriteString(" An arrow starts " + arrow.From.describePoint() + ", and goes " + arrow.To.SubtractPoint(arrow.From).describePoint() + ".")
	}
	if p.Turn != nil {
		text.WriteString(" The centre is " + p.Turn.Centre.describePoint() + ".")
		if p.Turn.QuarterCount != 0 {
			text.WriteString(" An arm from it turns from " + p.Turn.From.describePoint() + " to " + p.Turn.ComputeEnd().describePoint() + ".")
		}
	}
	return text.String()
}

func (p *Plane) validateShapes() error {
	for _, shape := range p.Shapes {
		if len(shape.Vertices) < 3 || len(shape.VertexLabels) > len(shape.Vertices) || !p.Contains(shape.Vertices...) {
			return fmt.Errorf("plane: shape %v with VertexLabels %q, expected at least 3 vertices, all on the grid", shape.Vertices, shape.VertexLabels)
		}
	}
	if turn := p.Turn; turn != nil && (!p.Contains(turn.Centre) || turn.QuarterCount != 0 && !p.Contains(turn.From, turn.ComputeEnd())) {
		return fmt.Errorf("plane: Turn = %+v, expected it on the grid", *turn)
	}
	for _, arrow := range p.Arrows {
		if !p.Contains(arrow.From, arrow.To) {
			return fmt.Errorf("plane: arrow from %s to %s, expected it on the grid", arrow.From, arrow.To)
		}
		if offset := arrow.To.SubtractPoint(arrow.From); offset.X*offset.Y == 0 {
			if err := validateGridLength(arrow.Label, offset.CountSteps()); err != nil {
				return err
			}
		}
	}
	return nil
}

// validateGridLength returns ErrFalseArithmetic if label has a whole number whose magnitude is not length.
func validateGridLength(label string, length int) error {
	for word := range strings.FieldsSeq(label) {
		if stated, err := strconv.Atoi(strings.TrimPrefix(word, "−")); err == nil && stated != length {
			return fmt.Errorf("%w: label %q on a length of %d", ErrFalseArithmetic, label, length)
		}
	}
	return nil
}

// ListTargets implements Selectable.
func (p *Plane) ListTargets() (rows [][]Target) {
	low, high := p.ComputeCorners()
	for y := high.Y; y >= low.Y; y-- {
		var row []Target
		for x := low.X; x <= high.X; x++ {
			row = append(row, Target{GridPoint{x, y}.String(), describeOffset(y, "up", "down") + ", " + describeOffset(x, "right", "left")})
		}
		rows = append(rows, row)
	}
	return rows
}

// ParseGridPoint is the inverse of GridPoint.String. It also reads hyphens as minus signs, and ignores spaces.
func ParseGridPoint(text string) (point GridPoint, ok bool) {
	inner, hasOpening := strings.CutPrefix(strings.ReplaceAll(strings.ReplaceAll(text, "−", "-"), " ", ""), "(")
	inner, hasClosing := strings.CutSuffix(inner, ")")
	first, second, _ := strings.Cut(inner, ",")
	x, errFirst := strconv.Atoi(first)
	y, errSecond := strconv.Atoi(second)
	return GridPoint{x, y}, hasOpening && hasClosing && errFirst == nil && errSecond == nil
}

// FindTarget implements Selectable.
func (p *Plane) FindTarget(value string) (position GridPoint, found bool) {
	position, found = ParseGridPoint(value)
	return position, found && p.Contains(position)
}

// FormatTarget implements Selectable.
func (p *Plane) FormatTarget(position GridPoint) string { return position.String() }

// MarkTargets implements Selectable.
func (p *Plane) MarkTargets(positions []GridPoint, isPolygon bool) Diagram {
	marked := *p
	if isPolygon {
		marked = marked.AddShape(positions, Secondary, "")
	}
	for _, position := range positions {
		marked = marked.AddPoint(position, "")
	}
	return marked.ToDiagram()
}
