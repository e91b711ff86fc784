package answerlog

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
)

// The indexes of the columns that buildLogColumns returns.
const (
	logOrderColumn = iota
	logPupilColumn
	logSkillColumn
	logCorrectColumn
	logItemColumn
	logStepColumn
	logTimeColumn
	logLevelColumn
	logGuessColumn
	logYearGapColumn
	logRiskColumn
	logNoFeedbackColumn
	logAfterLessonColumn
	logDateColumn
	logTimeOfDayColumn
	logAttemptColumn
	logSkillIDColumn // beside a column of skill names
)

// buildLogColumns lists each column's headings, pyBKT's first, then applies the overrides in headings.
func buildLogColumns(headings map[string]string) ([]spreadsheet.Column, error) {
	columns := []spreadsheet.Column{
		logOrderColumn:       {Headings: []string{"order_id", "Row"}},
		logPupilColumn:       {Headings: []string{"user_id", "Anon Student Id", "student_id", "pupil_id", "student", "pupil", "user"}, IsRequired: true},
		logSkillColumn:       {Headings: []string{"skill_name", "KC(Default)", "skill", "skill_id", "KC*"}, IsRequired: true},
		logCorrectColumn:     {Headings: []string{"correct", "Correct First Attempt", "First Attempt", "is_correct", "Outcome"}, IsRequired: true},
		logItemColumn:        {Headings: []string{"problem_id", "Problem Name", "item_id", "question_id"}},
		logStepColumn:        {Headings: []string{"step_name"}},
		logTimeColumn:        {Headings: []string{"timestamp", "First Transaction Time", "Step Start Time", "start_time", "datetime", "answered_at"}},
		logLevelColumn:       {Headings: []string{"question_level"}},
		logGuessColumn:       {Headings: []string{"guess_chance"}},
		logYearGapColumn:     {Headings: []string{"year_gap"}},
		logRiskColumn:        {Headings: []string{"misconception_risk"}},
		logNoFeedbackColumn:  {Headings: []string{"no_feedback"}},
		logAfterLessonColumn: {Headings: []string{"after_lesson"}},
		logDateColumn: {Headings: []string{"date", "Date answered", "Date submitted", "Date completed", "submitted_at", "completed_at", "created_at",
			"end_time", "Submitted", "When", "Attempt date", "Started on"}},
		logTimeOfDayColumn: {Headings: []string{"time", "Time answered", "Time submitted", "Time of day"}},
		logAttemptColumn:   {Headings: []string{"attempt_at_step"}},
		logSkillIDColumn:   {Headings: []string{"skill_id"}},
	}
	var canonicalNames []string
	for _, column := range columns {
		canonicalNames = append(canonicalNames, column.Headings[0])
	}
	for _, name := range slices.Sorted(maps.Keys(headings)) {
		index := slices.Index(canonicalNames, name)
		switch heading := headings[name]; {
		case index < 0:
			return nil, fmt.Errorf("a log has no column called %s to map; it has %s", spreadsheet.Quote(name), strings.Join(canonicalNames, ", "))
		case heading != "":
			columns[index] = spreadsheet.Column{Headings: []string{heading}, IsRequired: true}
		case columns[index].IsRequired:
			return nil, fmt.Errorf("a log cannot do without %s", name)
		default:
			columns[index] = spreadsheet.Column{}
		}
	}
	if heading, isSet := headings[canonicalNames[logTimeColumn]]; isSet && heading == "" {
		columns[logDateColumn], columns[logTimeOfDayColumn] = spreadsheet.Column{}, spreadsheet.Column{}
	}
	// A mapped heading must not also match another column that accepts it by default.
	for index := range columns {
		if _, isOverridden := headings[canonicalNames[index]]; !isOverridden && !columns[index].IsRequired {
			columns[index].Headings = slices.DeleteFunc(columns[index].Headings, func(name string) bool { return isMapped(headings, name) })
		}
	}
	return columns, nil
}

func isMapped(headings map[string]string, name string) bool {
	for _, heading := range headings {
		if spreadsheet.NormalizeForMatch(heading) == spreadsheet.NormalizeForMatch(name) {
			return true
		}
	}
	return false
}

// explainTransactionHeader adds advice to a header error if the file is a DataShop transaction export.
func explainTransactionHeader(err error) error {
	header, ok := errors.AsType[*spreadsheet.HeaderError](err)
	isAttemptHeading := func(heading string) bool { return spreadsheet.NormalizeForMatch(heading) == "attemptatstep" }
	if ok && len(header.Preview.Rows) > 0 && slices.ContainsFunc(header.Preview.Rows[0].Cells, isAttemptHeading) {
		return fmt.Errorf("%s; or, as this is a DataShop transaction export, export by student-step instead", header.Message)
	}
	return err
}

// isTransactionExport reports whether the table has the headings of a DataShop export with a row for each attempt.
func isTransactionExport(table *spreadsheet.Table) bool {
	return spreadsheet.NormalizeForMatch(table.Heading(logCorrectColumn)) == "outcome" &&
		(table.HasColumn(logStepColumn) || spreadsheet.NormalizeForMatch(table.Heading(logPupilColumn)) == "anonstudentid")
}

// getLogCell returns the current row's cell, or "" if it holds a marker for a missing value.
func getLogCell(table *spreadsheet.Table, column int) string {
	if text := table.Text(column); !isMissingValue(text) {
		return text
	}
	return ""
}

// isMissingValue reports whether text is how R, pandas, SQL, SAS or a spreadsheet writes that there is no value.
func isMissingValue(text string) bool {
	// This inlines, and rules out most cells: those that are empty or start with a digit.
	return text != "" && text[0]-'0' > 9 && isMissingValueMarker(text)
}

func isMissingValueMarker(text string) bool {
	return slices.ContainsFunc(missingValueMarkers, func(marker string) bool { return len(marker) == len(text) && strings.EqualFold(marker, text) })
}

var missingValueMarkers = []string{"NA", "N/A", "#N/A", "<NA>", "NaN", "NaT", "NULL", "(null)", "None", `\N`, ".", "-", "--", "?", "undefined", "(blank)", "noskill"}

// normalizeSkillIDs rewrites numeric ids, such as 4.0, 4_17 or "4; 17", as integers joined by skillSeparator.
// Other text is returned unchanged. If the file's delimiter is a semicolon, 4,0 has a decimal comma.
func normalizeSkillIDs(text string, delimiter byte) string {
	if spreadsheet.HasOnlyDigits(text) {
		return text
	}
	if id, hasZeroFraction := strings.CutSuffix(text, ",0"); hasZeroFraction && delimiter == ';' && id != "" && spreadsheet.HasOnlyDigits(id) {
		return id
	}
	ids := spreadsheet.SplitCell(text, "_;,|~")
	for index, id := range ids {
		whole, fraction, _ := strings.Cut(id, ".")
		if whole == "" || !spreadsheet.HasOnlyDigits(whole) || !slices.Contains([]string{"", "0", "00"}, fraction) {
			return text
		}
		ids[index] = whole
	}
	return cmp.Or(strings.Join(ids, skillSeparator), text)
}

func rejectLogCell(table *spreadsheet.Table, column int, expected string) error {
	return table.Errorf("%s is %s, but must be %s", table.Heading(column), spreadsheet.Quote(table.Text(column)), expected)
}

// parseLogOutcome parses the outcome of a first attempt. A hint request counts as incorrect.
func parseLogOutcome(text string) (isCorrect, isBlank, ok bool) {
	if text == "1" || text == "0" {
		return text == "1", false, true
	}
	if number, ok := parseWholeNumber(text); ok {
		return number == 1, number == -1, number >= -1 && number <= 1
	}
	switch strings.ToLower(text) {
	case "correct", "right", "true", "yes", "ok":
		return true, false, true
	case "incorrect", "wrong", "false", "no", "hint", "initial_hint", "error", "bug":
		return false, false, true
	case "", "study", "unknown", "ungraded":
		return false, true, true
	}
	number, err := strconv.ParseFloat(text, 64) // 1.000 or 1E+00
	return number == 1, number == -1, err == nil && (number == 1 || number == 0 || number == -1)
}

// parseWholeNumber also accepts 12.0 and 12,00, as data frames and spreadsheets write them. It rejects 12.000, which
// may be twelve thousand.
func parseWholeNumber(text string) (int64, bool) {
	if number, err := strconv.Atoi(text); err == nil {
		return int64(number), true
	}
	if point := strings.IndexAny(text, ".,"); point >= 0 && (text[point+1:] == "0" || text[point+1:] == "00") {
		text = text[:point]
	}
	number, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 64)
	return number, err == nil
}
