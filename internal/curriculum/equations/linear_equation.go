package equations

import (
	"cmp"
	"fmt"
	"strings"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// linear is coefficient × letter + constant or, if factor is not 0, that sum in brackets with factor in front.
type linear struct{ factor, coefficient, constant int }

func (s linear) format(letter string) string {
	sum := generator.FormatLinear(s.coefficient, letter, s.constant)
	if s.coefficient < 0 && s.constant > 0 {
		sum = generator.FormatTerms(generator.NewTerm(s.constant, ""), generator.NewTerm(s.coefficient, letter))
	}
	if s.factor != 0 {
		return fmt.Sprintf("%s(%s)", generator.FormatWholeNumber(s.factor), sum)
	}
	return sum
}

func (s linear) expand() linear {
	factor := cmp.Or(s.factor, 1)
	return linear{coefficient: factor * s.coefficient, constant: factor * s.constant}
}

func (s linear) add(other linear) linear {
	return linear{coefficient: s.coefficient + other.coefficient, constant: s.constant + other.constant}
}

func (s linear) negate() linear { return linear{coefficient: -s.coefficient, constant: -s.constant} }

func (s linear) evaluate(value int) int { return s.expand().coefficient*value + s.expand().constant }

// formatSubstituted returns the calculation of s for value: "3 × (−2) + 5".
func (s linear) formatSubstituted(value int) string {
	const placeholder = "x"
	text := strings.Replace(s.format(placeholder), "(", " × (", 1)
	operand := generator.NewTerm(value, "").FormatFactor()
	if max(s.coefficient, -s.coefficient) > 1 {
		operand = " × " + operand
	}
	return strings.Replace(text, placeholder, operand, 1)
}

// linearEquation is an equation or an inequality with exactly one solution or boundary.
type linearEquation struct {
	letter      string
	left, right linear
	sign        symbolic.Sign
}

func newEquation(letter string, left, right linear) linearEquation {
	return linearEquation{letter, left, right, symbolic.Equal}
}

func (e linearEquation) toLine() line {
	return line{e.left.format(e.letter), e.sign, e.right.format(e.letter)}
}

func (e linearEquation) hasBrackets() bool { return e.left.factor != 0 || e.right.factor != 0 }

// computeSolution returns the solution as a fraction that need not be in lowest terms.
func (e linearEquation) computeSolution() (numerator, denominator int) {
	left, right := e.left.expand(), e.right.expand()
	return right.constant - left.constant, left.coefficient - right.coefficient
}

// isLetterOnRight reports whether the letter ends on the right, where its coefficient is the greater.
func (e linearEquation) isLetterOnRight() bool {
	return e.right.coefficient != 0 && (e.left.coefficient == 0 || e.right.expand().coefficient > e.left.expand().coefficient)
}

// swapSidesIf returns e with its sides swapped if isSwapped is set.
func (e linearEquation) swapSidesIf(isSwapped bool) linearEquation {
	if isSwapped {
		e.left, e.right, e.sign = e.right, e.left, e.sign.Reverse()
	}
	return e
}

// continuation is an equation that a pupil may write next, and the misconception that leads to it.
type continuation struct {
	id       item.MisconceptionID
	result   linearEquation
	feedback string
}

// takeStep returns the next step, the equation that it gives, and the buggy alternatives that are still equations of
// this type. isLast is set if the step divides, after which next is not valid.
func (e linearEquation) takeStep() (s step, next linearEquation, alternatives []continuation, isLast bool) {
	if e.hasBrackets() {
		next = linearEquation{e.letter, e.left.expand(), e.right.expand(), e.sign}
		s = step{instruction: "Expand the brackets", label: "expand", result: next.toLine(), isLeftBlank: e.left.factor != 0, isExpansion: true}
		return s, next, e.listBuggyExpansions(), false
	}
	isSwapped := e.isLetterOnRight()
	o := e.swapSidesIf(isSwapped)
	removed, term := linear{coefficient: o.right.coefficient}, generator.NewTerm(o.right.coefficient, e.letter)
	if removed.coefficient == 0 {
		removed, term = linear{constant: o.left.constant}, generator.NewTerm(o.left.constant, "")
	}
	if removed == (linear{}) {
		return o.buildDivision(isSwapped), e, nil, true
	}
	operator := algebra.Minus
	if term.Coefficient < 0 {
		operator = algebra.Plus
	}
	next = linearEquation{e.letter, e.left.add(removed.negate()), e.right.add(removed.negate()), e.sign}
	s = step{
		instruction: formatBothSides(operator, term.Abs().String()), label: term.ScaleBy(-1).FormatSigned(),
		result: next.toLine(), isLeftBlank: (term.Letters != "") != isSwapped,
	}
	return s, next, e.listBuggyRemovals(removed, term, isSwapped == (term.Letters != "")), false
}

// buildDivision returns the last step of e, which has only a multiple of its letter on the left and a number on the right.
func (e linearEquation) buildDivision(isSwapped bool) step {
	divisor := generator.NewTerm(e.left.coefficient, "")
	s := step{
		instruction: formatBothSides(algebra.DividedBy, divisor.String()), label: "÷ " + divisor.FormatFactor(), isLeftBlank: isSwapped,
		result: line{e.letter, e.sign, generator.FormatSimplestFraction(e.right.constant, e.left.coefficient)}, errors: e.listBuggyDivisions(),
	}
	if divisor.Coefficient < 0 && e.sign != symbolic.Equal {
		s.instruction, s.result.sign = s.instruction+", and reverse the sign", e.sign.Reverse()
	}
	if isSwapped {
		s.result = s.result.swapSides()
	}
	return s
}

func (e linearEquation) isSolved() bool {
	o := e.swapSidesIf(e.isLetterOnRight())
	return o.left == linear{coefficient: 1} && o.right.coefficient == 0
}

func (e linearEquation) listSteps() (steps []step) {
	for !e.isSolved() {
		s, next, alternatives, isLast := e.takeStep()
		for _, alternative := range alternatives {
			s.errors = append(s.errors, buggyLine{alternative.id, alternative.result.toLine(), alternative.feedback})
		}
		if steps, e = append(steps, s), next; isLast {
			break
		}
	}
	return steps
}

func (e linearEquation) buildWorking() working {
	w := working{problem: e.toLine(), steps: e.listSteps(), hint: e.formatHint()}
	if w.solution = w.steps[len(w.steps)-1].result; w.solution.left != e.letter {
		w.solution = w.solution.swapSides()
	}
	if e.sign == symbolic.Equal && !e.hasBrackets() {
		w.model = buildBalance(e.letter, e.left, e.right)
	}
	w.check = e.formatCheck(w.solution)
	return w
}

func (e linearEquation) formatHint() string {
	o := e.swapSidesIf(e.isLetterOnRight())
	switch {
	case e.hasBrackets():
		return fmt.Sprintf("Expand the brackets first. Multiply each term inside by %s.", generator.FormatWholeNumber(cmp.Or(e.left.factor, e.right.factor)))
	case o.right.coefficient != 0:
		return fmt.Sprintf("Gather the %s terms on one side. Remove the %s by doing the opposite to both sides.", e.letter, generator.NewTerm(o.right.coefficient, e.letter))
	}
	return fmt.Sprintf("Work as you would with an equation. First remove the %s by doing the opposite to both sides.", generator.FormatWholeNumber(o.left.constant))
}

// formatCheck substitutes solution or, for an inequality, a number that satisfies it.
func (e linearEquation) formatCheck(solution line) string {
	numerator, denominator := e.computeSolution()
	value := numerator / denominator
	switch {
	case e.sign != symbolic.Equal:
		if value++; !solution.sign.IsSatisfiedBy(1) {
			value -= 2
		}
		return fmt.Sprintf("Test %s: it gives %s %s %s, which is true. So %s.", generator.FormatWholeNumber(value),
			generator.FormatWholeNumber(e.left.evaluate(value)), e.sign, generator.FormatWholeNumber(e.right.evaluate(value)), solution)
	case numerator%denominator != 0:
		left := e.left.expand()
		return fmt.Sprintf("Check by substituting: both sides come to %s. So %s.", generator.FormatSimplestFraction(left.coefficient*numerator+left.constant*denominator, denominator), solution)
	case e.right.coefficient == 0:
		return fmt.Sprintf("Check: %s = %s. So %s.", e.left.formatSubstituted(value), e.right.format(e.letter), solution)
	}
	return fmt.Sprintf("Check: %s = %s and %s = %[2]s. So %[4]s.", e.left.formatSubstituted(value), generator.FormatWholeNumber(e.left.evaluate(value)), e.right.formatSubstituted(value), solution)
}

func (e linearEquation) generateSolving(g *generator.Sampler) *generator.Draft {
	return e.buildWorking().generateSolving(g)
}
