-- +goose Up

-- The classes whose teacher has turned conversations on.
CREATE TABLE chat_classes (
    class_id BIGINT PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE
);

CREATE TABLE chat_messages (
    id          {{id}},
    pupil_id    BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    question_id BIGINT NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    created_at  {{time}} NOT NULL,
    flagged     BOOLEAN NOT NULL,
    source      TEXT NOT NULL,
    reason      TEXT NOT NULL,
    message     TEXT NOT NULL,
    reply       TEXT NOT NULL,
    UNIQUE (question_id, position)
);
CREATE INDEX chat_messages_pupil ON chat_messages (pupil_id, created_at);
CREATE INDEX chat_messages_flagged ON chat_messages (pupil_id) WHERE flagged;

-- Who an adult is at the school's OpenID Connect provider.
CREATE TABLE identities (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    email   TEXT NOT NULL,
    PRIMARY KEY (issuer, subject),
    UNIQUE (user_id, issuer)
) {{clustered}};
