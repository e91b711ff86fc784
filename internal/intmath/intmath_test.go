package intmath

import "testing"

func TestGCDIgnoresSignsAndZero(t *testing.T) {
	for _, test := range []struct{ a, b, expected int }{{12, 18, 6}, {-12, 18, 6}, {12, -18, 6}, {0, -7, 7}, {7, 0, 7}, {9, 4, 1}, {0, 0, 0}} {
		if actual := GCD(test.a, test.b); actual != test.expected {
			t.Errorf("GCD(%d, %d) = %d, expected %d", test.a, test.b, actual, test.expected)
		}
	}
}
