// Package circles holds the skills for circles and Pythagoras' theorem.
package circles

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		definePartsOfACircle(), definePiAndCircumference(), defineAreaOfCircles(), defineArcsAndSectors(),
		defineFindTheHypotenuse(), defineFindAShorterSide(),
	}
}
