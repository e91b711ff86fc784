package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

const plateGap, platePadding, plateLabelHeight = 8.0, 8.0, 24.0

// plateLayout is the arrangement of the plates of a diagram.CounterGroups, and of the counters on each.
type plateLayout struct {
	platesPerRow, countersPerRow int
	pitch, width, height         float64
}

// computePlateLayout uses the fewest rows of plates that keep the counters large, and at most three.
func computePlateLayout(plateCount, capacity int) plateLayout {
	layout := plateLayout{countersPerRow: int(math.Ceil(math.Sqrt(float64(capacity))))}
	if capacity > 16 || capacity == 10 || capacity == 15 {
		layout.countersPerRow = 5
	}
	for rowCount := 1; rowCount <= 3 && layout.pitch < 18; rowCount++ {
		layout.platesPerRow = max(1, int(countRows(plateCount, rowCount)))
		maxWidth := (drawingWidth+plateGap)/float64(layout.platesPerRow) - plateGap
		layout.pitch = min(30, math.Floor((maxWidth-2*platePadding)/float64(layout.countersPerRow)))
	}
	layout.width = float64(layout.countersPerRow)*layout.pitch + 2*platePadding
	layout.height = countRows(capacity, layout.countersPerRow)*layout.pitch + 2*platePadding
	return layout
}

func drawCounterGroups(groups *diagram.CounterGroups) *drawing {
	d, batch := newDrawing(drawingWidth), pathBatch{}
	layout := computePlateLayout(len(groups.Groups), groups.ComputeCapacity())
	rowPitch := layout.height + plateGap
	if slices.ContainsFunc(groups.Groups, func(group diagram.CounterGroup) bool { return group.Label != "" }) {
		rowPitch += plateLabelHeight
	}
	columnPitch := min(layout.width+2*plateGap, (drawingWidth+plateGap)/float64(layout.platesPerRow))
	for index, group := range groups.Groups {
		column, row := getGridOffset(index, layout.platesPerRow)
		plate := rectangle{drawingWidth/2 + (column-float64(layout.platesPerRow-1)/2)*columnPitch - layout.width/2, row * rowPitch, layout.width, layout.height}
		d.addRectangle("plate", plate, layout.pitch/2+platePadding)
		batch.addCounterRows(group.Counters, plate.x+platePadding, plate.y+platePadding, layout.pitch, layout.countersPerRow)
		d.addLabelInside(group.Label, newCentredRectangle(plate.centreX(), plate.bottom()+2+plateLabelHeight/2, min(columnPitch, layout.width+plateGap), plateLabelHeight), baseFontSize)
	}
	if count := groups.Loose.Count(); count > 0 {
		top, pitch, countersPerRow := 0.0, 32.0, min(count, 10)
		if len(groups.Groups) > 0 {
			top, pitch, countersPerRow = d.bounds.bottom()+12, layout.pitch, min(count, 15, int(drawingWidth/layout.pitch)/5*5)
		}
		area := rectangle{(drawingWidth - pitch*float64(countersPerRow)) / 2, top, pitch * float64(countersPerRow), pitch * countRows(count, countersPerRow)}
		batch.addCounterRows(groups.Loose, area.x, area.y, pitch, countersPerRow)
		d.reserve(area)
	}
	d.addBatch(batch)
	return d
}

func (b *pathBatch) addCounterRows(runs diagram.Runs, left, top, pitch float64, countersPerRow int) {
	for index, tone := range runs.ListTones() {
		column, row := getGridOffset(index, countersPerRow)
		b.addCounter(left+(column+0.5)*pitch, top+(row+0.5)*pitch, 0.39*pitch, tone)
	}
}

// drawCounterPairs has a fixed pitch and starts on the left, so that counters stay put when others are added.
func drawCounterPairs(pairs *diagram.CounterPairs) *drawing {
	const pairsPerLine, pitch, lineHeight, radius = 10, drawingWidth / 10, 80.0, 11.5
	d, batch := newDrawing(drawingWidth), pathBatch{}
	pairCount := max(pairs.Upper.Count(), pairs.Lower.Count(), 1)
	leftMargin := float64(max(0, pairsPerLine-pairCount)) * pitch / 2
	locatePair := func(index int) (x, y float64) {
		column, line := getGridOffset(index, pairsPerLine)
		return leftMargin + (column+0.5)*pitch, line*lineHeight + 34
	}
	_, lastY := locatePair(pairCount - 1)
	d.reserve(rectangle{y: lastY + 34})
	for index := range pairs.RingCount {
		x, y := locatePair(index)
		d.addRectangle("plate", newCentredRectangle(x, y, pitch-3, 66), pitch/2-1.5)
	}
	for side, runs := range []diagram.Runs{pairs.Upper, pairs.Lower} {
		for index, tone := range runs.ListTones() {
			x, y := locatePair(index)
			y += 30*float64(side) - 15
			if !pairs.IsSigned {
				batch.addCounter(x, y, radius, tone)
				continue
			}
			batch.addDisc(x, y, radius, tone)
			batch.add("stroke-sign", formatPath([...]string{"M# #h12m-6-6v12", "M# #h12"}[side], x-6, y))
		}
	}
	d.addBatch(batch)
	return d
}

func drawTenFrames(frames *diagram.TenFrames) *drawing {
	const pitch, gap = 32.0, 20.0
	d, batch := newDrawing(0), pathBatch{}
	for index, runs := range frames.Frames {
		column, row := getGridOffset(index, 2)
		frame := rectangle{column * (5*pitch + gap), row * (2*pitch + gap/2), 5 * pitch, 2 * pitch}
		d.addRectangle("piece", frame, 4)
		batch.add("stroke-faint", formatGridPath(frame, 5, 2))
		batch.addCounterRows(runs, frame.x, frame.y, pitch, 5)
	}
	d.addBatch(batch)
	return d
}
