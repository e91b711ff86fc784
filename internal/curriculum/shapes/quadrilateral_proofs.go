package shapes

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// proof shows a property of a quadrilateral from two congruent triangles, whose vertices are in matching order.
type proof struct {
	name, goal    string
	first, second string
	// drawGiven adds the diagonals, and marks what is known. drawDeduced marks the fact that unmarkedFact states.
	drawGiven, drawDeduced func(*diagram.Geometry) *diagram.Geometry
	unmarkedFact           string
	facts                  congruenceFacts
}

func addBothDiagonals(figure *diagram.Geometry) *diagram.Geometry {
	return figure.AddIntersection("X", "AC", "BD").AddSegments("AC", "BD").ShowNames("X")
}

func highlightSide(ends string) func(*diagram.Geometry) *diagram.Geometry {
	return func(figure *diagram.Geometry) *diagram.Geometry { return figure.HighlightSides(ends) }
}

// rightKite is a kite with right angles at B and D.
const rightKite = "right kite"

var proofs = []proof{
	{
		parallelogram, "the opposite sides of a parallelogram are equal", "ABC", "CDA",
		func(f *diagram.Geometry) *diagram.Geometry {
			return f.AddSegments("AC").MarkParallel(1, "AB", "DC").MarkParallel(2, "AD", "BC")
		},
		func(f *diagram.Geometry) *diagram.Geometry {
			return f.MarkEqualAngles(1, "BAC", "DCA").MarkEqualAngles(2, "BCA", "DAC").HighlightSides("AC")
		},
		"Two pairs of alternate angles are equal, and AC is shared", aasFacts,
	},
	{
		parallelogram, "the diagonals of a parallelogram cut each other in half", "ABX", "CDX",
		func(f *diagram.Geometry) *diagram.Geometry {
			return addBothDiagonals(f).MarkParallel(1, "AB", "DC").MarkEqualSides(1, "AB", "DC")
		},
		func(f *diagram.Geometry) *diagram.Geometry {
			return f.MarkEqualAngles(1, "BAX", "DCX").MarkEqualAngles(2, "ABX", "CDX")
		},
		"Two pairs of alternate angles are equal", aasFacts,
	},
	{
		parallelogram, "AB equals CD when the diagonals cut each other in half", "ABX", "CDX",
		func(f *diagram.Geometry) *diagram.Geometry {
			return addBothDiagonals(f).MarkEqualSides(1, "AX", "CX").MarkEqualSides(2, "BX", "DX")
		},
		func(f *diagram.Geometry) *diagram.Geometry { return f.MarkEqualAngles(1, "AXB", "CXD") },
		"The vertically opposite angles at X are equal", sasFacts,
	},
	{
		rectangle, "the diagonals of a rectangle are equal", "DAB", "CBA",
		func(f *diagram.Geometry) *diagram.Geometry {
			return f.AddSegments("AC", "BD").MarkEqualSides(1, "AD", "BC").MarkRightAngles("DAB", "CBA")
		},
		highlightSide("AB"), "The side AB is shared", sasFacts,
	},
	{
		kite, "the angles at B and D of a kite are equal", "ABC", "ADC",
		func(f *diagram.Geometry) *diagram.Geometry {
			return f.AddSegments("AC").MarkEqualSides(1, "AB", "AD").MarkEqualSides(2, "CB", "CD")
		},
		highlightSide("AC"), "The side AC is shared", sssFacts,
	},
	{
		rhombus, "the diagonals of a rhombus make equal angles at X", "ABX", "ADX",
		func(f *diagram.Geometry) *diagram.Geometry {
			return addBothDiagonals(f).MarkEqualSides(1, "AB", "AD").MarkEqualSides(2, "BX", "DX")
		},
		highlightSide("AX"), "The side AX is shared", sssFacts,
	},
	{
		rightKite, "CB equals CD, which makes ABCD a kite", "ABC", "ADC",
		func(f *diagram.Geometry) *diagram.Geometry {
			return f.AddSegments("AC").MarkEqualSides(1, "AB", "AD").MarkRightAngles("ABC", "ADC")
		},
		highlightSide("AC"), "The hypotenuse AC is shared", rhsFacts,
	},
}

func generateProof(g *generator.Sampler) *generator.Draft {
	chosen := g.Pick(proofs...)
	p, rotation := sampleQuadrilateral(g, chosen.name), g.SelectByLevel(0, 0, g.Pick(-15, 15, 180))
	if chosen.name == rightKite {
		p = newKite(65, 115)
	}
	if chosen.name == rightKite || chosen.name == kite {
		rotation += 90
	}
	figure := chosen.drawGiven(p.buildGeometry().AddPolygon("ABCD", diagram.Blank).ShowNames("ABCD")).WithRotation(rotation)
	deduced := chosen.drawDeduced(figure)
	facts := generator.ListKeyFirst(chosen.facts.description, sssFacts.description, sasFacts.description, aasFacts.description, rhsFacts.description)
	return g.NewChoice(generator.ListKeyFirst(chosen.facts.test, "SSS", "SAS", "AAS", "RHS"),
		"%s is proving that %s. Starting from the marks, which test shows that triangles %s and %s are congruent?", g.SampleName(), chosen.goal, chosen.first, chosen.second).SetDiagram(figure).
		SetHint("List what is marked in %s and %s. Then look for a shared side, or for angles that must be equal.", chosen.first, chosen.second).
		SetChoiceScaffold(facts, "%s. What now matches in the two triangles?", chosen.unmarkedFact).IllustrateScaffold(deduced).
		AddSolutionLine("%s.", chosen.unmarkedFact).IllustrateLine(deduced).
		AddSolutionLine("With the marks, that matches %s.", chosen.facts.description).IllustrateLine(deduced.AddPolygon(chosen.first, diagram.Primary).AddPolygon(chosen.second, diagram.Secondary)).
		AddSolutionLine("They are congruent by %s, so %s.", chosen.facts.test, chosen.goal)
}
