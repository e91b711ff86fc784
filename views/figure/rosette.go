package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

func drawRosette(rosette *diagram.Rosette) *drawing {
	d, radius, margin := newDrawing(0), 92.0, 24.0
	if rosette.IsSmall {
		radius, margin = 64, 5
	}
	d.reserve(newCentredRectangle(0, 0, 2*(radius+margin), 2*(radius+margin)))
	centre, start, pitch := gridPosition{}, float64(rosette.Tilt), 360/float64(rosette.ArmCount)
	first := start + float64(rosette.Turn)
	if rosette.Turn != 0 {
		d.addPath("piece tone-gone", formatRosettePath(rosette, start, radius))
		d.addRotationArc(centre, radius+13, start, float64(rosette.Turn))
	}
	d.addPath("piece tone-a", formatRosettePath(rosette, first, radius))
	for _, index := range rosette.Spotted {
		spot := centre.moveOnBearing(first+pitch*float64(index), 0.62*radius)
		if rosette.Style == diagram.RosettePinwheel || rosette.Style == diagram.RosetteFlags {
			spot = centre.moveOnBearing(first+pitch*float64(index)+min(pitch, 60)/4, 0.68*radius)
		}
		d.addPath("point", formatCirclePath(spot.x, spot.y, radius/12))
	}
	for _, halfArmCount := range rosette.Mirrors {
		end := centre.moveOnBearing(first+pitch*float64(halfArmCount)/2, radius+margin-3)
		d.addPath("stroke-mirror", "M# #L# #", end.x, end.y, -end.x, -end.y)
	}
	if rosette.HasPointer {
		tip := centre.moveOnBearing(first, radius+2)
		d.addPath("stroke-latest", "M0 0L# #", listBearingCoordinates(first, radius-8)...)
		d.addLargeArrowhead(tip.x, tip.y, tip.x, tip.y)
	}
	d.addPath("dot", formatCirclePath(0, 0, radius/25))
	return d
}

func listBearingCoordinates(degrees, distance float64) []float64 {
	position := gridPosition{}.moveOnBearing(degrees, distance)
	return []float64{position.x, position.y}
}

// formatRosettePath returns the outline of rosette, with its first arm on the bearing first.
func formatRosettePath(rosette *diagram.Rosette, first, radius float64) string {
	pitch := 360 / float64(rosette.ArmCount)
	spread, path := min(pitch, 60), ""
	for index := range rosette.ArmCount {
		// locate takes degrees from the arm, and a fraction of radius.
		locate := func(degrees, fraction float64) string {
			return formatPath(" # #", listBearingCoordinates(first+pitch*float64(index)+degrees, fraction*radius)...)
		}
		switch rosette.Style {
		case diagram.RosettePolygon:
			path += "L" + locate(0, 1)
		case diagram.RosetteStar:
			path += "L" + locate(0, 1) + locate(pitch/2, min(0.6, 0.09*float64(rosette.ArmCount)))
		case diagram.RosetteFlower:
			path += "M0 0C" + locate(-0.6*spread, 0.75) + locate(-0.3*spread, 1.05) + locate(0, 1) + "C" + locate(0.3*spread, 1.05) + locate(0.6*spread, 0.75) + " 0 0"
		case diagram.RosettePinwheel:
			path += "M0 0L" + locate(0, 1) + "Q" + locate(0.9*spread, 0.95) + " 0 0"
		case diagram.RosetteFlags:
			path += "M0 0L" + locate(0, 1) + locate(0.7*spread, 0.85) + locate(0, 0.42) + " 0 0"
		}
	}
	return "M" + strings.TrimLeft(path, "LM") + "z"
}

func drawTileFan(fan *diagram.TileFan) *drawing {
	d, centre, bearing := newDrawing(0), gridPosition{}, float64(fan.Tilt)
	largest := float64(slices.Max(append([]int{3}, fan.SideCounts...)))
	side := max(48, min(90, 135*math.Sin(math.Pi/largest)))
	d.reserve(newCentredRectangle(0, 0, 200, 200))
	for index, sideCount := range fan.SideCounts {
		angle, vertex, outline := float64(diagram.ComputeTileAngle(sideCount)), centre, "M0 0"
		for sideIndex := range sideCount - 1 {
			vertex = vertex.moveOnBearing(bearing+(180-angle)*float64(sideIndex), side)
			outline += formatPath(" # #", vertex.x, vertex.y)
			d.reserve(rectangle{x: vertex.x, y: vertex.y})
		}
		d.addPath(FormatToneClass([]diagram.Tone{diagram.Primary, diagram.Secondary, diagram.Tertiary}[index%3])+" see-through", outline+"z")
		label := centre.moveOnBearing(bearing+angle/2, min(0.62*side, 40))
		d.addLabel(fmt.Sprintf("%.0f°", angle), label.x, label.y, min(15, side/4))
		bearing += angle
	}
	if gap := float64(fan.ComputeGap()); gap > 0 && fan.GapLabel != "" {
		// A narrow gap has no room for its label, which goes beyond the sides.
		distance := min(0.62*side, 40)
		if gap < 60 {
			distance = side + 14
		}
		label := centre.moveOnBearing(bearing+gap/2, distance)
		d.addStyledLabel("halo", fan.GapLabel, label.x, label.y, min(baseFontSize, side/4+1))
	}
	if fan.HasArc {
		d.addRotationArc(centre, 0.3*side, float64(fan.Tilt), bearing-float64(fan.Tilt))
	}
	d.addPath("point", formatCirclePath(0, 0, 5))
	return d
}
