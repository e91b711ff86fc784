-- +goose Up

-- How many of a study session's rows in questions are lessons.
ALTER TABLE sittings ADD COLUMN lessons INTEGER NOT NULL DEFAULT 0;
CREATE INDEX questions_lessons ON questions (pupil_id, issued_at) WHERE purpose = 'lesson';
