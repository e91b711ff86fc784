// Package intmath has the integer functions that the standard library lacks.
package intmath

// Abs returns the magnitude of n.
func Abs[Integer ~int | ~int8 | ~int64](n Integer) Integer { return max(n, -n) }

// GCD returns the highest common factor of a and b. It is never negative.
func GCD[Integer ~int | ~int64](a, b Integer) Integer {
	for b != 0 {
		a, b = b, a%b
	}
	return Abs(a)
}
