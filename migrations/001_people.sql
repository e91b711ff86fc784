-- +goose Up

-- One row. Its kind is empty until set-up is done.
CREATE TABLE schools (
    id            BIGINT PRIMARY KEY CHECK (id = 1),
    name          TEXT NOT NULL,
    kind          TEXT NOT NULL CHECK (kind IN ('', 'school', 'family')),
    time_zone     TEXT NOT NULL,
    demo          BOOLEAN NOT NULL,
    cookie_key    {{blob}} NOT NULL,
    pseudonym_key {{blob}} NOT NULL
);

CREATE TABLE users (
    id            {{id}},
    name          TEXT NOT NULL,
    email         TEXT NOT NULL UNIQUE,
    role          TEXT NOT NULL CHECK (role IN ('admin', 'teacher', 'parent')),
    password_hash TEXT NOT NULL,
    created_at    {{time}} NOT NULL
);

CREATE TABLE classes (
    id         {{id}},
    name       TEXT NOT NULL,
    year       INTEGER NOT NULL,
    code       TEXT NOT NULL UNIQUE,
    archived   BOOLEAN NOT NULL,
    created_at {{time}} NOT NULL
);

CREATE TABLE class_teachers (
    class_id BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id  BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (class_id, user_id)
) {{clustered}};
CREATE INDEX class_teachers_user ON class_teachers (user_id);

-- Everything held on a pupil cascades from this row. Deleting a class never deletes a pupil.
CREATE TABLE pupils (
    id          {{id}},
    class_id    BIGINT NOT NULL REFERENCES classes (id),
    given_name  TEXT NOT NULL,
    family_name TEXT NOT NULL,
    year        INTEGER NOT NULL,
    external_id TEXT NOT NULL,
    archived    BOOLEAN NOT NULL,
    secret      TEXT NOT NULL,
    card        TEXT NOT NULL UNIQUE,
    created_at  {{time}} NOT NULL
);
CREATE INDEX pupils_class ON pupils (class_id);

CREATE TABLE guardians (
    pupil_id   BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    user_id    BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    created_at {{time}} NOT NULL,
    PRIMARY KEY (pupil_id, user_id)
) {{clustered}};
CREATE INDEX guardians_user ON guardians (user_id);

CREATE TABLE guardian_invitations (
    pupil_id BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    email    TEXT NOT NULL,
    PRIMARY KEY (pupil_id, email)
) {{clustered}};
CREATE INDEX guardian_invitations_email ON guardian_invitations (email);

CREATE TABLE sessions (
    id         {{id}},
    token_hash TEXT NOT NULL UNIQUE,
    user_id    BIGINT REFERENCES users (id) ON DELETE CASCADE,
    pupil_id   BIGINT REFERENCES pupils (id) ON DELETE CASCADE,
    device     TEXT NOT NULL,
    created_at {{time}} NOT NULL,
    expires_at {{time}} NOT NULL,
    CHECK ((user_id IS NULL) <> (pupil_id IS NULL))
);
CREATE INDEX sessions_user ON sessions (user_id);
CREATE INDEX sessions_pupil ON sessions (pupil_id);
CREATE INDEX sessions_expiry ON sessions (expires_at);

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL,
    user_id    BIGINT REFERENCES users (id) ON DELETE CASCADE,
    pupil_id   BIGINT REFERENCES pupils (id) ON DELETE CASCADE,
    expires_at {{time}} NOT NULL
) {{clustered}};
CREATE INDEX tokens_user ON tokens (user_id);
CREATE INDEX tokens_pupil ON tokens (pupil_id);

-- Subjects are hashed, so no name or address is kept here.
CREATE TABLE throttles (
    subject    TEXT NOT NULL,
    source     TEXT NOT NULL,
    tries      INTEGER NOT NULL,
    expires_at {{time}} NOT NULL,
    PRIMARY KEY (subject, source)
) {{clustered}};
CREATE INDEX throttles_expiry ON throttles (expires_at);

-- An entry outlives its actor and its pupil, so it holds a pupil's number and never their name.
CREATE TABLE audit_entries (
    id         {{id}},
    created_at {{time}} NOT NULL,
    actor_id   BIGINT NOT NULL,
    actor_name TEXT NOT NULL,
    action     TEXT NOT NULL,
    pupil_id   BIGINT NOT NULL
);
CREATE INDEX audit_entries_pupil ON audit_entries (pupil_id);
