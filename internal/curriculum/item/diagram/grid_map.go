package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// GridMap is a Figure of squares: a map with landmarks, the plan of a room, or a design of shaded squares.
type GridMap struct {
	ColumnCount int        `json:"columns"`
	RowCount    int        `json:"rows"`
	Landmarks   []Landmark `json:"things,omitempty"`
	// Squares are shaded or labelled. A later one covers an earlier one.
	Squares []MapSquare `json:"squares,omitempty"`
	// Route has the start, each corner and the end of a path. The steps of each leg are numbered from 1.
	Route []GridPoint `json:"route,omitempty"`
	// Robot stands on one square.
	Robot *MapRobot `json:"robot,omitempty"`
	// Mirror is a dashed grid line: after Mirror.X columns, or else above Mirror.Y rows.
	Mirror GridPoint `json:"mirror,omitzero"`
	// HasReferences letters the columns from the left, and numbers the rows from the bottom.
	HasReferences bool `json:"refs,omitzero"`
	// Compass is a rose with every point named, or an arrow to north.
	Compass Compass `json:"compass,omitempty"`
	// IsRoom draws walls and a floor in place of grass.
	IsRoom bool `json:"room,omitzero"`
}

// Compass is how a GridMap shows north, which is always up.
type Compass string

// The compasses.
const (
	CompassRose Compass = "rose"
	NorthArrow  Compass = "north"
)

// Landmark is a small picture on one square, with its name beneath.
type Landmark struct {
	// Name is an element of ListOutdoorLandmarks or ListFurniture.
	Name string `json:"is"`
	GridPoint
}

// MapSquare is a square with a tone, a label or both.
type MapSquare struct {
	GridPoint
	Tone  Tone   `json:"tone,omitempty"`
	Label string `json:"label,omitempty"`
}

// MapRobot is a robot on a square. Facing is the offset of its next step forward, or zero if it faces the pupil.
type MapRobot struct {
	GridPoint
	Facing GridPoint `json:"facing,omitzero"`
}

// ListOutdoorLandmarks returns the names of the landmarks that are drawn from the side.
func ListOutdoorLandmarks() []string {
	return []string{"tree", "pond", "house", "school", "shop", "tent", "boat", "farm", "cave", "castle", "flag", "well", "swing", "hill", "bus", "flower"}
}

// ListFurniture returns the names of the landmarks that are drawn from above.
func ListFurniture() []string {
	return []string{"bed", "desk", "rug", "sofa", "table", "plant", "bin", "shelf", "sink", "piano", "chair", "toy box"}
}

// NewGridMap returns a map with nothing on it.
func NewGridMap(columnCount, rowCount int) GridMap {
	return GridMap{ColumnCount: columnCount, RowCount: rowCount}
}

// AddLandmark puts the landmark called name on square.
func (m GridMap) AddLandmark(name string, square GridPoint) GridMap {
	m.Landmarks = appendCopy(m.Landmarks, Landmark{name, square})
	return m
}

// ShadeSquares fills squares with tone.
func (m GridMap) ShadeSquares(tone Tone, squares ...GridPoint) GridMap {
	m.Squares = slices.Clone(m.Squares)
	for _, square := range squares {
		m.Squares = append(m.Squares, MapSquare{GridPoint: square, Tone: tone})
	}
	return m
}

// AddLabel writes label on square, which has no landmark.
func (m GridMap) AddLabel(label string, square GridPoint) GridMap {
	m.Squares = appendCopy(m.Squares, MapSquare{GridPoint: square, Label: label})
	return m
}

// WithRoute sets Route.
func (m GridMap) WithRoute(corners ...GridPoint) GridMap {
	m.Route = corners
	return m
}

// WithRobot puts the robot on square, which has no landmark. See MapRobot.
func (m GridMap) WithRobot(square, facing GridPoint) GridMap {
	m.Robot = &MapRobot{square, facing}
	return m
}

// Contains reports whether all of squares are on the map.
func (m GridMap) Contains(squares ...GridPoint) bool {
	return !slices.ContainsFunc(squares, func(square GridPoint) bool {
		return min(square.X, square.Y) < 0 || square.X >= m.ColumnCount || square.Y >= m.RowCount
	})
}

// FindLandmark returns the name of the landmark on square, or "" if there is none.
func (m GridMap) FindLandmark(square GridPoint) string {
	if index := slices.IndexFunc(m.Landmarks, func(landmark Landmark) bool { return landmark.GridPoint == square }); index >= 0 {
		return m.Landmarks[index].Name
	}
	return ""
}

// FormatGridReference returns the name of square: "A1" for the bottom left.
func FormatGridReference(square GridPoint) string {
	return string(rune('A'+square.X)) + strconv.Itoa(square.Y+1)
}

func describeMapSquare(square GridPoint) string {
	return "row " + spellGridCount(square.Y+1) + ", column " + spellGridCount(square.X+1)
}

// Describe implements Figure.
func (m *GridMap) Describe() string {
	var text strings.Builder
	text.WriteString("A grid of " + spellGridCount(m.RowCount) + " rows, counted from the bottom, and " + spellGridCount(m.ColumnCount) + " columns, counted from the left.")
	if m.HasReferences {
		text.WriteString(" The columns have letters in alphabetical order, and the rows have numbers.")
	}
	if m.Compass != "" {
		text.WriteString(" An arrow marked N points to the top.")
	}
	if m.Mirror.X > 0 {
		text.WriteString(" A dashed line runs just after column " + spellGridCount(m.Mirror.X) + ".")
	} else if m.Mirror.Y > 0 {
		text.WriteString(" A dashed line runs just over row " + spellGridCount(m.Mirror.Y) + ".")
	}
	for _, landmark := range m.Landmarks {
		text.WriteString(" The " + landmark.Name + ": " + describeMapSquare(landmark.GridPoint) + ".")
	}
	for _, square := range m.Squares {
		if square.Label == "" {
			text.WriteString(" A square " + describeTone(square.Tone) + ": " + describeMapSquare(square.GridPoint) + ".")
		} else {
			text.WriteString(" Marked " + describeLabel(square.Label) + ": " + describeMapSquare(square.GridPoint) + ".")
		}
	}
	if robot := m.Robot; robot != nil {
		text.WriteString(" The robot: " + describeMapSquare(robot.GridPoint) + robot.describeFacing() + ".")
	}
	if len(m.Route) > 0 {
		corners := make([]string, len(m.Route))
		for index, corner := range m.Route {
			corners[index] = describeMapSquare(corner)
		}
		text.WriteString(" A path goes from " + strings.Join(corners, " to ") + ".")
	}
	return text.String()
}

func (r *MapRobot) describeFacing() string {
	for index, edge := range []string{"top", "right", "bottom", "left"} {
		if r.Facing == (GridPoint{0, 1}).RotateBy(index) {
			return ", facing the " + edge + " edge"
		}
	}
	return ""
}

// Validate implements Figure.
func (m *GridMap) Validate() error {
	var occupied []GridPoint
	if m.Robot != nil {
		occupied = append(occupied, m.Robot.GridPoint)
	}
	for _, landmark := range m.Landmarks {
		if !slices.Contains(ListOutdoorLandmarks(), landmark.Name) && !slices.Contains(ListFurniture(), landmark.Name) || slices.Contains(occupied, landmark.GridPoint) {
			return fmt.Errorf("grid map: landmark %q on %s, expected a listed name on a free square", landmark.Name, landmark.GridPoint)
		}
		occupied = append(occupied, landmark.GridPoint)
	}
	for _, square := range m.Squares {
		occupied = append(occupied, square.GridPoint)
	}
	if occupied = append(occupied, m.Route...); !m.Contains(append(occupied, m.Mirror)...) {
		return fmt.Errorf("grid map: squares %v and Mirror %s, expected them within %d columns and %d rows", occupied, m.Mirror, m.ColumnCount, m.RowCount)
	}
	for index := 1; index < len(m.Route); index++ {
		if leg := m.Route[index].SubtractPoint(m.Route[index-1]); leg.CountSteps() == 0 || leg.X*leg.Y != 0 && leg.X*leg.X != leg.Y*leg.Y {
			return fmt.Errorf("grid map: Route has the leg %s, expected one along a row, a column or a diagonal", leg)
		}
	}
	return nil
}

// ComputeValue returns "", because a map is not a number.
func (m *GridMap) ComputeValue() string { return "" }

// IsDesign reports whether the map has only shaded squares, which can be smaller.
func (m *GridMap) IsDesign() bool {
	return len(m.Landmarks) == 0 && m.Robot == nil && !m.IsRoom && m.Compass == ""
}

// Layout implements Figure.
func (m *GridMap) Layout() Layout {
	layout := Layout{IsTooLarge: m.ColumnCount > 6 || m.RowCount > 5}
	if m.IsDesign() {
		layout.IsTooLarge = max(m.ColumnCount, m.RowCount) > 10
	}
	for _, landmark := range m.Landmarks {
		layout.Labels = append(layout.Labels, landmark.Name)
	}
	for _, square := range m.Squares {
		layout.Labels = append(layout.Labels, square.Label)
	}
	return layout
}

// ToDiagram implements Source.
func (m GridMap) ToDiagram() Diagram { return New(&m) }

// ListTargets implements Selectable.
func (m *GridMap) ListTargets() [][]Target {
	rows := make([][]Target, m.RowCount)
	for index := range rows {
		for x := range m.ColumnCount {
			square := GridPoint{x, m.RowCount - 1 - index}
			rows[index] = append(rows[index], Target{FormatGridReference(square), strings.TrimSuffix(describeMapSquare(square)+", "+m.FindLandmark(square), ", ")})
		}
	}
	return rows
}

// FindTarget implements Selectable.
func (m *GridMap) FindTarget(value string) (position GridPoint, found bool) {
	if value == "" {
		return position, false
	}
	row, err := strconv.Atoi(value[1:])
	position = GridPoint{int(strings.ToUpper(value)[0]) - 'A', row - 1}
	return position, err == nil && m.Contains(position)
}

// FormatTarget implements Selectable.
func (m *GridMap) FormatTarget(position GridPoint) string { return FormatGridReference(position) }

// MarkTargets implements Selectable.
func (m *GridMap) MarkTargets(positions []GridPoint, _ bool) Diagram {
	return m.ShadeSquares(Highlighted, positions...).ToDiagram()
}
