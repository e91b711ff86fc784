// Package measures holds the skills for length, mass, capacity and temperature.
package measures

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineInformalLengths(), defineCompareMassCapacity(), defineChooseMetricUnits(), defineReadARuler(), defineReadScalesAndJugs(),
		defineReadBetweenMarks(), defineMixedMetricUnits(), defineConvertLengths(), defineConvertMassCapacity(),
	}
}
