package item

import (
	"strings"
	"testing"
)

func TestOptionsThatReferToOthersAreLabelledAndKeepTheirOrder(t *testing.T) {
	for _, test := range []struct {
		options, expected string
		hasFixedOrder     bool
	}{
		{"1/2|2/4|A and B", "A. 1/2|B. 2/4|C. A and B", true},
		{"2|3|4|both a and c", "a. 2|b. 3|c. 4|d. both a and c", true},
		{"2|3|Neither (A) nor (B).|B only", "A. 2|B. 3|C. Neither (A) nor (B).|D. B only", true},
		{"2|3|4|A, B & C are correct", "A. 2|B. 3|C. 4|D. A, B & C are correct", true},
		{"6|8|Options 1 and 2", "(1) 6|(2) 8|(3) Options 1 and 2", true},
		{"2|3|All of the above.", "", true},
		{"2|3|None of these is right", "", true},
		{"2|3|5|The first two", "", true},
		{"True|False", "", true},
		{"a) 2|b) 3|a and b", "", true},
		{"A|B|A and B", "", false},
		{"a and b|b and c|a and c", "", false},
		{"3 and 4|5 and 6|1 and 2", "", false},
		{"2|3|a + b", "", false},
		{"3 below zero|a half|12", "", false},
	} {
		body := ItemBody{Kind: KindChoice, Options: strings.Split(test.options, "|")}
		if test.expected == "" {
			test.expected = test.options
		}
		if actual := strings.Join(body.FormatOptions(), "|"); actual != test.expected || body.HasFixedOrder() != test.hasFixedOrder {
			t.Errorf("%s: FormatOptions = %q, HasFixedOrder = %t; expected %q, %t", test.options, actual, body.HasFixedOrder(), test.expected, test.hasFixedOrder)
		}
	}
}
