-- +goose Up

-- A cache of the effort points that the sitting's attempts earn. NULL until a background job has computed it.
ALTER TABLE sittings ADD COLUMN effort INTEGER;
CREATE INDEX sittings_uncached ON sittings (pupil_id) WHERE effort IS NULL;

-- How many skills had ever been secure when the sitting finished, or 0. A replay does not change it.
ALTER TABLE sittings ADD COLUMN footholds INTEGER NOT NULL DEFAULT 0;

-- The effort points of the drill's answers so far. Drills from before this schema have none.
ALTER TABLE fact_drills ADD COLUMN effort INTEGER NOT NULL DEFAULT 0;

-- Weekly goals in effort points. A class with no row has the defaults, and a shared_points of 0 follows the class's size.
CREATE TABLE class_goals (
    class_id      BIGINT PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE,
    pupil_points  INTEGER NOT NULL,
    shared_points INTEGER NOT NULL,
    shared        BOOLEAN NOT NULL
);

-- A pupil's own weekly goal, which overrides pupil_points.
CREATE TABLE pupil_goals (
    pupil_id BIGINT PRIMARY KEY REFERENCES pupils (id) ON DELETE CASCADE,
    points   INTEGER NOT NULL
);
