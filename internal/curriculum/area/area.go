// Package area holds the skills for perimeter and area.
package area

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineAreaByCounting(), definePerimeterOfShapes(), definePerimeterProblems(), defineCompareAreaPerimeter(),
		defineAreaOfRectangles(), defineRectilinearAreas(), defineAreaOfParallelograms(), defineAreaOfTriangles(),
		defineTrapeziumsAndKites(), defineCompositeShapes(), defineConvertAreas(),
	}
}
