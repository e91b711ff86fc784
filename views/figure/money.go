package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

const moneyGap, moneyLineHeight, moneyCaptionHeight = 8.0, 66.0, 24.0

// coinDiameters are in millimetres, by value in cents.
var coinDiameters = map[int]float64{5: 19.41, 10: 23.6, 20: 28.65, 50: 31.65, 100: 25, 200: 20.5}

// noteLengths are in millimetres, by value in cents. Every note is 65 mm high.
var noteLengths = map[int]float64{500: 130, 1000: 137, 2000: 144, 5000: 151, 10000: 158}

// measureMoney returns the bounds of a piece at the origin. Notes have a smaller scale than coins.
func measureMoney(cents int) rectangle {
	const coinScale, noteScale = 1.8, 0.68
	if cents >= diagram.MinNoteCents {
		return rectangle{width: noteScale * noteLengths[cents], height: noteScale * 65}
	}
	return rectangle{width: coinScale * coinDiameters[cents], height: coinScale * coinDiameters[cents]}
}

// wrapMoney breaks pieces into lines, and returns the width of each. There is always a line.
func wrapMoney(pieces []diagram.MoneyPiece) (lines [][]diagram.MoneyPiece, widths []float64) {
	lines, widths = [][]diagram.MoneyPiece{nil}, []float64{moneyGap}
	for _, piece := range pieces {
		width := measureMoney(piece.Cents).width + moneyGap
		if widths[len(widths)-1]+width > drawingWidth {
			lines, widths = append(lines, nil), append(widths, moneyGap)
		}
		last := len(lines) - 1
		lines[last], widths[last] = append(lines[last], piece), widths[last]+width
	}
	return lines, widths
}

func drawMoney(money *diagram.Money) *drawing {
	d := newDrawing(drawingWidth)
	hasFrames := len(money.Groups) > 1 || slices.ContainsFunc(money.Groups, func(group diagram.MoneyGroup) bool { return group.Label != "" })
	top := 0.0
	for _, group := range money.Groups {
		lines, widths := wrapMoney(group.Pieces)
		y := top + 3
		if group.Label != "" {
			d.addLabelInside(group.Label, rectangle{0, y + 2, drawingWidth, moneyCaptionHeight}, baseFontSize)
			y += moneyCaptionHeight
		}
		frame := rectangle{0, top, drawingWidth, y - top + float64(len(lines))*moneyLineHeight + 3}
		if d.reserve(frame); hasFrames {
			d.addRectangle("mat", frame, 12)
		}
		for index, line := range lines {
			x := (drawingWidth-widths[index])/2 + moneyGap
			for _, piece := range line {
				area := measureMoney(piece.Cents)
				area.x, area.y = x, y+(float64(index)+0.5)*moneyLineHeight-area.height/2
				d.addMoneyPiece(piece, area)
				x = area.right() + moneyGap
			}
		}
		top = frame.bottom() + moneyGap
	}
	return d
}

func (d *drawing) addMoneyPiece(piece diagram.MoneyPiece, area rectangle) {
	x, y, radius := area.centreX(), area.centreY(), area.width/2
	isNote := piece.Cents >= diagram.MinNoteCents
	if piece.Tone != diagram.Blank && piece.Tone != diagram.Removed {
		cornerRadius := radius + 4
		if isNote {
			cornerRadius = 6
		}
		d.addRectangle(FormatToneClass(piece.Tone)+" fine", newCentredRectangle(x, y, area.width+8, area.height+8), cornerRadius)
	}
	d.reserve(area)
	fontSize := min(baseFontSize, math.Floor(0.85*radius))
	switch {
	case isNote:
		d.addRectangle("money note-"+strconv.Itoa(piece.Cents/100), area, 3)
		d.addRectangle("note-window", rectangle{area.x + 12, area.y + 1, 14, area.height - 2}, 0)
		d.addPath("stroke-engraving", formatRectanglePath(rectangle{area.x + 4, area.y + 4, area.width - 8, area.height - 8})+formatCirclePath(area.x+19, y, 4))
		x, fontSize = x+11, largeFontSize
	case piece.Cents == 50:
		d.addPath("money silver", formatDodecagonPath(x, y, radius))
	case piece.Cents < 100:
		d.addCircle("money silver", x, y, radius)
	default:
		d.addCircle("money gold", x, y, radius)
	}
	if !isNote {
		d.addPath("stroke-engraving", formatCirclePath(x, y, 0.86*radius))
	}
	d.addStyledLabel("face-value", diagram.FormatDenomination(piece.Cents), x, y, fontSize)
	if piece.Tone == diagram.Removed {
		d.addPath("stroke-spent", formatStrikePath(area)+formatPath("M# #l# #", area.x, area.y, area.width, area.height))
	}
}

func formatDodecagonPath(x, y, radius float64) string {
	vertices := make([]string, 12)
	for index := range vertices {
		sine, cosine := math.Sincos((float64(index) + 0.5) * math.Pi / 6)
		vertices[index] = formatPath("# #", x+radius*cosine, y+radius*sine)
	}
	return "M" + strings.Join(vertices, " ") + "z"
}
