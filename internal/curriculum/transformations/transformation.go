package transformations

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
)

// transformation is a translation, a mirror or a rotation, with the help that teaches it.
type transformation interface {
	apply(p point) point
	// formatCommand returns the instruction to transform object: "Reflect the shape in the x-axis".
	formatCommand(object string) string
	// mark adds to plane the mirror line or centre that a question shows.
	mark(plane diagram.Plane) diagram.Plane
	// listBuggyImages returns the images of s, which may be a single point, that misconceptions give.
	listBuggyImages(s shape) []buggyImage
	// addSolutionLines sets the hint and the scaffold, and adds the solution lines that find the image of p, which is called name.
	addSolutionLines(d *generator.Draft, plane diagram.Plane, p point, name string)
}

// buggyImage is the image that a misconception gives, and the feedback to it.
type buggyImage struct {
	id       item.MisconceptionID
	image    shape
	feedback string
}

// translation moves every point by its offset.
type translation struct{ offset point }

func (t translation) apply(p point) point { return p.Add(t.offset) }

func (t translation) formatCommand(object string) string {
	return "Translate " + object + " " + formatOffset(t.offset)
}

func (translation) mark(plane diagram.Plane) diagram.Plane { return plane }

const (
	startFeedback = "Count each square that you move. The point where you start is not a move."
	gapFeedback   = "Follow one corner to its matching corner. The move is not the gap between the shapes."
)

func (t translation) listBuggyImages(s shape) []buggyImage {
	images := []buggyImage{{position.CountsStartAsStep, s.applyTransformation(translation{position.ShortenMove(t.offset)}), startFeedback}}
	if len(s) > 1 {
		images = append(images, buggyImage{MeasuresGapBetweenShapes, leaveGap(s, t.offset), gapFeedback})
	}
	return images
}

func (t translation) addSolutionLines(d *generator.Draft, plane diagram.Plane, p point, name string) {
	position.ExplainMove(d, plane, p, t.offset)
	d.SetHint("Start with %s at %s, and count %s.", name, p, formatOffset(t.offset))
}

// mirror reflects in the line through a point, whose step is vertical, horizontal or diagonal.
type mirror struct {
	through, step point
	// axisName is set if the line is an axis, which the question names and does not mark.
	axisName string
}

var xAxis, yAxis = mirror{step: right, axisName: "x-axis"}, mirror{step: up, axisName: "y-axis"}

func (m mirror) isSloping() bool { return m.step.X*m.step.Y != 0 }

func (m mirror) name() string { return cmp.Or(m.axisName, "mirror line") }

// findCrossing returns where p meets the line by going across, or by going up or down if the line is horizontal.
func (m mirror) findCrossing(p point) point {
	if m.step.Y == 0 {
		return newPoint(p.X, m.through.Y)
	}
	return newPoint(m.through.X+(p.Y-m.through.Y)*m.step.X*m.step.Y, p.Y)
}

func (m mirror) apply(p point) point {
	crossing := m.findCrossing(p)
	approach := crossing.SubtractPoint(p)
	if m.isSloping() {
		return crossing.Add(newPoint(0, -approach.X*m.step.X*m.step.Y))
	}
	return crossing.Add(approach)
}

// measureClearance returns the fewest squares from a vertex of s to the line, or −1 if s crosses it.
func (m mirror) measureClearance(s shape) int {
	var distances []int
	for _, vertex := range s {
		approach := m.findCrossing(vertex).SubtractPoint(vertex)
		distances = append(distances, approach.X+approach.Y)
	}
	return max(slices.Min(distances), -slices.Max(distances), -1)
}

func (m mirror) formatCommand(object string) string {
	return "Reflect " + object + " in the " + m.name()
}

func (m mirror) addToPlane(plane diagram.Plane) diagram.Plane {
	return plane.AddMirror(m.through, m.step, "")
}

func (m mirror) mark(plane diagram.Plane) diagram.Plane {
	if m.axisName != "" {
		return plane
	}
	return m.addToPlane(plane)
}

const slideFeedback = "That is a slide. In a mirror, what is nearest to the line stays nearest to it."

func (m mirror) listBuggyImages(s shape) (images []buggyImage) {
	if len(s) > 1 {
		images = append(images, buggyImage{SlidesInsteadOfReflecting, slideAcross(s, m), slideFeedback})
	}
	if m.isSloping() {
		images = append(images, buggyImage{ReflectsStraightAcross, reflectStraightAcross(s, m), "This mirror line slopes. Turn the page until it is upright, and check where the image goes."})
	}
	if m.axisName != "" {
		images = append(images, buggyImage{ChangesNamedCoordinate, negateNamedCoordinate(s, m), "The " + m.axisName + " is the mirror line. Find it, and go to its other side."})
	}
	return images
}

func (m mirror) addSolutionLines(d *generator.Draft, plane diagram.Plane, p point, name string) {
	if m.axisName != "" {
		plane = m.addToPlane(plane)
	}
	crossing, image := m.findCrossing(p), m.apply(p)
	approach := crossing.SubtractPoint(p)
	count, direction := approach.CountSteps(), listDirections(approach)[0]
	plane = plane.AddArrow(p, crossing, formatNumber(count))
	d.SetHint("Start with %s at %s. Go %s to the %s, and count the squares.", name, p, direction, m.name()).
		SetScaffold(formatNumber(count), "How many squares %s is it from %s to the %s?", direction, name, m.name()).
		AddSolutionLine("Go %s from %s to the %s, and count the squares: {%d}.", direction, name, m.name(), count).IllustrateLine(plane)
	if m.isSloping() {
		d.AddSolutionLine("A sloping mirror swaps across with up and down. So now go %d %s.", count, formatBlank(listDirections(image.SubtractPoint(crossing))...))
	} else {
		beyond := image.Add(approach.SubtractPoint(position.ShortenMove(approach)))
		d.AddSolutionLine("Go the same distance past the line, to %s.", formatBlank(image.String(), beyond.String(), crossing.String()))
	}
	d.IllustrateLine(plane.AddArrow(crossing, image, formatNumber(count)).AddPoint(image, name+"′"))
}

// rotation turns clockwise about centre by quarterCount quarter turns, or anticlockwise if that is negative.
type rotation struct {
	centre       point
	quarterCount int
	// usesDegrees words the turn as an angle, and the centre as coordinates.
	usesDegrees bool
}

func (r rotation) apply(p point) point {
	return r.centre.Add(p.SubtractPoint(r.centre).RotateBy(r.quarterCount))
}

func (r rotation) isHalfTurn() bool { return r.quarterCount&3 == 2 }

// formatTurn returns "a quarter turn clockwise" or "90° clockwise". A half turn has no direction.
func (r rotation) formatTurn() string {
	count, sense := r.quarterCount, " clockwise"
	if count < 0 {
		count, sense = -count, " anticlockwise"
	}
	if count%2 == 0 {
		sense = ""
	}
	if r.usesDegrees {
		return fmt.Sprintf("%d°%s", 90*count, sense)
	}
	return "a " + [...]string{"quarter", "half", "three-quarter", "full"}[count-1] + " turn" + sense
}

// nameTurn is formatTurn as a noun: "a turn of 90° clockwise".
func (r rotation) nameTurn() string {
	if r.usesDegrees {
		return "a turn of " + r.formatTurn()
	}
	return r.formatTurn()
}

func (r rotation) nameCentre() string {
	switch {
	case !r.usesDegrees:
		return "the ringed dot"
	case r.centre == point{}:
		return "the origin"
	}
	return r.centre.String()
}

func (r rotation) formatCommand(object string) string {
	return "Rotate " + object + " " + r.formatTurn() + " about " + r.nameCentre()
}

func (r rotation) mark(plane diagram.Plane) diagram.Plane { return plane.WithCentre(r.centre) }

const senseFeedback = "Check the direction. Clockwise is the way that clock hands go: from the top to the right."

func (r rotation) listBuggyImages(s shape) (images []buggyImage) {
	if !r.isHalfTurn() {
		return []buggyImage{{TurnsWrongWay, s.applyTransformation(reverseTurn(r)), senseFeedback}}
	}
	for _, m := range listMirrorsForHalfTurn(r.centre) {
		images = append(images, buggyImage{ConfusesTurnWithMirror, s.applyTransformation(m), "That is a mirror image. A half turn swaps left with right, and also up with down."})
	}
	return images
}

func (r rotation) addSolutionLines(d *generator.Draft, plane diagram.Plane, p point, name string) {
	arm := p.SubtractPoint(r.centre)
	legs := position.SplitOffset(arm)
	plane = plane.WithRouteFrom(r.centre.X, r.centre.Y, p.X, p.Y)
	d.SetHint("From %s, %s is %s. Imagine that path turning about the centre.", r.nameCentre(), name, formatOffset(arm)).IllustrateHint(plane).
		SetChoiceScaffold(listDirections(legs[0].RotateBy(r.quarterCount)), "An arrow points %s. Which way does it point after %s?", listDirections(legs[0])[0], r.nameTurn()).
		AddSolutionLine("From %s, %s is %s.", r.nameCentre(), name, formatOffset(arm)).IllustrateLine(plane)
	start := r.centre
	for _, leg := range legs {
		turned := leg.RotateBy(r.quarterCount)
		plane, start = plane.AddArrow(start, start.Add(turned), formatNumber(leg.CountSteps())), start.Add(turned)
		if start == r.apply(p) {
			plane = plane.AddPoint(start, name+"′")
		}
		d.AddSolutionLine("After %s, %s becomes %d %s.", r.nameTurn(), formatOffset(leg), leg.CountSteps(), formatBlank(listDirections(turned)...)).IllustrateLine(plane)
	}
}
