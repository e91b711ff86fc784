package buggyrules

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// procedure returns the answer that a pupil reaches on o, or an invalid Number if the procedure does not fit o.
// w may be nil.
type procedure func(o Operation, w *recorder) Number

// rule is one variant of a misconception or slip. It has either a procedure or a restate function.
type rule struct {
	id item.MisconceptionID
	// weight is an estimate of the probability that a pupil gives this answer where the rule fits.
	weight    float64
	procedure procedure
	// restate returns the operation that the pupil calculates correctly in place of its argument, or the zero
	// Operation if the rule does not fit. feedback is the template of its reply.
	restate  func(Operation) Operation
	feedback string
	isSlip   bool
}

func newRule(id item.MisconceptionID, weight float64, p procedure) rule {
	return rule{id: id, weight: weight, procedure: p, isSlip: IsSlip(id)}
}

func newRestatingRule(id item.MisconceptionID, weight float64, restate func(Operation) Operation, feedback string) rule {
	return rule{id: id, weight: weight, restate: restate, feedback: feedback, isSlip: IsSlip(id)}
}

// ruleSet is the rules for one kind of operation. The usual variant of a misconception precedes its others.
type ruleSet struct {
	fits func(Operation) bool
	// isSigned is set if the rules read negative operands. Any other set runs on the magnitudes in a product or quotient.
	isSigned bool
	rules    []rule
}

var ruleSets = []ruleSet{
	columnAdditionRules, columnSubtractionRules, mentalRules, productRules, quotientRules,
	decimalSumRules, powerOfTenRules, decimalProductRules, decimalQuotientRules,
	fractionSumRules, wholeAndFractionSumRules, fractionProductRules, wholeAndFractionProductRules, fractionQuotientRules,
	fractionAndDecimalRules, percentageRules, signRules, powerRules, unaryRules, wrongOperationRules, placeValueSlipRules,
}

// Result is the answer that one variant of a misconception or slip gives to an Operation.
type Result struct {
	ID     item.MisconceptionID
	IsSlip bool
	// Weight is an estimate of the probability that a pupil gives Answer in this way.
	Weight float64
	Answer Number

	rule      *rule
	operation Operation
	// ignoresSigns is set if the rule ran on the magnitudes of operation, and Answer has the correct sign.
	ignoresSigns bool
}

// AppendResults appends the incorrect answer of each rule that fits o. The usual variant of a misconception precedes its
// others, and a slip is left out if it gives the answer of a misconception or an earlier slip. It allocates only to grow results.
func (o Operation) AppendResults(results []Result) []Result {
	start, exact := len(results), o.Evaluate()
	for _, isSlip := range [...]bool{false, true} {
		o.runRules(func(r *rule) bool { return r.isSlip == isSlip }, func(result Result) {
			for index := range results[start:] {
				if earlier := &results[start+index]; (isSlip || earlier.ID == result.ID) && earlier.Answer.HasSameValue(result.Answer) {
					return
				}
			}
			if !result.Answer.HasSameValue(exact) {
				results = append(results, result)
			}
		})
	}
	return results
}

// runRules calls yield with the result, correct or not, of each rule that isSelected accepts and that fits o.
func (o Operation) runRules(isSelected func(*rule) bool, yield func(Result)) {
	if !o.isSupported() || !o.Evaluate().isValid {
		return
	}
	result := Result{operation: o}
	for setIndex := range ruleSets {
		set := &ruleSets[setIndex]
		result.ignoresSigns = !set.isSigned && o.hasNegativeOperand()
		if result.ignoresSigns && !o.isMultiplicative() || !set.fits(result.getInput()) {
			continue
		}
		for index := range set.rules {
			r := &set.rules[index]
			if !isSelected(r) {
				continue
			}
			result.ID, result.IsSlip, result.Weight, result.rule = r.id, r.isSlip, r.weight, r
			if result.Answer = result.run(nil); result.Answer.isValid {
				yield(result)
			}
		}
	}
}

// getInput returns the operation that the rule reads.
func (r *Result) getInput() Operation {
	if r.ignoresSigns {
		return r.operation.withoutSigns()
	}
	return r.operation
}

// isNegated reports whether the rule's answer on the magnitudes needs a minus sign.
func (r *Result) isNegated() bool {
	return r.ignoresSigns && r.operation.Left.isNegative != r.operation.Right.isNegative
}

func (r *Result) run(w *recorder) (result Number) {
	input := r.getInput()
	if r.ignoresSigns {
		w.addLine("Without the signs: {}", input)
	}
	if r.rule.restate == nil {
		result = r.rule.procedure(input, w)
	} else if restated := r.rule.restate(input); restated.Op != answer.Leaf {
		w.addError("Work it out as {}", restated)
		w.setFeedback(r.rule.feedback)
		result = w.addStep(restated)
	}
	switch {
	case r.ignoresSigns && result.notation == answer.RemainderNotation:
		return Number{}
	case r.isNegated():
		return result.negate()
	}
	return result
}

// BuildWorking returns the lines that lead to r.Answer.
func (r Result) BuildWorking() Working {
	w := newRecorder(r.getInput())
	w.conclude(r.operation, r.run(w))
	w.markError(true)
	return w.working
}

// FormatFeedback returns the tutor's reply to r.Answer. It returns "" for a slip.
func (r Result) FormatFeedback() string {
	if r.IsSlip || r.rule == nil {
		return ""
	}
	w := newRecorder(r.getInput())
	r.run(w)
	return w.feedback
}

// Restate returns the operation that the pupil calculated instead, if the rule only misreads the operation.
func (r Result) Restate() (restated Operation, isRestated bool) {
	if r.rule == nil || r.rule.restate == nil {
		return Operation{}, false
	}
	if restated = r.rule.restate(r.getInput()); r.isNegated() {
		restated.Left = restated.Left.negate()
		return restated, restated.isMultiplicative()
	}
	return restated, true
}
