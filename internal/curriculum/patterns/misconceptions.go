package patterns

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// Misconceptions about continuing a pattern.
const (
	ContinuesByOnes item.MisconceptionID = "pattern-continues-by-ones"
	AlwaysGoesUp    item.MisconceptionID = "pattern-always-goes-up"
	FirstTermAsStep item.MisconceptionID = "first-term-taken-as-step"
)

// Misconceptions about the rule that links a position to its term.
const (
	ScalesFirstTerm      item.MisconceptionID = "pattern-scales-first-term"
	OmitsConstant        item.MisconceptionID = "pattern-rule-omits-constant"
	AddsStepForEveryTerm item.MisconceptionID = "adds-a-step-for-every-term"
	StepAsRule           item.MisconceptionID = "step-offered-as-general-rule"
)

// Misconceptions about function machines.
const (
	RuleFromOnePair      item.MisconceptionID = "machine-rule-from-one-pair"
	RunsOutputForwards   item.MisconceptionID = "runs-machine-output-forwards"
	UndoesFirstStepFirst item.MisconceptionID = "undoes-first-machine-step-first"
)

// Misconceptions about related sums and differences.
const (
	SubtractsInAnyOrder item.MisconceptionID = "fact-family-subtracts-in-any-order"
	CompensatesWrongWay item.MisconceptionID = "balances-by-changing-the-wrong-way"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listStepMisconceptions(), listRuleMisconceptions(), listMachineMisconceptions(), listRelationMisconceptions())
}
