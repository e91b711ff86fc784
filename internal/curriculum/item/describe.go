package item

import (
	"fmt"
	"strings"
)

// String formats the whole question, key included, for a teacher or an author to read.
func (q Question) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "[level %d, %s, %s] %s\n", q.Level, q.ItemTemplate, q.Body.Kind, q.Body.Describe())
	fmt.Fprintf(&text, "  key: %s\n", strings.TrimSpace(q.Key+" "+q.formatSeparateUnit()))
	for _, buggy := range q.BuggyAnswers {
		fmt.Fprintf(&text, "  %s: %s\n", buggy.Misconception, strings.TrimSuffix(buggy.Answer+" -> "+buggy.FeedbackText, " -> "))
	}
	if len(q.UndetectedMisconceptions) > 0 {
		fmt.Fprintf(&text, "  right despite: %s\n", q.UndetectedMisconceptions)
	}
	fmt.Fprintf(&text, "  hint: %s%s\n", q.Hint, formatDiagramSuffix(q.HelpDiagrams.Hint))
	if q.Scaffold != nil {
		fmt.Fprintf(&text, "  step: %s -> %s\n", ItemBody{Prompt: q.Scaffold.Prompt, Options: q.Scaffold.Options}.Text(), q.Scaffold.Key)
	}
	fmt.Fprintf(&text, "  working: %s\n", strings.Join(q.WorkedSolution, " | "))
	return text.String()
}

// FormatKey returns the key as an adult reads it, which says so if it is only an example.
func (q Question) FormatKey() string {
	if q.Body.Traits().IsOpenEnded {
		return q.Key + ", or any other that fits"
	}
	if q.HasTolerance() {
		return q.Key + ", or anything from " + q.Body.AddUnits(q.AcceptedRange.Low) + " to " + q.Body.AddUnits(q.AcceptedRange.High)
	}
	return q.Key
}

// DescribeAccepted tells a teacher which answers to their question are marked correct, in one or two
// sentences: "Accepts 3/4 or an equal fraction. Does not accept 6/8, which the question shows."
func (q Question) DescribeAccepted() string {
	if q = q.WithKeyFormat(); q.KeyFormat == nil {
		return "Accepts the option " + strings.Join(q.listKeys(), " or ") + "."
	}
	var accepted []string
	for i, key := range q.listKeys() {
		format := q.KeyFormat.AnswerFormats[i]
		description := key + " " + format.Description()
		switch unit := format.DescribeRequiredUnit(key); {
		case q.KeyFormat.IsUnordered:
			description += ", in any order"
		case unit != "":
			description += ", with " + unit
		}
		accepted = append(accepted, description)
	}
	if q.AcceptedRange != nil {
		accepted = append(accepted, "any value from "+q.AcceptedRange.Low+" to "+q.AcceptedRange.High)
	}
	text := "Accepts " + strings.Join(accepted, "; or ") + "."
	if len(q.KeyFormat.Excluded) > 0 {
		text += " Does not accept " + strings.Join(q.KeyFormat.Excluded, " or ") + ", which the question shows."
	}
	return text
}

// formatSeparateUnit returns AnswerSuffix, or "" if it is a sign that the key includes.
func (q Question) formatSeparateUnit() string {
	if q.Body.AnswerSuffix == "%" || q.Body.AnswerSuffix == "°" {
		return ""
	}
	return q.Body.AnswerSuffix
}
