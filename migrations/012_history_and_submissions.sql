-- +goose Up

-- A class that a pupil has left for another. year and estimates are the pupil's at left_at, which is in whole seconds.
-- last_question_id is the last question that they answered within that second before leaving, or 0.
CREATE TABLE departures (
    class_id         BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    pupil_id         BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    left_at          {{time}} NOT NULL,
    last_question_id BIGINT NOT NULL,
    year             INTEGER NOT NULL,
    estimates        {{blob}},
    PRIMARY KEY (class_id, pupil_id)
);
CREATE INDEX departures_pupil ON departures (pupil_id);

-- Removed work is kept so that it can be restored.
ALTER TABLE assignments ADD COLUMN removed_at {{time}};

-- label distinguishes pupils who have the same name in one class.
ALTER TABLE pupils ADD COLUMN label TEXT NOT NULL DEFAULT '';
UPDATE pupils
SET label = CASE WHEN length(external_id) BETWEEN 1 AND 20 AND same_id_count = 1 THEN 'id ' || external_id ELSE CAST(ordinal AS TEXT) END
FROM (
    SELECT id AS pupil_id,
        count(*) OVER (PARTITION BY class_id, full_name) AS same_name_count,
        count(*) OVER (PARTITION BY class_id, full_name, external_id) AS same_id_count,
        row_number() OVER (PARTITION BY class_id, full_name ORDER BY id) AS ordinal
    FROM (SELECT id, class_id, external_id, lower(trim(given_name || ' ' || family_name)) AS full_name FROM pupils) AS named
) AS namesakes
WHERE pupils.id = namesakes.pupil_id AND same_name_count > 1;

-- Whether the mail server refused the latest email because the address does not exist.
ALTER TABLE mailboxes ADD COLUMN refused BOOLEAN NOT NULL DEFAULT FALSE;

-- The response to a form, kept briefly so that a repeated submit gets the first one's result.
-- response is empty while the first request runs, and is encrypted with a key that is not stored.
CREATE TABLE form_submissions (
    digest     TEXT PRIMARY KEY,
    response   TEXT NOT NULL,
    expires_at {{time}} NOT NULL
);
CREATE INDEX form_submissions_expiry ON form_submissions (expires_at);

-- Every adult's page counts the stale learners, without reading their packed columns.
CREATE INDEX learners_basis ON learners (basis);

-- A replay reads and replaces derived rows by question.
CREATE INDEX milestones_question ON milestones (pupil_id, question_id);

CREATE INDEX questions_unreadable ON questions (pupil_id) WHERE outcome = 'unreadable';
