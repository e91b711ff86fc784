-- +goose Up

-- A lesson on one misconception. taught_on is a day such as '2026-03-06', in the school's time zone.
-- Answers are followed until ends_at. quiz_id holds the exit slips.
CREATE TABLE reteaches (
    id               {{id}},
    class_id         BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    misconception_id TEXT NOT NULL,
    taught_on        TEXT NOT NULL,
    taught_at        {{time}} NOT NULL,
    ends_at          {{time}} NOT NULL,
    quiz_id          BIGINT REFERENCES paper_quizzes (id) ON DELETE SET NULL,
    UNIQUE (class_id, misconception_id, taught_on)
);
CREATE INDEX reteaches_quiz ON reteaches (quiz_id);

CREATE TABLE reteach_pupils (
    pupil_id   BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    reteach_id BIGINT NOT NULL REFERENCES reteaches (id) ON DELETE CASCADE,
    PRIMARY KEY (pupil_id, reteach_id)
) {{clustered}};
CREATE INDEX reteach_pupils_reteach ON reteach_pupils (reteach_id);

-- The re-checks that were due when the sitting began, as a JSON list. It is NULL if there were none.
ALTER TABLE sittings ADD COLUMN rechecks TEXT;
