package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes of a clock, which is centred on the origin.
const (
	clockRadius, clockNumeralRadius, clockCountRadius = 82.0, 61.0, 96.0
	hourHandLength, minuteHandLength                  = 43.0, 74.0
)

func newClockDrawing(isCompact bool) *drawing {
	size := 2 * (clockCountRadius + 10)
	if isCompact {
		size = 2 * clockRadius
	}
	return &drawing{bounds: newCentredRectangle(0, 0, size, size)}
}

// addRadialLine adds a line towards the origin's rim at turn, between two radii.
func (d *drawing) addRadialLine(class string, turn, innerRadius, outerRadius float64) {
	startX, startY := locateOnCircle(0, 0, innerRadius, turn)
	endX, endY := locateOnCircle(0, 0, outerRadius, turn)
	d.addPath(class, "M# #L# #", startX, startY, endX, endY)
}

func (d *drawing) addRadialLabel(class, text string, turn, radius, fontSize float64) {
	x, y := locateOnCircle(0, 0, radius, turn)
	d.addStyledLabel(class, text, x, y, fontSize)
}

func drawClock(clock *diagram.Clock) *drawing {
	d := newClockDrawing(clock.IsCompact)
	d.addCircle("piece", 0, 0, clockRadius)
	if len(clock.Sector) == 2 {
		d.addPath("water", FormatSectorPath(0, 0, clockRadius, float64(clock.Sector[0])/60, float64(clock.Sector[1])/60))
	}
	hands := []struct {
		hand         diagram.ClockHand
		class        string
		turn, length float64
	}{
		{diagram.HourHand, "stroke-hour-hand", float64(60*clock.Hour+clock.Minute) / 720, hourHandLength},
		{diagram.MinuteHand, "stroke-minute-hand", float64(clock.Minute) / 60, minuteHandLength},
	}
	for _, h := range hands {
		if clock.Focus.Includes(h.hand) {
			d.addRadialLine("stroke-hand-glow", h.turn, 0, h.length)
		}
	}
	for minute := range 60 {
		d.addRadialLine("stroke-fine", float64(minute)/60, clockRadius-6, clockRadius)
	}
	for numeral := 1; numeral <= 12; numeral++ {
		d.addRadialLine("stroke-sign", float64(numeral)/12, clockRadius-9, clockRadius-1)
		d.addRadialLabel("halo", strconv.Itoa(numeral), float64(numeral)/12, clockNumeralRadius, 16)
	}
	for minute := 5; minute <= max(clock.CountedMinutes, -clock.CountedMinutes); minute += 5 {
		d.addRadialLabel("quiet", strconv.Itoa(minute), math.Copysign(float64(minute)/60, float64(clock.CountedMinutes)), clockCountRadius, nameFontSize)
	}
	for _, h := range hands {
		if !clock.Hidden.Includes(h.hand) {
			d.addRadialLine(h.class, h.turn, 0, h.length)
		}
	}
	d.addCircle("dot", 0, 0, 5)
	return d
}

func drawDigitalClock(clock *diagram.DigitalClock) *drawing {
	const digitFontSize, groupWidth = 40.0, 56.0
	digits, meridiem, _ := strings.Cut(clock.Time, " ")
	hours, minutes, _ := strings.Cut(digits, ":")
	d, width := newDrawing(0), 160.0
	if meridiem != "" {
		width += 38
	}
	d.addRectangle("piece backdrop", rectangle{0, 0, width, 84}, 16)
	d.addRectangle("piece", rectangle{9, 9, width - 18, 66}, 9)
	d.addLabel(":", 80, 40, digitFontSize)
	d.addLabel(meridiem, 163, 50, largeFontSize)
	for index, hand := range []diagram.ClockHand{diagram.HourHand, diagram.MinuteHand} {
		area := rectangle{17 + 70*float64(index), 17, groupWidth, 50}
		if clock.Focus.Includes(hand) {
			d.addCell(area, diagram.Highlighted, 6)
		}
		text := []string{hours, minutes}[index]
		d.addLabel(text, area.centreX()+12*float64(2-len(text)), area.centreY(), digitFontSize)
	}
	return d
}

func drawCalendar(calendar *diagram.Calendar) *drawing {
	const cellWidth, cellHeight, headingHeight = 48.0, 33.0, 24.0
	d := newDrawing(0)
	d.addLabel(calendar.Month.String(), cellWidth*diagram.DaysPerWeek/2, -headingHeight-15, largeFontSize)
	for column := range diagram.DaysPerWeek {
		name, class := diagram.FormatWeekday(column), "piece fine backdrop"
		if name == calendar.Heading {
			class = "piece fine tone-mark"
		}
		area := rectangle{cellWidth * float64(column), -headingHeight, cellWidth, headingHeight}
		d.addRectangle(class, area, 0)
		d.addLabelInside(name[:3], area, nameFontSize)
	}
	lastRow, _ := calendar.LocateDay(calendar.CountDays())
	page := rectangle{0, 0, cellWidth * diagram.DaysPerWeek, cellHeight * float64(lastRow+1)}
	d.addRectangle("piece fine", page, 0)
	d.addPath("stroke-faint", formatGridPath(page, diagram.DaysPerWeek, lastRow+1))
	for day := 1; day <= calendar.CountDays(); day++ {
		row, column := calendar.LocateDay(day)
		area := rectangle{cellWidth * float64(column), cellHeight * float64(row), cellWidth, cellHeight}
		x := area.centreX()
		if index := slices.Index(calendar.ShadedDays, day); index >= 0 {
			d.addRectangle("piece fine tone-mark", area, 0)
			if calendar.IsCounted {
				x -= 7
				d.addStyledLabel("quiet", strconv.Itoa(index+1), area.right()-9, area.y+9, 11)
			}
		}
		if slices.Contains(calendar.CircledDays, day) {
			d.addCircle("stroke-pointer", x, area.centreY(), 14)
		}
		d.addLabel(strconv.Itoa(day), x, area.centreY(), baseFontSize)
	}
	return d
}
