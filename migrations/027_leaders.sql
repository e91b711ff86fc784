-- +goose Up

-- A teacher who may open every class.
ALTER TABLE users ADD COLUMN leader BOOLEAN NOT NULL DEFAULT FALSE;

-- The school page reads activity and digest from every row, and a replay fills them. The table is rebuilt so that they
-- precede the large columns: SQLite reaches a later column only by reading every overflow page before it.
CREATE TABLE reordered_learners (
    pupil_id  BIGINT PRIMARY KEY REFERENCES pupils (id) ON DELETE CASCADE,
    basis     BIGINT NOT NULL,
    version   BIGINT NOT NULL DEFAULT 0,
    activity  {{blob}},
    digest    {{blob}},
    notes     TEXT NOT NULL,
    beliefs   {{blob}},
    estimates {{blob}},
    facts     {{blob}}
);
INSERT INTO reordered_learners (pupil_id, basis, version, notes, beliefs, estimates, facts)
    SELECT pupil_id, basis, version, notes, beliefs, estimates, facts FROM learners WHERE pupil_id IN (SELECT id FROM pupils);
DROP TABLE learners;
ALTER TABLE reordered_learners RENAME TO learners;
CREATE INDEX learners_basis ON learners (basis);
