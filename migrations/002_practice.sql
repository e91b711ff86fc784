-- +goose Up

-- Each set of numbers that the school's two models have run on. Empty text means the shipped ones.
CREATE TABLE parameter_sets (
    id          {{id}},
    previous_id BIGINT NOT NULL,
    note        TEXT NOT NULL,
    created_at  {{time}} NOT NULL,
    knowledge   TEXT NOT NULL,
    networks    TEXT NOT NULL
);

-- One row. Its revision rises whenever servers must rebuild the course that they hold in memory.
CREATE TABLE courses (
    id               BIGINT PRIMARY KEY CHECK (id = 1),
    revision         BIGINT NOT NULL,
    parameter_set_id BIGINT NOT NULL
);
INSERT INTO courses (id, revision, parameter_set_id) VALUES (1, 1, 0);

CREATE TABLE sittings (
    id         {{id}},
    pupil_id   BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    picked     TEXT NOT NULL,
    length     INTEGER NOT NULL,
    finished   BOOLEAN NOT NULL,
    voided     BOOLEAN NOT NULL,
    started_at {{time}} NOT NULL
);
CREATE INDEX sittings_pupil ON sittings (pupil_id, started_at);

-- A question as it was issued. The columns from outcome to working are derived from its first attempt.
CREATE TABLE questions (
    id          {{id}},
    pupil_id    BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    sitting_id  BIGINT NOT NULL REFERENCES sittings (id) ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    skill_id    TEXT NOT NULL,
    shape       TEXT NOT NULL,
    level       INTEGER NOT NULL,
    purpose     TEXT NOT NULL,
    issued_at   {{time}} NOT NULL,
    tries       INTEGER NOT NULL,
    stage       TEXT NOT NULL,
    misses      INTEGER NOT NULL,
    reported    BOOLEAN NOT NULL,
    outcome     TEXT NOT NULL,
    given       TEXT NOT NULL,
    answered_at {{time}},
    forecast    DOUBLE PRECISION NOT NULL,
    status      INTEGER NOT NULL,
    working     TEXT,
    text        TEXT NOT NULL,
    reason      TEXT NOT NULL,
    says        TEXT NOT NULL,
    task        TEXT NOT NULL,
    UNIQUE (sitting_id, position)
);
CREATE INDEX questions_pupil ON questions (pupil_id, issued_at);
CREATE INDEX questions_skill ON questions (pupil_id, skill_id);

-- The append-only log. Everything below it can be rebuilt from it.
CREATE TABLE attempts (
    id               {{id}},
    question_id      BIGINT NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    try              INTEGER NOT NULL,
    action           TEXT NOT NULL,
    given            TEXT NOT NULL,
    parameter_set_id BIGINT NOT NULL,
    made_at          {{time}} NOT NULL,
    UNIQUE (question_id, try)
);

CREATE TABLE learners (
    pupil_id   BIGINT PRIMARY KEY REFERENCES pupils (id) ON DELETE CASCADE,
    basis      BIGINT NOT NULL,
    ability    DOUBLE PRECISION NOT NULL,
    evidence   DOUBLE PRECISION NOT NULL,
    form       DOUBLE PRECISION NOT NULL,
    trend      DOUBLE PRECISION NOT NULL,
    last_skill TEXT NOT NULL,
    last_at    BIGINT NOT NULL,
    notes      TEXT NOT NULL,
    beliefs    {{blob}}
);

CREATE TABLE estimates (
    pupil_id  BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    skill_id  TEXT NOT NULL,
    known     DOUBLE PRECISION NOT NULL,
    knack     DOUBLE PRECISION NOT NULL,
    counted   INTEGER NOT NULL,
    recent    INTEGER NOT NULL,
    luck      DOUBLE PRECISION NOT NULL,
    trying    INTEGER NOT NULL,
    owed      INTEGER NOT NULL,
    secure    BOOLEAN NOT NULL,
    lingers   BOOLEAN NOT NULL,
    secure_at BIGINT NOT NULL,
    last_at   BIGINT NOT NULL,
    PRIMARY KEY (pupil_id, skill_id)
) {{clustered}};

-- An answer that a misconception would give.
CREATE TABLE sightings (
    pupil_id         BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    misconception_id TEXT NOT NULL,
    question_id      BIGINT NOT NULL,
    PRIMARY KEY (pupil_id, misconception_id, question_id)
) {{clustered}};

-- An answer that took a skill into or out of secure or stuck.
CREATE TABLE milestones (
    pupil_id    BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    reached_at  {{time}} NOT NULL,
    question_id BIGINT NOT NULL,
    skill_id    TEXT NOT NULL,
    was         INTEGER NOT NULL,
    became      INTEGER NOT NULL,
    PRIMARY KEY (pupil_id, reached_at, question_id)
) {{clustered}};
