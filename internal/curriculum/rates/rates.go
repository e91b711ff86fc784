// Package rates holds the skills for rates and scale.
package rates

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineScaleDrawings(), defineUnitRates(), defineSpeedDistanceTime(), defineRateProblems()}
}
