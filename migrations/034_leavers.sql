-- +goose Up

-- How long leavers' records are kept. With no row, they are kept until an admin erases them.
-- checked_at is when the erasure job last ran. While paused, it erases nobody.
CREATE TABLE leaver_policies (
    id          BIGINT PRIMARY KEY CHECK (id = 1),
    month_count INTEGER NOT NULL CHECK (month_count > 0),
    checked_at  {{time}} NOT NULL,
    paused      BOOLEAN NOT NULL
);

-- A pupil who is archived, or whose class is. erase_at is set when their grace period starts.
CREATE TABLE leavers (
    pupil_id BIGINT PRIMARY KEY REFERENCES pupils (id) ON DELETE CASCADE,
    left_at  {{time}} NOT NULL,
    erase_at {{time}}
);

-- Earlier leavers are dated by the activity log. It names a class and has no id for it, so the latest entry with that
-- name is used, and only if the pupil has no later sitting. Those with no such entry are dated when the school is opened.
WITH archivals AS (
    SELECT pupil_id, action, max(created_at) AS created_at FROM audit_entries WHERE action LIKE 'Archived %' GROUP BY pupil_id, action
), dated AS (
    SELECT pupils.id AS pupil_id, archivals.created_at
    FROM pupils JOIN archivals ON archivals.pupil_id = pupils.id AND archivals.action = 'Archived a leaver'
    WHERE pupils.archived
    UNION ALL
    SELECT pupils.id, archivals.created_at
    FROM classes
    JOIN archivals ON archivals.pupil_id = 0
        AND archivals.action IN ('Archived the class ' || classes.name, 'Archived ' || classes.name || ' at the end of the year')
    JOIN pupils ON pupils.class_id = classes.id
    WHERE classes.archived AND NOT pupils.archived AND archivals.created_at >= classes.created_at
)
INSERT INTO leavers (pupil_id, left_at)
SELECT dated.pupil_id, max(dated.created_at) FROM dated JOIN pupils ON pupils.id = dated.pupil_id
WHERE dated.created_at >= pupils.created_at
    AND NOT EXISTS (SELECT 1 FROM sittings WHERE sittings.pupil_id = dated.pupil_id AND sittings.started_at > dated.created_at)
GROUP BY dated.pupil_id;
