-- +goose Up

-- The comment on one pupil's term report. period is a termreport.Period's ID, such as 2027-1. sentences is the comment,
-- and draft is what the rules drafted when it was saved; both are the JSON of a reportcomment.Comment.
-- version increases on each change, so a row is emptied and never deleted.
CREATE TABLE report_comments (
    pupil_id    BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    period      TEXT NOT NULL,
    version     BIGINT NOT NULL,
    sentences   TEXT NOT NULL,
    draft       TEXT NOT NULL,
    approved_at {{time}},
    approved_by TEXT NOT NULL,
    PRIMARY KEY (pupil_id, period)
);
