package diagram

import "math"

// Vector is a position or a displacement in the plane, as x and y. It is an array so that its JSON is short.
type Vector [2]float64

// NewPolarVector returns the vector of length whose direction is degrees anticlockwise from the positive x axis.
func NewPolarVector(length, degrees float64) Vector {
	sine, cosine := math.Sincos(degrees * math.Pi / 180)
	return Vector{length * cosine, length * sine}
}

// Add returns v + other.
func (v Vector) Add(other Vector) Vector { return Vector{v[0] + other[0], v[1] + other[1]} }

// SubtractVector returns v − other.
func (v Vector) SubtractVector(other Vector) Vector { return Vector{v[0] - other[0], v[1] - other[1]} }

// ScaleBy returns v × factor.
func (v Vector) ScaleBy(factor float64) Vector { return Vector{v[0] * factor, v[1] * factor} }

// Dot returns the dot product.
func (v Vector) Dot(other Vector) float64 { return v[0]*other[0] + v[1]*other[1] }

// Cross returns the z component of the cross product.
func (v Vector) Cross(other Vector) float64 { return v[0]*other[1] - v[1]*other[0] }

// Length returns the Euclidean norm.
func (v Vector) Length() float64 { return math.Hypot(v[0], v[1]) }

// Direction returns the degrees anticlockwise from the positive x axis, in [0, 360).
func (v Vector) Direction() float64 { return normalizeDegrees(math.Atan2(v[1], v[0]) * 180 / math.Pi) }

// RotateBy returns v turned anticlockwise by degrees.
func (v Vector) RotateBy(degrees float64) Vector {
	turn := NewPolarVector(1, degrees)
	return Vector{v[0]*turn[0] - v[1]*turn[1], v[0]*turn[1] + v[1]*turn[0]}
}

// Interpolate returns the point that is fraction of the way from v to end.
func (v Vector) Interpolate(end Vector, fraction float64) Vector {
	return v.Add(end.SubtractVector(v).ScaleBy(fraction))
}

func normalizeDegrees(degrees float64) float64 { return math.Mod(math.Mod(degrees, 360)+360, 360) }

// Outline is the vertices of a closed polygon, in order.
type Outline []Vector

// Side returns the ends of the side that starts at vertex index.
func (o Outline) Side(index int) (start, end Vector) { return o[index], o[(index+1)%len(o)] }

// ComputeSignedArea returns the area, which is negative if the vertices run clockwise.
func (o Outline) ComputeSignedArea() (area float64) {
	for index := range o {
		start, end := o.Side(index)
		area += start.Cross(end) / 2
	}
	return area
}

// ComputeArea returns the enclosed area.
func (o Outline) ComputeArea() float64 { return math.Abs(o.ComputeSignedArea()) }

// ComputePerimeter returns the total length of the sides.
func (o Outline) ComputePerimeter() (perimeter float64) {
	for index := range o {
		start, end := o.Side(index)
		perimeter += end.SubtractVector(start).Length()
	}
	return perimeter
}

// ComputeInteriorAngle returns the degrees inside the polygon at vertex index.
func (o Outline) ComputeInteriorAngle(index int) float64 {
	vertex, next := o.Side(index)
	degrees := normalizeDegrees(o[(index+len(o)-1)%len(o)].SubtractVector(vertex).Direction() - next.SubtractVector(vertex).Direction())
	if o.ComputeSignedArea() < 0 {
		return 360 - degrees
	}
	return degrees
}

// ComputeCentroid returns the centre of the enclosed area.
func (o Outline) ComputeCentroid() (centroid Vector) {
	for index := range o {
		start, end := o.Side(index)
		centroid = centroid.Add(start.Add(end).ScaleBy(start.Cross(end)))
	}
	return centroid.ScaleBy(1 / (6 * o.ComputeSignedArea()))
}

// ComputeBounds returns the minimum and maximum of each coordinate.
func (o Outline) ComputeBounds() (low, high Vector) {
	low, high = Vector{math.Inf(1), math.Inf(1)}, Vector{math.Inf(-1), math.Inf(-1)}
	for _, vertex := range o {
		low, high = Vector{min(low[0], vertex[0]), min(low[1], vertex[1])}, Vector{max(high[0], vertex[0]), max(high[1], vertex[1])}
	}
	return low, high
}

// Contains reports whether point is inside the polygon. The result for a point on a side is unspecified.
func (o Outline) Contains(point Vector) (isInside bool) {
	for index := range o {
		start, end := o.Side(index)
		if (start[1] > point[1]) != (end[1] > point[1]) && point[0] < start.Interpolate(end, (point[1]-start[1])/(end[1]-start[1]))[0] {
			isInside = !isInside
		}
	}
	return isInside
}

// ListUnitSquares returns the centres of the whole and of the partly covered unit squares, in rows from the top left.
func (o Outline) ListUnitSquares() (whole, partial []Vector) {
	low, high := o.ComputeBounds()
	for y := math.Ceil(high[1]) - 0.5; y > math.Floor(low[1]); y-- {
		for x := math.Floor(low[0]) + 0.5; x < math.Ceil(high[0]); x++ {
			centre, insideCount := Vector{x, y}, 0
			for _, offset := range [...]Vector{{0.49, 0.48}, {-0.48, 0.49}, {-0.49, -0.48}, {0.48, -0.49}} {
				if o.Contains(centre.Add(offset)) {
					insideCount++
				}
			}
			if insideCount == 4 {
				whole = append(whole, centre)
			} else if insideCount > 0 {
				partial = append(partial, centre)
			}
		}
	}
	return whole, partial
}
