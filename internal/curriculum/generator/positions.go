package generator

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// NewPointsPlot starts a question that asks for positions to be selected, in any order, on grid: a diagram.Plane with axes,
// or a diagram.GridMap with references.
func (g *Sampler) NewPointsPlot(positions []diagram.GridPoint, grid diagram.Source, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindPoints, "", fmt.Sprintf(prompt, args...)).SetDiagram(grid)
	d.q.Key, d.q.Body.Plotting = item.FormatPositions(d.q.Body.GetSelectable(), positions), &item.Plotting{Count: len(positions)}
	return d
}

// NewPolygonPlot is NewPointsPlot for the vertices of a convex polygon, in order. The pupil's points are joined as they are plotted.
func (g *Sampler) NewPolygonPlot(vertices []diagram.GridPoint, plane diagram.Plane, prompt string, args ...any) *Draft {
	d := g.NewPointsPlot(vertices, plane, prompt, args...)
	d.q.Body.Plotting.IsPolygon = true
	return d
}

// AddBuggyPositions records the positions that misconception id selects in a NewPointsPlot question. The answer is dropped
// if one of them is off the grid.
func (d *Draft) AddBuggyPositions(id item.MisconceptionID, positions ...diagram.GridPoint) *Draft {
	return d.AddBuggyAnswer(id, item.FormatPositions(d.q.Body.GetSelectable(), positions))
}

// NewCoordinates starts a question whose answer is the typed coordinates of key.
func (g *Sampler) NewCoordinates(key fmt.Stringer, prompt string, args ...any) *Draft {
	return g.NewTyped(key.String(), prompt, args...).SetFormat(answer.CoordinatesFormat)
}

// SortOptions puts the options in alphabetical order. It is for letters that were given to a diagram at random.
func (d *Draft) SortOptions() *Draft {
	slices.Sort(d.q.Body.Options)
	return d
}
