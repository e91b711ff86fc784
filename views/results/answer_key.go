package results

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/views/ui"
)

// formatKey returns the key of q with its units, its alternatives and its accepted range.
func formatKey(q item.Question) string {
	text := strings.Join(append([]string{q.Body.AddUnits(q.Key)}, q.AlternativeKeys...), " or ")
	if q.Body.Traits().IsOpenEnded {
		text += " (or any other that fits)"
	}
	if q.AcceptedRange != nil {
		text += fmt.Sprintf(" (anything from %s to %s)", q.AcceptedRange.Low, q.AcceptedRange.High)
	}
	return text
}

// buggyAnswerRow is an incorrect answer, with the misconceptions that produce it.
type buggyAnswerRow struct{ answer, misconceptionNames string }

// listBuggyAnswers returns one row for each distinct buggy answer of q whose misconception is in domain.
func listBuggyAnswers(domain *mastery.VersionedDomainModel, q item.Question) (rows []buggyAnswerRow) {
	for _, buggyAnswer := range q.BuggyAnswers {
		misconception := domain.SkillGraph.Misconception(buggyAnswer.Misconception)
		if misconception == nil {
			continue
		}
		if index := slices.IndexFunc(rows, func(row buggyAnswerRow) bool { return row.answer == buggyAnswer.Answer }); index < 0 {
			rows = append(rows, buggyAnswerRow{buggyAnswer.Answer, misconception.Name})
		} else if !strings.Contains(rows[index].misconceptionNames, misconception.Name) {
			rows[index].misconceptionNames += ", or " + ui.LowerFirst(misconception.Name)
		}
	}
	return rows
}
