-- +goose Up

-- questions is a JSON list. It is empty if each pupil's sheet has its own. own_sums is set if the teacher typed them.
CREATE TABLE paper_quizzes (
    id         {{id}},
    class_id   BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    code       TEXT NOT NULL UNIQUE,
    title      TEXT NOT NULL,
    questions  TEXT NOT NULL,
    own_sums   BOOLEAN NOT NULL,
    created_at {{time}} NOT NULL
);
CREATE INDEX paper_quizzes_class ON paper_quizzes (class_id);

-- One pupil's copy of a quiz. answers is a draft, which counts for nothing; recorded_answers are those in sitting_id.
CREATE TABLE paper_sheets (
    quiz_id          BIGINT NOT NULL REFERENCES paper_quizzes (id) ON DELETE CASCADE,
    pupil_id         BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    questions        TEXT NOT NULL,
    answers          TEXT NOT NULL,
    absent           BOOLEAN NOT NULL,
    recorded_answers TEXT NOT NULL,
    sitting_id       BIGINT REFERENCES sittings (id) ON DELETE CASCADE,
    PRIMARY KEY (quiz_id, pupil_id)
);
CREATE INDEX paper_sheets_pupil ON paper_sheets (pupil_id);
CREATE INDEX paper_sheets_sitting ON paper_sheets (sitting_id);
