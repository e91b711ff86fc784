package bkt

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// termVector holds a skill's fitted values: its Weights, then its Params.
type termVector [termCount]float64

const (
	priorTerm = weightCount + iota
	learnTerm
	slipTerm
	guessTerm
	forgetTerm
	lessonLearnTerm
	termCount
)

var termNames = slices.Concat(weightNames[:], []string{"prior", "learn", "slip", "guess", "forget", "lesson_learn"})

func (s *SkillModel) terms() (t termVector) {
	copy(t[:], s.Weights[:])
	t[priorTerm], t[learnTerm], t[slipTerm], t[guessTerm], t[forgetTerm] = s.Prior, s.Learn, s.Slip, s.Guess, s.Forget
	t[lessonLearnTerm] = float64(s.LessonLearn)
	return t
}

func (t *termVector) params() Params {
	return Params{Prior: t[priorTerm], Learn: t[learnTerm], Slip: t[slipTerm], Guess: t[guessTerm], Forget: t[forgetTerm],
		LessonLearn: LessonLearnRate(t[lessonLearnTerm])}
}

// bound maps an unconstrained value, which the optimiser updates, onto a term's allowed range by a logistic transform.
// The zero bound is the identity; a fixed term has low == high.
type bound struct {
	low, high float64
	isSet     bool
}

func newBound(low, high float64) bound { return bound{low, high, true} }

func (b bound) isFixed() bool { return b.isSet && b.low == b.high }

// constrain returns the term for unconstrained, and the transform's derivative there.
func (b bound) constrain(unconstrained float64) (value, derivative float64) {
	if !b.isSet {
		return unconstrained, 1
	}
	sigmoid := 1 / (1 + math.Exp(-unconstrained))
	return b.low + (b.high-b.low)*sigmoid, (b.high - b.low) * sigmoid * (1 - sigmoid)
}

// unconstrain is the inverse of constrain, clamped away from the bounds, where the derivative vanishes.
func (b bound) unconstrain(value float64) float64 {
	switch {
	case !b.isSet:
		return value
	case b.isFixed():
		return 0
	}
	return logit(clampProbability((value-b.low)/(b.high-b.low), 0.005))
}

func logit(probability float64) float64 { return math.Log(probability / (1 - probability)) }

type bounds [termCount]bound

// newDefaultBounds returns bounds that keep guess + slip and learn + forget well below 1.
func newDefaultBounds(kind Kind) (b bounds) {
	b[priorTerm], b[guessTerm] = newBound(0.001, 0.999), newBound(0.001, 0.5)
	if kind == Full {
		b[learnTerm], b[slipTerm], b[forgetTerm] = newBound(0.001, 0.6), newBound(0.001, 0.3), newBound(0.001, 0.3)
		b[decayRate], b[lessonLearnTerm] = newBound(0, 1), newBound(0.001, maxLessonLearn)
		return b
	}
	for weight := range weightCount {
		b[weight] = newBound(0, 0)
	}
	b[learnTerm], b[slipTerm], b[forgetTerm] = newBound(0.0001, 0.95), newBound(0.001, 0.45), newBound(0, 0)
	return b
}

// FixedParameter keeps one parameter or weight at Value while the rest are fitted.
type FixedParameter struct {
	Skill string // empty for every skill
	Name  string // as in the model's JSON: "guess", "forget", "fade", ...
	Value float64
}

// withFixedParameters applies the fixedParameters whose Skill equals skill, and narrows the other bounds so that guess
// + slip and learn + forget stay below 1.
func (b bounds) withFixedParameters(fixedParameters []FixedParameter, skill string) (bounds, error) {
	for _, fixed := range fixedParameters {
		if fixed.Skill != skill {
			continue
		}
		term := slices.Index(termNames, fixed.Name)
		if term < 0 {
			return b, fmt.Errorf("there is no parameter called %q; there are %s", fixed.Name, strings.Join(termNames, ", "))
		}
		if !(math.Abs(fixed.Value) <= maxLogOddsShift) && term < weightCount {
			return b, fmt.Errorf("%s is %g, but a weight must be from -%d to %d", fixed.Name, fixed.Value, maxLogOddsShift, maxLogOddsShift)
		}
		b[term] = newBound(fixed.Value, fixed.Value)
	}
	for _, pair := range [][2]int{{guessTerm, slipTerm}, {slipTerm, guessTerm}, {learnTerm, forgetTerm}, {forgetTerm, learnTerm}} {
		if adjustable, other := &b[pair[0]], b[pair[1]]; other.isFixed() && !adjustable.isFixed() {
			adjustable.high = max(2*adjustable.low, min(adjustable.high, 0.95*(1-other.high)))
		}
	}
	var upperBounds termVector
	for term := range b {
		upperBounds[term] = b[term].high
	}
	return b, SkillModel{Params: upperBounds.params(), Weights: Weights(upperBounds[:])}.validate()
}

func (b *bounds) unconstrainTerms(s *SkillModel) (unconstrained termVector) {
	for term, value := range s.terms() {
		unconstrained[term] = b[term].unconstrain(value)
	}
	return unconstrained
}

// constrainTerms sets the weights and parameters of s from unconstrained, and returns the transforms' derivatives.
func (b *bounds) constrainTerms(unconstrained *termVector, s *SkillModel) (derivatives termVector) {
	var values termVector
	for term := range b {
		values[term], derivatives[term] = b[term].constrain(unconstrained[term])
	}
	s.Weights, s.Params = Weights(values[:]), values.params()
	return derivatives
}
