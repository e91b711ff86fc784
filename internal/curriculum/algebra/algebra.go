// Package algebra holds the skills for algebraic expressions and formulas.
package algebra

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineLettersForNumbers(), defineWriteExpressions(), defineSubstituteValues(), defineUseFormulas(), defineVaryAFormula(),
		defineCollectLikeTerms(), defineMultiplyTerms(), defineExpandBrackets(), defineFactoriseExpressions(),
	}
}
