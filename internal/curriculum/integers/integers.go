// Package integers holds the skills for negative numbers and coordinates.
package integers

import (
	"strings"

	"foothold/internal/curriculum/item"
)

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineIntegersOnLine(), defineCompareIntegers(), defineCoordinates(), defineAddIntegers(), defineSubtractIntegers(), defineNegativeRationals()}
}

// describeDirection returns the direction of n from zero on a number line.
func describeDirection(n int) string {
	if n < 0 {
		return "left"
	}
	return "right"
}

// hasNonNegativeKey reports whether q can be answered without writing or choosing a negative number.
func hasNonNegativeKey(q item.Question) bool { return !strings.HasPrefix(q.Key, "−") }

// formatDirectionBlank returns the blank of a solution line whose correct option is the direction of n from zero.
func formatDirectionBlank(n int) string {
	return "{" + describeDirection(n) + "|" + describeDirection(-n) + "}"
}
