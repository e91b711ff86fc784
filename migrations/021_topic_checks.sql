-- +goose Up

-- skills and misconceptions are JSON lists. All four columns are empty in the decimal study and its quick check, whose
-- questions are built in.
ALTER TABLE checks ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE checks ADD COLUMN skills TEXT NOT NULL DEFAULT '';
ALTER TABLE checks ADD COLUMN misconceptions TEXT NOT NULL DEFAULT '';
ALTER TABLE checks ADD COLUMN question_count INTEGER NOT NULL DEFAULT 0;

-- set_id is 'A', 'B' or 'C', or 'D' for the pool of a quick check. shape repeats the item template of the JSON in question.
CREATE TABLE check_questions (
    check_id BIGINT NOT NULL REFERENCES checks (id) ON DELETE CASCADE,
    set_id   TEXT NOT NULL,
    position INTEGER NOT NULL,
    shape    TEXT NOT NULL,
    question TEXT NOT NULL,
    PRIMARY KEY (check_id, set_id, position)
);
CREATE INDEX check_questions_shape ON check_questions (shape);
