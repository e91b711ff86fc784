package transformations

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// polygonNames are the regular tiles, by their number of sides.
var polygonNames = map[int]string{3: "triangle", 4: "square", 5: "pentagon", 6: "hexagon", 8: "octagon", 9: "nonagon", 10: "decagon", 12: "dodecagon"}

// fillAroundPoint lays as many tiles of sideCount sides as fit without overlapping, and labels any gap.
func fillAroundPoint(sideCount int) diagram.TileFan {
	return labelGap(diagram.TileFan{SideCounts: slices.Repeat([]int{sideCount}, 360/diagram.ComputeTileAngle(sideCount))})
}

func labelGap(fan diagram.TileFan) diagram.TileFan {
	if gap := fan.ComputeGap(); gap > 0 {
		fan.GapLabel = fmt.Sprintf("%d°", gap)
	}
	return fan
}

func formatAngleSum(sideCounts []int) string {
	angles := make([]string, len(sideCounts))
	for index, sideCount := range sideCounts {
		angles[index] = formatNumber(diagram.ComputeTileAngle(sideCount))
	}
	return strings.Join(angles, " + ")
}

// generateTileGap uses one kind of tile at level 1, and more tiles of several kinds above it.
func generateTileGap(g *generator.Sampler) *generator.Draft {
	fan := diagram.TileFan{GapLabel: diagram.Unknown, Tilt: 30 * g.SampleInt(0, 11)}
	for range g.SelectByLevel(g.SampleInt(2, 3), g.SampleInt(2, 3), g.SampleInt(3, 4)) {
		fan.SideCounts = append(fan.SideCounts, g.Pick(3, 3, 4, 4, 5, 6, 8))
	}
	if g.Level == 1 {
		fan.SideCounts = slices.Repeat(fan.SideCounts[:1], len(fan.SideCounts))
	}
	gap := fan.ComputeGap()
	if gap < 30 || gap >= 180 || g.Level > 1 && slices.Min(fan.SideCounts) == slices.Max(fan.SideCounts) {
		return nil
	}
	measured := fan
	measured.HasArc = true
	return g.NewTyped(formatNumber(gap), "These regular tiles meet at a point. How many degrees is the gap?").SetDiagram(fan).
		SetHint("A full turn around the point is 360°. Start by adding the angles of the tiles.").
		SetScaffold(formatNumber(360-gap), "What is %s?", formatAngleSum(fan.SideCounts)).
		AddSolutionLine("Add the angles of the tiles: %s = {%d}.", formatAngleSum(fan.SideCounts), 360-gap).IllustrateLine(measured).
		AddSolutionLine("A full turn is 360°. The gap is 360 − %d = {%d} degrees.", 360-gap, gap).IllustrateLine(labelGap(fan))
}

func formatTile(sideCount int) string {
	return fmt.Sprintf("%s (%d°)", polygonNames[sideCount], diagram.ComputeTileAngle(sideCount))
}

// These are sets of regular tiles that do, and do not, make a full turn.
var (
	fittingSets   = [][]int{{4, 8, 8}, {3, 6, 3, 6}, {3, 4, 6, 4}, {3, 3, 3, 4, 4}, {3, 3, 3, 3, 6}, {3, 12, 12}, {4, 6, 12}}
	unfittingSets = [][]int{{6, 8, 8}, {3, 8, 8}, {4, 6, 6}, {5, 5, 6}, {3, 3, 4, 6}, {3, 4, 4, 4}, {5, 6, 6}, {3, 3, 3, 3, 4}}
)

// formatTileSet returns "1 square (90°) and 2 octagons (135°)".
func formatTileSet(sideCounts []int) string {
	var parts []string
	sorted := slices.Sorted(slices.Values(sideCounts))
	for _, sideCount := range slices.Compact(slices.Clone(sorted)) {
		count := len(sorted) - len(slices.DeleteFunc(slices.Clone(sorted), func(other int) bool { return other == sideCount }))
		parts = append(parts, fmt.Sprintf("%s (%d°)", english.FormatCount(count, polygonNames[sideCount]), diagram.ComputeTileAngle(sideCount)))
	}
	return english.FormatList(parts...)
}

const regularFeedback = "Equal sides are not enough. Check whether the angles at a point can make exactly 360°."

func generateTileSelection(g *generator.Sampler) *generator.Draft {
	if g.Level == item.MaxLevel {
		return generateTileSetSelection(g)
	}
	fitting, unfitting := g.Shuffle(3, 4, 6)[:g.SampleInt(2, g.Level+1)], g.Shuffle(g.SelectByLevel([]int{5, 8, 10}, []int{5, 8, 9, 10, 12}, nil)...)[:g.Level+1]
	var correct, incorrect []string
	for _, sideCount := range fitting {
		correct = append(correct, formatTile(sideCount))
	}
	for _, sideCount := range unfitting {
		incorrect = append(incorrect, formatTile(sideCount))
	}
	fits, gaps := fillAroundPoint(fitting[0]), fillAroundPoint(unfitting[0])
	fitAngle, gapAngle := diagram.ComputeTileAngle(fitting[0]), diagram.ComputeTileAngle(unfitting[0])
	d := g.NewSelectAll(correct, incorrect, "Each tile is regular, with the angle shown. Which ones tessellate on their own?").SetModel(gaps)
	return d.AddBuggySelection(AnyRegularShapeTessellates, selectEveryTile(correct, incorrect)...).SetFeedback(AnyRegularShapeTessellates, regularFeedback).
		SetHint("Copies must fill the 360° around a point. Keep adding %d°: do you land exactly on 360°?", gapAngle).
		SetScaffold(formatNumber(360-gaps.ComputeGap()), "What is %s?", formatAngleSum(gaps.SideCounts)).
		AddSolutionLine("The %ss make %d × %d = %d degrees. Another will not fit in the gap.", polygonNames[unfitting[0]], len(gaps.SideCounts), gapAngle, 360-gaps.ComputeGap()).IllustrateLine(gaps).
		AddSolutionLine("The %ss make exactly %d × %d = 360 degrees.", polygonNames[fitting[0]], len(fits.SideCounts), fitAngle).IllustrateLine(fits).
		AddSolutionLine("The angle must divide into 360 exactly: %s.", d.Key())
}

func generateTileSetSelection(g *generator.Sampler) *generator.Draft {
	fitting, unfitting := g.Shuffle(fittingSets...)[:2], g.Shuffle(unfittingSets...)[:2]
	correct, incorrect := []string{formatTileSet(fitting[0]), formatTileSet(fitting[1])}, []string{formatTileSet(unfitting[0]), formatTileSet(unfitting[1])}
	gaps := labelGap(diagram.TileFan{SideCounts: unfitting[0]})
	d := g.NewSelectAll(correct, incorrect, "Which sets of regular tiles fit exactly around a point? Each tile's angle is shown.")
	d.AddBuggySelection(AnyRegularShapeTessellates, selectEveryTile(correct, incorrect)...).SetFeedback(AnyRegularShapeTessellates, regularFeedback).
		SetHint("Add one angle for every tile in a set, as in %s. Is the total exactly 360°?", formatAngleSum(unfitting[0])).
		SetScaffold(formatNumber(360-gaps.ComputeGap()), "What is %s?", formatAngleSum(unfitting[0])).
		AddSolutionLine("%s = %d, which is not a full turn.", formatAngleSum(unfitting[0]), 360-gaps.ComputeGap()).IllustrateLine(gaps)
	otherGaps := labelGap(diagram.TileFan{SideCounts: unfitting[1]})
	d.AddSolutionLine("%s = %d, so these leave a gap too.", formatAngleSum(unfitting[1]), 360-otherGaps.ComputeGap()).IllustrateLine(otherGaps)
	for _, sideCounts := range fitting {
		d.AddSolutionLine("%s = 360, so these fit.", formatAngleSum(sideCounts)).IllustrateLine(diagram.TileFan{SideCounts: sideCounts})
	}
	return d.AddSolutionLine("So tick %s, and also %s.", correct[0], correct[1])
}
