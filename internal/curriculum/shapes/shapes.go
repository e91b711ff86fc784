// Package shapes holds the skills for naming, sorting and comparing flat shapes.
package shapes

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineSidesAndCorners(), defineNameShapes(), defineCombineShapes(), defineClassifyTriangles(), defineClassifyQuadrilaterals(),
		defineShapeFlowcharts(), defineCongruentTriangles(), defineSimilarShapes(), defineQuadrilateralProperties(),
	}
}
