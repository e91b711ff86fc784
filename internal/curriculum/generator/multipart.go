package generator

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/item"
)

// NewSelectAll starts a question that asks for all of correct to be selected, and none of incorrect. Each needs at
// least 2 elements, with at most 8 in all. Options may be equal in value, but a sample that repeats a text is rejected.
func (g *Sampler) NewSelectAll(correct, incorrect []string, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindSelectAll, item.FormatSelection(correct), fmt.Sprintf(prompt, args...))
	d.q.Body.Options = g.Shuffle(slices.Concat(correct, incorrect)...)
	return d
}

// AddBuggySelection records the options that misconception id selects in a NewSelectAll question.
func (d *Draft) AddBuggySelection(id item.MisconceptionID, options ...string) *Draft {
	return d.AddBuggyAnswer(id, item.FormatSelection(options))
}

// NewMatch starts a question that pairs each of stems, 3 to 5 in the order shown, with the element of partners at its
// index. Further partners, up to 5 in all, are distractors. The partners are shuffled.
func (g *Sampler) NewMatch(stems, partners []string, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindMatch, item.FormatMatching(stems, partners), fmt.Sprintf(prompt, args...))
	d.q.Body.Stems, d.q.Body.Options = stems, g.Shuffle(partners...)
	d.isRejected = !areDistinct(stems)
	return d
}

// AddBuggyMatch records the partner that misconception id gives to each stem of a NewMatch question, in order.
func (d *Draft) AddBuggyMatch(id item.MisconceptionID, partners ...string) *Draft {
	return d.AddBuggyAnswer(id, item.FormatMatching(d.q.Body.Stems, partners))
}
