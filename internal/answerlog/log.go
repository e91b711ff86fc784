// Package answerlog reads files of pupils' answers: logs for knowledge tracing, written answers, and paper quizzes.
package answerlog

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/mastery/bkt"
)

// LogOptions configures ReadLog.
type LogOptions struct {
	// Headings maps a column's canonical name, such as user_id, to its heading in this file. An empty heading ignores
	// the column.
	Headings  map[string]string
	DateOrder DateOrder
	// KeepsOrderIDs fills in Log.OrderIDs.
	KeepsOrderIDs bool
	// FileSize is the file's size in bytes, or 0. It is only a hint for preallocation.
	FileSize int64
}

// Log is a file of answers, as read.
type Log struct {
	*bkt.Log
	// OrderIDs holds each row's order_id as written or, without that column, its one-based index in the file.
	OrderIDs []string
	// Notes describe what was skipped or assumed.
	Notes []string
}

func (l *Log) addNote(format string, args ...any) {
	l.Notes = append(l.Notes, fmt.Sprintf(format, args...))
}

const (
	maxLogRows          = 20_000_000 // under 1 << logRowBits
	maxLogBytes         = 8 << 30
	minLogRowBytes      = 16
	maxPreallocatedRows = 4_000_000
	skillSeparator      = "~~"
)

// ReadLog reads pyBKT's columns, an ASSISTments export, or a Cognitive Tutor or DataShop export.
func ReadLog(src io.Reader, options LogOptions) (Log, error) {
	columns, err := buildLogColumns(options.Headings)
	if err != nil {
		return Log{}, err
	}
	table, err := spreadsheet.Read(src, spreadsheet.Layout{Columns: columns, Limits: spreadsheet.Limits{MaxBytes: maxLogBytes, MaxRows: maxLogRows}})
	if err != nil {
		return Log{}, explainTransactionHeader(err)
	}
	if _, isAttemptSet := options.Headings["attempt_at_step"]; !isAttemptSet && isTransactionExport(table) && !table.HasColumn(logAttemptColumn) {
		return Log{}, errors.New(`this looks like a DataShop transaction export with no "Attempt At Step" column, so retries cannot be told from first attempts; ` +
			`export it with that column or by student-step, or give --column attempt_at_step= if every row is a first attempt`)
	}
	r := logReader{table: table, sequencer: newLogSequencer(table, options.DateOrder), keepsOrderIDs: options.KeepsOrderIDs, log: Log{Log: &bkt.Log{}}}
	r.hasSkillIDs = spreadsheet.NormalizeForMatch(table.Heading(logSkillColumn)) == "skillid"
	r.hasFeatures = slices.ContainsFunc(logFeatureColumns, table.HasColumn)
	r.log.Grow(int(min(options.FileSize/minLogRowBytes, maxPreallocatedRows)))
	for table.Next() {
		if err := r.readRow(); err != nil {
			return Log{}, err
		}
	}
	if err := table.Err(); err != nil {
		return Log{}, err
	}
	if r.log.Len() == 0 {
		return Log{}, errors.New("it has no rows with a skill below its header")
	}
	if err := r.sequencer.finalizeOrder(&r.log); err != nil {
		return Log{}, err
	}
	r.addNotes()
	return r.log, nil
}

type logReader struct {
	table         *spreadsheet.Table
	log           Log
	sequencer     *logSequencer
	keepsOrderIDs bool
	// hasSkillIDs is set when skills are read from skill_id, where ASSISTments joins several as 4_17.
	hasSkillIDs bool
	// hasFeatures is set if the table has one of logFeatureColumns.
	hasFeatures bool

	rowCount, blankCount, multiSkillCount int
	// namedOnceCount counts rows that have several ids under skill_id, but are read by their one skill name.
	namedOnceCount int
}

// readRow adds the current row to the log, once for each of its skills.
func (r *logReader) readRow() error {
	r.rowCount++
	skills := getLogCell(r.table, logSkillColumn)
	if skills == "" {
		r.table.SkipRow("no skill", r.table.Text(logSkillColumn))
		return nil
	}
	if r.table.HasColumn(logAttemptColumn) {
		if attemptNumber, _ := parseWholeNumber(r.table.Text(logAttemptColumn)); attemptNumber != 1 {
			r.table.SkipRow("not a first attempt", "")
			return nil
		}
	}
	var answer bkt.Answer
	if err := r.readAnswer(&answer); err != nil {
		return err
	}
	order, err := r.sequencer.readOrder(answer.Pupil, answer.At)
	if err != nil {
		return err
	}
	if answer.IsBlank {
		r.blankCount++
	}
	if r.hasSkillIDs {
		skills = normalizeSkillIDs(skills, r.table.Delimiter())
	}
	if !strings.Contains(skills, skillSeparator) {
		if r.table.HasColumn(logSkillIDColumn) && r.isIDList(r.table.Text(logSkillIDColumn)) {
			r.namedOnceCount++
		}
		r.addAnswer(order, &answer, skills)
		return nil
	}
	r.multiSkillCount++
	for skill := range strings.SplitSeq(skills, skillSeparator) {
		if skill = strings.TrimSpace(skill); skill != "" {
			r.addAnswer(order, &answer, skill)
		}
	}
	return nil
}

// isIDList reports whether text is several numeric ids, such as 4_17.
func (r *logReader) isIDList(text string) bool {
	return strings.Contains(normalizeSkillIDs(text, r.table.Delimiter()), skillSeparator)
}

func (r *logReader) addAnswer(order int64, answer *bkt.Answer, skill string) {
	answer.Skill = skill
	r.log.AddInOrder(order, answer)
	if r.keepsOrderIDs {
		r.log.OrderIDs = append(r.log.OrderIDs, cmp.Or(strings.Clone(r.table.Text(logOrderColumn)), strconv.Itoa(r.rowCount)))
	}
}

func (r *logReader) readAnswer(answer *bkt.Answer) (err error) {
	table := r.table
	if answer.Pupil = table.Text(logPupilColumn); answer.Pupil == "" {
		return table.Errorf("%s is empty, so the answer belongs to nobody", table.Heading(logPupilColumn))
	}
	if answer.Item = getLogCell(table, logItemColumn); table.HasColumn(logStepColumn) {
		answer.Item += " / " + table.Text(logStepColumn)
	}
	var ok bool
	if answer.Correct, answer.IsBlank, ok = parseLogOutcome(getLogCell(table, logCorrectColumn)); !ok {
		return rejectLogCell(table, logCorrectColumn, "1 (right), 0 (wrong) or -1 (no response)")
	}
	if answer.At, err = r.sequencer.readTime(); err != nil || !r.hasFeatures {
		return err
	}
	return readFeatures(table, answer)
}

func (r *logReader) addNotes() {
	if heading := r.table.Heading(logSkillColumn); spreadsheet.NormalizeForMatch(heading) != "skillname" {
		r.log.addNote("Skills are taken from the column %s.", spreadsheet.Quote(heading))
	}
	if index := slices.IndexFunc(r.log.Skills(), r.isIDList); index >= 0 {
		r.log.addNote("%s is taken as one skill; head the column skill_id if it joins several.", spreadsheet.Quote(r.log.Skills()[index]))
	}
	if index := slices.IndexFunc(r.log.Pupils(), isMissingValue); index >= 0 {
		r.log.addNote("%s is taken as one pupil's name; remove its rows if it means that the pupil is unknown.", spreadsheet.Quote(r.log.Pupils()[index]))
	}
	spellings := map[string]string{}
	for _, pupil := range r.log.Pupils() {
		if other, ok := spellings[strings.ToLower(pupil)]; ok {
			r.log.addNote("Names are exact, so %s and %s are two pupils.", spreadsheet.Quote(other), spreadsheet.Quote(pupil))
			break
		}
		spellings[strings.ToLower(pupil)] = pupil
	}
	for _, count := range []struct {
		rowCount    int
		description string
	}{
		{r.blankCount, "with no response, not counted as answers"},
		{r.multiSkillCount, "with several skills, counted once for each"},
		{r.namedOnceCount, "with several skill ids, counted for the named skill only (--column skill_name=skill_id counts each)"},
		{r.log.CountDuplicates(), "that repeat another's pupil, order, skill and outcome, counted once"},
	} {
		if count.rowCount > 0 {
			r.log.addNote("Rows %s: %d.", count.description, count.rowCount)
		}
	}
	r.table.IgnoreColumn(logSkillIDColumn)
	r.log.Notes = append(r.log.Notes, r.table.ListNotes()...)
}
