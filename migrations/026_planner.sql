-- +goose Up

-- The school years whose terms an admin has edited, as the JSON of calendar.StoredYears. It is empty until the first edit.
ALTER TABLE schools ADD COLUMN term_dates TEXT NOT NULL DEFAULT '';

-- Set on work that a sequence or a copy added to a plan, until a teacher edits it.
ALTER TABLE assignments ADD COLUMN prefilled BOOLEAN NOT NULL DEFAULT FALSE;
