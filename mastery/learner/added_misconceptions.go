package learner

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// addedMisconceptionsRulesVersion is the first Task.RulesVersion under which skills listed addedMisconceptions.
const addedMisconceptionsRulesVersion = 2

// addedMisconceptions are those that a skill gained after its release. An earlier task could not rule them out, so they
// must not stop its replay from making the skill secure.
var addedMisconceptions = map[item.SkillID][]item.MisconceptionID{
	"addition-facts":             {"adds-instead-of-subtracting", "subtracts-instead-of-adding", "multiplies-instead-of-adding"},
	"subtract-regroup":           {"writes-zero-instead-of-trading"},
	"first-tables":               {"multiplies-instead-of-dividing"},
	"multiply-round-numbers":     {"divides-instead-of-multiplying"},
	"multiply-one-digit":         {"writes-whole-column-products"},
	"fraction-of-quantity":       {"subtracts-to-find-a-fraction"},
	"add-unlike-fractions":       {"keeps-one-of-the-denominators", "adds-fractions-diagonally"},
	"divide-decimal-by-whole":    {"divides-larger-by-smaller"},
	"powers":                     {"adds-the-index", "joins-digits-for-a-power"},
	"multiply-fraction-by-whole": {"scales-only-the-denominator"},
	"multiply-fractions":         {"adds-terms-in-a-fraction-product"},
	"divide-fractions":           {"divides-across-dropping-remainders"},
}

// hasUnresolvedMisconception reports whether a misconception that skill listed when the task of e was issued is not yet
// ruled out.
func (d *DomainModel) hasUnresolvedMisconception(l *LearnerState, skill *item.Skill, e Evidence) bool {
	return slices.ContainsFunc(d.Network.ListUnresolvedMisconceptions(&l.Beliefs, skill, e.At), func(id item.MisconceptionID) bool {
		return e.Task.RulesVersion >= addedMisconceptionsRulesVersion || !slices.Contains(addedMisconceptions[skill.ID], id)
	})
}
