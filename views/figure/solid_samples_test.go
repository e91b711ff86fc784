package figure

import (
	"testing"

	"foothold/internal/curriculum/item/diagram"
)

func TestSolidFiguresRender(t *testing.T) {
	type counts = map[string]int
	prism, cone := diagram.NewSolid(diagram.PrismSolid, 6, 8, 10), diagram.NewSolid(diagram.ConeSolid, 0, 6, 8)
	steps := diagram.MeasuredPrism{Profile: diagram.StepProfile, Width: 8, Height: 6, Length: 7, Top: 3, Level: 2, Unit: "cm"}
	assertSamplesRender(t, []drawingSample{
		{"prism vertices", prism.Mark(diagram.SolidVertices, diagram.EndGroup), counts{".tone-mark": 12, ".solid-hidden": 1}},
		{"opaque prism", prism.AsOpaque().AsPanel(), counts{".solid-hidden": 0, ".solid-top": 1}},
		{"prism net", prism.Unfold().Mark(diagram.SolidFaces, diagram.EndGroup), counts{".piece": 8, ".tone-mark": 2}},
		{"cone slices", cone.Slice(2, 5, 7).WithSections(), counts{".solid-cut": 6}},
		{"cone net", cone.Unfold(), counts{".piece": 2}},
		{"pyramid halved", diagram.NewSolid(diagram.PyramidSolid, 4, 6, 6).CutAlong().WithSections(), counts{".solid-cut": 2}},
		{"sphere", diagram.NewSolid(diagram.SphereSolid, 0, 6, 6).Slice(7), counts{".solid-cut": 1}},
		{"cube net", diagram.NewSquarePattern(".#..", "####", ".#..").WithLabels("back", "left", "base", "right", "top", "front").Mark(2), counts{"rect": 6, ".tone-mark": 1}},
		{"cubes", diagram.NewCubeBox(3, 2, 2).MarkView(diagram.FrontView).WithDirections(), counts{".cube-face": 16, ".tone-mark": 6}},
		{"cubes apart", diagram.NewCubeStack([]int{2, 1}, []int{1, 0}).Separate().MarkLayer(2), counts{".solid-top": 3, ".tone-mark": 3}},
		{"steps", steps.Mark(diagram.EndGroup).Slice(), counts{"text": 5}},
		{"steps by area", steps.WithAreaLabel().HideMeasure(diagram.PrismLength), counts{`text:contains("Area 28 cm²")`: 1, `text:contains("?")`: 1}},
		{"tank", diagram.MeasuredPrism{Profile: diagram.BoxProfile, Width: 25, Height: 12, Length: 20, Level: 8, Places: 1, Unit: "m"}, counts{".solid-water": 1, `text:contains("0.8 m")`: 1}},
	})
}

func TestSolidFiguresRejectInconsistentData(t *testing.T) {
	for name, source := range map[string]diagram.Source{
		"prism with two sides":    diagram.NewSolid(diagram.PrismSolid, 2, 5, 5),
		"net of a sphere":         diagram.NewSolid(diagram.SphereSolid, 0, 5, 5).Unfold(),
		"slice beyond the top":    diagram.NewSolid(diagram.ConeSolid, 0, 5, 5).Slice(10),
		"hidden tower":            diagram.NewCubeStack([]int{1, 1}, []int{1, 2}),
		"too few labels":          diagram.NewSquarePattern("##").WithLabels("A"),
		"water above the tank":    diagram.MeasuredPrism{Profile: diagram.BoxProfile, Width: 2, Height: 2, Length: 2, Level: 3, Unit: "m"},
		"trapezium without a top": diagram.NewMeasuredPrism(diagram.TrapeziumProfile, 4, 3, 5, "cm"),
		"false note":              diagram.NewMeasuredPrism(diagram.BoxProfile, 4, 3, 5, "cm").WithNote("4 × 5 = 9"),
	} {
		if new(source.ToDiagram()).Validate() == nil {
			t.Errorf("%s: Validate() = nil, expected an error", name)
		}
	}
}

func TestACubeShowsThreeFacesNineEdgesAndSevenVertices(t *testing.T) {
	for _, isLying := range []bool{false, true} {
		cube := diagram.NewSolid(diagram.PrismSolid, 4, 5, 5)
		cube.IsLying = isLying
		for part, expected := range map[diagram.SolidPart]int{diagram.SolidFaces: 3, diagram.SolidEdges: 9, diagram.SolidVertices: 7} {
			if actual := cube.CountVisible(part); actual != expected {
				t.Errorf("IsLying = %t: CountVisible(%s) = %d, expected %d", isLying, part, actual, expected)
			}
		}
	}
}
