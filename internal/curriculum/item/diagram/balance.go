package diagram

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"foothold/internal/english"
)

// Balance is a Figure of a pair of scales.
type Balance struct {
	Left  Pan  `json:"left"`
	Right Pan  `json:"right"`
	Tilt  Tilt `json:"tilt"`
}

// Pan is one side of a Balance. Total is written beneath it.
type Pan struct {
	Weights []Weight `json:"weights"`
	Total   string   `json:"total,omitempty"`
}

// Weight is a block with a number or an expression on it. A Removed one weighs nothing.
type Weight struct {
	Label string `json:"label"`
	Tone  Tone   `json:"tone,omitempty"`
}

// Tilt is the position of a Balance. Its value is the sign that is written on the stand.
type Tilt string

// The tilts. A balance that is TiltHeld rests on props, and does not show which side is heavier.
const (
	TiltLevel Tilt = "="
	TiltLeft  Tilt = ">"
	TiltRight Tilt = "<"
	TiltHeld  Tilt = "?"
)

var tiltDescriptions = map[Tilt]string{
	TiltLevel: "It is level.", TiltLeft: "The left pan is lower.", TiltRight: "The right pan is lower.", TiltHeld: "It is held still.",
}

const maxWeightCount, maxWeightLength, maxPanLength = 6, 15, 30

// NewBalance returns a balance with a weight for each term of left and right, which are separated by "|". It tilts as
// its weights require, and is level if one is unknown.
func NewBalance(left, right string) *Balance {
	parsePan := func(labels string, tone Tone) (pan Pan) {
		for label := range strings.SplitSeq(labels, "|") {
			if label != "" {
				pan.Weights = append(pan.Weights, Weight{label, tone})
			}
		}
		return pan
	}
	return Balance{Left: parsePan(left, Primary), Right: parsePan(right, Secondary)}.release()
}

func (b Balance) release() *Balance {
	if b.Tilt != TiltHeld {
		b.Tilt = cmp.Or(b.computeTilt(), TiltLevel)
	}
	return &b
}

// WithTilt returns a copy of b in the position tilt.
func (b Balance) WithTilt(tilt Tilt) *Balance {
	b.Tilt = tilt
	return &b
}

// WithTotals returns a copy of b with a label beneath each pan. Either may be empty.
func (b Balance) WithTotals(left, right string) *Balance {
	b.Left.Total, b.Right.Total = left, right
	return &b
}

// WithTone returns a copy of b, tilted anew, with tone on the weights at indexes. They count the left pan, then the right.
func (b Balance) WithTone(tone Tone, indexes ...int) *Balance {
	for _, index := range indexes {
		pan := &b.Left
		if index >= len(pan.Weights) {
			pan, index = &b.Right, index-len(pan.Weights)
		}
		pan.Weights = updateCopy(pan.Weights, index, func(weight *Weight) { weight.Tone = tone })
	}
	return b.release()
}

// sumWeights returns the weight on the pan, which has no value if a weight is unknown or the units differ.
func (p Pan) sumWeights() quantity {
	var sum quantity
	for _, weight := range p.Weights {
		if weight.Tone == Removed {
			continue
		}
		q := parseQuantity(weight.Label)
		if sum.value == nil {
			sum = quantity{new(big.Rat), q.unit}
		}
		if !q.isComparableWith(sum) {
			return quantity{}
		}
		sum.value.Add(sum.value, q.value)
	}
	sum.value = cmp.Or(sum.value, new(big.Rat))
	return sum
}

// computeTilt returns the tilt that the weights require, or "" if they do not determine one.
func (b *Balance) computeTilt() Tilt {
	left, right := b.Left.sumWeights(), b.Right.sumWeights()
	if !left.isComparableWith(right) {
		return ""
	}
	return []Tilt{TiltRight, TiltLevel, TiltLeft}[1+left.value.Cmp(right.value)]
}

// ToDiagram implements Source.
func (b *Balance) ToDiagram() Diagram { return New(b) }

// Describe implements Figure.
func (b *Balance) Describe() string {
	describePan := func(pan Pan) string {
		var weights []string
		for _, weight := range pan.Weights {
			weights = append(weights, describeTonedLabel(weight.Label, weight.Tone))
		}
		text := describeLabel(english.FormatList(weights...))
		if pan.Total != "" {
			text += ", with " + describeLabel(pan.Total) + " written beneath"
		}
		return text
	}
	return fmt.Sprintf("A balance. The left pan holds %s. The right pan holds %s. %s", describePan(b.Left), describePan(b.Right), tiltDescriptions[b.Tilt])
}

// Validate implements Figure. The tilt and the totals must agree with the weights.
func (b *Balance) Validate() error {
	if tiltDescriptions[b.Tilt] == "" {
		return fmt.Errorf("balance: Tilt = %q, expected one of = > < ?", b.Tilt)
	}
	if expected := b.computeTilt(); expected != "" && b.Tilt != TiltHeld && b.Tilt != expected {
		return fmt.Errorf("%w: balance %+v: expected Tilt %q", ErrFalseArithmetic, *b, expected)
	}
	for _, pan := range []Pan{b.Left, b.Right} {
		if sum, total := pan.sumWeights(), parseQuantity(pan.Total); sum.isComparableWith(total) && sum.value.Cmp(total.value) != 0 {
			return fmt.Errorf("%w: pan %+v: expected Total %s", ErrFalseArithmetic, pan, sum.value.RatString())
		}
	}
	if b.Tilt == TiltLevel {
		return validateEqual(b.Left.Total, b.Right.Total)
	}
	return nil
}

// ComputeValue returns "", because a balance shows a relation.
func (b *Balance) ComputeValue() string { return "" }

// Layout implements Figure.
func (b *Balance) Layout() (layout Layout) {
	for _, pan := range []Pan{b.Left, b.Right} {
		var labels []string
		for _, weight := range pan.Weights {
			labels = append(labels, weight.Label)
		}
		layout.Labels = slices.Concat(layout.Labels, labels, []string{pan.Total})
		layout.IsTooLarge = layout.IsTooLarge || len(labels) > maxWeightCount || hasLongLabel(maxPanLength, strings.Join(labels, ""))
	}
	layout.IsTooLarge = layout.IsTooLarge || hasLongLabel(maxWeightLength, layout.Labels...)
	return layout
}
