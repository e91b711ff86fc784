package symbolic

import (
	"math/big"
	"strings"
)

var separatorRemover = strings.NewReplacer(",", "", " ", "", "\u00a0", "")

// Evaluate returns the exact value of n when each letter has the value that getValue returns for its lower case. It
// shares no arithmetic with Normalize, so each can test the other. It returns nil for a Blank, a division by zero, or
// an exponent above MaxDegree. Nested powers are not bounded, so call it on untrusted input only after Normalize.
func (n *Node) Evaluate(getValue func(letter string) *big.Rat) *big.Rat {
	switch n.Kind {
	case Number:
		value, _ := new(big.Rat).SetString(separatorRemover.Replace(n.Text))
		return value
	case Letter:
		return getValue(strings.ToLower(n.Text))
	case Blank:
		return nil
	}
	left := n.Left.Evaluate(getValue)
	switch {
	case left == nil || n.Kind == Bracket:
		return left
	case n.Kind == Negation:
		return new(big.Rat).Neg(left)
	}
	if right := n.Right.Evaluate(getValue); right != nil {
		return applyOperation(n.Kind, left, right)
	}
	return nil
}

func applyOperation(kind Kind, left, right *big.Rat) *big.Rat {
	switch kind {
	case Addition, MixedNumber:
		return new(big.Rat).Add(left, right)
	case Subtraction:
		return new(big.Rat).Sub(left, right)
	case Multiplication, Juxtaposition:
		return new(big.Rat).Mul(left, right)
	case Power:
		count := new(big.Int).Abs(right.Num())
		if count.Cmp(big.NewInt(MaxDegree)) > 0 {
			return nil
		}
		power := new(big.Rat).SetFrac(new(big.Int).Exp(left.Num(), count, nil), new(big.Int).Exp(left.Denom(), count, nil))
		if right.Sign() < 0 {
			return applyOperation(Division, big.NewRat(1, 1), power)
		}
		return power
	default:
		if right.Sign() == 0 {
			return nil
		}
		return new(big.Rat).Quo(left, right)
	}
}
