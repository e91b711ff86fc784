-- +goose Up

-- The tool's RSA private key, in PKCS #8. The one row is created when it is first needed.
CREATE TABLE lti_keys (
    id          BIGINT PRIMARY KEY CHECK (id = 1),
    private_key {{blob}} NOT NULL
);

-- deployment_ids and other_urls are JSON lists.
CREATE TABLE lti_platforms (
    id               {{id}},
    name             TEXT NOT NULL,
    issuer           TEXT NOT NULL,
    client_id        TEXT NOT NULL,
    deployment_ids   TEXT NOT NULL,
    auth_url         TEXT NOT NULL,
    token_url        TEXT NOT NULL,
    key_set_url      TEXT NOT NULL,
    token_audience   TEXT NOT NULL,
    other_urls       TEXT NOT NULL,
    creates_teachers BOOLEAN NOT NULL,
    launch_error     TEXT NOT NULL,
    launch_failed_at {{time}},
    UNIQUE (issuer, client_id)
);

CREATE TABLE lti_instructors (
    platform_id BIGINT NOT NULL REFERENCES lti_platforms (id) ON DELETE CASCADE,
    subject     TEXT NOT NULL,
    user_id     BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (platform_id, subject)
) {{clustered}};
CREATE INDEX lti_instructors_user ON lti_instructors (user_id);

-- A verified launch. The row outlives its message, so that its nonce cannot be used again.
CREATE TABLE lti_launches (
    nonce        TEXT PRIMARY KEY,
    platform_id  BIGINT NOT NULL REFERENCES lti_platforms (id) ON DELETE CASCADE,
    token_hash   TEXT NOT NULL UNIQUE,
    browser_hash TEXT NOT NULL,
    frame_hash   TEXT NOT NULL,
    message      TEXT NOT NULL,
    opened       BOOLEAN NOT NULL,
    return_url   TEXT NOT NULL,
    response     TEXT NOT NULL,
    expires_at   {{time}} NOT NULL
);
CREATE INDEX lti_launches_frame ON lti_launches (frame_hash);

-- A platform's course that a teacher has connected to a class. settled_members is a JSON list of keyed hashes.
CREATE TABLE lti_courses (
    id              {{id}},
    platform_id     BIGINT NOT NULL REFERENCES lti_platforms (id) ON DELETE CASCADE,
    deployment_id   TEXT NOT NULL,
    context_id      TEXT NOT NULL,
    class_id        BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title           TEXT NOT NULL,
    memberships_url TEXT NOT NULL,
    line_items_url  TEXT NOT NULL,
    settled_members TEXT NOT NULL,
    review_count    INTEGER NOT NULL,
    attempted_at    {{time}},
    next_attempt_at {{time}},
    failure_count   INTEGER NOT NULL,
    last_error      TEXT NOT NULL,
    UNIQUE (platform_id, deployment_id, context_id)
);
CREATE INDEX lti_courses_class ON lti_courses (class_id);

-- An assignment's column in a course's gradebook. line_item_url is empty until the platform has told it.
CREATE TABLE lti_activities (
    id            {{id}},
    course_id     BIGINT NOT NULL REFERENCES lti_courses (id) ON DELETE CASCADE,
    assignment_id BIGINT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    line_item_url TEXT NOT NULL,
    UNIQUE (course_id, assignment_id, line_item_url)
);
CREATE INDEX lti_activities_assignment ON lti_activities (assignment_id);

-- A pupil's latest score on an activity. It is queued until next_attempt_at is NULL.
CREATE TABLE lti_scores (
    activity_id     BIGINT NOT NULL REFERENCES lti_activities (id) ON DELETE CASCADE,
    pupil_id        BIGINT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    subject         TEXT NOT NULL,
    points          INTEGER NOT NULL,
    comment         TEXT NOT NULL,
    completed_at    {{time}},
    attempted_at    {{time}},
    next_attempt_at {{time}},
    failure_count   INTEGER NOT NULL,
    last_error      TEXT NOT NULL,
    PRIMARY KEY (activity_id, pupil_id)
) {{clustered}};
CREATE INDEX lti_scores_pupil ON lti_scores (pupil_id);
CREATE INDEX lti_scores_queued ON lti_scores (next_attempt_at) WHERE next_attempt_at IS NOT NULL;
