package figure

import (
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

const longObjectHeight = 18.0

// addLongObject draws object so that it spans exactly the width of area.
func (d *drawing) addLongObject(object diagram.LongObject, area rectangle) {
	d.reserve(area)
	tipLength, height := min(16, area.width/3), area.height
	body := rectangle{area.x, area.y, area.width - tipLength, height}
	switch object {
	case diagram.Pencil:
		d.addRectangle("piece tone-b", body, 0)
		d.addPath("piece", "M# #L# #L# #z", body.right(), area.y, area.right(), area.centreY(), body.right(), area.bottom())
		d.addPath("dot", "M# #l#-3v6z", area.right(), area.centreY(), -tipLength/3)
		d.addPath("stroke-groove", "M# #h#m0 #h#", area.x, area.y+height/3, body.width, height/3, -body.width)
	case diagram.Crayon:
		d.addPath("piece tone-c", "M# #L# #v4L# #z", body.right(), area.y+2, area.right(), area.centreY()-2, body.right(), area.bottom()-2)
		d.addRectangle("piece tone-c", body, 1)
		d.addPath("stroke-sign", "M# #v#M# #v#", area.x+6, area.y+1, height-2, body.right()-6, area.y+1, height-2)
	case diagram.Straw:
		d.addRectangle("piece", rectangle{area.x, area.y + 4, area.width, height - 8}, 0)
		for x := area.x + 4; x+8 < area.right(); x += 12 {
			d.addPath("stroke-pointer", "M# #l5 #", x, area.bottom()-6, 12-height)
		}
	default:
		d.addRectangle("piece tone-a", area, 0)
		d.addPath("stroke-guide", "M# #h#", area.x+4, area.centreY(), area.width-8)
	}
}

func drawRuler(ruler *diagram.Ruler) *drawing {
	const scaleWidth, margin, rulerHeight = 330.0, 13.0, 48.0
	locate := func(position int) float64 {
		return scaleWidth * float64(position-ruler.Start) / float64(max(ruler.End-ruler.Start, 1))
	}
	d := newDrawing(0)
	d.reserve(rectangle{-margin, 0, scaleWidth + 2*margin, rulerHeight + 16})
	outline := "M# 0H#v#H#z"
	if ruler.Start > 0 {
		outline = "M# 0H#v#H#l4-10l-6-10l5-10l-6-9z"
	}
	d.addPath("piece backdrop", outline, -margin, scaleWidth+margin, rulerHeight, -margin)
	if len(ruler.Interval) == 2 {
		start, end := ruler.Interval[0], ruler.Interval[1]
		d.addRectangle("area tone-mark", rectangle{locate(start), 1, locate(end) - locate(start), 16}, 0)
		for position := start; ruler.IsCounted && position+10 <= end; position += 10 {
			area := rectangle{locate(position), rulerHeight + 2, locate(position+10) - locate(position), 16}
			d.addRectangle("piece fine tone-mark", area, 0)
			d.addLabelInside(strconv.Itoa((position-start)/10+1), area, 12)
		}
	}
	for position := ruler.Start; position <= ruler.End; position += 10 {
		d.addPath("stroke-plain", "M# 0v16", locate(position))
		d.addLabel(strconv.Itoa(position/10), locate(position), 26, nameFontSize)
	}
	for position := ruler.Start; ruler.HasMillimetres && position < ruler.End; position++ {
		length := 8.0
		if position%5 == 0 {
			length = 12
		}
		d.addPath("stroke-fine", "M# 0v#", locate(position), length)
	}
	d.addStyledLabel("quiet", "cm", scaleWidth-4, rulerHeight-7.5, 11)
	for index, object := range ruler.Objects {
		top := -float64(index+1) * (longObjectHeight + 7)
		d.addPath("stroke-guide", "M# #V0M# #V0", locate(object.Start), top+longObjectHeight/2, locate(object.End), top+longObjectHeight/2)
		d.addLongObject(object.Object, rectangle{locate(object.Start), top, locate(object.End) - locate(object.Start), longObjectHeight})
	}
	for _, position := range ruler.Pointers {
		d.addPath("stroke-arrow", "M# #v-12", locate(position), rulerHeight+6)
		d.addArrowhead(locate(position), rulerHeight-14, 0, -1)
	}
	d.reserve(rectangle{y: rulerHeight + 18})
	return d
}

func drawUnitRows(rows diagram.UnitRows) *drawing {
	const blockSize, rowHeight = 26.0, 62.0
	d := newDrawing(0)
	for index, row := range rows {
		top := rowHeight * float64(index)
		start, length := blockSize*float64(row.Start), blockSize*float64(row.Length)
		d.addLongObject(row.Object, rectangle{start, top, length, longObjectHeight})
		d.addPath("stroke-guide", "M# #v14M# #v14", start, top+longObjectHeight/2, start+length, top+longObjectHeight/2)
		unit := rectangle{blockSize * float64(row.UnitStart), top + longObjectHeight + 4, blockSize * float64(row.UnitLength()), blockSize}
		pitch := unit.width
		if row.IsSpread {
			unit.x, pitch = start, (length-unit.width)/float64(max(row.UnitCount-1, 1))
		}
		for unitIndex := range row.UnitCount {
			d.addInformalUnit(row, unitIndex, unit)
			unit.x += pitch
		}
	}
	d.reserve(rectangle{d.bounds.centreX() - 4*blockSize, 0, 8 * blockSize, rowHeight*float64(len(rows)) - 10})
	return d
}

// addInformalUnit draws the unit at index of row. Overlapping units are staggered, so that each is seen whole.
func (d *drawing) addInformalUnit(row diagram.UnitRow, index int, area rectangle) {
	class := "piece backdrop"
	if row.IsSpread && row.UnitCount > row.Length {
		class, area.y = "piece tone-c overlay", area.y+5*float64(index%2)
	}
	if counted := row.CountedUnits; len(counted) == 2 && index >= counted[0] && index < counted[0]+counted[1] {
		class = "piece fine tone-mark"
		d.addLabel(strconv.Itoa(index-counted[0]+1), area.centreX(), area.centreY(), nameFontSize)
	}
	d.addRectangle(class, area, 3)
}
