// Package patterns holds the skills for patterns and rules.
package patterns

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineStepPatterns(), defineShapePatterns(), defineRelatedFacts(), defineBalancePuzzles(),
		defineGrowingPatterns(), defineFractionDecimalPatterns(), defineFunctionMachines(), defineRulesForPatterns(),
	}
}
