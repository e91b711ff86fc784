// Package importplan counts what an import of a roster or a question bank does with each row.
package importplan

import (
	"fmt"
	"strings"
)

// Outcome is what importing does with one pupil or question.
type Outcome int

// The outcomes.
const (
	Added Outcome = iota
	Changed
	Unchanged
	Skipped
)

// Counts holds the number of rows of a plan, indexed by Outcome.
type Counts [Skipped + 1]int

// HasChanges reports whether applying the plan would change anything.
func (c Counts) HasChanges() bool { return c[Added]+c[Changed] > 0 }

// FormatApplied describes an applied plan: "24 added, 1 changed".
func (c Counts) FormatApplied() string { return c.format("added", "changed") }

// FormatPlanned describes a plan that is not yet applied: "24 to add, 1 to change".
func (c Counts) FormatPlanned() string { return c.format("to add", "to change") }

func (c Counts) format(added, changed string) string {
	var parts []string
	for outcome, label := range []string{Added: added, Changed: changed, Unchanged: "already here", Skipped: "left out"} {
		if c[outcome] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", c[outcome], label))
		}
	}
	return strings.Join(parts, ", ")
}
