// Package placevalue holds the skills for reading, comparing and rounding whole numbers.
package placevalue

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		definePlaceValue(), defineNumbersInWords(), defineRenameNumbers(), defineCompareWhole(), defineNumberLine(), defineMoreAndLess(),
		defineRoundWhole(), defineLargeNumbers(), defineExpandedNotation(),
	}
}
