-- +goose Up

-- A pupil's reading settings, which a teacher or a guardian turns on.
ALTER TABLE pupils ADD COLUMN read_aloud BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE pupils ADD COLUMN larger_text BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE pupils ADD COLUMN fewer_words BOOLEAN NOT NULL DEFAULT FALSE;
