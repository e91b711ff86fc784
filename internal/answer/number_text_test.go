package answer

import "testing"

func TestNumbersAreScaledAndTypeset(t *testing.T) {
	for _, test := range []struct{ actual, expected string }{
		{FormatScaled(350, 2), "3.5"}, {FormatScaled(-35, -1), "-350"}, {FormatScaled(1, 20), "0.00000000000000000001"},
		{FormatUnreduced(0, 2, 0), "2/0"}, {FormatUnreduced(1, 6, 8), "1 6/8"}, {FormatUnreduced(3, 0, 8), "3"},
		{Typeset("9999"), "9999"}, {Typeset("-12345.6789"), "−12\u00a0345.6789"}, {Typeset("12345/10000"), "12345/10000"},
	} {
		if test.actual != test.expected {
			t.Errorf("formatted %q, expected %q", test.actual, test.expected)
		}
	}
}
