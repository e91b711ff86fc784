package diagram

import (
	"cmp"
	"math"
	"slices"
)

// NewLine returns a line from minimum to maximum with a tick every tickStep.
func NewLine(minimum, maximum, tickStep int) JumpLine {
	return JumpLine{Min: minimum, Max: maximum, TickStep: tickStep}
}

// NewOpenLine returns an empty line with room for stops, in any order. A stop is drawn once a mark or a jump uses it.
func NewOpenLine(stops ...int) JumpLine {
	stops = slices.Compact(slices.Sorted(slices.Values(stops)))
	return JumpLine{Min: stops[0], Max: stops[len(stops)-1], Stops: stops}
}

// NewThermometer returns a vertical line in degrees Celsius, with no reading.
func NewThermometer(minimum, maximum, tickStep int) JumpLine {
	line := NewLine(minimum, maximum, tickStep).AsVertical().WithUnit("\u00a0°C")
	line.IsThermometer = true
	return line
}

// AsDecimals makes each position count units of 10^−places. Like the other notations, it must precede marks and jumps.
func (l JumpLine) AsDecimals(places int) JumpLine {
	return l.withNotation(DecimalNotation, int(math.Pow10(places)))
}

// AsFractions makes each position a numerator over denominator, written unsimplified.
func (l JumpLine) AsFractions(denominator int) JumpLine {
	return l.withNotation(FractionNotation, denominator)
}

// AsMixedNumbers is AsFractions with whole and mixed numbers.
func (l JumpLine) AsMixedNumbers(denominator int) JumpLine {
	return l.withNotation(MixedNotation, denominator)
}

// AsMoney makes each position a number of cents, written in dollars.
func (l JumpLine) AsMoney() JumpLine { return l.withNotation(MoneyNotation, 100) }

func (l JumpLine) withNotation(notation LineNotation, denominator int) JumpLine {
	l.Notation, l.Denominator = notation, denominator
	return l
}

// AsVertical draws the line upwards.
func (l JumpLine) AsVertical() JumpLine {
	l.IsVertical = true
	return l
}

// WithUnit appends unit to the default labels of later points.
func (l JumpLine) WithUnit(unit string) JumpLine {
	l.Unit = unit
	return l
}

// WithLabelStep labels a tick every labelStep from the start.
func (l JumpLine) WithLabelStep(labelStep int) JumpLine {
	l.LabelStep = labelStep
	return l
}

// WithEndLabels labels only the first and last ticks.
func (l JumpLine) WithEndLabels() JumpLine { return l.WithLabelStep(l.Max - l.Min) }

// WithHalfway marks the midpoint with the word "halfway", and labels the ends and the midpoint if it is a position.
func (l JumpLine) WithHalfway() JumpLine {
	l.HasHalfway = true
	if length := l.Max - l.Min; length%2 == 0 {
		return l.WithLabelStep(length / 2)
	}
	return l.WithEndLabels()
}

// Shade highlights the line between two positions.
func (l JumpLine) Shade(start, end int) JumpLine {
	l.Interval = []int{min(start, end), max(start, end)}
	return l
}

// WithReading fills a thermometer up to position.
func (l JumpLine) WithReading(position int) JumpLine { return l.Shade(l.Min, position) }

// Mark adds a Primary point at each of positions, labelled with its number.
func (l JumpLine) Mark(positions ...int) JumpLine {
	for _, position := range positions {
		l = l.MarkAs(position, l.FormatPosition(position)+l.Unit, Primary)
	}
	return l
}

// Highlight adds a Highlighted point at position, labelled with its number.
func (l JumpLine) Highlight(position int) JumpLine {
	return l.MarkAs(position, l.FormatPosition(position)+l.Unit, Highlighted)
}

// Hide adds a Highlighted point at position, labelled "?".
func (l JumpLine) Hide(position int) JumpLine { return l.MarkAs(position, Unknown, Highlighted) }

// MarkAs adds a point with label and tone, or replaces the one at position.
func (l JumpLine) MarkAs(position int, label string, tone Tone) JumpLine {
	l.Points = slices.DeleteFunc(slices.Clone(l.Points), func(point LinePoint) bool { return point.Position == position })
	l.Points = append(l.Points, LinePoint{position, label, tone})
	slices.SortFunc(l.Points, func(a, b LinePoint) int { return cmp.Compare(a.Position, b.Position) })
	return l
}

// Jump adds a jump from each of positions to the next, labelled with its signed length.
func (l JumpLine) Jump(positions ...int) JumpLine {
	l = l.demoteJumps()
	for index := 1; index < len(positions); index++ {
		from, to := positions[index-1], positions[index]
		label := l.FormatPosition(to - from)
		if to > from {
			label = "+" + label
		}
		l = l.addJump(from, to, label)
	}
	return l
}

// JumpAs adds one jump with label, which may be "?" or empty.
func (l JumpLine) JumpAs(from, to int, label string) JumpLine {
	return l.demoteJumps().addJump(from, to, label)
}

// JumpBy adds count equal jumps of length from start. length may be negative.
func (l JumpLine) JumpBy(start, length, count int) JumpLine {
	positions := make([]int, count+1)
	for index := range positions {
		positions[index] = start + index*length
	}
	return l.Jump(positions...)
}

func (l JumpLine) demoteJumps() JumpLine {
	l.Jumps = slices.Clone(l.Jumps)
	for index := range l.Jumps {
		l.Jumps[index].IsEarlier = true
	}
	return l
}

// addJump also labels each end that has no point yet.
func (l JumpLine) addJump(from, to int, label string) JumpLine {
	l.Jumps = appendCopy(l.Jumps, Jump{From: from, To: to, Label: label})
	for _, position := range []int{from, to} {
		if !slices.ContainsFunc(l.Points, func(point LinePoint) bool { return point.Position == position }) {
			l = l.MarkAs(position, l.FormatPosition(position)+l.Unit, Blank)
		}
	}
	return l
}
