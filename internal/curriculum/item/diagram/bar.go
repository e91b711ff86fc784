package diagram

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/english"
)

// Bar is one or more wholes that are divided into parts: a row of FractionBars, or a group of FractionCircles.
// Part indexes continue from one whole to the next.
type Bar struct {
	// PartCount is the number of parts in each whole.
	PartCount int `json:"parts"`
	// ShadedCount is the number of leading parts whose tone is Primary, unless one of Runs covers them.
	ShadedCount int `json:"shaded"`
	// WholeCount is the number of wholes. Zero means one; read it through CountWholes.
	WholeCount int `json:"wholes,omitzero"`
	// Runs override the tones of parts, in order.
	Runs []PartRun `json:"runs,omitempty"`
	// GroupSize, if above 1, is the number of parts between heavier lines.
	GroupSize int `json:"group,omitzero"`
	// PartSizes, if set, has the relative size of each part of a whole.
	PartSizes []int `json:"sizes,omitempty"`
	// Label is written beside the bar, and PartLabel in each part if it fits.
	Label     string  `json:"label,omitempty"`
	PartLabel string  `json:"each,omitempty"`
	Braces    []Brace `json:"braces,omitempty"`
}

// PartRun is Count consecutive parts of one tone, from index Start.
type PartRun struct {
	Start int  `json:"start,omitzero"`
	Count int  `json:"count"`
	Tone  Tone `json:"tone,omitempty"`
}

// ToDiagram implements Source.
func (b Bar) ToDiagram() Diagram { return New(FractionBars{b}) }

// WithWholes returns b with wholeCount wholes.
func (b Bar) WithWholes(wholeCount int) Bar {
	b.WholeCount = wholeCount
	return b
}

// WithLabel returns b with label beside it.
func (b Bar) WithLabel(label string) Bar {
	b.Label = label
	return b
}

// WithPartLabel returns b with label in each part.
func (b Bar) WithPartLabel(label string) Bar {
	b.PartLabel = label
	return b
}

// WithTone returns b with count parts from index start in tone.
func (b Bar) WithTone(start, count int, tone Tone) Bar {
	b.Runs = appendCopy(b.Runs, PartRun{start, count, tone})
	return b
}

// AddParts returns b with count more parts in tone after its last filled part, and with more wholes if they are needed.
func (b Bar) AddParts(count int, tone Tone) Bar {
	start := b.findFilledEnd()
	if start+count > b.PartCount*b.CountWholes() {
		b.WholeCount = (start + count + b.PartCount - 1) / b.PartCount
	}
	return b.WithTone(start, count, tone)
}

// RemoveParts returns b with its last count filled parts crossed out.
func (b Bar) RemoveParts(count int) Bar { return b.WithTone(b.findFilledEnd()-count, count, Removed) }

// CutParts returns b with every part cut into factor parts, and heavier lines between the original ones.
func (b Bar) CutParts(factor int) Bar {
	b.PartCount, b.ShadedCount, b.GroupSize, b.PartLabel = b.PartCount*factor, b.ShadedCount*factor, factor, ""
	b.Runs, b.Braces = slices.Clone(b.Runs), slices.Clone(b.Braces)
	for index, run := range b.Runs {
		b.Runs[index].Start, b.Runs[index].Count = run.Start*factor, run.Count*factor
	}
	for index, brace := range b.Braces {
		b.Braces[index].Start, b.Braces[index].Count = brace.Start*factor, brace.Count*factor
	}
	return b
}

// GroupParts returns b with a heavier line after every groupSize parts.
func (b Bar) GroupParts(groupSize int) Bar {
	b.GroupSize = groupSize
	return b
}

// AddBrace returns b with a brace under count parts from index start.
func (b Bar) AddBrace(start, count int, label string) Bar {
	b.Braces = appendCopy(b.Braces, Brace{Start: start, Count: count, Label: label})
	return b
}

// NumberGroups returns b with groupCount consecutive braces of groupSize parts each, numbered from 1.
func (b Bar) NumberGroups(groupSize, groupCount int) Bar {
	for index := range groupCount {
		b = b.AddBrace(index*groupSize, groupSize, strconv.Itoa(index+1))
	}
	return b
}

// CountWholes returns the number of wholes.
func (b Bar) CountWholes() int { return max(b.WholeCount, 1) }

// ListTones returns the tone of every part.
func (b Bar) ListTones() []Tone {
	tones := make([]Tone, max(b.PartCount, 0)*b.CountWholes())
	for _, run := range append([]PartRun{{0, b.ShadedCount, Primary}}, b.Runs...) {
		for index := max(run.Start, 0); index < min(run.Start+run.Count, len(tones)); index++ {
			tones[index] = run.Tone
		}
	}
	return tones
}

// ComputePartBounds returns where the part at index starts and ends within its own whole, from 0 to 1.
func (b Bar) ComputePartBounds(index int) (start, end float64) {
	index %= b.PartCount
	wholeSize := float64(b.sumPartSizes(b.PartCount))
	return float64(b.sumPartSizes(index)) / wholeSize, float64(b.sumPartSizes(index+1)) / wholeSize
}

// sumPartSizes returns the size of the first count parts of a whole.
func (b Bar) sumPartSizes(count int) (sum int) {
	if len(b.PartSizes) == 0 {
		return count
	}
	for _, size := range b.PartSizes[:count] {
		sum += size
	}
	return sum
}

func isFilled(tone Tone) bool { return tone != Blank && tone != Removed }

// findFilledEnd returns the index after the last filled part.
func (b Bar) findFilledEnd() int {
	for index, tone := range slices.Backward(b.ListTones()) {
		if isFilled(tone) {
			return index + 1
		}
	}
	return 0
}

// sumFilledParts returns the total of the filled parts of bars, in wholes.
func sumFilledParts(bars []Bar) string {
	total := new(big.Rat)
	for _, b := range bars {
		for index, tone := range b.ListTones() {
			if index %= b.PartCount; isFilled(tone) {
				total.Add(total, big.NewRat(int64(b.sumPartSizes(index+1)-b.sumPartSizes(index)), int64(b.sumPartSizes(b.PartCount))))
			}
		}
	}
	return total.RatString()
}

func validateBars(bars []Bar) error {
	for _, b := range bars {
		partCount := b.PartCount * b.CountWholes()
		isOutside := func(run PartRun) bool { return run.Start < 0 || run.Count < 0 || run.Start+run.Count > partCount }
		switch {
		case b.PartCount < 1 || isOutside(PartRun{Count: b.ShadedCount}) || slices.ContainsFunc(b.Runs, isOutside):
			return fmt.Errorf("bar %+v: expected a positive PartCount, and ShadedCount and Runs within %d parts", b, partCount)
		case b.GroupSize > 1 && b.PartCount%b.GroupSize != 0:
			return fmt.Errorf("bar %+v: expected GroupSize to divide PartCount", b)
		case len(b.PartSizes) > 0 && (len(b.PartSizes) != b.PartCount || slices.Min(b.PartSizes) < 1):
			return fmt.Errorf("bar %+v: expected PartCount positive PartSizes", b)
		}
		if err := validateBraces(b.Braces, partCount); err != nil {
			return err
		}
	}
	return nil
}

func listBarLabels(bars []Bar) (labels []string) {
	for _, b := range bars {
		labels = slices.Concat(labels, []string{b.Label, b.PartLabel}, listBraceLabels(b.Braces))
	}
	return slices.DeleteFunc(labels, func(label string) bool { return label == "" })
}

// describeBars returns the text alternative of bars, each whole of which is called noun.
func describeBars(bars []Bar, noun string) string {
	var sentences []string
	for _, b := range bars {
		tones := b.ListTones()
		if b.Label != "" {
			sentences = append(sentences, "Labelled "+describeLabel(b.Label)+":")
		}
		for whole := range slices.Chunk(tones, max(b.PartCount, 1)) {
			sentences = append(sentences, b.describeWhole(whole, noun))
		}
		if b.GroupSize > 1 {
			sentences = append(sentences, fmt.Sprintf("Heavier lines make groups of %d parts.", b.GroupSize))
		}
		if b.PartLabel != "" {
			sentences = append(sentences, "Each part shows "+describeLabel(b.PartLabel)+".")
		}
		if text := describeBraces(b.Braces, func(index int) int { return index }, len(tones)); text != "" {
			sentences = append(sentences, text[1:])
		}
	}
	return strings.Join(sentences, " ")
}

func (b Bar) describeWhole(tones []Tone, noun string) string {
	kind := "equal part"
	if len(b.PartSizes) > 0 && slices.Min(b.PartSizes) != slices.Max(b.PartSizes) {
		kind = "unequal part"
	}
	countByTone := map[Tone]int{}
	for _, tone := range tones {
		countByTone[tone]++
	}
	if countByTone[Primary] == len(tones) {
		return "A fully shaded " + noun + " of " + english.FormatCount(len(tones), kind) + "."
	}
	var counts []string
	for _, tone := range []Tone{Primary, Secondary, Tertiary, Highlighted, Removed, Blank} {
		if countByTone[tone] > 0 || tone == Primary {
			counts = append(counts, fmt.Sprintf("%d %s", countByTone[tone], describeTone(tone)))
		}
	}
	return fmt.Sprintf("A %s of %ss: %s.", noun, kind, english.FormatList(counts...))
}
