package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// geometryLayout is the state of laying out one diagram.Geometry. Its positions are in viewBox units with y upwards, and
// are flipped as they are added to the drawing.
type geometryLayout struct {
	*drawing
	figure *diagram.Geometry
	// A point of figure is turned, moved by −centre, and multiplied by scale.
	centre diagram.Vector
	scale  float64
	// regions are the filled shapes, largest first.
	regions []geometryRegion
	// lines are the strokes that separate one part of the figure from another. A label touches neither them nor marks.
	lines, marks []geometryStroke
	fontSize     float64
	// leaderCount is the number of labels that did not fit in position, and have a leader line.
	leaderCount int
}

type geometryStroke struct{ start, end diagram.Vector }

type geometryRegion struct {
	outline  diagram.Outline
	pathData string
	tone     diagram.Tone
	label    string
}

// The default box that a figure is fitted to, and the margin for labels around it.
const (
	geometryWidth, geometryHeight, geometryGridWidth = 236.0, 170.0, 300.0
	geometryMarginX, geometryMarginY                 = 48.0, 26.0
	geometryPanelMargin, maxGeometrySquareSize       = 8.0, 38.0
)

func drawGeometry(figure *diagram.Geometry) *drawing { return layOutGeometry(figure).drawing }

func layOutGeometry(figure *diagram.Geometry) *geometryLayout {
	l := newGeometryLayout(figure)
	l.fillRegions()
	l.drawGrid()
	radii := l.computeAngleRadii()
	l.drawAngles(radii)
	l.drawHighlights()
	l.drawOutlines()
	labelledStrokes := l.drawSegments()
	for _, dot := range l.projectAll(figure.LocateAll(figure.Dots)) {
		l.addCircle("dot", dot[0], -dot[1], 3.5)
		l.marks = append(l.marks, geometryStroke{dot.Add(diagram.Vector{-2, -2}), dot.Add(diagram.Vector{2, 2})})
	}
	l.placeCounts()
	l.placeAngleLabels(radii)
	l.placeSegmentLabels(labelledStrokes)
	l.placeCurveLabels()
	l.placeNames()
	l.placeRegionLabels()
	for _, note := range figure.Notes {
		position := l.project(note.Position)
		l.placeLabel(note.Text, position, func(diagram.Vector) []labelCandidate { return listCandidatesAround(position, position, 0, 6, 12, 18) })
	}
	l.addLabel(figure.Caption, 0, l.bounds.bottom()+estimateLabelHeight(figure.Caption, l.fontSize)/2+6, l.fontSize)
	return l
}

// newGeometryLayout chooses the scale from the points alone, so that it does not change as labels and marks are added.
func newGeometryLayout(figure *diagram.Geometry) *geometryLayout {
	l := &geometryLayout{drawing: newDrawing(0), figure: figure, scale: 1, fontSize: baseFontSize}
	low, high := l.projectAll(figure.ListExtremePoints()).ComputeBounds()
	size, box := high.SubtractVector(low), diagram.Vector{geometryWidth, geometryHeight}
	switch {
	case figure.Width > 0:
		box = diagram.Vector{float64(figure.Width), float64(figure.Height)}
	case figure.Grid == diagram.GridPaper:
		box = diagram.Vector{geometryGridWidth, geometryHeight + 2*geometryMarginY}
	case len(figure.Polygons)+len(figure.Arcs) == 0:
		// Free lines have their labels between them, and need little margin.
		box = diagram.Vector{geometryGridWidth, geometryHeight + geometryMarginY}
	}
	l.centre, l.scale = low.Interpolate(high, 0.5), min(box[0]/size[0], box[1]/size[1], cmp.Or(figure.MaxScale, math.Inf(1)))
	if figure.Grid != "" {
		l.scale = min(l.scale, maxGeometrySquareSize)
	}
	switch {
	case figure.Width > 0:
		l.reserve(newCentredRectangle(0, 0, box[0]+2*geometryPanelMargin, box[1]+2*geometryPanelMargin))
	case figure.Grid == diagram.GridPaper:
		l.reserve(newCentredRectangle(0, 0, geometryGridWidth, size[1]*l.scale))
	default:
		l.reserve(newCentredRectangle(0, 0, geometryWidth+2*geometryMarginX, size[1]*l.scale+2*geometryMarginY))
	}
	return l
}

func (l *geometryLayout) project(point diagram.Vector) diagram.Vector {
	return point.RotateBy(float64(l.figure.Rotation)).SubtractVector(l.centre).ScaleBy(l.scale)
}

func (l *geometryLayout) projectAll(points diagram.Outline) diagram.Outline {
	projected := make(diagram.Outline, len(points))
	for index, point := range points {
		projected[index] = l.project(point)
	}
	return projected
}

// locatePoints returns the projection of each point of names.
func (l *geometryLayout) locatePoints(names string) diagram.Outline {
	return l.projectAll(l.figure.LocateAll(names))
}

// formatPolyline returns the path data of straight lines through points.
func formatPolyline(points ...diagram.Vector) string {
	var pathData strings.Builder
	command := "M# #"
	for _, point := range points {
		pathData.WriteString(formatPath(command, point[0], -point[1]))
		command = "L# #"
	}
	return pathData.String()
}

// formatEllipticalArc returns the path data of the anticlockwise curve that points sample. It is drawn in three parts,
// because one arc command cannot draw a full turn.
func formatEllipticalArc(points diagram.Outline, radii diagram.Vector, rotation float64) string {
	pathData, last := formatPolyline(points[0]), len(points)-1
	for _, index := range []int{last / 3, 2 * last / 3, last} {
		pathData += formatPath("A# # # 0 0 # #", radii[0], radii[1], -rotation, points[index][0], -points[index][1])
	}
	return pathData
}

// formatArcPath returns the path data of the curve of arc, with its two radii if hasRadii and it is a sector.
func (l *geometryLayout) formatArcPath(arc diagram.GeometryArc, hasRadii bool) string {
	radii := diagram.Vector{arc.Radius, cmp.Or(arc.VerticalRadius, arc.Radius)}.ScaleBy(l.scale)
	pathData := formatEllipticalArc(l.projectAll(l.figure.SampleCurve(arc)), radii, float64(l.figure.Rotation))
	if centre := l.locatePoints(arc.Centre)[0]; hasRadii && !arc.IsOpen && arc.Sweep > 0 {
		pathData += formatPath("L# #z", centre[0], -centre[1])
	}
	return pathData
}

func listStrokes(points ...diagram.Vector) []geometryStroke {
	strokes := make([]geometryStroke, len(points)-1)
	for index := range strokes {
		strokes[index] = geometryStroke{points[index], points[index+1]}
	}
	return strokes
}

// addMark draws straight lines through points, which labels then avoid.
func (l *geometryLayout) addMark(class string, points ...diagram.Vector) {
	l.addPath(class, formatPolyline(points...))
	l.marks = append(l.marks, listStrokes(points...)...)
}

func (l *geometryLayout) fillRegions() {
	for _, polygon := range l.figure.Polygons {
		outline := l.locatePoints(polygon.Vertices)
		l.regions = append(l.regions, geometryRegion{outline, formatPolyline(outline...) + "z", polygon.Tone, polygon.Label})
	}
	for _, arc := range l.figure.Arcs {
		if !arc.IsOpen || arc.Tone != diagram.Blank {
			l.regions = append(l.regions, geometryRegion{l.projectAll(l.figure.SampleRegion(arc)), l.formatArcPath(arc, true), arc.Tone, arc.Label})
		}
	}
	slices.SortStableFunc(l.regions, func(a, b geometryRegion) int {
		return cmp.Compare(math.Round(b.outline.ComputeArea()), math.Round(a.outline.ComputeArea()))
	})
	for _, region := range l.regions {
		l.addPath(FormatToneClass(region.tone)+" area", region.pathData)
	}
}

// findTopRegion returns the index of the region that is visible at point, or −1.
func (l *geometryLayout) findTopRegion(point diagram.Vector) int {
	for index, region := range slices.Backward(l.regions) {
		if region.outline.Contains(point) {
			return index
		}
	}
	return -1
}

// isShaded reports whether point is in a region that is not a hole.
func (l *geometryLayout) isShaded(point diagram.Vector) bool {
	index := l.findTopRegion(point)
	return index >= 0 && l.regions[index].tone != diagram.Blank && l.regions[index].tone != diagram.Removed
}

func (l *geometryLayout) drawGrid() {
	if l.figure.Grid == "" {
		return
	}
	low, high := l.figure.ListExtremePoints().ComputeBounds()
	for axis := range 2 {
		for position := math.Ceil(low[axis]); position <= high[axis]; position++ {
			start, end := low, high
			start[axis], end[axis] = position, position
			l.drawGridLine(l.project(start), l.project(end), int(math.Round(high[1-axis]-low[1-axis])))
		}
	}
}

// drawGridLine draws the line from start to end or, for tiles, those runs of its unitCount unit lengths that are shaded.
func (l *geometryLayout) drawGridLine(start, end diagram.Vector, unitCount int) {
	locate := func(units float64) diagram.Vector { return start.Interpolate(end, units/float64(unitCount)) }
	runStart := 0
	for unit := range unitCount + 1 {
		if unit < unitCount && (l.figure.Grid == diagram.GridPaper || l.isShaded(locate(float64(unit)+0.5))) {
			continue
		}
		if unit > runStart {
			l.addPath("stroke-squares", formatPolyline(locate(float64(runStart)), locate(float64(unit))))
		}
		runStart = unit + 1
	}
}

func (l *geometryLayout) drawHighlights() {
	for _, class := range []string{"stroke-glow", "stroke-heavy"} {
		for _, arc := range l.figure.Arcs {
			if arc.IsHighlighted {
				l.addPath(class, l.formatArcPath(arc, false))
			}
		}
		for _, segment := range l.figure.Segments {
			if segment.IsHighlighted && (class == "stroke-glow" || segment.Stroke != diagram.StrokeDashed) {
				l.addPath(class, formatPolyline(l.locatePoints(segment.Ends)...))
			}
		}
	}
}

func (l *geometryLayout) drawOutlines() {
	selectClass := func(tone diagram.Tone) string {
		if tone == diagram.Removed {
			return "stroke-construction"
		}
		return "stroke-side"
	}
	for _, polygon := range l.figure.Polygons {
		if outline := l.locatePoints(polygon.Vertices); !polygon.HasNoOutline {
			l.addPath(selectClass(polygon.Tone), formatPolyline(outline...)+"z")
			l.lines = append(l.lines, listStrokes(append(outline, outline[0])...)...)
		}
	}
	for _, arc := range l.figure.Arcs {
		l.addPath(selectClass(arc.Tone), l.formatArcPath(arc, true))
		points := l.projectAll(l.figure.SampleRegion(arc))
		if !arc.IsOpen {
			points = append(points, points[0])
		}
		l.lines = append(l.lines, listStrokes(points...)...)
	}
}
