-- A lobby, or a heat whose places are reported. Whoever changes any table here holds the tournament's row.
CREATE TABLE heats (
    tournament_id text NOT NULL,
    pairing_id text NOT NULL,
    number integer NOT NULL CHECK (number = 1),
    -- Of a lobby. The password is erased when the lobby is over.
    lobby_name text,
    password text,
    -- In play time. Null until it starts, and in a directed tournament.
    due_play_ms bigint,
    -- Its players hold a reminder, which a report takes back.
    reminded boolean NOT NULL DEFAULT false,
    PRIMARY KEY (tournament_id, pairing_id),
    FOREIGN KEY (tournament_id, pairing_id, number) REFERENCES games ON DELETE CASCADE
);

CREATE TABLE heat_screenshots (
    id text PRIMARY KEY,
    tournament_id text NOT NULL,
    pairing_id text NOT NULL,
    player_id text NOT NULL,
    content_type text NOT NULL,
    at_ms bigint NOT NULL,
    content bytea NOT NULL,
    FOREIGN KEY (tournament_id, pairing_id) REFERENCES heats ON DELETE CASCADE
);
CREATE INDEX ON heat_screenshots (tournament_id, pairing_id);
CREATE INDEX ON heat_screenshots (player_id);

CREATE TABLE heat_reports (
    tournament_id text NOT NULL,
    pairing_id text NOT NULL,
    player_id text NOT NULL,
    places integer[] NOT NULL,
    absent integer[] NOT NULL,
    screenshot_id text UNIQUE REFERENCES heat_screenshots ON DELETE SET NULL,
    at_ms bigint NOT NULL,
    PRIMARY KEY (tournament_id, pairing_id, player_id),
    FOREIGN KEY (tournament_id, pairing_id) REFERENCES heats ON DELETE CASCADE
);
CREATE INDEX ON heat_reports (player_id);

-- A leaderboard whose window has opened.
CREATE TABLE boards (
    tournament_id text PRIMARY KEY REFERENCES plays ON DELETE CASCADE,
    -- Of rating's record when it gave the times, so that an older answer never replaces a newer.
    record_length bigint NOT NULL DEFAULT 0
);

-- A copy of what rating says: each entry's best time that counts, and any faster one that is held for a review.
CREATE TABLE board_times (
    tournament_id text NOT NULL REFERENCES boards ON DELETE CASCADE,
    seed integer NOT NULL,
    held boolean NOT NULL,
    attempt_id text NOT NULL,
    time_ms integer NOT NULL,
    finished_ms bigint NOT NULL,
    PRIMARY KEY (tournament_id, seed, held)
);
