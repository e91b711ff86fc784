// Package multiplydivide holds the skills for multiplying and dividing whole numbers.
package multiplydivide

import (
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineEqualGroups(), defineSharing(), defineFirstTables(), defineTimesTables(), defineDivisionFacts(), defineMultiplyByTens(), defineRoundMultiples(),
		defineMultiplyOneDigit(), defineFollowRules(), defineMultiplyTwoDigit(), defineDivideOneDigit(), defineZerosInDivision(), defineRemainders(),
		defineInterpretRemainders(), defineEstimateProducts(), defineRulesWithDecisions(), defineDivideTwoDigit(),
	}
}

func formatProduct(a, b int) string { return digits.Join(" × ", a, b) }

func formatDivision(a, b int) string { return digits.Join(" ÷ ", a, b) }

func formatProductEquation(a, b int) string {
	return formatProduct(a, b) + " = " + generator.FormatWholeNumber(a*b)
}

func formatDivisionEquation(a, b int) string {
	return formatDivision(a, b) + " = " + generator.FormatWholeNumber(a/b)
}

// formatShuffledProduct formats a × b with the factors in random order.
func formatShuffledProduct(g *generator.Sampler, a, b int) string {
	return g.Pick(formatProduct(a, b), formatProduct(b, a))
}
