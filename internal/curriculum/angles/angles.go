// Package angles holds the skills for turns and angles.
package angles

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineQuarterTurns(), defineCompareWithRightAngle(), defineNameAngles(), defineMeasureAngles(), defineEstimateAngles(),
		defineAnglesOnALine(), defineAnglesAtAPoint(), defineAnglesInParallelLines(), defineAnglesInTriangles(), defineAnglesInPolygons(),
	}
}
