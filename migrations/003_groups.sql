-- +goose Up

CREATE TABLE pupil_groups (
    id       {{id}},
    class_id BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    name     TEXT NOT NULL,
    UNIQUE (class_id, name)
);

CREATE TABLE group_members (
    group_id BIGINT NOT NULL REFERENCES pupil_groups (id) ON DELETE CASCADE,
    pupil_id BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    PRIMARY KEY (group_id, pupil_id)
) {{clustered}};
CREATE INDEX group_members_pupil ON group_members (pupil_id);

-- Stops the next roster from inviting a guardian whose access was revoked.
CREATE TABLE revoked_guardians (
    pupil_id BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    email    TEXT NOT NULL,
    PRIMARY KEY (pupil_id, email)
) {{clustered}};
