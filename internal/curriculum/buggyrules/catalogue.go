// Package buggyrules is the catalogue of misconceptions about arithmetic and comparisons, each with its buggy rule: the
// procedure that a pupil who holds it follows. The rules work on any parsed expression.
package buggyrules

import (
	"maps"
	"slices"
	"sync"

	"foothold/internal/curriculum/item"
)

// MaxFamilySize is the maximum number of misconceptions in one network. Inference is exact, so each extra one doubles
// both the work per answer and what is stored per pupil.
const MaxFamilySize = 7

// The families, each one network. Trained tables are keyed by a family's members, so a new misconception starts a new
// family rather than joining a released one.
const (
	Decimals            item.Family = "decimals"
	DecimalNotation     item.Family = "decimal notation"
	DecimalOperations   item.Family = "decimal operations"
	FractionSize        item.Family = "fraction size"
	FractionOperations  item.Family = "fraction operations"
	MixedNumbers        item.Family = "mixed numbers"
	WholeAddition       item.Family = "adding and subtracting"
	WholeMultiplication item.Family = "multiplying"
	WholeDivision       item.Family = "dividing"
	Integers            item.Family = "integers"
	Expressions         item.Family = "order of operations"
	OperationChoice     item.Family = "choosing the operation"
	IndexNotation       item.Family = "index notation"
	Columns             item.Family = "columns without trading"
	ImprovisedFractions item.Family = "improvised fraction methods"
	FractionOfAmount    item.Family = "fractions with whole numbers"
)

// ListMisconceptions lists the catalogue, family by family. ReteachSteps and Examples are left empty.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(
		assignFamily(WholeAddition, listAdditionMisconceptions()),
		assignFamily(WholeMultiplication, listMultiplicationMisconceptions()),
		assignFamily(WholeDivision, listDivisionMisconceptions()),
		assignFamily(FractionSize, listFractionSizeMisconceptions()),
		assignFamily(FractionOperations, listFractionOperationMisconceptions()),
		assignFamily(MixedNumbers, listMixedNumberMisconceptions()),
		assignFamily(Decimals, listDecimalMisconceptions()),
		assignFamily(DecimalNotation, listDecimalNotationMisconceptions()),
		assignFamily(DecimalOperations, listDecimalOperationMisconceptions()),
		assignFamily(Integers, listIntegerMisconceptions()),
		assignFamily(Expressions, listExpressionMisconceptions()),
		assignFamily(OperationChoice, listOperationChoiceMisconceptions()),
		assignFamily(IndexNotation, listIndexNotationMisconceptions()),
		assignFamily(Columns, listColumnMisconceptions()),
		assignFamily(ImprovisedFractions, listImprovisedFractionMisconceptions()),
		assignFamily(FractionOfAmount, listFractionOfAmountMisconceptions()),
	)
}

func assignFamily(family item.Family, members []item.Misconception) []item.Misconception {
	for i := range members {
		members[i].Family = family
	}
	return members
}

func listCauses(causes ...item.Cause) []item.Cause { return causes }

// Misconceptions whose rules are here, because they fit bare expressions, and whose families are in topic packages,
// because their siblings do not.
const (
	CountsStartNumber  item.MisconceptionID = "counts-on-from-the-start-number"
	JumpsTensAsOnes    item.MisconceptionID = "jumps-tens-as-ones"
	SwapsDoubleAndHalf item.MisconceptionID = "swaps-double-and-half"
	DropsEmptyPlace    item.MisconceptionID = "drops-the-empty-place"
	WritesAsHeard      item.MisconceptionID = "writes-numbers-as-heard"
	AdjustsWrongWay    item.MisconceptionID = "adjusts-the-wrong-way"

	AddsTheFactors       item.MisconceptionID = "adds-instead-of-multiplying"
	SubtractsOnce        item.MisconceptionID = "subtracts-instead-of-dividing"
	CountsZerosOnce      item.MisconceptionID = "miscounts-the-zeros"
	StopsDividingEarly   item.MisconceptionID = "remainder-too-large"
	AlwaysDropsRemainder item.MisconceptionID = "always-drops-the-remainder"

	StopsAtOnePart       item.MisconceptionID = "stops-at-one-part"
	PercentAsAmount      item.MisconceptionID = "percent-as-amount"
	SwapsPointForSign    item.MisconceptionID = "swaps-point-for-percent"
	PercentAsDenominator item.MisconceptionID = "percent-as-denominator"

	RootIsHalf            item.MisconceptionID = "square-root-is-half"
	NegativesStayNegative item.MisconceptionID = "negative-times-negative-is-negative"
	TakesSignOfLarger     item.MisconceptionID = "product-takes-sign-of-larger"
	SquaresTheSign        item.MisconceptionID = "squares-a-sign-outside-brackets"
	MultipliesIndices     item.MisconceptionID = "multiplies-indices-in-a-product"
	CombinesBases         item.MisconceptionID = "multiplies-the-bases-too"
	AddsOuterIndex        item.MisconceptionID = "adds-indices-in-power-of-power"
	ZeroIndexGivesZero    item.MisconceptionID = "zero-index-gives-zero"
)

var getNames = sync.OnceValue(func() map[item.MisconceptionID]string {
	names := map[item.MisconceptionID]string{
		CountsStartNumber:     "Counts the starting number",
		JumpsTensAsOnes:       "Adds or takes tens as if they were ones",
		SwapsDoubleAndHalf:    "Mixes up double and half",
		DropsEmptyPlace:       "Leaves out an empty place",
		WritesAsHeard:         "Writes a number just as it sounds",
		AdjustsWrongWay:       "Rounds, then fixes it up the wrong way",
		AddsTheFactors:        "Adds instead of multiplying",
		SubtractsOnce:         "Subtracts instead of dividing",
		CountsZerosOnce:       "Matches the zeros in the question",
		StopsDividingEarly:    "Leaves a remainder that is too large",
		AlwaysDropsRemainder:  "Always ignores the remainder",
		StopsAtOnePart:        "Finds only one part of an amount",
		PercentAsAmount:       "Treats a percentage as a plain amount",
		SwapsPointForSign:     "Swaps the point for a % sign",
		PercentAsDenominator:  "Divides by the percentage",
		RootIsHalf:            "Halves to find a square root",
		NegativesStayNegative: "Keeps a product of negatives negative",
		TakesSignOfLarger:     "Gives a product the sign of the larger number",
		SquaresTheSign:        "Squares a minus sign that has no brackets",
		MultipliesIndices:     "Multiplies or divides the indices",
		CombinesBases:         "Multiplies or divides the bases too",
		AddsOuterIndex:        "Adds the indices in a power of a power",
		ZeroIndexGivesZero:    "Takes a zero index to give zero",
	}
	for _, m := range ListMisconceptions() {
		names[m.ID] = m.Name
	}
	for _, slip := range slips {
		names[slip.ID] = slip.Name
	}
	return names
})

// GetName returns the teacher's name for a misconception that has a rule in this package, or for a slip. It returns ""
// for any other id.
func GetName(id item.MisconceptionID) string { return getNames()[id] }

// ListRuleIDs returns, in order, every id that GetName has a name for.
func ListRuleIDs() []item.MisconceptionID { return slices.Sorted(maps.Keys(getNames())) }
