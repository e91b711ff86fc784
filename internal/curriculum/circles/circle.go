package circles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// approximatePi is the value that a question tells the pupil to use, in piInstruction.
const approximatePi, piInstruction = 3.14, "Use 3.14 for π."

// circle has the centre O, and the diameter AB, of which OA points in direction.
type circle struct {
	radius, direction float64
	unit              mensuration.Unit
	// isDiameterGiven is set if the question states the diameter instead of the radius.
	isDiameterGiven bool
}

func newCircle(g *generator.Sampler, radius float64, unit mensuration.Unit, isDiameterGiven bool) circle {
	return circle{radius, g.Pick(0.0, 15, 30, 150, 165, 180, 200, 340), unit, isDiameterGiven}
}

func (c circle) diameter() float64      { return 2 * c.radius }
func (c circle) circumference() float64 { return approximatePi * c.diameter() }
func (c circle) area() float64          { return approximatePi * c.radius * c.radius }

func (c circle) formatGiven() string {
	if c.isDiameterGiven {
		return c.unit.FormatLength(c.diameter())
	}
	return c.unit.FormatLength(c.radius)
}

// describeGiven returns the given length with its name: "a radius of 5 cm".
func (c circle) describeGiven() string {
	if c.isDiameterGiven {
		return "a diameter of " + c.formatGiven()
	}
	return "a radius of " + c.formatGiven()
}

func (c circle) buildBareFigure() *diagram.Geometry {
	return diagram.NewCircle(c.radius).AddPolarPoint("A", "O", c.radius, c.direction).AddPolarPoint("B", "O", -c.radius, c.direction)
}

func (c circle) showRadius() *diagram.Geometry {
	return c.buildBareFigure().AddSegments("OA").LabelSide("OA", c.unit.FormatLength(c.radius))
}

func (c circle) showDiameter() *diagram.Geometry {
	return c.buildBareFigure().AddSegments("AB").LabelSide("AB", c.unit.FormatLength(c.diameter()))
}

// buildFigure returns c with its given length.
func (c circle) buildFigure() *diagram.Geometry {
	if c.isDiameterGiven {
		return c.showDiameter()
	}
	return c.showRadius()
}

// explainDiameter adds the solution line that finds the diameter. If the radius is given, that is also the scaffold.
func (c circle) explainDiameter(d *generator.Draft) *generator.Draft {
	if c.isDiameterGiven {
		d.AddSolutionLine("%s goes right across, through the centre. It is the {diameter|radius}.", c.formatGiven())
	} else {
		d.SetScaffold(mensuration.FormatNumber(c.diameter()), "What is the diameter, in %s?", c.unit).
			AddSolutionLine("Double the radius to get the diameter: 2 × %v = {%v} %s.", c.radius, c.diameter(), c.unit)
	}
	return d.IllustrateLine(c.showDiameter().HighlightSides("AB"))
}

// explainRadius adds the scaffold and the solution line that find the radius from the diameter.
func (c circle) explainRadius(d *generator.Draft) *generator.Draft {
	return d.SetScaffold(mensuration.FormatNumber(c.radius), "What is the radius, in %s?", c.unit).
		AddSolutionLine("Halve the diameter to get the radius: %v ÷ 2 = {%v} %s.", c.diameter(), c.radius, c.unit).IllustrateLine(c.showRadius().HighlightSides("OA"))
}

// formatDiameterHint returns the sentence of a hint that leads to the diameter.
func (c circle) formatDiameterHint() string {
	if c.isDiameterGiven {
		return "Here the diameter is " + c.formatGiven() + "."
	}
	return "Start by doubling the " + c.formatGiven() + " radius."
}

// roundThing is a circular thing whose diameter is from minDiameter to maxDiameter.
type roundThing struct {
	noun                     string
	unit                     mensuration.Unit
	minDiameter, maxDiameter int
}

var roundThings = []roundThing{
	{"dinner plate", mensuration.Centimetres, 22, 28}, {"clock face", mensuration.Centimetres, 20, 40}, {"hoop", mensuration.Centimetres, 60, 90}, {"pizza", mensuration.Centimetres, 24, 36},
	{"jar lid", mensuration.Centimetres, 6, 10}, {"drum", mensuration.Centimetres, 30, 50}, {"round pond", mensuration.Metres, 4, 12}, {"roundabout", mensuration.Metres, 14, 30},
	{"water tank", mensuration.Metres, 4, 8}, {"circus ring", mensuration.Metres, 12, 14},
}

// sampleCircle returns a circle of t's size with a whole radius.
func (t roundThing) sampleCircle(g *generator.Sampler, isDiameterGiven bool) circle {
	return newCircle(g, mensuration.SampleLength(g, t.minDiameter/2, t.maxDiameter/2), t.unit, isDiameterGiven)
}
