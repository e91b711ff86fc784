-- +goose Up

-- Work is for a group, for one pupil or, with neither, for the whole class. skills is a JSON list.
-- due_on is a day such as '2026-03-06', which ends at the school's midnight.
CREATE TABLE assignments (
    id         {{id}},
    class_id   BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    group_id   BIGINT REFERENCES pupil_groups (id) ON DELETE CASCADE,
    pupil_id   BIGINT REFERENCES pupils (id) ON DELETE CASCADE,
    skills     TEXT NOT NULL,
    due_on     TEXT NOT NULL,
    created_at {{time}} NOT NULL,
    CHECK (group_id IS NULL OR pupil_id IS NULL)
);
CREATE INDEX assignments_class ON assignments (class_id, due_on);
CREATE INDEX assignments_group ON assignments (group_id);
CREATE INDEX assignments_pupil ON assignments (pupil_id);
