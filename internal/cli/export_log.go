package cli

import (
	"context"
	"errors"
	"io"
	"strconv"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

type exportLogCommand struct{ storageFlags }

func (c *exportLogCommand) Run(ctx context.Context, streams console) error {
	return c.withStore(ctx, func(store *models.Store) error {
		if err := recordOperatorAudit(ctx, store, "Exported the counted answers, with pseudonyms"); err != nil {
			return err
		}
		return writeLog(ctx, streams.stdout, store.Read(ctx))
	})
}

func writeLog(ctx context.Context, out io.Writer, tx *models.Tx) error {
	school, err := tx.GetSchool()
	if err != nil {
		return err
	}
	writer := spreadsheet.NewWriter(out, spreadsheet.PlainCSV,
		"order_id", "user_id", "skill_name", "correct", "problem_id", "timestamp", "question_level", "guess_chance",
		"year_gap", "misconception_risk", "no_feedback", "after_lesson")
	orderID, pseudonyms := 0, map[int64]string{}
	err = tx.ForEachScoredAnswer(func(a models.ScoredAnswer) error {
		if pseudonyms[a.PupilID] == "" {
			pseudonyms[a.PupilID] = school.ComputePseudonym(a.PupilID)
		}
		row := a.BuildTrainingRow(pseudonyms[a.PupilID])
		orderID++
		writer.WriteRow(spreadsheet.IntCell(orderID), spreadsheet.TextCell(row.Pupil), spreadsheet.TextCell(row.Skill), newFlagCell(row.Correct),
			spreadsheet.TextCell(row.Item), spreadsheet.TextCell(strconv.FormatInt(row.At.Unix(), 10)), spreadsheet.IntCell(row.Level),
			spreadsheet.TextCell(strconv.FormatFloat(row.GuessProbability, 'f', -1, 64)),
			spreadsheet.NumberCell(row.YearGap, 1), spreadsheet.NumberCell(row.MisconceptionRisk, 2), newFlagCell(row.HasNoFeedback),
			newFlagCell(row.IsAfterLesson))
		return ctx.Err()
	})
	return errors.Join(err, writer.Close())
}

// newFlagCell returns a cell that holds 1 if isSet, and otherwise 0.
func newFlagCell(isSet bool) spreadsheet.Cell {
	if isSet {
		return spreadsheet.IntCell(1)
	}
	return spreadsheet.IntCell(0)
}
