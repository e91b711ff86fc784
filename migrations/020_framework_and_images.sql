-- +goose Up

-- The curriculum whose codes the school sees. It is empty, which shows both, until a school that was set up earlier chooses.
ALTER TABLE schools ADD COLUMN framework TEXT NOT NULL DEFAULT '';

-- The pictures of a school's own questions. One is not attached until its question is saved.
CREATE TABLE own_images (
    id           TEXT PRIMARY KEY,
    content_type TEXT NOT NULL,
    content      {{blob}} NOT NULL,
    width        INTEGER NOT NULL,
    height       INTEGER NOT NULL,
    attached     BOOLEAN NOT NULL,
    created_at   {{time}} NOT NULL
);
