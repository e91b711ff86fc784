-- +goose Up

-- When a guardian last opened their home page, and when the visit before this one ended.
CREATE TABLE parent_visits (
    user_id     BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    seen_at     {{time}} NOT NULL,
    previous_at {{time}}
);

-- What may be emailed to an adult, and what is owed. A row counts only while its email is still theirs.
CREATE TABLE mailboxes (
    user_id        BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    email          TEXT NOT NULL,
    confirmed      BOOLEAN NOT NULL,
    link_owed      BOOLEAN NOT NULL,
    reset_asked_at {{time}},
    weekly         BOOLEAN NOT NULL,
    weekly_after   {{time}} NOT NULL,
    unsubscribe    TEXT NOT NULL UNIQUE
);

-- A parent letter that a teacher has asked to be emailed to a roster's address.
CREATE TABLE letter_emails (
    pupil_id BIGINT NOT NULL,
    email    TEXT NOT NULL,
    teacher  TEXT NOT NULL,
    state    TEXT NOT NULL,
    asked_at {{time}} NOT NULL,
    PRIMARY KEY (pupil_id, email),
    FOREIGN KEY (pupil_id, email) REFERENCES guardian_invitations (pupil_id, email) ON DELETE CASCADE
) {{clustered}};

-- An erasure whose traces may still be in the database's files.
CREATE TABLE unswept_erasures (
    id        {{id}},
    erased_at {{time}} NOT NULL
);
