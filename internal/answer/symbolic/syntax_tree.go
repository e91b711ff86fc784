// Package symbolic parses algebraic expressions, equations and inequalities. It compares them by an exact normal form,
// judges their written form separately, and finds them in prose.
package symbolic

// Limits on what Parse and Node.Normalize accept.
const (
	// MaxLength is the maximum length of a statement, in bytes.
	MaxLength = 200
	// MaxNesting is the maximum depth of brackets and signs.
	MaxNesting = 12
	// MaxDegree bounds the sum of the absolute exponents of a term, and any written exponent.
	MaxDegree = 24
	// MaxTermCount bounds the terms of every intermediate polynomial.
	MaxTermCount = 40
	// MaxMagnitude bounds every numerator and denominator, so that a sum of two products fits in an int64.
	MaxMagnitude = 2_000_000_000
)

// Error is a reason why text has no syntax tree or no normal form. It is written for a pupil to read.
type Error string

// Error implements error.
func (e Error) Error() string { return string(e) }

// The errors. None has an example, which could equal the key.
const (
	ErrTooLong           Error = "That is too long for me to read. Type just your answer."
	ErrTooComplex        Error = "That is too big for me to work out. Check your numbers and powers."
	ErrSyntax            Error = "I can't read that. Use numbers and letters, with a term on each side of every sign."
	ErrUnmatchedBracket  Error = "Check your brackets. Each one that opens must close."
	ErrNumberAfterLetter Error = "Write a number in front of its letter. For a power, use ² or ^."
	ErrDivisionByZero    Error = "That divides by zero."
)

// Kind identifies the construct of a Node.
type Kind int

// Number, Letter and Blank are leaves. Bracket and Negation have only a Left, and the other kinds also have a Right.
const (
	Number Kind = iota
	Letter
	// Blank is a □ in a question. It can be rendered, but has no value.
	Blank
	Bracket
	Negation
	Addition
	Subtraction
	// Multiplication is written with a sign, and Juxtaposition without one.
	Multiplication
	Juxtaposition
	// Division is written with ÷, and Fraction with a slash.
	Division
	Fraction
	// MixedNumber is a Number and a Fraction.
	MixedNumber
	// Power has an integer exponent: a Number, or the Negation of one.
	Power
)

// Node is an expression as it was written.
type Node struct {
	Kind Kind
	// Text is the digits of a Number, the letter of a Letter, and the sign of any other kind that has one.
	Text        string
	Left, Right *Node
}

// Sign is the relation between two sides of a Statement.
type Sign string

// The signs.
const (
	Equal   Sign = "="
	Less    Sign = "<"
	Greater Sign = ">"
	AtMost  Sign = "≤"
	AtLeast Sign = "≥"
)

// Reverse returns the sign that holds when the sides are swapped or negated.
func (s Sign) Reverse() Sign {
	switch s {
	case Less:
		return Greater
	case Greater:
		return Less
	case AtMost:
		return AtLeast
	case AtLeast:
		return AtMost
	default:
		return s
	}
}

// IsInclusive reports whether s holds between equal values.
func (s Sign) IsInclusive() bool { return s != Less && s != Greater }

// IsSatisfiedBy reports whether s holds between two values whose comparison, as by cmp.Compare, gives order.
func (s Sign) IsSatisfiedBy(order int) bool {
	return order == 0 && s.IsInclusive() || order < 0 && (s == Less || s == AtMost) || order > 0 && (s == Greater || s == AtLeast)
}

// Statement is one expression, or a chain of them with one of Signs between each two Sides.
type Statement struct {
	Sides []*Node
	Signs []Sign
}

// ListLetters returns the distinct letters of s in lower case and alphabetical order.
func (s Statement) ListLetters() string {
	var set letterSet
	for _, side := range s.Sides {
		set |= side.collectLetters()
	}
	return set.String()
}

// letterSet has one bit for each letter of the alphabet.
type letterSet uint32

const letterCount = 26

// getLetterIndex ignores case, because a tablet's keyboard capitalises the first letter that a pupil types.
func getLetterIndex(letter byte) int { return int(letter|0x20) - 'a' }

func (s letterSet) String() (letters string) {
	for index := range letterCount {
		if s&(1<<index) != 0 {
			letters += string(rune('a' + index))
		}
	}
	return letters
}

func (n *Node) collectLetters() letterSet {
	switch {
	case n == nil:
		return 0
	case n.Kind == Letter:
		return 1 << getLetterIndex(n.Text[0])
	}
	return n.Left.collectLetters() | n.Right.collectLetters()
}
