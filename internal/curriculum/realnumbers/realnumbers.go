// Package realnumbers holds the Number skills of Year 8: signed numbers, index laws, real numbers and reverse percentages.
package realnumbers

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineMultiplyDivideIntegers(), defineIntegerExpressions(), defineAddSignedRationals(), defineMultiplySignedRationals(),
		defineIndexLaws(), definePowersOfPowers(), defineRecurringDecimals(), defineIrrationalNumbers(), defineReversePercentages(),
	}
}
