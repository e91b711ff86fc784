-- +goose Up

-- The cells that a pupil has filled in on an unfinished question in columns. It is emptied when the question ends.
ALTER TABLE questions ADD COLUMN entries TEXT NOT NULL DEFAULT '';
