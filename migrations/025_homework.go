package migrations

import (
	"context"
	"database/sql"
	"errors"
	"time"
	_ "time/tzdata" // for the school's time zone, where the system has no zone files
)

const homeworkSchemaSQL = `
-- release_on is a day like due_on, and begins at the school's midnight. With instead set, a group's or a pupil's work
-- replaces the class's. last_question_id is the highest id in questions when the row was created.
ALTER TABLE assignments ADD COLUMN release_on TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN instead BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE assignments ADD COLUMN last_question_id BIGINT NOT NULL DEFAULT 0;
DROP INDEX assignments_class;
CREATE INDEX assignments_class ON assignments (class_id, due_on, release_on);

CREATE TABLE assignment_completions (
    pupil_id      BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    assignment_id BIGINT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    completed_at  {{time}} NOT NULL,
    mastered      BOOLEAN NOT NULL,
    PRIMARY KEY (pupil_id, assignment_id)
) {{clustered}};
CREATE INDEX assignment_completions_assignment ON assignment_completions (assignment_id);

CREATE TABLE held_topics (
    class_id BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    topic    TEXT NOT NULL,
    held_on  TEXT NOT NULL,
    PRIMARY KEY (class_id, topic)
) {{clustered}};

-- The assignment that the pupil opened, or 0; and as JSON, the topics that were held back when the sitting began.
ALTER TABLE sittings ADD COLUMN assignment_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD COLUMN held_back TEXT`

// addHomeworkSchema applies homeworkSchemaSQL, and releases each assignment on the day of its creation in the school's
// time zone, which SQLite cannot compute.
func addHomeworkSchema(ctx context.Context, tx *sql.Tx, run func(string) error) error {
	if err := run(homeworkSchemaSQL); err != nil {
		return err
	}
	for id := int64(0); ; {
		var createdAt time.Time
		var dueOn, timeZone string
		err := tx.QueryRowContext(ctx, `SELECT assignments.id, created_at, due_on, time_zone FROM assignments, schools
			WHERE assignments.id > $1 ORDER BY assignments.id LIMIT 1`, id).Scan(&id, &createdAt, &dueOn, &timeZone)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		if err != nil {
			return err
		}
		location, err := time.LoadLocation(timeZone)
		if err != nil {
			location = time.UTC
		}
		releaseOn := min(createdAt.In(location).Format(time.DateOnly), dueOn)
		if _, err := tx.ExecContext(ctx, "UPDATE assignments SET release_on = $1 WHERE id = $2", releaseOn, id); err != nil {
			return err
		}
	}
}
