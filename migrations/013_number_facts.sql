-- +goose Up

-- The browser's measurement of a first attempt at a bare number fact, or 0.
ALTER TABLE attempts ADD COLUMN browser_ms INTEGER NOT NULL DEFAULT 0;

-- The packed history of number facts in ordinary practice. The replay after this upgrade fills it.
ALTER TABLE learners ADD COLUMN facts {{blob}};

-- One run of the number facts drill. fact is the one at position, issued at issued_ms (Unix milliseconds).
CREATE TABLE fact_drills (
    id         {{id}},
    pupil_id   BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    operation  TEXT NOT NULL,
    length     INTEGER NOT NULL,
    started_at {{time}} NOT NULL,
    finished   BOOLEAN NOT NULL,
    position   INTEGER NOT NULL,
    fact       TEXT NOT NULL,
    issued_ms  BIGINT NOT NULL
);
CREATE INDEX fact_drills_pupil ON fact_drills (pupil_id, id);

-- The drill's append-only log. given is empty for "I don't know", answered_unix is in seconds, and a recall_ms of 0 is no time.
CREATE TABLE fact_answers (
    drill_id      BIGINT NOT NULL REFERENCES fact_drills (id) ON DELETE CASCADE,
    position      INTEGER NOT NULL,
    fact          TEXT NOT NULL,
    given         TEXT NOT NULL,
    correct       BOOLEAN NOT NULL,
    recall_ms     INTEGER NOT NULL,
    answered_unix BIGINT NOT NULL,
    PRIMARY KEY (drill_id, position)
) {{clustered}};

-- The packed history of a pupil's fact_answers, from which it can be rebuilt.
CREATE TABLE fact_histories (
    pupil_id BIGINT PRIMARY KEY REFERENCES pupils (id) ON DELETE CASCADE,
    history  {{blob}} NOT NULL
);
