package cli

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"foothold/internal/spreadsheet"
	"foothold/mastery/evaluate"
	"foothold/views/document"
)

type evaluateCommand struct {
	logFlags
	Folds int    `name:"folds" default:"5" help:"How many groups to split the pupils into."`
	Seed  uint64 `name:"seed" default:"1" help:"The same log and seed give the same figures."`
	HTML  string `name:"html" placeholder:"REPORT.html" help:"Also write a report with calibration and learning curves."`
}

func (c *evaluateCommand) Run(ctx context.Context, streams console) error {
	const decimalPlaces = 4
	if err := c.validateOutputPath(c.HTML); err != nil {
		return err
	}
	log, err := c.readLog(streams, false)
	if err != nil {
		return err
	}
	options := evaluate.Options{FoldCount: c.Folds, Seed: c.Seed, Progress: newProgressBar(streams, "Cross-validating")}
	report, err := evaluate.CrossValidate(ctx, log.Log, options)
	if err != nil {
		return err
	}
	fmt.Fprintf(streams.stderr, "Cross-validated on %d pupils in %d folds.\n", report.PupilCount, report.FoldCount)
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.PlainCSV,
		"method", "auc", "rmse", "log_loss", "calibration_error", "secure_share", "wrong_when_secure", "answers")
	for _, m := range report.Methods {
		cells := []spreadsheet.Cell{spreadsheet.TextCell(m.Name)}
		for _, metric := range []float64{m.AUC, m.RMSE, m.LogLoss, m.CalibrationError, m.SecureFraction, m.SecureErrorRate} {
			cells = append(cells, spreadsheet.NumberCell(metric, decimalPlaces))
		}
		writer.WriteRow(append(cells, spreadsheet.IntCell(m.AnswerCount))...)
	}
	if err := writer.Close(); err != nil || c.HTML == "" {
		return err
	}
	var page bytes.Buffer
	if err := document.EvaluationReport(filepath.Base(c.Log), report).Render(ctx, &page); err != nil {
		return err
	}
	return os.WriteFile(c.HTML, page.Bytes(), 0o666)
}
