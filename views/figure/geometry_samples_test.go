package figure

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum/item/diagram"
)

func listGeometrySamples() []drawingSample {
	type counts = map[string]int
	const a, b, mark = diagram.Primary, diagram.Secondary, diagram.Highlighted
	lShape := diagram.NewPolygon(diagram.Outline{{0, 0}, {6, 0}, {6, 2}, {3, 2}, {3, 4}, {0, 4}}...)
	return []drawingSample{
		{"triangle", diagram.NewTriangleFromAngles(50, 70).LabelAngle("CAB", "50°").LabelAngle("ABC", "70°").LabelAngle("BCA", "x").ShadeAngles(mark, "BCA").ShowNames("ABC"), counts{"text": 6, ".tone-mark": 1}},
		{"narrow triangle", diagram.NewTriangleFromAngles(15, 140).LabelAngle("CAB", "15°").LabelAngle("ABC", "140°").LabelAngle("BCA", "25°").WithRotation(20), counts{"text": 3}},
		{"height", diagram.NewTriangleFromSides(14, 15, 13).AddHeight("C", "AB", "H", "12 cm").LabelSide("AB", "14 cm").LabelSide("BC", "15 cm").LabelSide("CA", "130 mm"), counts{".stroke-construction": 1}},
		{"outside height", diagram.NewPolygon(diagram.Outline{{0, 0}, {5, 0}, {8, 4}}...).AddHeight("C", "AB", "H", "4 m").AddDimension("AB", "5 m").LabelPolygon("ABC", "10 m²"), counts{"text": 3}},
		{"rays", diagram.NewRays(0, 35, 125, 180).LabelAngle("AOB", "35°").MarkRightAngles("BOC").LabelAngle("COD", "x").ShadeAngles(b, "COD").ShowNames("ABCDO"), counts{"text": 7}},
		{"point", diagram.NewRays(10, 30, 150).LabelAngle("AOB", "20°").LabelAngle("BOC", "120°").LabelReflexAngle("AOC", "220°", a), counts{".tone-a": 1}},
		{"transversal", diagram.NewTransversal(55).LabelAngle("BPE", "55°").LabelAngle("APE", "125°").LabelAngle("APQ", "a").LabelAngle("PQD", "55°").ShadeAngles(b, "BPE", "PQD").HighlightSides("PQ", "QD").WithRotation(-10), counts{".tone-b": 2, ".stroke-glow": 1}},
		{"pentagon", diagram.NewPolygonFromAngles(100, 120, 90, 135, 95).LabelAngle("EAB", "100°").LabelAngle("ABC", "120°").MarkRightAngles("BCD").LabelAngle("CDE", "135°").LabelAngle("DEA", "?"), counts{"text": 4}},
		{"rhombus", diagram.NewPolygon(diagram.Outline{{0, 0}, {5, 0}, {8, 4}, {3, 4}}...).MarkEqualSides(1, "AB", "BC", "CD", "DA").MarkParallel(1, "AB", "CD").MarkParallel(2, "BC", "DA").MarkEqualAngles(2, "DAB", "BCD").AddDashedSegments("AC", "BD").AddIntersection("X", "AC", "BD").MarkRightAngles("AXB"), counts{"text": 0}},
		{"similar", diagram.NewTriangleFromSides(4, 3, 5).AddImage("ABC", "PQR", 2, 30, true).LabelSide("AB", "4 cm").LabelSide("BC", "3 cm").LabelSide("PQ", "8 cm").LabelSide("QR", "x").ShowNames("ABCPQR"), counts{"text": 10}},
		{"squares", lShape.WithGrid(diagram.GridPaper).NumberSquares("ABCDEF", 18), counts{"text": 18}},
		{"edges", lShape.WithGrid(diagram.GridTiles).NumberEdges("ABCDEF", 20).WithCaption("6 + 2 + 3 + 2 + 3 + 4 = 20"), counts{"text": 21}},
		{"circle", diagram.NewCircle(5).AddPolarPoint("A", "O", 5, 20).AddPolarPoint("B", "O", 5, 140).AddSector("O", 5, 20, 120, b).LabelSide("OA", "5 cm").LabelAngle("AOB", "120°").HighlightCurve(1, "10.5 cm"), counts{".dot": 1, ".tone-b": 1}},
		{"hole", diagram.NewRectangle(10, 8).AddPoint("O", 6, 4).AddCircle("O", 3, diagram.Blank).LabelPolygon("ABCD", "lawn").AddNote("pond", 6, 4), counts{".area": 2}},
		{"oval panel", diagram.NewGeometry().AddPoint("O", 0, 0).AddArc(diagram.GeometryArc{Centre: "O", Radius: 5, VerticalRadius: 3, Tone: a}).WithRotation(30).AsPanel(), counts{`svg[width="152"]`: 1}},
		{"hexagon panel", diagram.NewRegularPolygon(6, 4).AddPointAlong("P", "AB", 1.8).AddRay("BP").AsPanel(), counts{`svg[width="152"]`: 1}},
	}
}

func TestGeometryRendersItsStoredData(t *testing.T) { assertSamplesRender(t, listGeometrySamples()) }

func TestGeometryRejectsLabelsAndMarksThatDisagreeWithTheDrawing(t *testing.T) {
	triangle := diagram.NewTriangleFromSides(4, 3, 5).LabelSide("AB", "4 cm")
	for name, figure := range map[string]*diagram.Geometry{
		"length":      triangle.LabelSide("BC", "3.2 cm"),
		"unit":        triangle.LabelSide("BC", "3 m"),
		"area":        triangle.LabelPolygon("ABC", "12 cm²"),
		"grid":        diagram.NewRectangle(3, 2).WithGrid(diagram.GridTiles).LabelSide("AB", "4"),
		"angle":       triangle.LabelAngle("ABC", "x = 89°"),
		"reflex":      triangle.LabelReflexAngle("ABC", "90°", diagram.Blank),
		"right angle": triangle.MarkRightAngles("CAB"),
		"ticks":       triangle.MarkEqualSides(1, "AB", "BC"),
		"arcs":        triangle.MarkEqualAngles(1, "CAB", "BCA"),
		"variable":    triangle.LabelAngle("CAB", "x").LabelAngle("BCA", "x"),
		"parallel":    triangle.MarkParallel(1, "AB", "CA"),
		"curve":       diagram.NewCircle(5).AddPoint("A", 5, 0).LabelSide("OA", "5 m").HighlightCurve(0, "15.7 m"),
		"caption":     triangle.WithCaption("4 × 3 = 6"),
	} {
		if err := figure.Validate(); !errors.Is(err, diagram.ErrFalseArithmetic) {
			t.Errorf("%s: error = %v, expected ErrFalseArithmetic", name, err)
		}
	}
	assert.ErrorContains(t, triangle.LabelSide("AZ", "x").Validate(), `points "AZ"`)
	assert.ErrorContains(t, diagram.NewTriangleFromSides(9, 3, 5).Validate(), "finite")
}

func TestGeometryLabelsOfTrianglesNeedNoLeaderLines(t *testing.T) {
	for angleA := 30; angleA <= 110; angleA += 10 {
		for angleB := 30; angleA+angleB <= 150; angleB += 10 {
			figure := diagram.NewTriangleFromAngles(float64(angleA), float64(angleB)).ShowNames("ABC").LabelSide("AB", "10 cm").WithRotation(7*angleB).
				LabelAngle("CAB", fmt.Sprintf("%d°", angleA)).LabelAngle("ABC", fmt.Sprintf("%d°", angleB)).LabelAngle("BCA", "x")
			assertLegible(t, figure)
			if count := layOutGeometry(figure).leaderCount; count > 0 {
				t.Errorf("angles %d and %d: leaderCount = %d, expected 0", angleA, angleB, count)
			}
		}
	}
}

func TestGeometryDescriptionOmitsUnlabelledMeasures(t *testing.T) {
	actual := diagram.NewTransversal(55).LabelAngle("BPE", "55°").LabelAngle("PQC", "?").Describe()
	assert.Assert(t, strings.Contains(actual, "from E to F runs down and left and passes through P then Q"), actual)
	assert.Assert(t, !strings.Contains(actual, "125"), actual)
}
