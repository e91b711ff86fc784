package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
)

var (
	footerFirstWords = strings.Fields("totals subtotal averages printed generated exported downloaded confidential copyright")
	// countWords may be given names, so they start a label only if a number or another word of a label follows.
	countWords = strings.Fields("total count average")
	// A label has only these words, and at least one from labelWords: neutralWords include real names.
	labelWords = strings.Fields(`points possible score scores total totals average averages avg mean median deviation maximum minimum highest lowest
		range weight weighting date students pupils records rows boys girls males females staff teachers leavers report summary answer answers out muted
		count roll enrolled enrolment enrollment children learners present absent`)
	neutralWords = strings.Fields("max min mark marks class overall group grand grade year standard due key number no of in on for the end all available student correct")

	// footerPattern matches a school's name, a dated line and a footnote.
	footerPattern = regexp.MustCompile(`(?i)\b(primary|public|state|elementary|middle|high|junior) (school|college|academy)\b|^as (at|of) \S*\d|\bdenotes\b`)
	// givenNamePattern matches the neutralWords that are given names, in the position of one.
	givenNamePattern = regexp.MustCompile(`(?i)^(max|mark|min) |, (max|mark|min)$`)
)

// IsLabel reports whether the text of a name cell is a label, such as "Points Possible",
// "Class average" or "Teacher: Ms Quill".
func IsLabel(name string) bool {
	words := slices.Collect(iterateWords(name))
	if strings.HasPrefix(name, "# ") || strings.HasPrefix(name, "```") || strings.Contains(name+" ", ": ") {
		return true
	}
	switch {
	case len(words) == 0:
		return false
	case slices.Contains(footerFirstWords, words[0]), footerPattern.MatchString(name):
		return true
	case slices.Contains(countWords, words[0]):
		rest := strings.Join(words[1:], " ")
		return rest == "" || strings.ContainsAny(name, "0123456789") || HasWord(rest, labelWords...) || HasWord(rest, neutralWords...)
	case givenNamePattern.MatchString(name):
		return len(words) > 1 && HasWord(name, "marks", "points", "score", "possible", "total") && HasOnlyWords(name, labelWords, neutralWords)
	}
	return HasWord(name, labelWords...) && HasOnlyWords(name, labelWords, neutralWords)
}

// HasLabelWord reports whether text has a word that is typical of a label, such as "total" or "students".
func HasLabelWord(text string) bool { return HasWord(text, labelWords...) }
