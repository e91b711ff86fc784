-- +goose Up

-- Set once a teacher has opened the sheet of the class's sign-in cards.
ALTER TABLE classes ADD COLUMN cards_opened BOOLEAN NOT NULL DEFAULT FALSE;

-- The pupil's learners.digest when they left the class, for its record of their working levels.
ALTER TABLE departures ADD COLUMN digest {{blob}};
