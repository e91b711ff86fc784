package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
)

// ExpressionSteps is a Figure of equal expressions, one above another.
type ExpressionSteps struct {
	// Lines may each have square brackets around the part to work out next: "3 + [4 × 2]". A line that starts with
	// "≈ " is an estimate of the previous one.
	Lines []string `json:"lines"`
	// HiddenCount is the number of final lines that are not drawn. Their space is reserved.
	HiddenCount int `json:"hidden,omitzero"`
	// HidesLastBox omits the box of the last visible line.
	HidesLastBox bool `json:"plain,omitzero"`
}

// ExpressionLine is a line of ExpressionSteps, split at its box.
type ExpressionLine struct {
	// Sign is "=", "≈" or empty.
	Sign                 string
	Before, Boxed, After string
}

const maxExpressionLineCount, maxExpressionLength = 6, 40

// NewSteps returns a figure of lines.
func NewSteps(lines ...string) *ExpressionSteps { return &ExpressionSteps{Lines: slices.Clone(lines)} }

// RevealLines returns a copy of s that shows its first count lines, without the box of the last.
func (s ExpressionSteps) RevealLines(count int) *ExpressionSteps {
	s.HiddenCount, s.HidesLastBox = max(len(s.Lines)-count, 0), true
	return &s
}

// AskLine returns RevealLines(count), with the box of the last line.
func (s ExpressionSteps) AskLine(count int) *ExpressionSteps {
	asking := s.RevealLines(count)
	asking.HidesLastBox = false
	return asking
}

// String returns the line's expression.
func (l ExpressionLine) String() string { return l.Before + l.Boxed + l.After }

// ListLines returns every line, hidden ones included. The first line and an equation have no Sign.
func (s *ExpressionSteps) ListLines() []ExpressionLine {
	lines := make([]ExpressionLine, len(s.Lines))
	for index, text := range s.Lines {
		line := &lines[index]
		if estimate, isEstimate := strings.CutPrefix(text, "≈ "); isEstimate {
			line.Sign, text = "≈", estimate
		} else if index > 0 && !strings.ContainsAny(text, "=<>≤≥") {
			line.Sign = "="
		}
		line.Before, text, _ = strings.Cut(text, "[")
		line.Boxed, line.After, _ = strings.Cut(text, "]")
		if s.HidesLastBox && index == s.CountVisibleLines()-1 {
			*line = ExpressionLine{Sign: line.Sign, Before: line.String()}
		}
	}
	return lines
}

// CountVisibleLines returns the number of lines that are drawn.
func (s *ExpressionSteps) CountVisibleLines() int {
	return len(s.Lines) - min(max(s.HiddenCount, 0), len(s.Lines))
}

// ToDiagram implements Source.
func (s *ExpressionSteps) ToDiagram() Diagram { return New(s) }

// Describe implements Figure.
func (s *ExpressionSteps) Describe() string {
	text := "Lines of working."
	for _, line := range s.ListLines()[:s.CountVisibleLines()] {
		text += " " + strings.TrimSpace(line.Sign+" "+describeLabel(line.String()))
		if line.Boxed != "" {
			text += ", with a box around " + describeLabel(line.Boxed)
		}
		text += "."
	}
	return text
}

// Validate implements Figure. Every equation must be true, and every line with an equals sign equal to those above it.
func (s *ExpressionSteps) Validate() error {
	if s.CountVisibleLines() == 0 {
		return fmt.Errorf("expression steps %+v: expected at least one visible line", *s)
	}
	var errs []error
	var equalLines []string
	for index, line := range s.ListLines() {
		expression := line.String()
		if expression == "" || strings.ContainsAny(expression, "[]") || strings.Contains(s.Lines[index], "[") != strings.Contains(s.Lines[index], "]") {
			return fmt.Errorf("expression steps: line %q: expected an expression with at most one pair of square brackets", s.Lines[index])
		}
		if line.Sign != "=" {
			equalLines = nil
		}
		equalLines = append(equalLines, expression)
		errs = append(errs, validateEqual(equalLines...))
		if symbolic.IsAlgebra(expression) { // A line of numbers may be a substitution.
			errs = append(errs, validateIdentity(equalLines[0], expression))
		}
		if isRatio(equalLines[0]) && isRatio(expression) && !answer.AreEquivalent(equalLines[0], expression) {
			errs = append(errs, fmt.Errorf("%w: %s = %s", ErrFalseArithmetic, equalLines[0], expression))
		}
	}
	return cmp.Or(errs...)
}

func isRatio(text string) bool {
	value, err := answer.Parse(text)
	return err == nil && value.Notation() == answer.RatioNotation
}

// ComputeValue returns the value of the first line, or "" if it has none.
func (s *ExpressionSteps) ComputeValue() string {
	if value := parseQuantity(s.ListLines()[0].String()).value; value != nil {
		return value.RatString()
	}
	return ""
}

// Layout implements Figure.
func (s *ExpressionSteps) Layout() Layout {
	layout := Layout{IsTooLarge: len(s.Lines) > maxExpressionLineCount || hasLongLabel(maxExpressionLength, s.Lines...)}
	for _, line := range s.ListLines()[:s.CountVisibleLines()] {
		layout.Labels = append(layout.Labels, line.String())
	}
	return layout
}
