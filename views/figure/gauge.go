package figure

import "foothold/internal/curriculum/item/diagram"

func drawGauge(gauge *diagram.Gauge) *drawing {
	if gauge.Instrument.IsRound() {
		return drawRoundGauge(gauge)
	}
	return drawUprightGauge(gauge)
}

// drawRoundGauge centres the dial on the origin. Its scale runs clockwise through five sixths of a turn.
func drawRoundGauge(gauge *diagram.Gauge) *drawing {
	const radius, sweep = 100.0, 5.0 / 6
	locate := func(value int) float64 { return sweep * (float64(value)/float64(max(gauge.Max, 1)) - 0.5) }
	d := newDrawing(0)
	if gauge.Instrument == diagram.DialScale {
		d.addRectangle("piece backdrop", rectangle{-12, -radius - 16, 24, 10}, 0)
		d.addPath("piece backdrop", "M-80 #h160l-16 10h-128z", -radius-20)
		d.addRectangle("piece tone-c", newCentredRectangle(0, 0, 2*radius+14, 2*radius+14), 28)
		d.reserve(rectangle{y: -radius - 36})
		if gauge.Reading > 0 {
			d.addRectangle("piece tone-b", rectangle{-30, -radius - 36, 60, 16}, 3)
			d.addPath("stroke-plain", "M0 #v16", -radius-36)
		}
	} else {
		d.addRectangle("piece backdrop", rectangle{-14, -radius - 20, 28, 16}, 4)
		d.addCircle("piece tone-b", 0, 0, radius+7)
	}
	d.addCircle("piece", 0, 0, radius)
	if len(gauge.Interval) == 2 {
		d.addPath("water", FormatSectorPath(0, 0, radius, locate(gauge.Interval[0]), locate(gauge.Interval[1])))
	}
	for value := 0; value <= gauge.Max && gauge.TickStep > 0; value += gauge.TickStep {
		d.addRadialLine("stroke-plain", locate(value), radius-9, radius)
	}
	for index, label := range gauge.Layout().Labels {
		d.addRadialLine("stroke-sign", locate(index*gauge.LabelStep), radius-14, radius-1)
		d.addRadialLabel("halo", label, locate(index*gauge.LabelStep), radius-31, nameFontSize)
	}
	d.addLabel(gauge.Unit, 0, radius-16, baseFontSize)
	d.addRadialLine("stroke-pointer", locate(gauge.Reading), -10, radius-10)
	d.addCircle("dot", 0, 0, 5)
	return d
}

// drawUprightGauge puts zero at y = 0, with the marks to the right of x = 0.
func drawUprightGauge(gauge *diagram.Gauge) *drawing {
	const scaleHeight = 200.0
	locate := func(value int) float64 { return -scaleHeight * float64(value) / float64(max(gauge.Max, 1)) }
	level, labels := locate(gauge.Reading), gauge.Layout().Labels
	d := newDrawing(0)
	if gauge.Instrument == diagram.Jug {
		d.addPath("piece backdrop", "M100-190h22q22 0 22 24v84q0 24-22 24h-22v-12h20q12 0 12-14v-80q0-14-12-14h-20z")
		d.addPath("piece", "M0 0V-208l-16-22H100V0z")
		d.addRectangle("water", rectangle{0, level, 100, -level}, 0)
		d.addPath("stroke-arrow", "M0 #h100", level)
		d.addLabel(gauge.Unit, 76, -scaleHeight-16, baseFontSize)
		d.reserve(rectangle{-16, -230, 162, 232})
		d.addLabel(labels[0], -9, -4, nameFontSize)
		labels[0] = ""
	} else {
		d.addRectangle("piece backdrop", rectangle{-38, -scaleHeight - 30, 108, scaleHeight + 66}, 14)
		d.addRectangle("piece", rectangle{-14, -scaleHeight - 14, 14, scaleHeight + 30}, 7)
		d.addRectangle("mercury", rectangle{-13, level, 12, 14 - level}, 0)
		d.addCircle("mercury", -7, 18, 13)
		d.addLabel(gauge.Unit, 48, -scaleHeight-19, nameFontSize)
		d.reserve(rectangle{x: -80, width: 192})
	}
	if len(gauge.Interval) == 2 {
		top := locate(gauge.Interval[1])
		d.addRectangle("area tone-mark", rectangle{1, top, 21, locate(gauge.Interval[0]) - top}, 0)
	}
	for value := 0; value <= gauge.Max && gauge.TickStep > 0; value += gauge.TickStep {
		d.addPath("stroke-plain", "M0 #h13", locate(value))
	}
	for index, label := range labels {
		y := locate(index * gauge.LabelStep)
		d.addPath("stroke-tick", "M0 #h22", y)
		d.addStyledLabel("halo", label, 28+estimateLabelWidth(label, nameFontSize)/2, y, nameFontSize)
	}
	return d
}
