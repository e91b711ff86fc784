package backup

import (
	"context"
	"database/sql"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/facts"
	"foothold/mastery/learner"
	"foothold/mastery/reportcomment"
	"foothold/mastery/retention"
	"foothold/mastery/taskarchive"
	"foothold/mastery/workinglevel"
	"foothold/models"
	"foothold/models/database"
)

// lastSchemaWithoutChecksum is the schema of the last release whose backups had no checksum.
const lastSchemaWithoutChecksum = 11

// columnName is a column with its table.
type columnName struct{ table, column string }

// valueValidator returns an error for a text or blob value that Foothold cannot have stored.
type valueValidator func(value []byte) error

// encodedColumns are the columns that hold JSON or packed data.
var encodedColumns = map[columnName]valueValidator{
	{"questions", "task"}:                validateJSON[learner.Task],
	{"questions", "working"}:             validateJSON[bkt.UpdateTrace], // until schema 33
	{"questions", "details"}:             taskarchive.ValidateDetails,
	{"own_questions", "question"}:        validateJSON[item.Question],
	{"learners", "notes"}:                validateJSON[storedSelectionState],
	{"assignments", "skills"}:            validateJSON[[]item.SkillID],
	{"schools", "term_dates"}:            validateJSON[calendar.StoredYears],
	{"checks", "opens"}:                  validateJSON[[]time.Time],
	{"checks", "skills"}:                 validateJSON[[]models.AssessedSkill],
	{"checks", "misconceptions"}:         validateJSON[[]item.MisconceptionID],
	{"check_questions", "question"}:      validateJSON[item.Question],
	{"paper_quizzes", "questions"}:       validateJSON[[]item.Question],
	{"paper_sheets", "questions"}:        validateJSON[[]item.Question],
	{"paper_sheets", "answers"}:          validateJSON[[]string],
	{"paper_sheets", "recorded_answers"}: validateJSON[[]string],
	{"sittings", "held_back"}:            validateJSON[learner.HeldBack],
	{"sittings", "rechecks"}:             validateJSON[[]retention.Check],
	{"own_skills", "needs"}:              validateJSON[[]item.SkillID],
	{"own_skills", "codes"}:              validateJSON[[]string],
	{"own_misconceptions", "reteach"}:    validateJSON[[]string],
	{"report_comments", "sentences"}:     validateJSON[reportcomment.Comment],
	{"report_comments", "draft"}:         validateJSON[reportcomment.Comment],
	{"lti_platforms", "deployment_ids"}:  validateJSON[[]string],
	{"lti_platforms", "other_urls"}:      validateJSON[[]string],
	{"lti_courses", "settled_members"}:   validateJSON[[]string],
	{"refits", "result"}:                 validateJSON[models.RefitResult],
	{"parameter_sets", "knowledge"}:      validateJSON[jsontext.Value],
	{"parameter_sets", "networks"}:       validateJSON[jsontext.Value],
	{"learners", "facts"}:                validateFactHistory,
	{"fact_histories", "history"}:        validateFactHistory,
	{"update_logs", "updates"}: func(value []byte) error {
		_, err := learner.UnpackUpdateLog(nil, value)
		return err
	},
	{"learners", "activity"}: func(value []byte) error {
		_, err := learner.UnpackActivity(value, nil)
		return err
	},
	{"learners", "digest"}: func(value []byte) error {
		_, err := learner.UnpackDigest(value)
		return err
	},
	{"learners", "estimates"}: func(value []byte) error {
		_, err := learner.Unpack(value)
		return err
	},
}

// enumeratedColumns are the values that releases up to lastSchemaWithoutChecksum stored in the
// columns that a replay interprets. Later values do not belong here.
var enumeratedColumns = map[columnName][]string{
	{"attempts", "action"}:   {"answer", "hint", "dont-know", "report", "chat"},
	{"sittings", "kind"}:     {"practice", "check"},
	{"questions", "outcome"}: {"", "right", "wrong", "helped", "taught", "uncounted"},
	{"questions", "stage"}:   {"", "retrying", "stepping", "finishing", "explaining", "fixing", "solved", "shown", "closed"},
	{"questions", "purpose"}: {
		"placement", "practice", "picked", "assigned", "similar", "step-back", "refresher", "recheck", "probe", "remedy", "confirm", "check",
	},
}

// storedSelectionState is a learner.SelectionState that may have the members of schemas 10 to 19, which a replay replaces.
type storedSelectionState struct {
	learner.SelectionState
	PlacementAnswerCount int  `json:"placed"`
	HasStartedPractice   bool `json:"settled"`
	WorkingLevels        []struct {
		learner.WorkingLevel
		Baseline workinglevel.Baseline `json:"baseline"`
	} `json:"working_levels"`
}

func validateJSON[T any](value []byte) error {
	return json.Unmarshal(value, new(T), json.RejectUnknownMembers(true))
}

func validateFactHistory(value []byte) error {
	_, err := facts.Unpack(value)
	return err
}

// validateContent substitutes for the checksum of a SQLite file that has none. It validates the tables against those of
// schema version, every foreign key, and every value.
func validateContent(ctx context.Context, pool database.Pool, version int64) error {
	expectedTables, err := database.ListSchemaTables(ctx, version)
	if err != nil {
		return err
	}
	for _, expected := range expectedTables {
		if err := validateTable(ctx, pool, expected, version); err != nil {
			return fmt.Errorf("%w: table %s: %w", database.ErrDamaged, expected.Name, err)
		}
	}
	var child, parent string
	err = pool.QueryRowContext(ctx, `SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1`).Scan(&child, &parent)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return fmt.Errorf("%w: a row of %s refers to a missing row of %s", database.ErrDamaged, child, parent)
}

// validateTable reads every value of expected's columns. Its errors never quote a value.
func validateTable(ctx context.Context, pool database.Pool, expected database.Table, version int64) error {
	// Backticks, not quoteIdentifiers: SQLite would read a missing column's double-quoted name as a string.
	rows, err := pool.QueryContext(ctx, "SELECT `"+strings.Join(expected.Columns, "`, `")+"` FROM "+quoteIdentifiers(expected.Name))
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	readRow := newRowReader(expected, rows)
	for rowNumber := 1; ; rowNumber++ {
		row, err := readRow()
		if row == nil {
			return errors.Join(err, rows.Err())
		}
		for index, value := range row {
			if name := (columnName{expected.Name, expected.Columns[index]}); !isValidValue(name, columns[index].DatabaseTypeName(), value, version) {
				return fmt.Errorf("row %d has an invalid %s", rowNumber, name.column)
			}
		}
	}
}

// isValidValue reports whether value suits a column of declaredType. SQLite itself enforces no types.
func isValidValue(name columnName, declaredType string, value any, version int64) bool {
	switch value := value.(type) {
	case nil:
		return true // integrity_check enforces NOT NULL
	case bool:
		return declaredType == "BOOLEAN"
	case int64:
		return declaredType == "INTEGER" || declaredType == "BIGINT"
	case float64:
		return declaredType == "DOUBLE PRECISION"
	case time.Time:
		return declaredType == "TIMESTAMP"
	case []byte:
		return declaredType == "BLOB" && isValidEncoding(name, value)
	case string:
		if allowed, ok := enumeratedColumns[name]; ok && version <= lastSchemaWithoutChecksum {
			return slices.Contains(allowed, value)
		}
		return declaredType == "TEXT" && utf8.ValidString(value) && !strings.Contains(value, "\x00") && isValidEncoding(name, []byte(value))
	default:
		return false
	}
}

func isValidEncoding(name columnName, value []byte) bool {
	validate, isEncoded := encodedColumns[name]
	return !isEncoded || len(value) == 0 || validate(value) == nil
}
