package figure

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

const blockPadding, blockCaptionHeight = 8.0, 24.0

// blockLayout holds the sizes of a diagram.Blocks. They depend on its columns and rows, and not on its pieces,
// so that nothing changes size between the lines of a solution.
type blockLayout struct {
	*diagram.Blocks
	// unitLength is the side of a unit block, or the pitch of the discs.
	unitLength, lineHeight float64
	minLineCount           int
	// widths is indexed as BlockRow.Cells is.
	widths []float64
}

func computeBlockLayout(blocks *diagram.Blocks) blockLayout {
	layout, columnCount := blockLayout{Blocks: blocks, minLineCount: 1}, blocks.CountColumns()
	hasFewRows := len(blocks.Rows) <= 2
	switch largest := blocks.GetShape(columnCount - 1); {
	case blocks.IsDiscs:
		width := math.Floor(372 / float64(max(columnCount, 1)))
		layout.unitLength = min(36, (width-blockPadding)/float64(blocks.GetLineCapacity(0)))
		layout.lineHeight, layout.widths = layout.unitLength, slices.Repeat([]float64{width}, columnCount)
		if hasFewRows {
			layout.minLineCount = min(3, 9/blocks.GetLineCapacity(0)+1)
		}
		return layout
	case largest <= diagram.RodBlock && hasFewRows:
		layout.unitLength, layout.widths = 10, []float64{116, 234}
	case largest <= diagram.RodBlock:
		layout.unitLength, layout.widths = 6, []float64{116, 234}
	case largest == diagram.FlatBlock:
		layout.unitLength, layout.widths = 5, []float64{76, 108, 174}
	default:
		layout.unitLength, layout.widths = 4, []float64{70, 92, 144, 124}
	}
	layout.lineHeight, layout.widths = 10*layout.unitLength+4, layout.widths[blocks.GetShape(0):]
	if largest := blocks.GetShape(columnCount - 1); largest >= diagram.FlatBlock && hasFewRows {
		layout.minLineCount = 2
	}
	if blocks.GetShape(columnCount-1) >= diagram.CubeBlock {
		layout.lineHeight = measureBlock(diagram.CubeBlock, layout.unitLength).height + 4
	}
	return layout
}

func drawBlocks(blocks *diagram.Blocks) *drawing {
	d, layout := newDrawing(0), computeBlockLayout(blocks)
	widths := slices.Clone(layout.widths[:min(blocks.CountColumns(), len(layout.widths))])
	slices.Reverse(widths)
	y := d.addPlaceHeadings(blocks.MinExponent+len(widths)-1, widths)
	totalWidth := d.bounds.width
	var batch pathBatch
	for _, row := range blocks.Rows {
		if row.Label != "" {
			caption := rectangle{0, y, totalWidth, blockCaptionHeight}
			d.addRectangle("mat heading", caption, 0)
			d.addLabelInside(row.Label, caption, baseFontSize)
			y += blockCaptionHeight
		}
		cell := rectangle{y: y, height: float64(max(blocks.CountLines(row), layout.minLineCount))*layout.lineHeight + 2*blockPadding - 4}
		for index, width := range widths {
			column := len(widths) - 1 - index
			cell.x, cell.width = cell.right(), width
			d.addRectangle("mat", cell, 0)
			if blocks.IsDiscs {
				layout.addDiscs(d, &batch, cell, column, row.Cells[column])
			} else {
				layout.addBlocks(&batch, cell, column, row.Cells[column])
			}
			if blocks.MinExponent+column == -1 {
				batch.add("point", formatCirclePath(cell.x, cell.bottom()-12, 5))
			}
		}
		y = cell.bottom()
	}
	d.addBatch(batch)
	return d
}

// addDiscs writes each disc's value on it if the discs are large enough.
func (l blockLayout) addDiscs(d *drawing, batch *pathBatch, cell rectangle, column int, runs diagram.Runs) {
	capacity, pitch := l.GetLineCapacity(column), l.unitLength
	value := answer.Typeset(answer.FormatScaled(1, -l.MinExponent-column))
	fontSize := fitFontSize(value, rectangle{width: pitch - 2, height: pitch}, nameFontSize)
	for index, tone := range runs.ListTones() {
		across, down := getGridOffset(index, capacity)
		x, y := cell.centreX()+(across-float64(capacity-1)/2)*pitch, cell.y+blockPadding-2+(down+0.5)*pitch
		if capacity < 3 {
			batch.addCounter(x, y, pitch/2-2, tone)
			continue
		}
		batch.addDisc(x, y, pitch/2-1.5, tone)
		d.addLabel(value, x, y, fontSize)
	}
}

// addBlocks stands units in columns of five, and leaves a gap after every ten units or five rods, to make them easy to count.
func (l blockLayout) addBlocks(batch *pathBatch, cell rectangle, column int, runs diagram.Runs) {
	shape, capacity := l.GetShape(column), l.GetLineCapacity(column)
	area := measureBlock(shape, l.unitLength)
	innerWidth := cell.width - 2*blockPadding
	for index, tone := range runs.ListTones() {
		across, down := getGridOffset(index, capacity)
		area.x, area.y = cell.x+blockPadding, cell.y+blockPadding+down*l.lineHeight
		switch shape {
		case diagram.UnitBlock:
			// A unit is drawn slightly too large where it would otherwise be hard to see.
			area.width, area.height = max(area.width, 6.5), max(area.height, 6.5)
			stack := math.Floor(across / 5)
			area.x += 2 + stack*(area.width+5) + math.Floor(stack/2)*5
			area.y += math.Mod(across, 5) * 2.25 * l.unitLength
		case diagram.RodBlock:
			area.x += across*(innerWidth-area.width-float64(capacity/5-1)*5)/float64(capacity-1) + math.Floor(across/5)*5
		default:
			area.x += across * (area.width + 4)
		}
		batch.addBlock(shape, area, tone)
	}
}

// cubeDepth is the width of a cube's side face, as a fraction of its front face.
const cubeDepth = 0.3

// measureBlock returns the bounds of a block at the origin.
func measureBlock(shape diagram.BlockShape, unitLength float64) rectangle {
	switch shape {
	case diagram.UnitBlock:
		return rectangle{width: unitLength, height: unitLength}
	case diagram.RodBlock:
		return rectangle{width: unitLength, height: 10 * unitLength}
	case diagram.FlatBlock:
		return rectangle{width: 10 * unitLength, height: 10 * unitLength}
	}
	return rectangle{width: 10 * unitLength * (1 + cubeDepth), height: 10 * unitLength * (1 + cubeDepth)}
}

func (b *pathBatch) addBlock(shape diagram.BlockShape, area rectangle, tone diagram.Tone) {
	outline, grooves := formatRectanglePath(area), ""
	switch shape {
	case diagram.RodBlock:
		grooves = formatGridPath(area, 1, 10)
	case diagram.FlatBlock:
		grooves = formatGridPath(area, 10, 10)
	case diagram.CubeBlock:
		side := area.width / (1 + cubeDepth)
		depth := area.width - side
		outline = formatPath("M# #l# #h#v#l# #h#z", area.x, area.y+depth, depth, -depth, side, side, -depth, depth, -side)
		grooves = formatCubeGrooves(rectangle{area.x, area.y + depth, side, side}, depth)
		b.add("stroke-fine", formatPath("M# #h#v#m0 #l# #", area.x, area.y+depth, side, side, -side, depth, -depth))
	}
	b.add(FormatToneClass(tone)+" fine", outline)
	if tone == diagram.Removed {
		b.add("stroke-strike", formatStrikePath(rectangle{area.x - 1, area.y - 1, area.width + 2, area.height + 2}))
	} else if grooves != "" {
		b.add("stroke-groove", grooves)
	}
}

// formatCubeGrooves returns the grid of a cube's front face, continued along its top and side.
func formatCubeGrooves(front rectangle, depth float64) string {
	var path strings.Builder
	for line := 1.0; line < 10; line++ {
		offset := front.width * line / 10
		path.WriteString(formatPath("M# #v#l# #M# #h#l# #", front.x+offset, front.bottom(), -front.height, depth, -depth,
			front.x, front.y+offset, front.width, depth, -depth))
	}
	return path.String()
}
