package algebra

import "foothold/internal/curriculum/item"

// Misconceptions about what letters mean, and about writing with them.
const (
	LetterAsObject           item.MisconceptionID = "letter-as-object"
	LetterAsAlphabetPosition item.MisconceptionID = "letter-as-alphabet-position"
	WritesInWordOrder        item.MisconceptionID = "writes-algebra-in-word-order"
	OmitsBrackets            item.MisconceptionID = "omits-brackets-in-algebra"
)

// Misconceptions about substitution.
const (
	SubstitutesAsDigit      item.MisconceptionID = "substitutes-as-digit"
	ReadsProductAsSum       item.MisconceptionID = "reads-hidden-times-as-plus"
	ConfusesDoubleAndSquare item.MisconceptionID = "confuses-doubling-and-squaring-a-letter"
	AssumesProportion       item.MisconceptionID = "assumes-formula-is-proportional"
)

// Misconceptions about simplifying, expanding and factorising.
const (
	JoinsUnlikeTerms        item.MisconceptionID = "joins-unlike-terms"
	IgnoresSignOfTerm       item.MisconceptionID = "ignores-sign-of-term"
	AddsCoefficients        item.MisconceptionID = "adds-coefficients-in-product"
	MultipliesFirstTermOnly item.MisconceptionID = "multiplies-first-term-only"
	KeepsSignInBrackets     item.MisconceptionID = "negative-factor-keeps-sign"
	StopsAtAnyCommonFactor  item.MisconceptionID = "stops-at-any-common-factor"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineLetterAsObject(), defineLetterAsAlphabetPosition(), defineWritesInWordOrder(), defineOmitsBrackets(),
		defineSubstitutesAsDigit(), defineReadsProductAsSum(), defineConfusesDoubleAndSquare(), defineAssumesProportion(),
		defineJoinsUnlikeTerms(), defineIgnoresSignOfTerm(), defineAddsCoefficients(),
		defineMultipliesFirstTermOnly(), defineKeepsSignInBrackets(), defineStopsAtAnyCommonFactor(),
	}
}
