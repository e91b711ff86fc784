-- +goose Up

-- Work that only one server may do. Nobody else may take it up before held_until.
CREATE TABLE claims (
    name       TEXT PRIMARY KEY,
    holder     TEXT NOT NULL,
    held_until {{time}} NOT NULL
) {{clustered}};
