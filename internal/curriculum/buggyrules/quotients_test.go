package buggyrules

import "testing"

func TestShortDivisionFeedbackNamesTheColumn(t *testing.T) {
	for _, c := range []struct{ actual, expected string }{
		{formatPartialRemainderFeedback(68, 4, 0), "Sharing 6 tens among 4 leaves 2 tens over. Trade what is left for ones."},
		{formatPartialRemainderFeedback(456, 4, 0), "Sharing 5 tens among 4 leaves 1 ten over. Trade what is left for ones."},
		{formatPartialRemainderFeedback(8433, 9, 0), "Sharing 84 hundreds among 9 leaves 3 hundreds over. Trade what is left for tens."},
		{formatZeroQuotientFeedback(612, 6, 0), "There are too few tens to share among 6. That place still needs a digit in the answer."},
		{formatZeroQuotientFeedback(8032, 8, 0), "There are no hundreds to share among 8. That place still needs a digit in the answer."},
	} {
		if c.actual != c.expected {
			t.Errorf("feedback = %q, expected %q", c.actual, c.expected)
		}
	}
}
