package generator

import (
	"fmt"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
)

// The keys of NewGeneralization.
const (
	Always    = "Always"
	Sometimes = "Sometimes"
	Never     = "Never"
)

// ListFrequencies returns the options of NewGeneralization, in their fixed order.
func ListFrequencies() []string { return []string{Always, Sometimes, Never} }

// NewGeneralization starts a choice of how often statement, a whole sentence, is true. key is Always, Sometimes or Never.
func (g *Sampler) NewGeneralization(key, statement string, args ...any) *Draft {
	d := g.newDraft(item.KindChoice, key, fmt.Sprintf(statement, args...)+" How often is that true?")
	d.q.Body.Options = ListFrequencies()
	return d
}

// NewMistakeSearch starts a question that asks for the first incorrect line of a character's working, which is the one
// at errorIndex. Call SetDisplay with the problem. Key returns the name of that line.
func (g *Sampler) NewMistakeSearch(errorIndex int, working ...string) *Draft {
	d := g.newDraft(item.KindMistake, item.FormatLineName(errorIndex), item.FormatMistakePrompt(g.SampleName()))
	d.q.Body.Working = working
	return d
}

// NewOpen starts a question that accepts any number that meets conditions. example is one, and is the key. The sample
// is rejected if 1, or a number that the question shows, would be accepted.
func (g *Sampler) NewOpen(example string, conditions []condition.Condition, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindOpen, example, fmt.Sprintf(prompt, args...))
	d.q.Body.Conditions = conditions
	return d
}

// ListConditions returns the conditions for NewOpen.
func ListConditions(conditions ...condition.Condition) []condition.Condition { return conditions }
