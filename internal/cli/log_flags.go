package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"foothold/internal/answerlog"
	"foothold/internal/spreadsheet"
)

const largeLogBytes = 32 << 20

// logFlags are shared by the commands that read a log.
type logFlags struct {
	Log    string              `name:"log" arg:"" type:"existingfile" help:"The log: CSV, TSV or xlsx with order_id, user_id, skill_name and correct, or an ASSISTments or DataShop export."`
	Column map[string]string   `name:"column" mapsep:"none" placeholder:"NAME=HEADING" help:"Take a column from another heading, such as user_id=Learner. With no heading, ignore it. Repeatable."`
	Dates  answerlog.DateOrder `name:"dates" enum:",day-first,month-first" default:"" placeholder:"day-first|month-first" help:"How to read dates such as 01/02/2026."`
}

func (f *logFlags) readLog(streams console, keepsOrderIDs bool) (answerlog.Log, error) {
	options := answerlog.LogOptions{Headings: f.Column, DateOrder: f.Dates, KeepsOrderIDs: keepsOrderIDs}
	if info, err := os.Stat(f.Log); err == nil {
		options.FileSize = info.Size()
	}
	if options.FileSize > largeLogBytes {
		// Most of the heap is then pointer-free rows, so frequent collection is cheap, and reduces memory by a third.
		debug.SetGCPercent(25)
	} else {
		defer runtime.KeepAlive(newHeapBallast())
	}
	log, err := parseFile(f.Log, func(file io.Reader) (answerlog.Log, error) { return answerlog.ReadLog(file, options) })
	if _, isHeaderError := errors.AsType[*spreadsheet.HeaderError](err); isHeaderError {
		return log, fmt.Errorf("%w (name another heading with, say, --column user_id=Learner)", err)
	}
	for _, note := range log.Notes {
		fmt.Fprintln(streams.stderr, note)
	}
	return log, err
}

// validateOutputPath returns an error if outputPath is the same file as f.Log.
func (f *logFlags) validateOutputPath(outputPath string) error {
	logInfo, logErr := os.Stat(f.Log)
	outputInfo, outputErr := os.Stat(outputPath)
	if logErr == nil && outputErr == nil && os.SameFile(logInfo, outputInfo) {
		return fmt.Errorf("%s is the log itself; choose another file to write", outputPath)
	}
	return nil
}
