-- +goose Up

-- Each column is a BCP 47 tag, or empty if it is not known.
-- The language that an adult chose, and the one that their browser last asked for.
ALTER TABLE users ADD COLUMN chosen_language TEXT NOT NULL DEFAULT '';
ALTER TABLE users ADD COLUMN browser_language TEXT NOT NULL DEFAULT '';
-- The language of a pupil's letters and printed reports, which a teacher sets.
ALTER TABLE pupils ADD COLUMN home_language TEXT NOT NULL DEFAULT '';
