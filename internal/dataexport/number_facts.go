package dataexport

import (
	"slices"
	"strconv"

	"foothold/mastery/facts"
	"foothold/models"
	"foothold/views/results"
)

func (d *pupilData) listFactStates() (rows [][]string) {
	for _, state := range d.FactEvidence.ListStates(facts.Operations...) {
		if state.Status != facts.Unseen {
			rows = append(rows, []string{d.formatFact(state.Fact), results.FactLabels[state.Status].Adult,
				formatMillisAsSeconds(state.Recall.Milliseconds()), d.formatTime(state.LastAnsweredAt), d.formatTime(state.DueAt)})
		}
	}
	return rows
}

func (d *pupilData) listFactDrills() [][]string {
	return mapRows(d.FactDrills, func(drill models.FactDrill) []string {
		return []string{formatInt(drill.ID), d.formatTime(drill.StartedAt), string(drill.Operation), formatInt(drill.Length), formatBool(drill.Finished), formatInt(drill.EffortPoints)}
	})
}

func (d *pupilData) listFactAnswers() [][]string {
	return mapRows(d.FactAnswers, func(a models.FactAnswer) []string {
		fact, submittedAnswer := a.Fact, a.SubmittedAnswer
		if parsed, isFact := facts.Parse(a.Fact); isFact && slices.Contains(d.withheldFacts, parsed.Canonicalize()) {
			fact, submittedAnswer = withheldFactText, ""
		}
		return []string{d.formatUnixTime(a.AnsweredAtUnix), formatInt(a.DrillID), fact, submittedAnswer, formatBool(a.IsCorrect), formatMillisAsSeconds(a.RecallMillis)}
	})
}

// withheldFactText replaces a fact that would give away the key of the pupil's open question.
const withheldFactText = "(still open)"

func (d *pupilData) formatFact(fact facts.Fact) string {
	if slices.Contains(d.withheldFacts, fact) {
		return withheldFactText
	}
	return fact.String()
}

// formatMillisAsSeconds returns "" for 0, which is no time.
func formatMillisAsSeconds(millis int64) string {
	if millis == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(millis)/1000, 'f', 1, 64)
}
