package equations

import "foothold/internal/curriculum/item"

// Misconceptions about inverse operations and solving equations.
const (
	RepeatsOperation     item.MisconceptionID = "repeats-operation-to-undo"
	DividesInAnyOrder    item.MisconceptionID = "fact-family-divides-in-any-order"
	SubtractsCoefficient item.MisconceptionID = "subtracts-coefficient-to-solve"
	UndoesInWrongOrder   item.MisconceptionID = "undoes-steps-in-wrong-order"
	ChangesOneSide       item.MisconceptionID = "changes-one-side-of-equation"
)

// Misconceptions about inequalities.
const (
	KeepsInequalitySign      item.MisconceptionID = "keeps-inequality-sign-for-negative"
	ReadsInequalityBackwards item.MisconceptionID = "reads-inequality-backwards"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineRepeatsOperation(), defineDividesInAnyOrder(), defineSubtractsCoefficient(), defineUndoesInWrongOrder(), defineChangesOneSide(),
		defineKeepsInequalitySign(), defineReadsInequalityBackwards(),
	}
}
