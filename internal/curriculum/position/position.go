// Package position holds the skills for maps and coordinates.
package position

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineFindOnAMap(), defineFollowDirections(), defineReadAPlan(), defineGridReferences(), defineCompassDirections(),
		defineFirstQuadrant(), defineFourQuadrants(), defineThreeCoordinates(),
	}
}
