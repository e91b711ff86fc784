package figure

import (
	"slices"
	"testing"

	"foothold/internal/curriculum/item/diagram"
)

var newGridPoint = diagram.NewGridPoint

func TestMapsAndPlanesRender(t *testing.T) {
	triangle := []diagram.GridPoint{newGridPoint(1, 1), newGridPoint(4, 1), newGridPoint(1, 3)}
	square := []diagram.GridPoint{newGridPoint(0, 0), newGridPoint(2, 0), newGridPoint(2, 2), newGridPoint(0, 2)}
	park := diagram.GridMap{ColumnCount: 6, RowCount: 5, HasReferences: true, Compass: diagram.CompassRose}.AddLandmark("school", newGridPoint(5, 4))
	assertSamplesRender(t, []drawingSample{
		{"route", park.WithRobot(newGridPoint(0, 0), newGridPoint(0, 1)).WithRoute(newGridPoint(0, 0), newGridPoint(4, 4), newGridPoint(5, 4)), map[string]int{".arrow": 6, `text:contains("school")`: 1}},
		{"design", diagram.GridMap{ColumnCount: 10, RowCount: 6, HasReferences: true, Mirror: newGridPoint(5, 0)}.ShadeSquares(diagram.Primary, triangle...), map[string]int{".tone-a": 3, ".stroke-mirror": 1}},
		{
			"lines", diagram.NewPlane(6).AddLine(2, 1, -1, "y = 2x − 1").AddLine(-1, 2, 3, "y = −1/2x + 3").AddSlopeTriangle(0, -1, 2, 4, "run 2", "rise 4"),
			map[string]int{".stroke-graph": 1, ".arrow": 2, `text:contains("rise 4")`: 1},
		},
		{"turn", diagram.NewPlane(5).AddShape(triangle, diagram.Primary, "", "A", "B", "C").WithTurn(newGridPoint(0, 0), triangle[1], -1), map[string]int{".see-through": 1, ".stroke-arrow": 1}},
		{"tiling", diagram.NewSquaredPaper(7, 4).WithTiling(diagram.PlaneTiling{Tiles: [][]diagram.GridPoint{square}, Across: newGridPoint(2, 0), Up: newGridPoint(0, 2)}), map[string]int{".overlay": 6, ".axis": 0}},
		{"space", diagram.SpaceGrid{}.Plot(diagram.SpacePoint{X: 5, Y: 5, Z: 5}, "P"), map[string]int{".point": 1}},
		{"rosette", diagram.Rosette{Style: diagram.RosettePinwheel, ArmCount: 6, Spotted: []int{0, 3}}.WithTurn(60), map[string]int{".point": 2, ".tone-gone": 1}},
		{"tile fan", diagram.TileFan{SideCounts: []int{5, 5, 5}, GapLabel: "36°"}, map[string]int{`text:contains("108°")`: 3}},
	})
}

func TestMapsAndPlanesRejectInconsistentData(t *testing.T) {
	graph := diagram.NewPlane(5).AddLine(2, 1, 1, "")
	for name, source := range map[string]diagram.Source{
		"equation":           diagram.NewPlane(5).AddLine(2, 1, 1, "y = 2x − 1"),
		"vertical equation":  diagram.NewPlane(5).AddLineThrough(newGridPoint(2, 0), newGridPoint(0, 1), "y = 2"),
		"line off the grid":  diagram.NewPlane(5).AddLine(0, 1, 7, ""),
		"rise":               graph.AddSlopeTriangle(0, 1, 1, 2, "run 1", "rise 3"),
		"triangle off line":  graph.AddSlopeTriangle(0, 0, 1, 2, "", ""),
		"arrow length":       graph.AddArrow(newGridPoint(1, 1), newGridPoint(4, 1), "4"),
		"shape off the grid": diagram.NewSquaredPaper(6, 3).AddShape([]diagram.GridPoint{{}, newGridPoint(2, 0), newGridPoint(0, 4)}, diagram.Primary, ""),
		"shared square":      diagram.NewGridMap(3, 3).AddLandmark("tree", newGridPoint(1, 1)).AddLandmark("pond", newGridPoint(1, 1)),
		"unknown landmark":   diagram.NewGridMap(3, 3).AddLandmark("moon", newGridPoint(1, 1)),
		"crooked route":      diagram.NewGridMap(3, 3).WithRoute(newGridPoint(0, 0), newGridPoint(1, 2)),
		"gap":                diagram.TileFan{SideCounts: []int{8, 8}, GapLabel: "45°"},
		"point beyond axes":  diagram.SpaceGrid{}.Plot(diagram.SpacePoint{Z: 6}, "P"),
		"spot on no arm":     diagram.Rosette{Style: diagram.RosetteStar, ArmCount: 5, Spotted: []int{5}},
	} {
		if new(source.ToDiagram()).Validate() == nil {
			t.Errorf("%s: Validate() = nil, expected an error", name)
		}
	}
}

func TestEveryLandmarkHasAnIcon(t *testing.T) {
	for _, name := range slices.Concat(diagram.ListOutdoorLandmarks(), diagram.ListFurniture()) {
		if landmarkIcons[name] == "" {
			t.Errorf("landmarkIcons[%q] is empty, expected path data", name)
		}
	}
}
