package generator

import "foothold/internal/curriculum/item/diagram"

// NewBar returns one whole with shadedCount of its partCount equal parts shaded.
func NewBar(shadedCount, partCount int) diagram.Bar {
	return diagram.Bar{PartCount: partCount, ShadedCount: shadedCount}
}

// NewImproperBar returns numerator/denominator on a row of as many wholes as it needs.
func NewImproperBar(numerator, denominator int) diagram.Bar {
	return NewBar(numerator, denominator).WithWholes((numerator + denominator - 1) / denominator)
}

// NewUnequalBar returns one whole whose parts have the relative sizes partSizes, with the first shadedCount shaded.
func NewUnequalBar(shadedCount int, partSizes ...int) diagram.Bar {
	return diagram.Bar{PartCount: len(partSizes), ShadedCount: shadedCount, PartSizes: partSizes}
}

// NewCircleDiagram returns a diagram with a circle for each whole of bars.
func NewCircleDiagram(bars ...diagram.Bar) diagram.Diagram {
	return diagram.New(diagram.FractionCircles(bars))
}

// NewBarDiagram returns a diagram of bars, one above another.
func NewBarDiagram(bars ...diagram.Bar) diagram.Diagram {
	return diagram.New(diagram.FractionBars(bars))
}

// NewFractionDiagram shows numerator/denominator on as many bars as it needs.
func NewFractionDiagram(numerator, denominator int) diagram.Diagram {
	var bars []diagram.Bar
	for ; numerator > denominator; numerator -= denominator {
		bars = append(bars, NewBar(denominator, denominator))
	}
	return NewBarDiagram(append(bars, NewBar(numerator, denominator))...)
}

// NewNumberLine returns a number line of stepCount equal steps. label returns "" for a tick with no label. A line to
// answer on fits a phone with up to 12 steps.
func NewNumberLine(stepCount int, label func(tick int) string) diagram.Diagram {
	line := &diagram.NumberLine{Ticks: make([]string, stepCount+1)}
	for tick := range line.Ticks {
		line.Ticks[tick] = label(tick)
	}
	return diagram.New(line)
}

// NewNumberLineBetween returns a number line with only its ends labelled.
func NewNumberLineBetween(start, end string, stepCount int) diagram.Diagram {
	return NewNumberLine(stepCount, func(tick int) string { return map[int]string{0: start, stepCount: end}[tick] })
}

// AddArrow returns line, which must be a number line, with an arrow at index tick.
func AddArrow(line diagram.Diagram, tick int) diagram.Diagram {
	return diagram.New(&diagram.NumberLine{Ticks: line.Line.Ticks, ArrowIndex: &tick})
}
