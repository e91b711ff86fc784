-- +goose Up

-- The 0-based index of the screen that a lesson has reached. It is 0 for other tasks.
ALTER TABLE questions ADD COLUMN lesson_screen INTEGER NOT NULL DEFAULT 0;
