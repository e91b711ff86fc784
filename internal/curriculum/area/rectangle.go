package area

import (
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// rectangle has the vertices ABCD. Its length AB is horizontal.
type rectangle struct {
	length, width float64
	unit          mensuration.Unit
}

// sampleRectangle returns a rectangle that is not a square, and is wide enough to hold a label.
func sampleRectangle(g *generator.Sampler, minLength, maxLength int, unit mensuration.Unit) rectangle {
	length := g.SampleInt(minLength, maxLength)
	return rectangle{float64(length), mensuration.SampleLength(g, max(2, (length+2)/3), length-1), unit}
}

func (r rectangle) area() float64      { return r.length * r.width }
func (r rectangle) perimeter() float64 { return 2 * (r.length + r.width) }

func (r rectangle) outline() diagram.Outline {
	return diagram.Outline{{0, 0}, {r.length, 0}, {r.length, r.width}, {0, r.width}}
}

// buildFigure returns r with one length and one width labelled.
func (r rectangle) buildFigure() *diagram.Geometry {
	return labelSides(diagram.NewRectangle(r.length, r.width), r.unit, "AB", "BC")
}

// highlightRows returns a copy of figure, which shows r, with its lowest rowCount rows of unit squares highlighted.
func (r rectangle) highlightRows(figure *diagram.Geometry, rowCount float64) *diagram.Geometry {
	return figure.AddPoints("PQ", diagram.Vector{r.length, rowCount}, diagram.Vector{0, rowCount}).AddPolygon("ABPQ", diagram.Highlighted)
}

// addTiles returns a copy of figure, which shows r, with its unit squares if they are large enough to see.
func (r rectangle) addTiles(figure *diagram.Geometry) *diagram.Geometry {
	if r.length > 16 || r.width > 12 || r.length != math.Trunc(r.length) {
		return figure
	}
	return figure.WithGrid(diagram.GridTiles)
}

func (r rectangle) setRowScaffold(d *generator.Draft) *generator.Draft {
	return d.SetScaffold(mensuration.FormatNumber(r.length), "One row is %s long and %s wide. What is its area, in %s?", r.unit.FormatLength(r.length), r.unit.FormatLength(1), r.unit.Squared())
}

func (r rectangle) buildAreaProblem() mensuration.Problem {
	figure := r.buildFigure()
	firstRow := r.highlightRows(r.addTiles(figure), 1)
	return mensuration.Problem{
		Value: r.area(), Unit: r.unit.Squared(), Figure: figure, BuggyValues: mensuration.ListBuggyValues(computeSwappedMeasure(r.outline(), areaMeasure)),
		Explain: func(d *generator.Draft) {
			r.setRowScaffold(d).SetHint("Picture rows of squares along the %s side. How many rows fill the shape?", r.unit.FormatLength(r.length)).IllustrateHint(firstRow).
				AddSolutionLine("One row, %s wide, runs along the length. It covers {%v} %s.", r.unit.FormatLength(1), r.length, r.unit.Squared()).IllustrateLine(firstRow).
				AddSolutionLine("The width is %s, so there are {%v} rows.", r.unit.FormatLength(r.width), r.width).IllustrateLine(firstRow.HighlightSides("BC")).
				AddSolutionLine("Area is length times width: %v × %v = {%v} %s.", r.length, r.width, r.area(), r.unit.Squared()).
				IllustrateLine(r.addTiles(figure).LabelPolygon("ABCD", r.unit.FormatArea(r.area())))
		},
	}
}

func (r rectangle) buildPerimeterProblem() mensuration.Problem {
	figure := r.buildFigure()
	labelled := labelSides(figure, r.unit, "CD", "DA")
	return mensuration.Problem{
		Value: r.perimeter(), Unit: r.unit, Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(sumLabelledSides(4, r.length, r.width), computeSwappedMeasure(r.outline(), perimeterMeasure)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Go around all four sides. Two of them are %s long.", r.unit.FormatLength(r.length)).
				SetScaffold(mensuration.FormatNumber(2*r.length), "How long are the two long sides together, in %s?", r.unit).
				AddSolutionLine("Opposite sides are equal. The other two sides are %s and {%v} %s.", r.unit.FormatLength(r.length), r.width, r.unit).IllustrateLine(labelled.HighlightSides("CD", "DA")).
				AddSolutionLine("Add all four sides: %s = {%v} %s.", mensuration.FormatSum(r.length, r.width, r.length, r.width), r.perimeter(), r.unit).
				IllustrateLine(labelled.HighlightSides(listSideNames("ABCD")...))
		},
	}
}

// surfaceContext is a flat place that is measured in metres, what covers it, and some prices of a square metre in dollars.
type surfaceContext struct {
	place, material string
	prices          []int
}

var surfaceContexts = []surfaceContext{
	{"lawn", "Turf", []int{10, 12, 15}},
	{"courtyard", "Paving", []int{40, 50, 60}},
	{"garden", "Mulch", []int{4, 5, 6}},
	{"play area", "Artificial grass", []int{20, 25, 30}},
	{"deck", "Timber", []int{50, 60, 80}},
}

// generateCoveringCost asks for the cost of covering the figure of problem, which is an area in square metres.
func generateCoveringCost(g *generator.Sampler, shapeName string, problem mensuration.Problem) *generator.Draft {
	context := g.Pick(surfaceContexts...)
	price := g.Pick(context.prices...)
	return problem.AddCost(price).DraftQuestion(g, "This %s is the plan of a %s. %s costs $%d a square metre. What does it cost to cover the %[2]s?", shapeName, context.place, context.material, price)
}
