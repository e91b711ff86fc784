-- +goose Up

-- A pupil's working level in one strand at the end of a day's answers. It is derived from attempts.
-- question_id is the question whose answer began the next day's.
CREATE TABLE working_levels (
    pupil_id     BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    question_id  BIGINT NOT NULL,
    strand       TEXT NOT NULL,
    estimated_at {{time}} NOT NULL,
    year         DOUBLE PRECISION NOT NULL,
    low          DOUBLE PRECISION NOT NULL,
    high         DOUBLE PRECISION NOT NULL,
    skill_count  INTEGER NOT NULL,
    PRIMARY KEY (pupil_id, question_id)
) {{clustered}};
