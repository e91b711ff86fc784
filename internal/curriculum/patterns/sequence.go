package patterns

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// notation is how a sequence writes its terms. The zero value writes whole numbers.
type notation struct {
	// places is the number of decimal places in one unit.
	places int
	// denominator, if it is not 0, makes one unit 1/denominator.
	denominator int
	// isSimplified writes fractions in lowest terms.
	isSimplified bool
}

func (n notation) isWhole() bool { return n == notation{} }

// format writes units, which must not be negative.
func (n notation) format(units int) string {
	switch {
	case n.places > 0:
		return generator.FormatDecimal(units, n.places)
	case n.denominator == 0:
		return generator.FormatWholeNumber(units)
	case n.isSimplified || units%n.denominator == 0:
		return generator.FormatMixedNumber(units, n.denominator)
	case units < n.denominator:
		return generator.FormatFraction(units, n.denominator)
	}
	return fmt.Sprintf("%d %s", units/n.denominator, generator.FormatFraction(units%n.denominator, n.denominator))
}

// formatChange writes the operation that adds change: "+ 3", "− 0.5".
func (n notation) formatChange(change int) string {
	return selectBySign(change, "+ ", "− ") + n.format(intmath.Abs(change))
}

// formatRule writes the same operation in words: "Add 3", "Take away 0.5".
func (n notation) formatRule(change int) string {
	return selectBySign(change, "Add ", "Take away ") + n.format(intmath.Abs(change))
}

func selectBySign[T any](n int, ifPositive, ifNegative T) T {
	if n < 0 {
		return ifNegative
	}
	return ifPositive
}

// formatSigned writes the operation that adds the whole number change.
func formatSigned(change int) string { return notation{}.formatChange(change) }

// formatDifference writes change as "3 more" or "3 less".
func formatDifference(change int) string {
	return fmt.Sprintf("%d %s", intmath.Abs(change), selectBySign(change, "more", "less"))
}

// sequence is an arithmetic sequence. first and step count the units of its notation, and positions start at 1.
type sequence struct {
	notation
	first, step int
}

// shownTermCount is the number of terms in a question about a gap or a rule.
const shownTermCount = 5

func (s sequence) computeTerm(position int) int { return s.first + (position-1)*s.step }

// computeConstant returns the term at position 0.
func (s sequence) computeConstant() int { return s.first - s.step }

func (s sequence) formatTerm(position int) string { return s.format(s.computeTerm(position)) }

func (s sequence) listTerms(count int) []string {
	terms := make([]string, count)
	for index := range terms {
		terms[index] = s.formatTerm(index + 1)
	}
	return terms
}

func (s sequence) formatTerms(count int) string { return strings.Join(s.listTerms(count), ", ") }

func (s sequence) formatDirection() string { return selectBySign(s.step, "up", "down") }

// reverse returns the first count terms in the opposite order.
func (s sequence) reverse(count int) sequence {
	return sequence{s.notation, s.computeTerm(count), -s.step}
}

// withCommonDenominator returns s with its fractions unsimplified.
func (s sequence) withCommonDenominator() sequence {
	s.isSimplified = false
	return s
}

// buildFlow returns the first count terms, joined by arrows with the label operation.
func (s sequence) buildFlow(count int, operation string) *diagram.Flow {
	flow := diagram.NewFlow(s.formatTerm(1))
	for _, term := range s.listTerms(count)[1:] {
		flow = flow.AddStep(operation, term)
	}
	return flow
}

// buildLabelledFlow is buildFlow with the step on every arrow.
func (s sequence) buildLabelledFlow(count int) *diagram.Flow {
	return s.buildFlow(count, s.formatChange(s.step))
}

// formatJump returns a solution line that measures the step after position.
func (s sequence) formatJump(position int) string {
	return fmt.Sprintf("From %s to %s, the pattern goes %s by {%s}.", s.formatTerm(position), s.formatTerm(position+1), s.formatDirection(), s.format(intmath.Abs(s.step)))
}

// setJumpHelp sets a hint and a scaffold about the step after position.
func (s sequence) setJumpHelp(d *generator.Draft, position int) *generator.Draft {
	from, to := s.formatTerm(position), s.formatTerm(position+1)
	return d.SetHint("Find the jump from %s to %s. Every jump is the same.", from, to).
		SetScaffold(s.format(intmath.Abs(s.step)), "How big is the jump from %s to %s?", from, to)
}
