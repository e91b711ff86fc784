package cli

import (
	"context"
	"slices"

	"foothold/internal/spreadsheet"
	"foothold/mastery/bkt"
)

type predictCommand struct {
	logFlags
	Params string `name:"params" required:"" type:"existingfile" placeholder:"PARAMS.json" help:"The numbers that fit wrote."`
	Names  bool   `name:"names" help:"Add the columns user_id and skill_name."`
}

func (c *predictCommand) Run(ctx context.Context, streams console) error {
	const decimalPlaces = 6
	model, err := readModel(c.Params)
	if err != nil {
		return err
	}
	log, err := c.readLog(streams, true)
	if err != nil {
		return err
	}
	printSkillList(streams, "that the fit did not see take the pooled values", slices.DeleteFunc(log.Skills(), func(skill string) bool {
		_, isFitted := model.Skills[skill]
		return isFitted
	}))
	type outputRow struct {
		bkt.Prediction
		secure int
	}
	outputRows := make([]outputRow, log.Len())
	for p := range model.Replay(log.Log) {
		if err := ctx.Err(); err != nil {
			return err
		}
		outputRows[p.RowIndex].Prediction = p.Prediction
		if p.IsSecure {
			outputRows[p.RowIndex].secure = 1
		}
	}
	header := []string{"order_id", "p_known", "p_correct", "secure"}
	if c.Names {
		header = append(header, "user_id", "skill_name")
	}
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.PlainCSV, header...)
	for rowIndex, output := range outputRows {
		answer := log.GetAnswer(rowIndex)
		cells := [...]spreadsheet.Cell{
			spreadsheet.TextCell(log.OrderIDs[rowIndex]), spreadsheet.NumberCell(output.PredictedKnown, decimalPlaces),
			spreadsheet.NumberCell(output.PredictedCorrect, decimalPlaces),
			spreadsheet.IntCell(output.secure), spreadsheet.TextCell(answer.Pupil), spreadsheet.TextCell(answer.Skill),
		}
		writer.WriteRow(cells[:len(header)]...)
	}
	return writer.Close()
}
