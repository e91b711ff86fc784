package explanation

import (
	"strings"
	"testing"
)

// BenchmarkExplain times a whole search and one answer, with nothing cached.
func BenchmarkExplain(b *testing.B) {
	for _, test := range []struct{ name, expression, submitted string }{
		{"whole", "4027 - 1868", "3851"},
		{"fraction", "2/3 ÷ 4/7", "8/24"},
		{"mixed", "3 1/6 - 1 3/4", "2 5/12"},
		{"decimal", "47.36 × 8.92", "4214.512"},
		{"nine digits", "987654.321 × 1234.56789", "121932631112"},
		{"two operations", "3.75 + 12.6 × 0.48", "7.748"},
		{"two fraction operations", "5/6 - 2/3 × 3/8", "3/25"},
		{"three operations", "1/2 + 2/3 × 3/4 - 1/5", "7/20"},
		{"three decimal operations", "24.56 - 7.25 × 1.38 + 12.6", "27.256"},
		{"four operations", "(24.56 - 7.25) × 3.8 ÷ 0.4 + 15.57", "123.45"},
		{"five operations", "(24.5 - 7.25 + 3.8) × 12.6 ÷ 0.4 - 15.5", "123.45"},
		{"five fraction operations", "(5/6 - 1/4 + 2/3) × 3/5 ÷ 2/7 - 1/8", "17/24"},
		{"twelve operations", "(1 + 2) × 3 - 4 + 5 × 6 - 7 + 8 ÷ 2 × 9 - 1 + 2 × 3", "123"},
		{"longest", strings.Repeat("1+2*3-4*", 24) + "5", "123"},
	} {
		expression := parseExpression(b, test.expression)
		b.Run(test.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Explain(expression, test.submitted)
			}
		})
	}
}
