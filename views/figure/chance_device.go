package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// notedFigureWidth is the width that a figure reserves, so that a note beneath it seldom changes its scale.
const notedFigureWidth = 270.0

// drawChanceDevice centres the device on x = 0.
func drawChanceDevice(device *diagram.ChanceDevice) *drawing {
	d := newDrawing(0)
	switch device.Kind {
	case diagram.SpinnerDevice:
		d.addSpinner(device)
	case diagram.BagDevice:
		d.addBag(device)
	default:
		d.addOutcomeRows(device)
	}
	d.addFigureNote(device.Note, device.IsPanel)
	return d
}

// addFigureNote centres note beneath a figure that is centred on x = 0. Unless isPanel, an empty note keeps its space.
func (d *drawing) addFigureNote(note string, isPanel bool) {
	fontSize, top := nameFontSize, d.bounds.bottom()+6
	if !isPanel {
		fontSize = 16
		d.reserve(rectangle{-notedFigureWidth / 2, top, notedFigureWidth, estimateLabelHeight("", fontSize)})
	}
	d.addLabel(note, 0, top+estimateLabelHeight(note, fontSize)/2, fontSize)
}

// abbreviateOutcome returns the initial of a word, or a number unchanged.
func abbreviateOutcome(outcome string) string {
	if outcome[0] >= 'a' && outcome[0] <= 'z' {
		return strings.ToUpper(outcome[:1])
	}
	return outcome
}

// outcomeStyle is the classes of one element of a device and of its label.
type outcomeStyle struct{ shapeClass, labelClass string }

func selectOutcomeStyle(outcome string, marked []string) outcomeStyle {
	isColour := slices.Contains(diagram.ListOutcomeColours(), outcome)
	style := outcomeStyle{shapeClass: "piece"}
	if isColour {
		style = outcomeStyle{"piece outcome-" + outcome, "face-value"}
	}
	switch isMarked := slices.Contains(marked, outcome); {
	case isMarked && isColour:
		style.shapeClass += " outcome-marked"
	case isMarked:
		style.shapeClass += " tone-mark"
	case len(marked) > 0:
		style = outcomeStyle{style.shapeClass + " outcome-faded", "quiet"}
	}
	return style
}

func (d *drawing) addOutcomeDisc(outcome string, marked []string, x, y, radius float64) {
	style := selectOutcomeStyle(outcome, marked)
	d.addCircle(style.shapeClass, x, y, radius)
	d.addStyledLabel(style.labelClass, abbreviateOutcome(outcome), x, y, math.Round(1.2*radius))
}

func (d *drawing) addSpinner(spinner *diagram.ChanceDevice) {
	radius, fontSize, partCount := 82.0, baseFontSize, float64(spinner.CountAllParts())
	if spinner.IsPanel {
		radius, fontSize = 54, 14
	}
	d.reserve(newCentredRectangle(0, 0, 2*radius, 2*radius))
	start := 0
	for index, outcome := range spinner.Outcomes {
		style, size := selectOutcomeStyle(outcome, spinner.Marked), spinner.Size(index)
		d.addPath(style.shapeClass, FormatSectorPath(0, 0, radius, float64(start)/partCount, float64(start+size)/partCount))
		labelTurns := []float64{(float64(start) + float64(size)/2) / partCount}
		if spinner.IsCut {
			labelTurns = nil
		}
		for part := start; part < start+size && spinner.Sizes != nil; part++ {
			// An uncut sector keeps a tick on its rim for each part, so that its size can be counted.
			innerRadius := 0.88 * radius
			if spinner.IsCut {
				innerRadius, labelTurns = 0, append(labelTurns, (float64(part)+0.5)/partCount)
			}
			innerX, innerY := locateOnCircle(0, 0, innerRadius, float64(part)/partCount)
			outerX, outerY := locateOnCircle(0, 0, radius, float64(part)/partCount)
			d.addPath("stroke-fine outcome-cut", "M# #L# #", innerX, innerY, outerX, outerY)
		}
		for _, turn := range labelTurns {
			x, y := locateOnCircle(0, 0, 0.72*radius, turn)
			d.addStyledLabel(style.labelClass, abbreviateOutcome(outcome), x, y, fontSize)
		}
		start += size
	}
	d.addPath("spinner-pointer", "M0 #l6 12h-3.5V0h-5V#h-3.5z", -0.5*radius, 12-0.5*radius)
	d.addCircle("spinner-pointer", 0, 0, 5)
}

func (d *drawing) addBag(bag *diagram.ChanceDevice) {
	// A counter that was taken out keeps its space, so that the bag keeps its size.
	pitch, capacity := 34.0, len(bag.Outcomes)+min(len(bag.Taken), 1)
	columnCount := max(3, int(math.Ceil(math.Sqrt(1.6*float64(capacity)))))
	if bag.IsPanel {
		pitch, columnCount = 28, min(columnCount, 4)
	}
	const padding, neckHeight = 9.0, 24.0
	width, height := float64(columnCount)*pitch+2*padding, countRows(capacity, columnCount)*pitch+2*padding
	d.addPath("plate", "M-14 4L-26 #Q0 # 26 #L14 4z", 6-neckHeight, -neckHeight, 6-neckHeight)
	d.addRectangle("plate", rectangle{-width / 2, 0, width, height}, 22)
	d.addPath("stroke-heavy", "M-16-1H16")
	d.reserve(rectangle{y: -neckHeight})
	for index, outcome := range bag.Outcomes {
		column, row := getGridOffset(index, columnCount)
		d.addOutcomeDisc(outcome, bag.Marked, padding-width/2+(column+0.5)*pitch, height-padding-(row+0.5)*pitch, pitch/2-2)
	}
	if bag.Taken != "" {
		d.addOutcomeDisc(bag.Taken, nil, width/2+26, height-42, pitch/2-2)
		d.addLabel("out", width/2+26, height-14, nameFontSize)
	}
}

// addOutcomeRows adds cards, die faces or results, in rows.
func (d *drawing) addOutcomeRows(device *diagram.ChanceDevice) {
	count := len(device.Outcomes)
	columnCount := int(countRows(count, int(countRows(count, 8))))
	if count%5 == 0 && count <= 20 {
		columnCount = 5
	}
	for index, outcome := range device.Outcomes {
		column, row := getGridOffset(index, columnCount)
		column -= float64(columnCount-1) / 2
		switch style := selectOutcomeStyle(outcome, device.Marked); device.Kind {
		case diagram.DieDevice:
			d.addRectangle(style.shapeClass, newCentredRectangle(50*column, 22, 44, 44), 8)
			pipCount, _ := strconv.Atoi(outcome) // Validate requires a number from 1 to 6.
			d.addPips(pipCount, 50*column, 22)
		case diagram.CardsDevice:
			d.addRectangle(style.shapeClass, newCentredRectangle(41*column, 22+50*row, 35, 44), 5)
			d.addStyledLabel(style.labelClass, abbreviateOutcome(outcome), 41*column, 22+50*row, largeFontSize)
		default:
			d.addOutcomeDisc(outcome, device.Marked, 38*column, 16+38*row, 16)
		}
	}
}

// addPips adds the dots of a die face that is centred on (x, y).
func (d *drawing) addPips(pipCount int, x, y float64) {
	const radius, offset = 3.5, 11
	path := ""
	if pipCount%2 == 1 {
		path = formatCirclePath(x, y, radius)
	}
	for _, pair := range [][2]float64{{offset, -offset}, {offset, offset}, {offset, 0}}[:min(pipCount/2, 3)] {
		path += formatCirclePath(x+pair[0], y+pair[1], radius) + formatCirclePath(x-pair[0], y-pair[1], radius)
	}
	d.addPath("dot", path)
}
