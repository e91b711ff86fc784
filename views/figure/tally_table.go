package figure

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// Horizontal distances in a tally: between the marks of a bundle, between bundles, and between single marks that have
// running counts.
const tallyMarkPitch, tallyBundlePitch, tallyCountedPitch = 7.0, 38.0, 17.0

func drawTallyTable(table *diagram.TallyTable) *drawing {
	const headingHeight, iconWidth, totalWidth = 26.0, 30.0, 50.0
	rowHeight := 42.0
	if len(table.Names) > 5 {
		rowHeight = 36
	}
	iconMargin := 0.0
	if table.HasIcons {
		iconMargin = iconWidth
	}
	nameWidth := max(estimateMaxWidth(16, table.Names...)+iconMargin, estimateLabelWidth(table.Heading, nameFontSize)) + 14
	tallyWidth := 110.0
	for _, count := range table.Counts {
		tallyWidth = max(tallyWidth, 14+tallyBundlePitch*float64(count/diagram.TallyBundleSize)+tallyCountedPitch*float64(count%diagram.TallyBundleSize))
	}
	headings, edges := []string{table.Heading, "Tally"}, []float64{0, nameWidth, nameWidth + tallyWidth}
	if len(table.Totals) > 0 {
		headings, edges = append(headings, "Total"), append(edges, edges[2]+totalWidth)
	}
	d, icons := newDrawing(0), pathBatch{}
	for column, heading := range headings {
		area := rectangle{edges[column], 0, edges[column+1] - edges[column], headingHeight}
		d.addRectangle("piece backdrop", area, 0)
		d.addLabel(heading, area.centreX(), area.centreY(), nameFontSize)
		for row := range table.Names {
			d.addRectangle(formatDataRowClass(slices.Contains(table.Marked, row)), rectangle{area.x, headingHeight + rowHeight*float64(row), area.width, rowHeight}, 0)
		}
	}
	for row, name := range table.Names {
		y := headingHeight + rowHeight*(float64(row)+0.5)
		d.addLabel(name, (nameWidth+iconMargin)/2, y, 16)
		if table.HasIcons {
			icons.addIcon(diagram.FindIcon(name), 19, y, 26)
		}
		d.addTally(table.Counts[row], nameWidth+13, y, slices.Contains(table.Counted, row))
		if row < len(table.Totals) {
			d.addLabel(table.Totals[row], edges[2]+totalWidth/2, y, baseFontSize)
		}
	}
	d.addBatch(icons)
	return d
}

func formatDataRowClass(isMarked bool) string {
	if isMarked {
		return "piece data-row-mark"
	}
	return "piece"
}

// addTally adds count marks from x, centred on y. If isCounted, they are shorter and have running counts below.
func (d *drawing) addTally(count int, x, y float64, isCounted bool) {
	top, height, singlePitch := y-11, 22.0, tallyMarkPitch+1
	if isCounted {
		top, height, singlePitch = y-15, 16, tallyCountedPitch
	}
	for countSoFar := 0; countSoFar < count; {
		centreX := x
		if count-countSoFar >= diagram.TallyBundleSize {
			for index := range diagram.TallyBundleSize - 1 {
				d.addPath("stroke-tick", "M# #v#", x+tallyMarkPitch*float64(index), top, height)
			}
			d.addPath("stroke-tick", "M# #l# #", x-4, top+height-3, 3*tallyMarkPitch+8, 6-height)
			countSoFar, centreX, x = countSoFar+diagram.TallyBundleSize, x+1.5*tallyMarkPitch, x+tallyBundlePitch
		} else {
			d.addPath("stroke-tick", "M# #v#", x, top, height)
			countSoFar, x = countSoFar+1, x+singlePitch
		}
		if isCounted {
			d.addLabel(diagram.FormatNumberLabel(countSoFar), centreX, y+10, tinyFontSize)
		}
	}
}
