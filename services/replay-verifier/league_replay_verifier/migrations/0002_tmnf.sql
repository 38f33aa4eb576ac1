-- Whoever changes tracks, links or finishes locks this row first.
CREATE TABLE tmnf (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- The last week that has taken its track. Null until the first change.
    week text COLLATE "C",
    queue text[] NOT NULL DEFAULT '{}',
    queue_version bigint NOT NULL DEFAULT 0,
    joining text NOT NULL DEFAULT ''
);
INSERT INTO tmnf DEFAULT VALUES;

CREATE TABLE tmnf_tracks (
    uid text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    author_time_ms integer NOT NULL
);

CREATE TABLE tmnf_weeks (
    week text COLLATE "C" PRIMARY KEY,
    track_uid text COLLATE "C" NOT NULL REFERENCES tmnf_tracks
);

-- Revoking a key removes its row.
CREATE TABLE tmnf_servers (
    id text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    key_hash bytea NOT NULL UNIQUE,
    issued_ms bigint NOT NULL,
    heard_real_ms bigint,
    connected boolean NOT NULL DEFAULT false,
    current_uid text NOT NULL DEFAULT '',
    other_mode boolean NOT NULL DEFAULT false,
    track_uids text[] NOT NULL DEFAULT '{}'
);

CREATE TABLE tmnf_codes (
    player_id text COLLATE "C" PRIMARY KEY,
    login text COLLATE "C" NOT NULL,
    -- When the player saved the login in accounts. It tells which tag a `SavedLoginDropped` means.
    saved_ms bigint NOT NULL,
    code text NOT NULL,
    expires_play_ms bigint NOT NULL,
    wrong_guesses integer NOT NULL DEFAULT 0
);
CREATE INDEX tmnf_codes_by_login ON tmnf_codes (login);

-- An ended link stays for as long as a finish from its time may still be posted.
CREATE TABLE tmnf_links (
    player_id text COLLATE "C" NOT NULL,
    login text COLLATE "C" NOT NULL,
    saved_ms bigint NOT NULL,
    from_ms bigint NOT NULL,
    until_ms bigint
);
CREATE INDEX tmnf_links_by_login ON tmnf_links (login);
CREATE UNIQUE INDEX tmnf_one_player_a_login ON tmnf_links (login) WHERE until_ms IS NULL;
CREATE UNIQUE INDEX tmnf_one_login_a_player ON tmnf_links (player_id) WHERE until_ms IS NULL;

CREATE TABLE tmnf_finishes (
    id text COLLATE "C" PRIMARY KEY,
    -- Of the sender's id, which could hold anything. It is not by server, because a key may change before a retry.
    posted_hash bytea NOT NULL UNIQUE,
    server_id text COLLATE "C" NOT NULL,
    -- Null if the login was not linked, and after the account's deletion.
    player_id text COLLATE "C",
    time_ms integer NOT NULL,
    finished_ms bigint NOT NULL,
    -- Both are null if it counted.
    rule text,
    detail text
);
CREATE INDEX tmnf_finishes_by_player ON tmnf_finishes (player_id, finished_ms, id);
CREATE INDEX tmnf_finishes_by_time ON tmnf_finishes ((rule IS NULL), finished_ms);
