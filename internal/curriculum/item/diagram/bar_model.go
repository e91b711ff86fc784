package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/english"
)

// BarModel is a Figure of bars whose lengths are proportional to quantities, one above another.
type BarModel struct {
	Rows []BarModelRow `json:"rows"`
	// GrandTotal labels a brace beside all the rows.
	GrandTotal string `json:"total,omitempty"`
	// HasGrandTotal reserves the space of that brace, even if GrandTotal is empty.
	HasGrandTotal bool `json:"has_total,omitzero"`
}

// BarModelRow is one bar. Its Braces count segments.
type BarModelRow struct {
	Name     string       `json:"name,omitempty"`
	Segments []BarSegment `json:"segments"`
	Braces   []Brace      `json:"braces,omitempty"`
}

// BarSegment is Count equal parts, each of which has Size, Label and Tone.
type BarSegment struct {
	Count int    `json:"count"`
	Size  int    `json:"size"`
	Label string `json:"label,omitempty"`
	Tone  Tone   `json:"tone,omitempty"`
	// IsDifference draws the segment as a dashed gap, which is not part of the row's total.
	IsDifference bool `json:"gap,omitzero"`
}

// Limits of a BarModel.
const (
	maxBarModelRowCount    = 4
	maxBarModelPartCount   = 30
	maxBarModelNameLength  = 10
	maxBarModelLabelLength = 16
)

// NewBarModel returns a model with one empty row. name may be empty. The Add methods and WithTotal act on the last row.
func NewBarModel(name string) *BarModel { return BarModel{}.AddRow(name) }

// AddRow returns a copy of m with an empty row beneath the others.
func (m BarModel) AddRow(name string) *BarModel {
	m.Rows = appendCopy(m.Rows, BarModelRow{Name: name})
	return &m
}

func (m BarModel) updateRow(index int, update func(*BarModelRow)) *BarModel {
	m.Rows = updateCopy(m.Rows, index, update)
	return &m
}

func (m BarModel) addSegment(segment BarSegment) *BarModel {
	return m.updateRow(len(m.Rows)-1, func(row *BarModelRow) { row.Segments = appendCopy(row.Segments, segment) })
}

// AddPart returns a copy of m with a segment of one part.
func (m BarModel) AddPart(size int, label string, tone Tone) *BarModel {
	return m.AddUnits(1, size, label, tone)
}

// AddUnits returns a copy of m with a segment of count equal parts, each of size. count may be 0.
func (m BarModel) AddUnits(count, size int, label string, tone Tone) *BarModel {
	return m.addSegment(BarSegment{Count: count, Size: size, Label: label, Tone: tone})
}

// AddDifference returns a copy of m with a dashed gap, by which the row is shorter than another.
func (m BarModel) AddDifference(size int, label string) *BarModel {
	return m.addSegment(BarSegment{Count: 1, Size: size, Label: label, IsDifference: true})
}

func (m BarModel) addBrace(brace Brace) *BarModel {
	return m.updateRow(len(m.Rows)-1, func(row *BarModelRow) { row.Braces = appendCopy(row.Braces, brace) })
}

// AddBrace returns a copy of m with a brace under count segments from index start.
func (m BarModel) AddBrace(start, count int, label string) *BarModel {
	return m.addBrace(Brace{Start: start, Count: count, Label: label})
}

// WithTotal returns a copy of m with a brace above the segments that the last row has so far.
func (m BarModel) WithTotal(label string) *BarModel {
	return m.addBrace(Brace{Count: len(m.Rows[len(m.Rows)-1].Segments), Label: label, IsAbove: true})
}

// WithGrandTotal returns a copy of m with a brace beside all its rows.
func (m BarModel) WithGrandTotal(label string) *BarModel {
	m.GrandTotal, m.HasGrandTotal = label, true
	return &m
}

// WithLabel returns a copy of m in which the segment at segmentIndex of the row at rowIndex has label.
func (m BarModel) WithLabel(rowIndex, segmentIndex int, label string) *BarModel {
	return m.updateRow(rowIndex, func(row *BarModelRow) {
		row.Segments = updateCopy(row.Segments, segmentIndex, func(segment *BarSegment) { segment.Label = label })
	})
}

// WithTone returns a copy of m in which the segment at segmentIndex of the row at rowIndex has tone.
func (m BarModel) WithTone(rowIndex, segmentIndex int, tone Tone) *BarModel {
	return m.updateRow(rowIndex, func(row *BarModelRow) {
		row.Segments = updateCopy(row.Segments, segmentIndex, func(segment *BarSegment) { segment.Tone = tone })
	})
}

// WithBraceLabel returns a copy of m with label on a brace of the row at rowIndex. braceIndex counts in order of addition.
func (m BarModel) WithBraceLabel(rowIndex, braceIndex int, label string) *BarModel {
	return m.updateRow(rowIndex, func(row *BarModelRow) {
		row.Braces = updateCopy(row.Braces, braceIndex, func(brace *Brace) { brace.Label = label })
	})
}

// SumSizes returns the length of the row's first segmentCount segments.
func (r BarModelRow) SumSizes(segmentCount int) (sum int) {
	for _, segment := range r.Segments[:segmentCount] {
		sum += segment.Count * segment.Size
	}
	return sum
}

// countParts returns the number of parts in the row's first segmentCount segments, or in all if there are fewer.
func (r BarModelRow) countParts(segmentCount int) (count int) {
	for _, segment := range r.Segments[:max(0, min(segmentCount, len(r.Segments)))] {
		count += segment.Count
	}
	return count
}

// ToDiagram implements Source.
func (m *BarModel) ToDiagram() Diagram { return New(m) }

// Describe implements Figure.
func (m *BarModel) Describe() string {
	text := "A bar model."
	for _, row := range m.Rows {
		var phrases []string
		for _, segment := range row.Segments {
			if segment.Count > 0 {
				phrases = append(phrases, segment.describe())
			}
		}
		subject := "A bar"
		if row.Name != "" {
			subject = "The bar named " + row.Name
		}
		text += " " + subject + " has " + strings.Join(phrases, "; then ") + "." + describeBraces(row.Braces, row.countParts, row.countParts(len(row.Segments)))
	}
	if m.GrandTotal != "" {
		text += " A brace beside all the bars shows " + describeLabel(m.GrandTotal) + "."
	}
	return text
}

func (s BarSegment) describe() string {
	text, verb := "a part, "+describeTone(s.Tone), ", showing "
	switch {
	case s.IsDifference:
		text = "a gap"
	case s.Count > 1:
		text, verb = english.FormatCount(s.Count, "equal part")+", "+describeTone(s.Tone), ", each showing "
	}
	if s.Label != "" {
		text += verb + describeLabel(s.Label)
	}
	return text
}

// Validate implements Figure. Numeric labels must be in proportion to their lengths, so parts must add up to their total.
func (m *BarModel) Validate() error {
	if len(m.Rows) == 0 {
		return errors.New("bar model: expected at least one row")
	}
	for _, row := range m.Rows {
		if row.SumSizes(len(row.Segments)) < 1 || slices.ContainsFunc(row.Segments, func(s BarSegment) bool { return s.Count < 0 || s.Size < 1 }) {
			return fmt.Errorf("bar model: row %+v: expected at least one part, and a positive Size in every segment", row)
		}
		if err := validateBraces(row.Braces, len(row.Segments)); err != nil {
			return err
		}
		if slices.ContainsFunc(row.Braces, func(b Brace) bool { return row.countParts(b.Start) == row.countParts(b.Start+b.Count) }) {
			return fmt.Errorf("bar model: row %+v: expected a part under every brace", row)
		}
	}
	return validateProportions(m.listMeasurements())
}

func (m *BarModel) listMeasurements() (measurements []measurement) {
	totalSize := 0
	for rowIndex, row := range m.Rows {
		for _, segment := range row.Segments {
			measurements = append(measurements, measurement{segment.Label, segment.Size, rowIndex})
			if !segment.IsDifference {
				totalSize += segment.Count * segment.Size
			}
		}
		for _, brace := range row.Braces {
			measurements = append(measurements, measurement{brace.Label, row.SumSizes(brace.Start+brace.Count) - row.SumSizes(brace.Start), rowIndex})
		}
	}
	return append(measurements, measurement{m.GrandTotal, max(totalSize, 1), -1})
}

// ComputeValue returns "", because the model may be of any of its quantities.
func (m *BarModel) ComputeValue() string { return "" }

// Layout implements Figure.
func (m *BarModel) Layout() Layout {
	layout := Layout{Labels: []string{m.GrandTotal}, IsTooLarge: len(m.Rows) > maxBarModelRowCount || hasLongLabel(maxBarModelNameLength, m.GrandTotal)}
	for _, row := range m.Rows {
		var labels []string
		for _, segment := range row.Segments {
			labels = append(labels, segment.Label)
		}
		braceLabels := listBraceLabels(row.Braces)
		layout.Labels = slices.Concat(layout.Labels, labels, braceLabels)
		layout.IsTooLarge = layout.IsTooLarge || row.countParts(len(row.Segments)) > maxBarModelPartCount || hasLongLabel(maxBarModelNameLength, row.Name) ||
			hasLongLabel(maxBarModelLabelLength, labels...) || hasLongLabel(maxBraceLabelLength, braceLabels...)
	}
	return layout
}
