// Package wordproblems holds the skills for word and money problems.
package wordproblems

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineAddSubtractStories(), defineMoneyAndChange(), defineMultiplyDivideStories(), defineTwoStepProblems(),
		defineBudgets(), defineFractionProblems(), defineBestBuys(), defineProfitAndLoss(),
	}
}

// sampleCollectable returns the plural name of something that children collect.
func sampleCollectable(g *generator.Sampler) string {
	return g.Pick("footy cards", "stickers", "shells", "marbles", "beads", "gumnuts")
}

// samplePrice returns a multiple of step in [minCents, maxCents], so that it can be paid in Australian coins.
func samplePrice(g *generator.Sampler, minCents, maxCents, step int) int {
	return step * g.SampleInt((minCents+step-1)/step, maxCents/step)
}
