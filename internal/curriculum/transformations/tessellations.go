package transformations

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
)

func defineTessellations() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "tessellations", Name: "Tessellations", Topic: item.Transformations, Year: 6,
		Description:    "Combines translations, reflections and rotations to tile a surface, and uses angles to say which tiles fit.",
		Prerequisites:  []item.SkillID{"rotate-shapes", "reflect-shapes", "angles-at-a-point"},
		Codes:          generator.ParseCodes("AC9M6SP03", "8.G.A.2"),
		Misconceptions: []item.MisconceptionID{AnyRegularShapeTessellates, ConfusesTurnWithMirror, SlidesInsteadOfReflecting},
		HomeActivity: "Cut any four-sided shape from a cereal box, and trace it. Give it a half turn so that one side lies along the same side " +
			"of the outline, and trace again. Keep going until the page is covered. Where can you find tessellations at home?",
		GenerateLesson: generator.NewLesson(declareTessellationsLesson),
	},
		generator.NewTemplate("move", "naming the move from one tile to another", generateTileMove),
		generator.NewTemplate("next", "laying the next tile", generateNextTile),
		generator.NewTemplate("gap", "finding the gap around a point", generateTileGap),
		generator.NewTemplate("fit", "deciding which regular tiles fit", generateTileSelection),
	)
}

// tileHeight is that of every tile.
const tileHeight = 2

// blockTile is a tile that, with its half turn, fills a rectangle from (0, 0) to (width, tileHeight).
type blockTile struct {
	shape
	width int
}

// blockTiles have no symmetry. The first two are convex, and their rectangles have a grid point at the centre.
var blockTiles = []blockTile{
	{newShape(0, 2, 0, 0, 4, 0), 4}, {newShape(0, 2, 0, 0, 3, 0, 1, 2), 4}, {newShape(0, 2, 0, 0, 3, 0), 3}, {newShape(0, 2, 0, 0, 2, 0, 1, 2), 3},
	{newShape(0, 2, 0, 0, 3, 0, 3, 1, 1, 1, 1, 2), 4}, {newShape(0, 2, 0, 0, 3, 0, 3, 1, 2, 1, 2, 2), 5},
}

// sampleBlockTile returns one of tiles, or its mirror image.
func sampleBlockTile(g *generator.Sampler, tiles []blockTile) blockTile {
	tile := g.Pick(tiles...)
	if g.SampleOneIn(2) {
		tile.shape = tile.applyTransformation(mirror{through: newPoint(0, tileHeight/2), step: right})
	}
	return tile
}

// turn returns the other tile of the rectangle.
func (t blockTile) turn() shape {
	return t.applyTransformation(rotation{quarterCount: 2}).applyTransformation(translation{newPoint(t.width, tileHeight)})
}

// topMirror reflects the first row of tiles into the second.
var topMirror = mirror{through: newPoint(0, tileHeight), step: right}

func (t blockTile) buildPaper() diagram.Plane {
	return diagram.NewSquaredPaper(12/t.width*t.width, 3*tileHeight)
}

// buildTessellation covers the paper with rows of rectangles, each the reflection of the one below.
func (t blockTile) buildTessellation() diagram.Plane {
	tiles := [][]point{t.shape, t.turn(), t.applyTransformation(topMirror), t.turn().applyTransformation(topMirror)}
	return t.buildPaper().WithTiling(diagram.PlaneTiling{Tiles: tiles, Across: right.ScaleBy(t.width), Up: up.ScaleBy(2 * tileHeight)})
}

// The indices of tileMoves.
const (
	translationMove = iota
	reflectionMove
	rotationMove
	glideMove
)

var tileMoves = []string{"a translation", "a reflection", "a rotation", "a reflection, then a translation"}

func generateTileMove(g *generator.Sampler) *generator.Draft {
	tile := sampleBlockTile(g, g.SelectByLevel(blockTiles[:3], blockTiles, blockTiles[3:]))
	move, columns := g.SampleInt(translationMove, g.SelectByLevel(rotationMove, rotationMove, glideMove)), g.SampleDistinct(2, 0, 12/tile.width-1)
	if move == reflectionMove || move == rotationMove && g.Level == 1 {
		columns[1] = columns[0]
	}
	start := tile.applyTransformation(translation{right.ScaleBy(tile.width * columns[0])})
	end := [...]shape{tile.shape, tile.applyTransformation(topMirror), tile.turn(), tile.applyTransformation(topMirror)}[move].applyTransformation(translation{right.ScaleBy(tile.width * columns[1])})
	if move%2 == 0 && g.Level > 1 && g.SampleOneIn(2) {
		end = end.applyTransformation(translation{up.ScaleBy(2 * tileHeight)})
	}
	plane, options := drawPair(tile.buildTessellation(), start, end), listFromKey(tileMoves, move)
	d := g.NewChoice(options, "What is the simplest way to move tile P on to tile Q?").SetDiagram(plane).
		SetHint("Imagine a cut-out of P. Can it just slide to Q, must it turn around, or must it turn over?").
		SetChoiceScaffold(generator.ListYesNo(move == translationMove), "Does Q face exactly the same way as P?")
	switch move {
	case translationMove:
		d.AddSolutionLine("Q faces {the same way as|a different way from} P.").IllustrateLine(plane.AddPoint(start[0], "").AddPoint(end[0], "")).
			AddSolutionLine("Every corner moves %s. That is %s.", formatOffset(end[0].SubtractPoint(start[0])), formatBlank(options...)).IllustrateLine(plane.AddArrow(start[0], end[0], ""))
	case rotationMove:
		d.AddBuggyAnswer(ConfusesTurnWithMirror, tileMoves[reflectionMove]).SetFeedback(ConfusesTurnWithMirror, "Try folding P on to Q. Is there any fold that makes every corner match?").
			AddSolutionLine("Q is P upside down, with left and right {swapped too|unchanged}.").IllustrateLine(plane.AddPoint(start[1], "")).
			AddSolutionLine("A half turn does that, so it is %s.", formatBlank(options...)).IllustrateLine(plane.AddPoint(start[1], "").AddPoint(end[1], ""))
	default:
		middle := start.applyTransformation(topMirror)
		d.AddSolutionLine("Q is P upside down, with left and right {unchanged|swapped too}. So reflect P.").IllustrateLine(topMirror.addToPlane(plane).AddShape(middle, diagram.Removed, ""))
		if move == reflectionMove {
			return d.AddSolutionLine("It lands exactly on Q, so the move is %s.", formatBlank(options...))
		}
		d.AddSolutionLine("It must still slide %s. That is %s.", formatOffset(end[0].SubtractPoint(middle[0])), formatBlank(options...)).
			IllustrateLine(topMirror.addToPlane(plane).AddShape(middle, diagram.Removed, "").AddArrow(middle[1], end[1], ""))
	}
	return d
}

// generateNextTile uses a half turn or a reflection, followed above level 1 by a translation along or across the rows.
func generateNextTile(g *generator.Sampler) *generator.Draft {
	tile, corner := sampleBlockTile(g, blockTiles[:2]), newPoint(g.SampleInt(1, 5), g.SampleInt(1, 5))
	p := problem{newFirstQuadrant(), tile.moveTo(corner), rotation{centre: corner.Add(newPoint(tile.width/2, tileHeight/2)), quarterCount: 2}}
	if g.Level == 2 || g.SampleOneIn(3) {
		p.transformation = mirror{through: corner.Add(up.ScaleBy(tileHeight)), step: right}
	}
	// The help follows the first vertex, which must be off the mirror line.
	if p.apply(p.shape[0]) == p.shape[0] || len(tile.shape) == 3 && g.SampleOneIn(2) {
		p.shape = slices.Concat(p.shape[1:], p.shape[:1])
	}
	second := translation{g.SelectByLevel(point{}, right.ScaleBy(g.Pick(-1, 1)*tile.width), newPoint(g.Pick(-1, 1)*tile.width, g.Pick(-1, 1)*tileHeight))}
	middle := p.image()
	end := middle.applyTransformation(second)
	if !p.plane.Contains(end...) || middle[0] == p.shape[0] {
		return nil
	}
	if g.Level == 1 {
		return p.generatePlot(g).SetPrompt("%s. Plot the corners of the next tile.", p.formatCommand("the tile"))
	}
	d := g.NewPolygonPlot(end, p.buildPlane(), "%s, then translate it %s. Plot the corners of this new tile.", p.formatCommand("the tile"), formatOffset(second.offset))
	for _, buggy := range p.listBuggyImages(p.shape) {
		d.AddBuggyPositions(buggy.id, buggy.image.applyTransformation(second)...).SetFeedback(buggy.id, "%s", buggy.feedback)
	}
	p.addSolutionLines(d, p.buildPlane(), p.shape[0], "A")
	halfway := p.buildPlane().AddShape(middle, diagram.Removed, "")
	return d.AddSolutionLine("Repeat for each corner, to get the dashed tile.").IllustrateLine(halfway).
		AddSolutionLine("Slide it %s, to %s.", formatOffset(second.offset), position.FormatPoints(end...)).IllustrateLine(halfway.AddShape(end, diagram.Secondary, "").AddArrow(middle[0], end[0], ""))
}

func declareTessellationsLesson(l *generator.LessonDraft) {
	tile := sampleBlockTile(l.Sampler, blockTiles[1:])
	first := tile.buildPaper().AddShape(tile.shape, diagram.Primary, "")
	pair := first.AddShape(tile.turn(), diagram.Secondary, "")
	row := pair.WithTiling(diagram.PlaneTiling{Tiles: [][]point{tile.shape, tile.turn()}, Across: right.ScaleBy(tile.width), Up: up.ScaleBy(4 * tileHeight)})
	l.AddMeaning("Copies of one tile can cover a whole floor.").
		Explore("Lay the tiles, one move at a time.",
			generator.NewView("One tile", first, "Start with one tile."),
			generator.NewView("Rotate", pair, "A half turn makes a copy that fits against it."),
			generator.NewView("Translate", row, "Slide the pair along, again and again, to make a row."),
			generator.NewView("Reflect", topMirror.addToPlane(pair.WithTiling(*tile.buildTessellation().Tiling)), "Reflect each row to make the next.")).
		AddLine("A pattern of tiles with no gaps and no overlaps is a tessellation.").
		Ask(generateTileMove).
		AddLine("Wherever corners meet in a tessellation, their angles make a full turn: 360°.")
	l.AddWorkedExample(generateTileGap)

	sideCount := l.Pick(5, 8)
	fan := fillAroundPoint(sideCount)
	l.AddMisconception(AnyRegularShapeTessellates, "Do regular %ss tessellate on their own?", polygonNames[sideCount]).
		Contrast(
			generator.NewClaim(fan, "No. I put them around a point, and there is a gap."),
			generator.NewClaim(diagram.TileFan{SideCounts: []int{sideCount, sideCount}}, "Yes. Their sides are all equal, so they fit together.")).
		AddLine("Equal sides are not enough. The angles at a point must make exactly 360°.").
		AddLine("Each angle is %d°, which does not fit into the gap of %d°.", diagram.ComputeTileAngle(sideCount), fan.ComputeGap())
	l.AddFadedExample(generateTileMove, 1)
	l.Level = 2
	l.AddFadedExample(generateTileGap, 2)
}
