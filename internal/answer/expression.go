package answer

import (
	"errors"
	"math/big"
	"strings"
)

// Op is the operator of an Expression.
type Op int

// A Leaf is one number. Negate and Root have only a Left; the others have a Left and a Right.
const (
	Leaf Op = iota
	Add
	Subtract
	Multiply
	Divide
	Power
	Negate
	Root
)

// String is the operation's sign.
func (op Op) String() string {
	return [...]string{"", "+", "−", "×", "÷", "^", "−", "√"}[op]
}

// Expression is an arithmetic syntax tree whose leaves keep their notation.
type Expression struct {
	Op          Op
	Left, Right *Expression
	// Number is a Leaf's value. A negative number is one Leaf.
	Number Value
	// IsBracketed is set if the source text has brackets around this node.
	IsBracketed bool
}

// maxBits bounds the size of a power, so that "9^9^9" is rejected before it is computed.
const maxBits = 2048

var (
	errDivisionByZero  = errors.New("it divides by zero")
	errNotSingleNumber = errors.New("it is not a single number")
	errInvalidExponent = errors.New("a power must be a whole number, and not too large")
	errInexactRoot     = errors.New("the square root is not exact")
)

// Evaluate returns the expression's exact value.
func (e Expression) Evaluate() (*big.Rat, error) {
	if e.Op == Leaf {
		return e.Number.evaluate()
	}
	left, err := e.Left.Evaluate()
	switch {
	case err != nil:
		return nil, err
	case e.Op == Negate:
		return left.Neg(left), nil
	case e.Op == Root:
		return computeSquareRoot(left)
	}
	right, err := e.Right.Evaluate()
	if err != nil {
		return nil, err
	}
	return e.Op.Apply(left, right)
}

func (v Value) evaluate() (*big.Rat, error) {
	switch {
	case v.rat != nil:
		return v.Rat(), nil
	case v.denominator != nil:
		return nil, errDivisionByZero
	}
	return nil, errNotSingleNumber
}

// Apply computes a binary operation.
func (op Op) Apply(left, right *big.Rat) (*big.Rat, error) {
	switch op {
	case Add:
		return new(big.Rat).Add(left, right), nil
	case Subtract:
		return new(big.Rat).Sub(left, right), nil
	case Multiply:
		return new(big.Rat).Mul(left, right), nil
	case Divide:
		if right.Sign() == 0 {
			return nil, errDivisionByZero
		}
		return new(big.Rat).Quo(left, right), nil
	case Power:
		return computePower(left, right)
	default:
		return nil, errNotSingleNumber
	}
}

func computePower(base, exponent *big.Rat) (*big.Rat, error) {
	absoluteExponent := new(big.Int).Abs(exponent.Num())
	bitCount := int64(max(base.Num().BitLen(), base.Denom().BitLen()))
	if !exponent.IsInt() || absoluteExponent.Cmp(big.NewInt(maxBits/bitCount)) > 0 {
		return nil, errInvalidExponent
	}
	result := new(big.Rat).SetFrac(new(big.Int).Exp(base.Num(), absoluteExponent, nil), new(big.Int).Exp(base.Denom(), absoluteExponent, nil))
	if exponent.Sign() < 0 {
		return Divide.Apply(big.NewRat(1, 1), result)
	}
	return result, nil
}

func computeSquareRoot(square *big.Rat) (*big.Rat, error) {
	if square.Sign() < 0 {
		return nil, errInexactRoot
	}
	root := new(big.Rat).SetFrac(new(big.Int).Sqrt(square.Num()), new(big.Int).Sqrt(square.Denom()))
	if !areEqualRats(new(big.Rat).Mul(root, root), square) {
		return nil, errInexactRoot
	}
	return root, nil
}

// String formats the expression as a textbook would: "3/5 + 1/4", "2 × (−3)", "5²". ParseExpression accepts the result.
func (e Expression) String() string {
	if e.IsBracketed {
		e.IsBracketed = false
		return "(" + e.String() + ")"
	}
	switch e.Op {
	case Leaf:
		return strings.ReplaceAll(e.Number.String(), "-", "−")
	case Negate, Root:
		return e.Op.String() + e.Left.formatOperand(Power.precedence())
	case Power:
		base, exponent := e.Left.formatOperand(Leaf.precedence()), e.Right.formatOperand(Leaf.precedence())
		if getLeadingDigits(exponent) == exponent {
			return base + FormatSuperscript(exponent)
		}
		return base + "^" + exponent
	default:
		precedence := e.Op.precedence()
		right := e.Right.formatOperand(precedence + 1)
		if strings.HasPrefix(right, "−") {
			right = "(" + right + ")"
		}
		return e.Left.formatOperand(precedence) + " " + e.Op.String() + " " + right
	}
}

func (op Op) precedence() int {
	return [...]int{Leaf: 5, Add: 1, Subtract: 1, Multiply: 2, Divide: 2, Negate: 3, Power: 4, Root: 4}[op]
}

// formatOperand formats e, in brackets if its precedence is below minPrecedence.
func (e Expression) formatOperand(minPrecedence int) string {
	precedence := e.Op.precedence()
	if e.Op == Leaf && (e.Number.isNegative || e.Number.denominator != nil) {
		precedence = Negate.precedence()
	}
	e.IsBracketed = e.IsBracketed || precedence < minPrecedence
	return e.String()
}
