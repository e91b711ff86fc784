// Package sampling holds the skills for judging statistical claims, and for samples and populations.
package sampling

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineMisleadingGraphs(), defineCensusOrSample(), defineFairSamples(), defineSampleVariation()}
}
