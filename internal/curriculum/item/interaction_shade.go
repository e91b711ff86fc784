package item

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// KindShade is answered by shading any parts of ItemBody.Shading that make the key. Each field holds the value of what
// it shades, and the answer is their sum.
const KindShade Kind = "shade"

// Shading is the model of a KindShade question: WholeCount wholes of PartCount equal parts each.
type Shading struct {
	Shape      Shape `json:"shape"`
	WholeCount int   `json:"wholes"`
	PartCount  int   `json:"parts"`
}

// Shape is the type of a Shading.
type Shape string

// The shapes. A part of a whole is worth a fraction, but a counter is worth 1, and its wholes are rows.
const (
	ShapeBar      Shape = "bar"
	ShapeCircle   Shape = "circle"
	ShapeCounters Shape = "counters"
	ShapeGrid     Shape = "grid"
)

// shadingLimits holds the counts that fit a phone as touch targets.
var shadingLimits = map[Shape]struct{ maxWholeCount, minPartCount, maxPartCount int }{
	ShapeBar: {4, 2, 12}, ShapeCircle: {3, 2, 12}, ShapeCounters: {5, 2, 6}, ShapeGrid: {1, 100, 100},
}

// CountParts returns the number of parts in all wholes.
func (s *Shading) CountParts() int { return s.WholeCount * s.PartCount }

func (s *Shading) getDenominator() int64 {
	if s.Shape == ShapeCounters {
		return 1
	}
	return int64(s.PartCount)
}

// FormatField returns the field that the part at index posts: its value, then "#" and index to tell it from the others.
func (s *Shading) FormatField(index int) string {
	return big.NewRat(1, s.getDenominator()).RatString() + fieldIndexSeparator + strconv.Itoa(index)
}

// BuildDiagram returns the model with its first shadedCount parts shaded.
func (s *Shading) BuildDiagram(shadedCount int) diagram.Diagram {
	bars := make([]diagram.Bar, s.WholeCount)
	for index := range bars {
		bars[index] = diagram.Bar{PartCount: s.PartCount, ShadedCount: min(max(shadedCount-index*s.PartCount, 0), s.PartCount)}
	}
	switch s.Shape {
	case ShapeCircle:
		return diagram.New(diagram.FractionCircles(bars))
	case ShapeCounters:
		if shadedCount > 0 {
			return diagram.NewFractionOfSet(shadedCount, s.CountParts()).ToDiagram()
		}
		blankRows := diagram.ArrayBand{Run: diagram.Run{Count: s.WholeCount, Tone: diagram.Blank}}
		array := diagram.New(&diagram.Array{RowCount: s.WholeCount, ColumnCount: s.PartCount, Bands: []diagram.ArrayBand{blankRows}})
		return array.WithAltText(fmt.Sprintf("Unshaded counters in %s of %d.", english.FormatCount(s.WholeCount, "row"), s.PartCount))
	case ShapeGrid:
		return diagram.New(&diagram.HundredGrid{ShadedCount: shadedCount})
	}
	return diagram.New(diagram.FractionBars(bars))
}

// countShadedParts returns how many parts make amount, and whether that is a whole number from 1 to CountParts.
func (s *Shading) countShadedParts(amount string) (shadedCount int, isPossible bool) {
	value := parseNumber(amount)
	if value == nil {
		return 0, false
	}
	value.Mul(value, big.NewRat(s.getDenominator(), 1))
	if !value.IsInt() || value.Sign() <= 0 || value.Cmp(big.NewRat(int64(s.CountParts()), 1)) > 0 {
		return 0, false
	}
	return int(value.Num().Int64()), true
}

// GridPieces are the values of a column and a square, in which a ShapeGrid is shaded.
func GridPieces() Pieces { return Pieces{"0.1", "0.01"} }

type shadeInteraction struct{ amountInteraction }

func (shadeInteraction) traits() Traits { return Traits{IsAnsweredOnDiagram: true} }

func (shadeInteraction) validateBody(body ItemBody) error {
	if body.Shading == nil || body.Diagram == nil {
		return fmt.Errorf("kind %q requires a Shading and its diagram", body.Kind)
	}
	s := *body.Shading
	if limits := shadingLimits[s.Shape]; s.WholeCount < 1 || s.WholeCount > limits.maxWholeCount || s.PartCount < limits.minPartCount || s.PartCount > limits.maxPartCount {
		return fmt.Errorf("shading %+v: expected counts within %+v", s, limits)
	}
	return nil
}

func (shadeInteraction) validateKey(q Question) error {
	if shadedCount, _ := q.Body.Shading.countShadedParts(q.Key); shadedCount == q.Body.Shading.CountParts() {
		return fmt.Errorf("key %q shades every part", q.Key)
	}
	return nil
}

func (shadeInteraction) parseAnswer(q Question, fields []string) string {
	return formatSum(q, fields, q.Body.Shading.getDenominator())
}

// formatFields shades the first parts, or a grid's columns and then its squares.
func (shadeInteraction) formatFields(q Question, submitted string) (fields []string) {
	shading := q.Body.Shading
	shadedCount, isPossible := shading.countShadedParts(submitted)
	switch {
	case !isPossible:
		return []string{submitted}
	case shading.Shape == ShapeGrid:
		return GridPieces().formatFields([]int{shadedCount / 10, shadedCount % 10})
	}
	for index := range shadedCount {
		fields = append(fields, shading.FormatField(index))
	}
	return fields
}

func (shadeInteraction) mark(q Question, submitted string) answer.Result {
	if _, isPossible := q.Body.Shading.countShadedParts(submitted); !isPossible {
		return rejectAnswer("Shade some of the picture, then check.")
	}
	return newResult(answer.AreEquivalent(q.Key, submitted))
}

// countGuesses leaves out shading nothing or everything, which is never the key.
func (shadeInteraction) countGuesses(body ItemBody) int { return max(2, body.Shading.CountParts()-1) }

// listCandidateAnswers returns the key with a few parts more or fewer, and the parts that it leaves unshaded.
func (shadeInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	shading := q.Body.Shading
	keyCount, _ := shading.countShadedParts(q.Key)
	key, _ := answer.Parse(q.Key)
	for _, shadedCount := range []int{keyCount + 1, keyCount - 1, keyCount + 2, keyCount - 2, shading.CountParts() - keyCount} {
		if shadedCount > 0 && shadedCount <= shading.CountParts() {
			candidates = append(candidates, formatInNotation(big.NewRat(int64(shadedCount), shading.getDenominator()), key, shading.getDenominator()))
		}
	}
	return candidates, false
}

func (shadeInteraction) illustrateKey(q Question) diagram.Diagram {
	shadedCount, _ := q.Body.Shading.countShadedParts(q.Key)
	return q.Body.Shading.BuildDiagram(shadedCount)
}

// amountInteraction is embedded by the kinds whose answer is the sum of their fields.
type amountInteraction struct{}

func (amountInteraction) isSameAnswer(_ Question, a, b string) bool {
	return answer.AreEquivalent(a, b)
}

func (amountInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	return q.statesCorrectNumber(helpText)
}

// fieldIndexSeparator starts the suffix of a field that does not affect its value.
const fieldIndexSeparator = "#"

// formatSum returns the sum of fields in the notation of the key, as formatInNotation does with denominator. It returns
// "" if a field is not a number, is negative, or is too large for any input control.
func formatSum(q Question, fields []string, denominator int64) string {
	const maxFieldValue, maxFieldDenominator = 1_000_000, 1_000_000
	sum := new(big.Rat)
	for _, field := range normalizeFields(fields) {
		text, _, _ := strings.Cut(field, fieldIndexSeparator)
		value := parseNumber(text)
		if value == nil || value.Sign() < 0 || value.Cmp(big.NewRat(maxFieldValue, 1)) > 0 {
			return ""
		}
		if sum.Add(sum, value); sum.Denom().Cmp(big.NewInt(maxFieldDenominator)) > 0 {
			return ""
		}
	}
	key, _ := answer.Parse(q.Key)
	// Money is formatted in cents, which must not round a fraction of one.
	if sum.Sign() == 0 || key.Currency() != "" && !new(big.Rat).Mul(sum, big.NewRat(100, 1)).IsInt() {
		return ""
	}
	return formatInNotation(sum, key, denominator)
}
