package diagram

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"foothold/internal/english"
)

// Describe implements Figure. It uses the names of the points even if they are not shown, and gives no measure that is
// not labelled, except on a grid or for a polygon with no marks at all.
func (g *Geometry) Describe() string {
	sentences := []string{g.Summary}
	if g.Grid != "" {
		sentences = append(sentences, "On a grid of squares.")
	}
	for _, polygon := range g.Polygons {
		sentences = append(sentences, g.describePolygon(polygon))
	}
	for _, arc := range g.Arcs {
		sentences = append(sentences, g.describeArc(arc))
	}
	for _, segment := range g.Segments {
		sentences = append(sentences, g.describeSegment(segment))
	}
	for _, angle := range g.Angles {
		sentences = append(sentences, describeGeometryAngle(angle))
	}
	for _, note := range g.Notes {
		sentences = append(sentences, "A label says "+describeLabel(note.Text)+".")
	}
	if g.Caption != "" {
		sentences = append(sentences, "Underneath: "+strings.TrimSuffix(describeLabel(g.Caption), ".")+".")
	}
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

// describeRegionTone is describeTone for a polygon or an arc, which is dashed instead of crossed out.
func describeRegionTone(tone Tone) string {
	if tone == Removed {
		return "with a dashed outline"
	}
	return describeTone(tone)
}

// describeDirection returns the direction in which displacement is drawn.
func (g *Geometry) describeDirection(displacement Vector) string {
	degrees := displacement.RotateBy(float64(g.Rotation)).Direction()
	if quarters := math.Round(degrees / 90); math.Abs(degrees-90*quarters) < 1 {
		return [...]string{"right", "up", "left", "down"}[int(quarters)%4]
	}
	return [...]string{"up and right", "up and left", "down and left", "down and right"}[int(degrees/90)]
}

// describeStep returns the direction of displacement, with the number of squares in each direction if there is a grid.
func (g *Geometry) describeStep(displacement Vector) string {
	if g.Grid == "" {
		return g.describeDirection(displacement)
	}
	var steps []string
	for _, component := range []Vector{{displacement[0], 0}, {0, displacement[1]}} {
		if component.Length() > 0 {
			steps = append(steps, fmt.Sprintf("%.3g %s", component.Length(), g.describeDirection(component)))
		}
	}
	return strings.Join(steps, " and ")
}

func (g *Geometry) describePolygon(polygon GeometryPolygon) string {
	outline := g.LocateAll(polygon.Vertices)
	var steps, lengths, angles []string
	for index := range outline {
		ends := FormatSideName(polygon.Vertices, index)
		steps = append(steps, g.describeStep(g.ComputeDisplacement(ends))+" to "+ends[1:])
		lengths = append(lengths, fmt.Sprintf("%.2g", g.MeasureLength(ends)))
		angles = append(angles, fmt.Sprintf("%.0f°", outline.ComputeInteriorAngle(index)))
	}
	text := fmt.Sprintf("A shape, %s, has straight sides from %s: %s.", describeRegionTone(polygon.Tone), polygon.Vertices[:1], strings.Join(steps, ", "))
	if g.Grid == "" && len(g.Segments)+len(g.Angles) == 0 && polygon.Label == "" && g.Summary == "" {
		text += fmt.Sprintf(" Its sides look about %s units long, and its corners about %s.", english.FormatList(lengths...), english.FormatList(angles...))
	}
	if polygon.Label != "" {
		text += " Inside it is " + describeLabel(polygon.Label) + "."
	}
	if polygon.NumberedSquareCount > 0 {
		text += fmt.Sprintf(" Its squares are numbered up to %d.", polygon.NumberedSquareCount)
	}
	if polygon.NumberedEdgeCount > 0 {
		text += fmt.Sprintf(" The steps around its edge are numbered up to %d.", polygon.NumberedEdgeCount)
	}
	return text
}

func (g *Geometry) describeArc(arc GeometryArc) string {
	noun := "A slice of a circle"
	switch {
	case arc.VerticalRadius > 0:
		noun = "A round shape that is longer one way"
	case arc.Sweep == 0:
		noun = "A circle"
	case arc.Sweep == 180:
		noun = "Half of a circle"
	case arc.IsOpen:
		noun = "A curved part of a circle"
	}
	text := fmt.Sprintf("%s, %s, has centre %s.", noun, describeRegionTone(arc.Tone), arc.Centre)
	var namesOnCurve []string
	for index, point := range g.Points {
		offset := point.SubtractVector(g.LocatePoint(arc.Centre))
		if isNearlyEqual(offset.Length(), arc.Radius) && normalizeDegrees(offset.Direction()-arc.Start+1) <= arc.SweepDegrees()+2 {
			namesOnCurve = append(namesOnCurve, g.Names[index:index+1])
		}
	}
	if len(namesOnCurve) > 0 {
		text += " Its curve passes through " + english.FormatList(namesOnCurve...) + "."
	}
	if arc.IsHighlighted {
		text += " Its curve is highlighted."
	}
	if arc.CurveLabel != "" {
		text += " Its curve is labelled " + describeLabel(arc.CurveLabel) + "."
	}
	if arc.Label != "" {
		text += " Inside it is " + describeLabel(arc.Label) + "."
	}
	return text
}

// listPointsBetween returns the names of the points that lie strictly between ends, in order.
func (g *Geometry) listPointsBetween(ends string) (names []string) {
	start, displacement := g.LocatePoint(ends[:1]), g.ComputeDisplacement(ends)
	for index, point := range g.Points {
		offset, squaredLength := point.SubtractVector(start), displacement.Dot(displacement)
		if fraction := offset.Dot(displacement) / squaredLength; fraction > 0.01 && fraction < 0.99 && math.Abs(offset.Cross(displacement)) < 0.002*squaredLength {
			names = append(names, g.Names[index:index+1])
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(g.MeasureLength(ends[:1]+a), g.MeasureLength(ends[:1]+b)) })
	return names
}

func (g *Geometry) describeSegment(segment GeometrySegment) string {
	var facts []string
	subject := "The length"
	if segment.Stroke != StrokeNone && segment.Stroke != StrokeDimension {
		subject = "A line"
		if segment.Stroke == StrokeDashed {
			subject = "A dashed line"
		}
		facts = append(facts, "runs "+g.describeStep(g.ComputeDisplacement(segment.Ends)))
	}
	if between := g.listPointsBetween(segment.Ends); len(between) > 0 {
		facts = append(facts, "passes through "+strings.Join(between, " then "))
	}
	if segment.Label != "" {
		facts = append(facts, "is labelled "+describeLabel(segment.Label))
	}
	if segment.TickCount > 0 {
		facts = append(facts, "has "+english.FormatCount(segment.TickCount, "tick mark"))
	}
	if segment.ChevronCount > 0 {
		facts = append(facts, "has "+english.FormatCount(segment.ChevronCount, "arrow mark"))
	}
	if segment.IsHighlighted {
		facts = append(facts, "is highlighted")
	}
	if len(facts) == 0 {
		return ""
	}
	return fmt.Sprintf("%s from %s to %s %s.", subject, segment.Ends[:1], segment.Ends[1:], english.FormatList(facts...))
}

func describeGeometryAngle(angle GeometryAngle) string {
	facts := []string{"has " + english.FormatCount(max(1, angle.ArcCount), "arc")}
	switch {
	case angle.IsRight:
		facts[0] = "has a square mark"
	case angle.IsReflex:
		facts[0] += " the long way round"
	}
	if angle.Label != "" {
		facts = append(facts, "is labelled "+describeLabel(angle.Label))
	}
	if angle.Tone != Blank {
		facts = append(facts, "is "+describeTone(angle.Tone))
	}
	return fmt.Sprintf("The angle at %s between %s and %s %s.", angle.Points[1:2], angle.Points[:1], angle.Points[2:], english.FormatList(facts...))
}
