// Package decimals holds the skills for reading, comparing and calculating with decimals.
package decimals

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineTenths(), defineHundredths(), defineDecimalsOnLine(), defineCompareDecimals(),
		defineThousandths(), defineDecimalZeros(), defineOrderDecimals(), defineFractionsAsDecimals(),
		defineRoundDecimals(), defineAddDecimals(), defineSubtractDecimals(), definePowersOfTen(), defineMultiplyByWhole(), defineDivideByWhole(),
		defineSizeOfAnswers(), defineMultiplyDecimals(), defineDivideByDecimals(),
	}
}
