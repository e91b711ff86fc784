// Package addsubtract holds the skills for adding and subtracting whole numbers, and for their patterns.
package addsubtract

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineAdditionFacts(), defineAddMentally(), defineAddRegroup(), defineSubtractRegroup(), defineMissingNumbers(), defineEstimateSums(),
		defineNumberPatterns(), defineOddAndEven(), defineAddLarge(), defineSubtractLarge(),
	}
}
