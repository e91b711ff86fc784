// Package equations holds the skills for inverse operations, linear equations and inequalities.
package equations

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineFactFamilies(), defineOneStepEquations(), defineTwoStepEquations(), defineWriteEquations(),
		defineEquationsBothSides(), defineEquationsWithBrackets(), defineLinearInequalities(),
	}
}
