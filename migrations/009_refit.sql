-- +goose Up

-- A request to fit the models to the school's answers. parameter_set_id is 0 unless it was adopted.
CREATE TABLE refits (
    id               {{id}},
    asker_id         BIGINT NOT NULL,
    asker_name       TEXT NOT NULL,
    created_at       {{time}} NOT NULL,
    state            TEXT NOT NULL,
    starts           INTEGER NOT NULL,
    percent          INTEGER NOT NULL,
    problem          TEXT NOT NULL,
    result           TEXT,
    parameter_set_id BIGINT NOT NULL
);

-- Reports read a span of time from this index alone: the table's rows are ten times as wide.
CREATE INDEX questions_counted ON questions (pupil_id, answered_at, outcome, skill_id, shape, level, forecast, status, given, text)
    WHERE outcome IN ('right', 'wrong', 'helped');
CREATE INDEX questions_own_latest ON questions (id) WHERE skill_id LIKE 'own-%';
CREATE INDEX sightings_question ON sightings (pupil_id, question_id);
