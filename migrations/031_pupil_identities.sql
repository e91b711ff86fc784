-- +goose Up

-- Who a pupil is at the school's OpenID Connect provider, or at a learning platform.
CREATE TABLE pupil_identities (
    issuer        TEXT NOT NULL,
    subject       TEXT NOT NULL,
    pupil_id      BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    provider_name TEXT NOT NULL,
    account_name  TEXT NOT NULL,
    method        TEXT NOT NULL,
    created_at    {{time}} NOT NULL,
    PRIMARY KEY (issuer, subject),
    UNIQUE (pupil_id, issuer)
) {{clustered}};

-- A pupil's own address at school. used is set once an account with it has been linked.
CREATE TABLE pupil_emails (
    pupil_id BIGINT PRIMARY KEY REFERENCES pupils (id) ON DELETE CASCADE,
    email    TEXT NOT NULL,
    used     BOOLEAN NOT NULL
);
CREATE INDEX pupil_emails_email ON pupil_emails (email);
