// Package solids holds the skills for three-dimensional objects.
package solids

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineNameSolids(), defineFacesEdgesVertices(), defineNetsOfSolids(), defineCrossSections(), defineViewsOfSolids()}
}
