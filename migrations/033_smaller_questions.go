package migrations

import (
	"context"
	"database/sql"
	"encoding/json/v2"
	"errors"
	"fmt"
	"strconv"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// SmallerQuestionsVersion is the migration that shrinks the table questions. A SQLite file keeps the freed space until a
// VACUUM.
const SmallerQuestionsVersion = 33

const addQuestionColumnsSQL = `
DROP INDEX questions_counted;

-- A question's text is derived from its task, and text_hash identifies it. legacy_text is set only if an earlier release
-- stored another text. secured is set if the answer made the skill secure. details is NULL until the question is archived.
ALTER TABLE questions ADD COLUMN text_hash BIGINT NOT NULL DEFAULT 0;
ALTER TABLE questions ADD COLUMN legacy_text TEXT NOT NULL DEFAULT '';
ALTER TABLE questions ADD COLUMN secured BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE questions ADD COLUMN details {{blob}};

-- The inputs and results of one study session's estimate updates. id is pupil_id * 2^32 + the id of the study session.
CREATE TABLE update_logs (
    id       {{id}},
    pupil_id BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    updates  {{blob}} NOT NULL
);

-- Without it, deleting or archiving a question scans the table.
CREATE INDEX chat_messages_question ON chat_messages (question_id);

-- See addReachedAtSQL.
ALTER TABLE milestones RENAME COLUMN reached_at TO changed_at`

const dropQuestionColumnsSQL = `
ALTER TABLE questions DROP COLUMN working;
ALTER TABLE questions DROP COLUMN text;
ALTER TABLE questions DROP COLUMN forecast;

-- Reports count a span of time from this index alone.
CREATE INDEX questions_counted ON questions (pupil_id, answered_at, outcome, skill_id, shape, level)
    WHERE outcome IN ('right', 'wrong', 'helped')`

// addReachedAtSQL keeps milestones.reached_at as it was, for other programs that read the table. Foothold uses changed_at.
var addReachedAtSQL = map[Dialect]string{
	SQLite:     "ALTER TABLE milestones ADD COLUMN reached_at TIMESTAMP AS (datetime(changed_at / 1000000, 'unixepoch') || '+00:00')",
	PostgreSQL: "ALTER TABLE milestones ADD COLUMN reached_at TIMESTAMPTZ GENERATED ALWAYS AS (changed_at) STORED",
}

// shrinkQuestions drops the columns of questions that are derived from others, and moves each update trace to update_logs. It
// changes no task.
func shrinkQuestions(ctx context.Context, tx *sql.Tx, run func(string) error) error {
	if err := run(addQuestionColumnsSQL); err != nil {
		return err
	}
	for studySessionID := int64(0); ; {
		var pupilID int64
		err := tx.QueryRowContext(ctx, "SELECT id, pupil_id FROM sittings WHERE id > $1 ORDER BY id LIMIT 1", studySessionID).Scan(&studySessionID, &pupilID)
		if errors.Is(err, sql.ErrNoRows) {
			return run(dropQuestionColumnsSQL)
		}
		if err == nil {
			err = convertStudySession33(ctx, tx, pupilID, studySessionID)
		}
		if err != nil {
			return fmt.Errorf("convert the questions of sitting_id=%d: %w", studySessionID, err)
		}
	}
}

// question33 is a row of questions. Its values are scanned as text, so that a corrupt one cannot stop the upgrade.
type question33 struct {
	id                        int64
	task, text, status, trace string
}

func listQuestions33(ctx context.Context, tx *sql.Tx, studySessionID int64) (questions []question33, err error) {
	rows, err := tx.QueryContext(ctx, "SELECT id, task, text, status, coalesce(working, '') FROM questions WHERE sitting_id = $1 ORDER BY position", studySessionID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var q question33
		if err := rows.Scan(&q.id, &q.task, &q.text, &q.status, &q.trace); err != nil {
			return nil, err
		}
		questions = append(questions, q)
	}
	return questions, rows.Err()
}

// convertStudySession33 writes with the encoders of package learner, whose output every later release must read.
func convertStudySession33(ctx context.Context, tx *sql.Tx, pupilID, studySessionID int64) error {
	questions, err := listQuestions33(ctx, tx, studySessionID)
	if err != nil {
		return err
	}
	var packedUpdates []byte
	for _, q := range questions {
		update := learner.Update{QuestionID: q.id}
		// A corrupt trace is rebuilt by the replay that follows the upgrade.
		if status, _ := strconv.Atoi(q.status); status > 0 && json.Unmarshal([]byte(q.trace), &update.Trace) == nil {
			update.Status = bkt.Status(status)
			packedUpdates = update.AppendPacked(packedUpdates)
		}
		legacyText, task := q.text, learner.Task{}
		if json.Unmarshal([]byte(q.task), &task) == nil && task.IsValid() && task.Text() == q.text {
			legacyText = ""
		}
		_, err = tx.ExecContext(ctx, "UPDATE questions SET text_hash = $1, legacy_text = $2, secured = $3, text = '', working = NULL WHERE id = $4",
			learner.HashText(q.text), legacyText, update.Trace.Rule.IsSecuring(), q.id)
		if err != nil {
			return err
		}
	}
	if len(packedUpdates) > 0 {
		_, err = tx.ExecContext(ctx, "INSERT INTO update_logs (id, pupil_id, updates) VALUES ($1, $2, $3)", pupilID<<32+studySessionID, pupilID, packedUpdates)
	}
	return err
}

// changeTimeFormat33 is the part of the migration that differs between the databases.
func changeTimeFormat33(ctx context.Context, tx *sql.Tx, dialect Dialect) error {
	if dialect == SQLite {
		if err := convertTimes33(ctx, tx); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, addReachedAtSQL[dialect])
	return err
}

// convertTimes33 rewrites each time in a SQLite database from text, "2006-01-02 15:04:05.999999999-07:00", to Unix
// microseconds. It leaves a value that is not a time unchanged.
func convertTimes33(ctx context.Context, tx *sql.Tx) error {
	const assignmentSQL = `"@" = CASE WHEN typeof("@") = ''text'' THEN coalesce(1000000 * unixepoch(substr("@", 1, 19) || substr("@", -6))
		+ CASE WHEN length("@") > 26 THEN CAST(substr(substr("@", 21, length("@") - 26) || ''000000'', 1, 6) AS INTEGER) ELSE 0 END, "@") ELSE "@" END`
	var statements string
	err := tx.QueryRowContext(ctx, `SELECT group_concat(statement, '; ') FROM (
		SELECT 'UPDATE "' || t.name || '" SET ' || group_concat(replace('`+assignmentSQL+`', '@', c.name), ', ') AS statement
		FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND t.name <> $1 AND c.type = 'TIMESTAMP' GROUP BY t.name)`,
		VersionTable).Scan(&statements)
	if err == nil {
		_, err = tx.ExecContext(ctx, statements)
	}
	return err
}
