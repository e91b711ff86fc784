package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// solidPolygon is a polygon or an open line in the drawing of a solid.
type solidPolygon []diagram.SolidPoint

func (p solidPolygon) formatLine() string {
	var path strings.Builder
	for index, point := range p {
		path.WriteString(formatPath([...]string{"M# #", "L# #"}[min(index, 1)], point.X, point.Y))
	}
	return path.String()
}

func (p solidPolygon) formatOutline() string { return p.formatLine() + "z" }

func (p solidPolygon) computeBounds() rectangle {
	d := drawing{bounds: rectangle{x: p[0].X, y: p[0].Y}}
	for _, point := range p {
		d.reserve(rectangle{x: point.X, y: point.Y})
	}
	return d.bounds
}

// scaleAndShift returns p scaled about the origin, and then moved by (dx, dy).
func (p solidPolygon) scaleAndShift(scale, dx, dy float64) solidPolygon {
	transformed := make(solidPolygon, len(p))
	for index, point := range p {
		transformed[index] = diagram.SolidPoint{X: scale*point.X + dx, Y: scale*point.Y + dy}
	}
	return transformed
}

// fitSolidPolygons scales polygons together, in place, to fill frame. It reserves frame, and returns the scale.
func (d *drawing) fitSolidPolygons(frame rectangle, polygons ...solidPolygon) float64 {
	bounds := slices.Concat(polygons...).computeBounds()
	scale := min(frame.width/bounds.width, frame.height/bounds.height)
	for _, polygon := range polygons {
		copy(polygon, polygon.scaleAndShift(scale, frame.centreX()-scale*bounds.centreX(), frame.centreY()-scale*bounds.centreY()))
	}
	d.reserve(frame)
	return scale
}

func drawSolid(solid *diagram.Solid) *drawing {
	d, frame := newDrawing(0), newCentredRectangle(0, 0, 200, 150)
	switch {
	case solid.IsPanel && solid.IsNet:
		frame = newCentredRectangle(0, 0, 170, 115)
	case solid.IsPanel:
		frame = newCentredRectangle(0, 0, 104, 104)
	case solid.IsNet:
		frame = newCentredRectangle(0, 0, 280, 190)
	case solid.HasSections:
		frame = newCentredRectangle(-70, 0, 160, 150)
		d.addSolidSections(solid, newCentredRectangle(95, 0, 110, 150))
	}
	switch {
	case solid.IsNet:
		d.addSolidNet(solid, frame)
	case solid.Kind == diagram.SphereSolid:
		d.addSphere(solid, frame)
	default:
		projection := solid.Project()
		d.fitSolidPolygons(frame, projection.Base, projection.Top)
		d.addSolidFaces(solid, projection)
		d.addSolidCuts(solid, projection)
		d.addSolidEdges(solid, projection)
		d.addSolidVertices(solid, projection)
	}
	d.addFigureNote(solid.Note, solid.IsPanel)
	return d
}

// isSolidMarked reports whether part is highlighted in the end at endIndex, which is 0 for the base and −1 for the sides.
func isSolidMarked(solid *diagram.Solid, part diagram.SolidPart, endIndex int) bool {
	return solid.MarkedPart == part && (solid.MarkedGroup == diagram.SideGroup) == (endIndex < 0) && (solid.MarkedGroup != diagram.BaseGroup || endIndex == 0)
}

func (d *drawing) addSolidFaces(solid *diagram.Solid, projection diagram.SolidProjection) {
	var sides pathBatch
	for index := range projection.Base {
		if !projection.IsSideVisible(index) {
			continue
		}
		class := "solid-front"
		if isSolidMarked(solid, diagram.SolidFaces, -1) {
			class = "solid-marked"
		} else if solid.SideCount > 0 && index%2 == 1 {
			class = "solid-side"
		}
		sides.add(class, solidPolygon(projection.ListSideFace(index)).formatOutline())
	}
	d.addBatch(sides)
	if projection.IsTopVisible() {
		d.addPath("solid-top", solidPolygon(projection.Top).formatOutline())
	}
	for endIndex, end := range []solidPolygon{projection.Base, projection.Top} {
		if isSolidMarked(solid, diagram.SolidFaces, endIndex) && end[0] != end[1] {
			d.addPath("solid-marked", end.formatOutline())
		}
	}
}

func (d *drawing) addSolidCuts(solid *diagram.Solid, projection diagram.SolidProjection) {
	count := len(projection.Base)
	for _, tenth := range solid.Slices {
		cut := make(solidPolygon, count)
		for index := range cut {
			cut[index] = projection.Base[index].Interpolate(projection.Top[index], float64(tenth)/10)
		}
		d.addPath("solid-cut", cut.formatOutline())
	}
	if !solid.IsCutAlong {
		return
	}
	// locate returns the point of end that is halfStep half-sides from its first vertex.
	locate := func(end solidPolygon, halfStep int) diagram.SolidPoint {
		return end[halfStep/2%count].Interpolate(end[(halfStep/2+1)%count], float64(halfStep%2)/2)
	}
	// Of the cuts through the middle of a side, the one that faces the viewer most squarely is drawn.
	var cuts []solidPolygon
	for halfStep := 1; halfStep < 2*count; halfStep += 2 {
		cuts = append(cuts, solidPolygon{locate(projection.Base, halfStep), locate(projection.Base, halfStep+count), locate(projection.Top, halfStep+count), locate(projection.Top, halfStep)})
	}
	if solid.SideCount == 0 && !solid.IsLying {
		cuts = cuts[count/6 : count/6+1] // Turned a little, so that it does not hide the outline.
	}
	d.addPath("solid-cut", slices.MaxFunc(cuts, func(a, b solidPolygon) int {
		return cmp.Compare(math.Abs(diagram.ComputeSignedArea(a...)), math.Abs(diagram.ComputeSignedArea(b...)))
	}).formatOutline())
}

// solidEdgeBatch joins consecutive edges of one class, so that dashes run on around a curve.
type solidEdgeBatch struct {
	pathBatch
	isOpaque  bool
	lastClass string
	lastPoint diagram.SolidPoint
}

func (b *solidEdgeBatch) addEdge(from, to diagram.SolidPoint, isVisible, isMarked bool) {
	class, path := "stroke-edge", solidPolygon{from, to}.formatLine()
	if from == to || !isVisible && b.isOpaque {
		return
	}
	if isMarked {
		class = "stroke-latest"
	}
	if !isVisible {
		class += " solid-hidden"
	}
	if class == b.lastClass && from == b.lastPoint {
		path = formatPath("L# #", to.X, to.Y)
	}
	b.add(class, path)
	b.lastClass, b.lastPoint = class, to
}

func (d *drawing) addSolidEdges(solid *diagram.Solid, projection diagram.SolidProjection) {
	batch := solidEdgeBatch{isOpaque: solid.IsOpaque}
	for endIndex, end := range []solidPolygon{projection.Base, projection.Top} {
		isEndVisible := [...]bool{projection.IsBaseVisible(), projection.IsTopVisible()}[endIndex]
		for index, point := range end {
			batch.addEdge(point, end[(index+1)%len(end)], isEndVisible || projection.IsSideVisible(index), isSolidMarked(solid, diagram.SolidEdges, endIndex))
		}
	}
	for index, point := range projection.Base {
		// A curved surface has a line only at its silhouette.
		if before, after := projection.IsSideVisible(index-1), projection.IsSideVisible(index); solid.SideCount > 0 || before != after {
			batch.addEdge(point, projection.Top[index], before || after, isSolidMarked(solid, diagram.SolidEdges, -1))
		}
	}
	d.addBatch(batch.pathBatch)
}

func (d *drawing) addSolidVertices(solid *diagram.Solid, projection diagram.SolidProjection) {
	const radius = 5
	var marked solidPolygon
	if isSolidMarked(solid, diagram.SolidVertices, 0) {
		marked = projection.Base
	}
	if solid.IsPointed() && isSolidMarked(solid, diagram.SolidVertices, -1) {
		marked = projection.Top[:1]
	} else if !solid.IsPointed() && isSolidMarked(solid, diagram.SolidVertices, 1) {
		marked = slices.Concat(marked, projection.Top)
	}
	for _, point := range marked {
		d.addPath("piece tone-mark disc", formatCirclePath(point.X, point.Y, radius))
	}
	d.reserve(newCentredRectangle(d.bounds.centreX(), d.bounds.centreY(), d.bounds.width+2*radius, d.bounds.height+2*radius))
}

// computeSectionScale returns the size of the cut at tenth, relative to the widest part of solid.
func computeSectionScale(solid *diagram.Solid, tenth int) float64 {
	switch fraction := float64(tenth) / 10; {
	case solid.Kind == diagram.SphereSolid:
		return 2 * math.Sqrt(fraction*(1-fraction))
	case solid.IsPointed():
		return 1 - fraction
	}
	return 1
}

func (d *drawing) addSphere(sphere *diagram.Solid, frame rectangle) {
	radius, x := min(frame.width, frame.height)/2, frame.centreX()
	sine, cosine := math.Sincos(diagram.SolidPitch)
	d.reserve(frame)
	class := "solid-front"
	if isSolidMarked(sphere, diagram.SolidFaces, -1) {
		class = "solid-marked"
	}
	d.addPath(class, formatCirclePath(x, 0, radius))
	for _, tenth := range sphere.Slices {
		cutRadius := radius * computeSectionScale(sphere, tenth)
		d.addPath("solid-cut", "M# #a# # 0 0 0 # 0a# # 0 0 0 # 0z", x-cutRadius, radius*cosine*(1-float64(tenth)/5), cutRadius, cutRadius*sine, 2*cutRadius, cutRadius, cutRadius*sine, -2*cutRadius)
	}
	d.addPath("stroke-edge", formatCirclePath(x, 0, radius))
	if len(sphere.Slices) == 0 {
		d.addPath("stroke-fine", "M# 0a# # 0 0 0 # 0", x-radius, radius, radius*sine, 2*radius)
		d.addPath("stroke-fine solid-hidden", "M# 0a# # 0 0 1 # 0", x-radius, radius, radius*sine, 2*radius)
	}
}

// addSolidSections adds the face of each cut, flat and in one scale, with the highest cut at the top of frame.
func (d *drawing) addSolidSections(solid *diagram.Solid, frame rectangle) {
	base := solidPolygon(solid.ListBaseVertices())
	bounds := base.computeBounds()
	var sections []solidPolygon
	for index, tenth := range solid.Slices {
		sections = append(sections, base.scaleAndShift(computeSectionScale(solid, tenth), 0, -1.12*bounds.height*float64(index)))
	}
	if solid.IsCutAlong {
		half, topHalf, length := bounds.width/2, bounds.width/2, float64(solid.Length)
		if solid.IsPointed() {
			topHalf = 0
		}
		sections = append(sections, solidPolygon{{X: -half}, {X: half}, {X: topHalf, Y: -length}, {X: -topHalf, Y: -length}})
	}
	if len(sections) > 0 {
		d.fitSolidPolygons(frame, sections...)
	}
	for _, section := range sections {
		d.addPath("solid-cut", section.formatOutline())
	}
}
