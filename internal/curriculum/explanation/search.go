package explanation

import (
	"cmp"
	"iter"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

const (
	// MaxExplanationCount is the most explanations that Explain returns.
	MaxExplanationCount = 5
	// minRelativeProbability is the lowest probability of an explanation that Explain returns, relative to the best.
	minRelativeProbability = .02
	// redundancyFactor is how many times as probable two causes must be as one of them alone, to be kept beside it.
	redundancyFactor = 2
)

// Search holds the derivations of one calculation. It is immutable, so one can explain every pupil's answer.
type Search struct {
	expression answer.Expression
	// correct is nil if the calculation has no value, or overflows.
	correct *derivation
	// candidates is sorted by descending odds, which add up to totalOdds.
	candidates []*derivation
	totalOdds  float64
	// unit is the unit that may follow an answer.
	unit string
	// isKeyRemainder is set if the question asks for a quotient and a remainder.
	isKeyRemainder bool
}

// Explain is NewSearch(expression).Explain(submitted).
func Explain(expression answer.Expression, submitted string) []Explanation {
	return NewSearch(expression).Explain(submitted)
}

// NewSearch enumerates the derivations of expression. If it has no value, there are none.
func NewSearch(expression answer.Expression) *Search {
	s := &Search{expression: expression}
	if expression.Op != answer.Leaf {
		set := enumerateDerivations(expression)
		s.correct, s.candidates = set.correct, set.incorrect
		s.finalizeCandidates()
	}
	return s
}

// finalizeCandidates drops the candidates whose errors cancel, and applies MaxCandidateCount.
func (s *Search) finalizeCandidates() {
	s.candidates = keepMostProbable(slices.DeleteFunc(s.candidates, func(d *derivation) bool { return s.isCorrect(d.result) }), MaxCandidateCount)
	s.totalOdds = 0
	for _, d := range s.candidates {
		s.totalOdds += d.odds
	}
}

func (s *Search) isCorrect(result buggyrules.Number) bool {
	return s.correct != nil && s.correct.result.HasSameValue(result)
}

// computePrior returns the probability of a derivation with odds, given that the answer is incorrect.
func (s *Search) computePrior(odds float64) float64 {
	// With few rules, an error is more often unrelated than their odds alone would imply.
	const minTotalOdds = .3
	return (1 - unrelatedProbability) * odds / max(s.totalOdds, minTotalOdds)
}

// CorrectWorking returns the correct working, in the style of Explanation.Working. It returns nil if the calculation has
// no value, or a number of more than 18 digits.
func (s *Search) CorrectWorking() []Line {
	if s.correct == nil {
		return nil
	}
	if lines := listRemainderWorking(s.correct.operation()); s.isKeyRemainder && lines != nil && s.correct.countOperations() == 1 {
		return lines
	}
	return s.correct.listCorrectWorking()
}

// match is a derivation of an answer. probability is that of the derivation and the answer together.
type match struct {
	*derivation
	probability float64
}

// Explain returns the explanations of submitted, most probable first, each with different causes. It returns none if
// submitted is correct or not a number, or if it could well be unrelated to the question and is not the answer of one
// common misconception.
func (s *Search) Explain(submitted string) []Explanation {
	written, ok := s.parseSubmitted(submitted)
	if !ok || s.isCorrect(written.number) || !hasValue(written.number) && s.expression.Mark(written.text).Verdict == answer.Correct {
		return nil
	}
	matches := s.findMatches(written)
	unrelated, related := computeUnrelatedProbability(written), 0.0
	for _, m := range matches {
		related += m.probability
	}
	if related < getMinPosteriorOdds(written)*unrelated {
		matches = slices.DeleteFunc(matches, func(m match) bool { return !m.isDirect(written) })
	}
	var explanations []Explanation
	for _, m := range matches[:min(len(matches), MaxExplanationCount)] {
		if m.probability >= minRelativeProbability*matches[0].probability {
			explanations = append(explanations, newExplanation(m.derivation, m.probability/(related+unrelated)))
		}
	}
	return explanations
}

// isDirect reports whether m has one cause, a common misconception, and gives written in its own form or simplified.
func (m match) isDirect(written writtenAnswer) bool {
	const minDirectOdds = .02
	return m.hasOneMisconceptionOnly() && m.odds >= minDirectOdds && computeFormLikelihood(m.result, written) >= simplifiedLikelihood
}

// findMatches returns the derivations of written, most probable first. Those with the same causes are one match, with
// the most probable of them and the sum of their probabilities.
func (s *Search) findMatches(written writtenAnswer) []match {
	var all, merged []match
	for _, d := range s.listDerivationsOf(written.number) {
		// With a second cause or a slip, so many values are within reach that one in an unlikely form is a coincidence.
		if likelihood := computeFormLikelihood(d.result, written); likelihood >= simplifiedLikelihood || d.hasOneMisconceptionOnly() {
			all = append(all, match{d, s.computePrior(d.odds) * likelihood})
		}
	}
	byProbability := func(a, b match) int { return cmp.Compare(b.probability, a.probability) }
	slices.SortStableFunc(all, byProbability)
	for _, m := range all {
		if index := slices.IndexFunc(merged, func(other match) bool { return other.causes.isSameSet(m.causes) }); index >= 0 {
			merged[index].probability += m.probability
		} else {
			merged = append(merged, m)
		}
	}
	// A second cause is redundant if the first gives the answer alone.
	necessary := slices.DeleteFunc(slices.Clone(merged), func(m match) bool {
		return slices.ContainsFunc(merged, func(other match) bool {
			return other.causes.count < m.causes.count && m.causes.containsAll(other.causes) && other.probability*redundancyFactor > m.probability
		})
	})
	slices.SortStableFunc(necessary, byProbability)
	return necessary
}

// listDerivationsOf returns the candidates with the value of target, then the derivations that reach it by a slip at the
// end. Those are too many to store.
func (s *Search) listDerivationsOf(target buggyrules.Number) []*derivation {
	var found []*derivation
	appendSlips := func(base *derivation, variants iter.Seq[slipVariant]) {
		for v := range variants {
			if v.result.HasSameValue(target) {
				found = appendValid(found, base.withSlip(v, 0))
			}
		}
	}
	if s.correct != nil {
		appendSlips(s.correct, listWritingSlips(s.correct.result))
	}
	baseCount := 0
	for _, d := range s.candidates {
		switch {
		case d.result.HasSameValue(target):
			found = append(found, d)
		case d.causes.count < MaxCauseCount && !d.causes.hasSlip() && baseCount < MaxSlipBaseCount:
			if canFactSlipReach(d.result, target) {
				appendSlips(d, listFactSlips(d))
			}
			appendSlips(d, listWritingSlips(d.result))
			baseCount++
		}
	}
	return found
}

// ListCandidates returns the incorrect answers that the search expects, most probable first. An answer occurs once for
// each way of reaching it. The probabilities add up to less than 1, and the rest is that of an unrelated answer.
func (s *Search) ListCandidates() []Explanation {
	explanations := make([]Explanation, len(s.candidates))
	for index, d := range s.candidates {
		explanations[index] = newExplanation(d, s.computePrior(d.odds))
	}
	return explanations
}

func newExplanation(d *derivation, probability float64) Explanation {
	e := Explanation{Answer: d.result.String(), Probability: probability, derivation: d}
	for _, c := range d.causes.list() {
		if c.isSlip {
			e.Slips = append(e.Slips, Slip{SlipID(c.id), c.name})
		} else {
			e.Misconceptions = append(e.Misconceptions, Misconception{item.MisconceptionID(c.id), c.name})
		}
	}
	return e
}
