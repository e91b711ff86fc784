package explanation

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
)

// The bound of the search.
const (
	// MaxCauseCount is the most causes in one explanation: two misconceptions, or one and a slip.
	MaxCauseCount = 2
	// MaxOperationCount is the most operations in an expression whose steps are searched.
	MaxOperationCount = len(enumerators) - 1
	// MaxMisreadOperationCount is the most operations in an expression that gets the rules about their order. A longer
	// one has no explanations.
	MaxMisreadOperationCount = 12
	// MaxCandidateCount is the most incorrect derivations that are kept for a whole expression.
	MaxCandidateCount = 300
	// MaxSlipBaseCount is how many of those with one misconception are tried with a slip in their last step.
	MaxSlipBaseCount = 20
)

// enumerator lists the derivations of an expression. The zero value lists only the correct one.
type enumerator struct {
	// beamWidth is the most incorrect derivations that an operation passes on.
	beamWidth int
	// expansionCount is how many of the derivations that an operation receives are tried with every rule again.
	expansionCount int
	// searchesMisreading is set if the first misreading that changes the value is tried with every rule.
	searchesMisreading bool
	// minOdds are the lowest prior odds of a derivation that is kept.
	minOdds float64
	// composesStages is set if two rules may meet within one operation.
	composesStages bool
}

// enumerators has the enumerator for each number of operations. None runs the rules more than 10 times.
var enumerators = [...]enumerator{
	1: {beamWidth: 1, minOdds: 1e-5, composesStages: true},
	2: {beamWidth: 32, expansionCount: 4, searchesMisreading: true, minOdds: 2e-4},
	3: {beamWidth: 20, expansionCount: 2, searchesMisreading: true, minOdds: 1e-3},
	4: {beamWidth: 16, expansionCount: 1, minOdds: 2e-3},
	5: {beamWidth: 12, expansionCount: 1, minOdds: 4e-3},
}

// derivationSet is the derivations of one subexpression.
type derivationSet struct {
	correct *derivation
	// incorrect is sorted by descending odds.
	incorrect []*derivation
}

// enumerateDerivations returns the derivations of expression. Its correct one is nil if it has no value or overflows.
func enumerateDerivations(expression answer.Expression) derivationSet {
	operationCount := countOperations(&expression)
	var n enumerator
	if operationCount <= MaxOperationCount {
		n = enumerators[operationCount]
	}
	set := n.deriveExpression(&expression, MaxCandidateCount)
	if set.correct == nil || operationCount > MaxMisreadOperationCount {
		return set
	}
	for _, m := range buggyrules.ListMisreadings(expression) {
		regrouped := enumerator{}.deriveExpression(&m.Expression, 0)
		// A misreading that leaves the value unchanged would only repeat the other derivations with one more cause.
		if regrouped.correct == nil || regrouped.correct.result.HasSameValue(set.correct.result) {
			continue
		}
		if n.searchesMisreading {
			n.searchesMisreading = false
			regrouped = enumerator{beamWidth: n.beamWidth / 2, minOdds: n.minOdds / m.Weight}.deriveExpression(&m.Expression, n.beamWidth)
		}
		causes := newCauseSet(getRuleCauses()[m.ID], m.Weight)
		for _, d := range append(regrouped.incorrect, regrouped.correct) {
			misreadStart := *d
			misreadStart.causes, misreadStart.misreading = causes, &m
			set.incorrect = appendValid(set.incorrect, misreadStart.withStep(d.step, n.minOdds))
		}
	}
	return set
}

func countOperations(e *answer.Expression) int {
	if e == nil || e.Op == answer.Leaf {
		return 0
	}
	return 1 + countOperations(e.Left) + countOperations(e.Right)
}

// deriveExpression returns the derivations of e, with up to limit incorrect ones. e is nil for the right of a unary operation.
func (n enumerator) deriveExpression(e *answer.Expression, limit int) derivationSet {
	if e == nil {
		return derivationSet{}
	}
	if e.Op == answer.Leaf {
		return n.deriveLeaf(buggyrules.NewNumber(e.Number))
	}
	left, right := n.deriveExpression(e.Left, n.beamWidth), n.deriveExpression(e.Right, n.beamWidth)
	if left.correct == nil || right.correct == nil && e.Right != nil {
		return derivationSet{}
	}
	correct := combineOperands(e.Op, left.correct, right.correct, 0)
	if correct == nil || n.beamWidth == 0 {
		return derivationSet{correct: correct}
	}
	incorrect := n.propagateErrors(e.Op, left, right)
	expansionCount := 0
	for _, d := range incorrect {
		// A slip followed by a rule is improbable, and would use the budget of two rules.
		if expansionCount < n.expansionCount && !d.causes.hasSlip() {
			incorrect = n.appendSteps(incorrect, d, listRuleSteps(d.operation()))
			expansionCount++
		}
	}
	steps := listRuleSteps(correct.operation())
	if n.composesStages {
		steps = appendStagedSteps(steps, correct.operation())
	}
	incorrect = n.appendSteps(incorrect, correct, steps)
	for variant := range listFactSlips(correct) {
		incorrect = appendValid(incorrect, correct.withSlip(variant, n.minOdds))
	}
	return derivationSet{correct, keepMostProbable(incorrect, limit)}
}

// deriveLeaf returns number, and the ways of miscopying it.
func (n enumerator) deriveLeaf(number buggyrules.Number) derivationSet {
	if !hasValue(number) {
		return derivationSet{}
	}
	set := derivationSet{correct: &derivation{result: number, odds: 1}}
	if n.composesStages {
		yieldSwappedDigits(number, func(variant slipVariant) bool {
			variant.odds *= miscopiedOperandShare
			set.incorrect = appendValid(set.incorrect, set.correct.withSlip(variant, n.minOdds))
			return true
		})
	}
	return set
}

// propagateErrors returns the derivations that apply op correctly to an incorrect operand, most probable first.
func (n enumerator) propagateErrors(op answer.Op, left, right derivationSet) []*derivation {
	var derivations []*derivation
	for index, a := range left.incorrect {
		derivations = appendValid(derivations, combineOperands(op, a, right.correct, n.minOdds))
		// Both lists are sorted, so this keeps the most probable pairs.
		for _, b := range right.incorrect[:min(len(right.incorrect), n.beamWidth/(index+1))] {
			derivations = appendValid(derivations, combineOperands(op, a, b, n.minOdds))
		}
	}
	for _, b := range right.incorrect {
		derivations = appendValid(derivations, combineOperands(op, left.correct, b, n.minOdds))
	}
	return keepMostProbable(derivations, len(derivations))
}

// appendSteps appends to derivations base with each of steps in place of its last step, which must be correct.
func (n enumerator) appendSteps(derivations []*derivation, base *derivation, steps []step) []*derivation {
	for _, s := range steps {
		derivations = appendValid(derivations, base.withStep(s, n.minOdds))
	}
	return derivations
}

// listRuleSteps returns a step for each incorrect answer that a single rule gives to o.
func listRuleSteps(o buggyrules.Operation) []step {
	results := o.AppendResults(make([]buggyrules.Result, 0, 16))
	steps := make([]step, len(results))
	for index := range results {
		result := &results[index]
		c := getRuleCauses()[result.ID]
		steps[index] = step{
			result: result.Answer, causes: newCauseSet(c, result.Weight),
			listLines: func() []Line { return convertWorking(result.BuildWorking(), c) },
		}
		if restated, ok := result.Restate(); ok {
			steps[index].restated = new(restated)
		}
	}
	return steps
}
