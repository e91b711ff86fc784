// Package transformations holds the skills for symmetry, transformations and tessellations.
package transformations

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineLineSymmetry(), defineRotationalSymmetry(), defineTranslateShapes(), defineReflectShapes(), defineRotateShapes(),
		defineTessellations(), defineTransformCoordinates(), defineRotateCoordinates(),
	}
}
