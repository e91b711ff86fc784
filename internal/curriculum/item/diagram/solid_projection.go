package diagram

import (
	"cmp"
	"math"
	"slices"
)

// SolidPoint is a position in the drawing of a solid, with Y downwards.
type SolidPoint struct{ X, Y float64 }

// Interpolate returns the point that is fraction of the way from p to other.
func (p SolidPoint) Interpolate(other SolidPoint, fraction float64) SolidPoint {
	return SolidPoint{p.X + fraction*(other.X-p.X), p.Y + fraction*(other.Y-p.Y)}
}

// ComputeSignedArea returns the area of polygon, which is positive if it is drawn clockwise.
func ComputeSignedArea(polygon ...SolidPoint) (area float64) {
	for index, point := range polygon {
		next := polygon[(index+1)%len(polygon)]
		area += (point.X*next.Y - next.X*point.Y) / 2
	}
	return area
}

// SolidProjection is a solid as it is drawn. Vertex i of Base is joined to vertex i of Top, which repeats an apex.
type SolidProjection struct{ Base, Top []SolidPoint }

// ListSideFace returns the corners of the face that follows vertex index of Base.
func (p SolidProjection) ListSideFace(index int) []SolidPoint {
	index, next := (index+len(p.Base))%len(p.Base), (index+1)%len(p.Base)
	return []SolidPoint{p.Base[next], p.Base[index], p.Top[index], p.Top[next]}
}

// IsSideVisible reports whether the face of ListSideFace faces the viewer. index may be −1, for the last face.
func (p SolidProjection) IsSideVisible(index int) bool {
	return ComputeSignedArea(p.ListSideFace(index)...) > 0
}

// IsBaseVisible reports whether Base faces the viewer.
func (p SolidProjection) IsBaseVisible() bool { return ComputeSignedArea(p.Base...) > 0 }

// IsTopVisible reports whether Top is a face, and faces the viewer.
func (p SolidProjection) IsTopVisible() bool { return p.Top[0] != p.Top[1] && !p.IsBaseVisible() }

// ListBaseVertices returns the base, flat, with its first side horizontal. A circle is a polygon of many sides.
func (s Solid) ListBaseVertices() []SolidPoint {
	const circleSideCount = 48
	radius := float64(s.Width) / 2
	if s.SideCount == 4 {
		halfDepth := float64(s.Depth) / 2
		return []SolidPoint{{-radius, halfDepth}, {radius, halfDepth}, {radius, -halfDepth}, {-radius, -halfDepth}}
	}
	vertices := make([]SolidPoint, cmp.Or(s.SideCount, circleSideCount))
	for index := range vertices {
		sine, cosine := math.Sincos(math.Pi * float64(2*index-1) / float64(len(vertices)))
		vertices[index] = SolidPoint{radius * sine, radius * cosine}
	}
	return vertices
}

// SolidPitch is the angle, in radians, from which a solid is seen from above.
const SolidPitch = 0.38

// Project returns the parallel projection of s, turned so that no two edges coincide.
func (s Solid) Project() (projection SolidProjection) {
	vertices := s.ListBaseVertices()
	yaw := 0.55 * math.Pi / float64(len(vertices))
	switch {
	case s.IsLying:
		yaw = 0.85
	case s.IsPointed() && s.SideCount > 4:
		yaw = 0.25 * math.Pi / float64(s.SideCount)
	case s.SideCount%2 == 1:
		yaw = 0.82 * math.Pi / float64(s.SideCount)
	}
	yawSine, yawCosine := math.Sincos(yaw)
	pitchSine, pitchCosine := math.Sincos(SolidPitch)
	project := func(vertex SolidPoint, distance float64) SolidPoint {
		x, up, forward := vertex.X, distance, vertex.Y
		if s.IsLying {
			up, forward = -vertex.Y, distance
		}
		return SolidPoint{x*yawCosine - forward*yawSine, (x*yawSine+forward*yawCosine)*pitchSine - up*pitchCosine}
	}
	for _, vertex := range vertices {
		projection.Base = append(projection.Base, project(vertex, 0))
		if s.IsPointed() {
			vertex = SolidPoint{}
		}
		projection.Top = append(projection.Top, project(vertex, float64(s.Length)))
	}
	return projection
}

// CountVisible returns how many of part can be seen on s, a prism or a pyramid, if it is opaque.
func (s Solid) CountVisible(part SolidPart) int {
	p := s.Project()
	isBaseVisible, isTopVisible, hasTop := p.IsBaseVisible(), p.IsTopVisible(), !s.IsPointed()
	var visibilities []bool
	switch part {
	case SolidFaces:
		visibilities = []bool{isBaseVisible, isTopVisible}
	case SolidVertices:
		visibilities = []bool{!hasTop}
	case SolidEdges:
	}
	for index := range s.SideCount {
		isFaceVisible := p.IsSideVisible(index)
		isEdgeVisible := isFaceVisible || p.IsSideVisible(index-1)
		switch part {
		case SolidFaces:
			visibilities = append(visibilities, isFaceVisible)
		case SolidEdges:
			visibilities = append(visibilities, isEdgeVisible, isFaceVisible || isBaseVisible, hasTop && (isFaceVisible || isTopVisible))
		case SolidVertices:
			visibilities = append(visibilities, isEdgeVisible || isBaseVisible, hasTop && (isEdgeVisible || isTopVisible))
		}
	}
	return len(slices.DeleteFunc(visibilities, func(isVisible bool) bool { return !isVisible }))
}
