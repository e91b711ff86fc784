// Package expressions holds the skills for the equals sign and the order of operations.
package expressions

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{defineEqualsSign(), defineBalanceProducts(), defineOrderOfOperations(), defineBrackets(), definePowersInExpressions()}
}
