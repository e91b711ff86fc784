// Package explanation explains an incorrect answer to a calculation. It searches over compositions of buggy rules and
// slips, after Brown and Burton's DEBUGGY, and ranks them against the hypothesis that the answer is unrelated to the
// question. It is deterministic.
package explanation

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
)

// Misconception is a cause that reflects a belief.
type Misconception struct {
	ID item.MisconceptionID
	// Name is for a teacher.
	Name string
}

// SlipID identifies a kind of slip. It starts with "slip-", and is never an item.MisconceptionID.
type SlipID string

// Slip is a cause that reflects no belief, such as a miscounted fact. It must never be reported as a misconception.
type Slip struct {
	ID SlipID
	// Name is for a teacher.
	Name string
}

// Line is one line of working.
type Line struct {
	Text string
	// IsWrong marks a line that introduces an error. A line that correctly continues from one is not marked.
	IsWrong bool
	// CauseName is the name of the misconception or slip behind a line with IsWrong set.
	CauseName string
}

// Explanation is one way to reach an incorrect answer. It has from 1 to MaxCauseCount causes, at most one of them a slip.
type Explanation struct {
	// Answer is the result as the explanation writes it.
	Answer string
	// Misconceptions are in the order in which they were applied.
	Misconceptions []Misconception
	Slips          []Slip
	// Probability is, from Explain, the posterior given the answer; from ListCandidates, the probability given only that
	// the answer is incorrect.
	Probability float64

	derivation *derivation
}

// Working returns the pupil's likely working.
func (e Explanation) Working() []Line {
	if e.derivation == nil {
		return nil
	}
	return e.derivation.listWorking()
}

// IsComposed reports whether e has more than one cause.
func (e Explanation) IsComposed() bool { return len(e.Misconceptions)+len(e.Slips) > 1 }

// HasMisconception reports whether id is one of the causes of e.
func (e Explanation) HasMisconception(id item.MisconceptionID) bool {
	return slices.ContainsFunc(e.Misconceptions, func(m Misconception) bool { return m.ID == id })
}

// ListCauseIDs returns the ids of the misconceptions of e, then those of its slips.
func (e Explanation) ListCauseIDs() []string {
	var ids []string
	for _, m := range e.Misconceptions {
		ids = append(ids, string(m.ID))
	}
	for _, s := range e.Slips {
		ids = append(ids, string(s.ID))
	}
	return ids
}

// Describe names the causes of e for a teacher: "Forgets the carry, with a slip: a sum or difference just out".
func (e Explanation) Describe() string {
	var names []string
	for index, m := range e.Misconceptions {
		if index > 0 {
			m.Name = lowerFirstLetter(m.Name)
		}
		names = append(names, m.Name)
	}
	description := strings.Join(names, ", then ")
	switch {
	case len(e.Slips) == 0:
		return description
	case description == "":
		return "A slip: " + lowerFirstLetter(e.Slips[0].Name)
	default:
		return description + ", with a slip: " + lowerFirstLetter(e.Slips[0].Name)
	}
}

// lowerFirstLetter lowers an initial ASCII capital.
func lowerFirstLetter(text string) string {
	if text == "" || text[0] < 'A' || text[0] > 'Z' {
		return text
	}
	return strings.ToLower(text[:1]) + text[1:]
}

// ListLikelyCauseIDs returns the distinct ids of the causes of explanations, a result of Explain, in order. It leaves out
// those of an explanation that is less than a quarter as probable as the best.
func ListLikelyCauseIDs(explanations []Explanation) []string {
	var ids []string
	for _, e := range explanations {
		for _, id := range e.ListCauseIDs() {
			if 4*e.Probability >= explanations[0].Probability && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
