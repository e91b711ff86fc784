// Package volume holds the skills for the volume and capacity of prisms.
package volume

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineCountCubes(), defineVolumeOfBoxes(), defineVolumeOfPrisms(), defineVolumeAndCapacity()}
}
