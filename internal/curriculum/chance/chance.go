// Package chance holds the skills for probability.
package chance

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineChanceWords(), defineChanceExperiments(), defineOrderChances(), defineDependentEvents(),
		defineEquallyLikelyOutcomes(), defineChanceFromResults(), defineProbabilityScale(), defineLongRunFrequency(),
		defineSingleEventProbability(), defineExpectedFrequency(), defineComplementaryEvents(), defineTwoStepChance(),
		defineVennAndTwoWayTables(),
	}
}
