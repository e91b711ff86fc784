-- +goose Up

-- A school's own content. With no author, any teacher may change it.
CREATE TABLE own_skills (
    id        {{id}},
    author_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    name      TEXT NOT NULL,
    about     TEXT NOT NULL,
    topic     TEXT NOT NULL,
    year      INTEGER NOT NULL,
    needs     TEXT,
    codes     TEXT,
    home      TEXT NOT NULL,
    retired   BOOLEAN NOT NULL
);

CREATE TABLE own_misconceptions (
    id        {{id}},
    author_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    name      TEXT NOT NULL,
    may_think TEXT NOT NULL,
    nudge     TEXT NOT NULL,
    reteach   TEXT
);

CREATE TABLE own_questions (
    id           {{id}},
    own_skill_id BIGINT NOT NULL REFERENCES own_skills (id),
    question     TEXT NOT NULL,
    retired      BOOLEAN NOT NULL
);

CREATE TABLE dismissed_reports (
    question_id BIGINT PRIMARY KEY REFERENCES questions (id) ON DELETE CASCADE
);

-- Both are partial, so that issuing a built-in question pays for neither.
CREATE INDEX questions_own ON questions (skill_id, shape) WHERE skill_id LIKE 'own-%';
CREATE INDEX questions_reported ON questions (pupil_id) WHERE reported;
