package assessment

import (
	"io"
	"strings"

	"foothold/internal/spreadsheet"
)

// WriteSpreadsheet writes a row for each pupil and round, with two columns for each skill.
func WriteSpreadsheet(w io.Writer, format spreadsheet.Format, report Report) error {
	header := []string{"Pupil", "Round", "Set", "Answered", "Right", "Gain on pretest", "Likely misconceptions"}
	for _, skill := range report.Skills {
		header = append(header, "Asked: "+skill.Name, "Right: "+skill.Name)
	}
	out := spreadsheet.NewWriter(w, format, header...)
	for _, pupil := range report.Pupils {
		for round, result := range pupil.Rounds {
			var testForm spreadsheet.Cell
			if pupil.FormOrder != "" {
				testForm = spreadsheet.TextCell(pupil.FormOrder[round : round+1])
			}
			var names []string
			for _, diagnosed := range result.Diagnosed {
				names = append(names, diagnosed.Misconception.Name)
			}
			cells := []spreadsheet.Cell{spreadsheet.TextCell(pupil.Pupil.Name()), spreadsheet.TextCell(report.Assessment.RoundName(round)), testForm,
				spreadsheet.IntCell(result.AnswerCount), newCell(result.CorrectCount, result.IsComplete), newCell(pupil.ComputeGain(round)),
				spreadsheet.TextCell(strings.Join(names, "; "))}
			for _, skill := range report.Skills {
				score := result.ComputeScore(Subscale{Skill: skill.ID})
				cells = append(cells, newCell(score.QuestionCount, result.IsComplete), newCell(score.CorrectCount, result.IsComplete))
			}
			out.WriteRow(cells...)
		}
	}
	return out.Close()
}

// WriteSummarySpreadsheet writes a row for the whole test, each skill and each misconception in each round that a pupil
// has completed.
func WriteSummarySpreadsheet(w io.Writer, format spreadsheet.Format, report Report) error {
	out := spreadsheet.NewWriter(w, format, "Kind", "Name", "Round", "Pupils asked", "Percent right", "Pupils who likely hold it",
		"Pupils with a pretest", "Gain in points", "Gain low (95%)", "Gain high (95%)")
	writeRows := func(kind, name string, subscale Subscale) {
		for round := range report.Assessment.RoundOpenTimes {
			summary := report.SummarizeRound(round, subscale)
			if summary.AskedCount == 0 {
				continue
			}
			var gain, low, high spreadsheet.Cell
			if summary.PairedCount > 0 {
				gain = spreadsheet.NumberCell(summary.Gain, 1)
			}
			if interval := summary.GainInterval; interval != nil {
				low, high = spreadsheet.NumberCell(interval.Low, 1), spreadsheet.NumberCell(interval.High, 1)
			}
			out.WriteRow(append(spreadsheet.TextCells(kind, name, report.Assessment.RoundName(round)), spreadsheet.IntCell(summary.AskedCount),
				spreadsheet.NumberCell(summary.PercentCorrect, 1), newCell(summary.DiagnosedCount, subscale.Misconception != ""),
				newCell(summary.PairedCount, round > 0), gain, low, high)...)
		}
	}
	writeRows("Whole test", report.Assessment.FormatTitle(), Subscale{})
	for _, skill := range report.Skills {
		writeRows("Skill", skill.Name, Subscale{Skill: skill.ID})
	}
	for _, misconception := range report.Misconceptions {
		writeRows("Misconception", misconception.Name, Subscale{Misconception: misconception.ID})
	}
	return out.Close()
}

// newCell returns a cell with value if isKnown, and otherwise an empty one.
func newCell(value int, isKnown bool) spreadsheet.Cell {
	if !isKnown {
		return spreadsheet.Cell{}
	}
	return spreadsheet.IntCell(value)
}
