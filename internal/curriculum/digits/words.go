package digits

import (
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/english"
)

// FormatWords returns n, which must not be negative, in Australian English: "three hundred and five".
func FormatWords(n int) string {
	switch {
	case n < 20:
		return strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen " +
			"fourteen fifteen sixteen seventeen eighteen nineteen")[n]
	case n < 100:
		tens := strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")[n/10-2]
		if n%10 == 0 {
			return tens
		}
		return tens + "-" + FormatWords(n%10)
	}
	power := max(2, (Count(n)-1)/3*3)
	start, rest := FormatWords(n/generator.Pow10(power))+" "+english.FormatPlaceName(power), n%generator.Pow10(power)
	switch {
	case rest == 0:
		return start
	case rest < 100:
		return start + " and " + FormatWords(rest)
	}
	return start + ", " + FormatWords(rest)
}
