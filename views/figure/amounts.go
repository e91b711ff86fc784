package figure

import (
	"cmp"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes of Amounts. Each item stands on y = 0.
const amountPitch, amountUnitSize, amountUnitsPerRow = 150.0, 22.0, 4

func drawAmounts(amounts *diagram.Amounts) *drawing {
	d := newDrawing(0)
	for index, amount := range amounts.Items {
		name, isCounted := diagram.FormatAmountName(index), index < amounts.CountedItemCount
		tone := diagram.Secondary
		if name == amounts.Highlighted {
			tone = diagram.Highlighted
		}
		switch amounts.Method {
		case diagram.ByCups:
			d.addJarWithCups(amount, name, tone == diagram.Highlighted, isCounted, 0.8*amountPitch*float64(index))
		case diagram.ByBlocks:
			// A third balance stands beneath the first two, so that all are legible on a phone.
			column, row := getGridOffset(index, 2)
			d.addBoxWithBlocks(amount, name, tone, isCounted, (amountPitch+20)*(column+row/2), amountPitch*row)
		default:
			direction := float64(2*index - 1)
			drop := 18 * float64(cmp.Compare(amounts.Items[len(amounts.Items)-1].UnitCount, amounts.Items[0].UnitCount))
			if index == 0 {
				d.addSmallBalance(0, 0, 80, drop)
			}
			d.addLetteredBox(amount, name, tone, 80*direction, drop*direction)
			d.reserve(rectangle{y: -88})
		}
	}
	return d
}

// addBoxWithBlocks draws a level balance whose pans are either side of (x, y).
func (d *drawing) addBoxWithBlocks(amount diagram.Amount, name string, tone diagram.Tone, isCounted bool, x, y float64) {
	const armLength = 39
	d.addSmallBalance(x, y, armLength, 0)
	d.addLetteredBox(amount, name, tone, x-armLength, y)
	for index := range amount.UnitCount {
		column, row := getGridOffset(index, 3)
		area := rectangle{x + 6 + amountUnitSize*column, y - 1 - amountUnitSize*(row+1), amountUnitSize, amountUnitSize}
		d.addRectangle("piece fine tone-c", area, 2)
		if isCounted {
			d.addLabel(strconv.Itoa(index+1), area.centreX(), area.centreY(), 13)
		}
	}
}

// addSmallBalance draws a balance whose pans are either side of (x, y), with the right one lowered by drop.
func (d *drawing) addSmallBalance(x, y, armLength, drop float64) {
	const beamTop, ground = 16.0, 46.0
	d.addPath("piece backdrop", "M# #L# #h-40z", x, y+beamTop, x+20, y+ground)
	d.addPath("stroke-heavy", "M# #v#L# #v#", x-armLength, y-drop, beamTop, x+armLength, y+beamTop+drop, -beamTop)
	d.addPath("stroke-heavy", "M# #h70M# #h70", x-armLength-35, y-drop, x+armLength-35, y+drop)
	d.reserve(rectangle{x - armLength - 37, y, 2*armLength + 74, ground})
}

func (d *drawing) addLetteredBox(amount diagram.Amount, name string, tone diagram.Tone, x, bottom float64) {
	size := 18 + 8*float64(amount.Height)
	d.addCell(rectangle{x - size/2, bottom - size - 2, size, size}, tone, 3)
	d.addLabel(name, x, bottom-size/2-2, largeFontSize)
}

// addJarWithCups draws a full jar centred on x, above the cups that fill it. Its area is that of the cups.
func (d *drawing) addJarWithCups(amount diagram.Amount, name string, isHighlighted, isCounted bool, x float64) {
	height := 20 * float64(amount.Height)
	width := 500 * float64(amount.UnitCount) / height
	jar := rectangle{x - width/2, -height, width, height}
	d.addRectangle("water", jar, 0)
	d.addPath("stroke-tick", "M# #v#h#v#", jar.x, jar.y-4, height+4, width, -height-4)
	if isHighlighted {
		d.addCircle("piece tone-mark", x, 17, 14)
	}
	d.addLabel(name, x, 17, largeFontSize)
	d.reserve(rectangle{x - 52, jar.y - 6, 104, 0})
	for index := range amount.UnitCount {
		column, row := getGridOffset(index, amountUnitsPerRow)
		left, top := x+26*(column-float64(min(amount.UnitCount, amountUnitsPerRow))/2)+1, 35+25*row
		d.addPath("piece fine tone-c", "M# #h24l-4 22h-16z", left, top)
		d.reserve(rectangle{left, top, 24, amountUnitSize})
		if isCounted {
			d.addLabel(strconv.Itoa(index+1), left+12, top+10, 13)
		}
	}
}
