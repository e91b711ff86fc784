// Package fractions holds the skills for fractions.
package fractions

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineUnitFractions(), defineNameFractions(), defineMakeAWhole(),
		defineEquivalentFractions(), defineFractionsOnLine(), defineMixedNumerals(), defineCountByFractions(),
		defineSimplifyFractions(), defineCompareFractions(), defineAddLikeFractions(), defineAddRelatedFractions(), defineFractionOfQuantity(),
		defineOrderFractions(), defineAddUnlikeFractions(), defineAddMixedNumerals(),
		defineMultiplyFractionByWhole(), defineMultiplyFractions(), defineDivideFractions(),
	}
}
