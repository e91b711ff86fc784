-- +goose Up

-- opens is a JSON list of times: three for pretest, posttest and delayed posttest, or one for a quick check.
CREATE TABLE checks (
    id       {{id}},
    class_id BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    opens    TEXT NOT NULL,
    ends_at  {{time}} NOT NULL
);
CREATE INDEX checks_class ON checks (class_id, ends_at);

-- sets is the pupil's order, such as 'BCA', and is the same in each of their rounds.
CREATE TABLE check_sittings (
    sitting_id BIGINT PRIMARY KEY REFERENCES sittings (id) ON DELETE CASCADE,
    check_id   BIGINT NOT NULL REFERENCES checks (id) ON DELETE CASCADE,
    pupil_id   BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    sets       TEXT NOT NULL
);
CREATE INDEX check_sittings_check ON check_sittings (check_id, pupil_id);
CREATE INDEX check_sittings_pupil ON check_sittings (pupil_id);
