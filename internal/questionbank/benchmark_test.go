package questionbank

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkReadQuestions(b *testing.B) {
	for _, format := range []struct{ name, header, question string }{
		{"sheet", "Question,A,B,C,Answer\n", "What is double %d?,%d,none,some,A\n"},
		{"Aiken", "", "What is double %d?\nA. %d\nB. none\nC. some\nANSWER: A\n\n"},
		{"GIFT with HTML and TeX", "", `[html]<p>What is \(\frac\{4\}\{2\} \times %d\)?</p>{=%d ~none ~some#No.}` + "\n\n"},
	} {
		var file strings.Builder
		file.WriteString(format.header)
		for index := range maxBankQuestions {
			fmt.Fprintf(&file, format.question, index, 2*index)
		}
		b.Run(format.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(strings.NewReader(file.String())); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
