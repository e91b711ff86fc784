-- +goose Up

-- A recurring wrong answer that a teacher has put down to a misconception, or dismissed if misconception_id is empty.
CREATE TABLE answer_patterns (
    id               {{id}},
    author_id        BIGINT REFERENCES users (id) ON DELETE SET NULL,
    skill_id         TEXT NOT NULL,
    shape            TEXT NOT NULL,
    relation         TEXT NOT NULL,
    question         TEXT NOT NULL,
    question_key     TEXT NOT NULL,
    given            TEXT NOT NULL,
    misconception_id TEXT NOT NULL
);

-- The school's latest wrong answers, without a scan of the others.
CREATE INDEX questions_wrong ON questions (answered_at) WHERE outcome = 'wrong';

-- The cells of a written method at a wrong first attempt. questions.entries has only those of the latest attempt.
ALTER TABLE attempts ADD COLUMN entries TEXT NOT NULL DEFAULT '';
