-- Columns named *_play_ms are in play time, *_real_ms in real time, and other *_ms in rule time.

-- Matches that gameplay has yet to accept or refuse.
CREATE TABLE starts (
    match_id text PRIMARY KEY,
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL,
    player_ids text[] NOT NULL,
    keep_order boolean NOT NULL,
    origin_kind text NOT NULL,
    origin_id text NOT NULL,
    live boolean NOT NULL
);

-- A player's row is locked before anything that could give them a match.
CREATE TABLE players (
    id text PRIMARY KEY,
    -- The one match that is being started for them.
    starting_match_id text REFERENCES starts ON DELETE SET NULL,
    last_started_ms bigint NOT NULL DEFAULT 0,
    -- Why the league ended their last search without a match.
    search_ended_rule text,
    search_ended_detail text
);
CREATE INDEX players_starting ON players (starting_match_id) WHERE starting_match_id IS NOT NULL;

-- A search stays until its match has started, so a refusal costs nobody their place.
CREATE TABLE searches (
    player_id text PRIMARY KEY REFERENCES players,
    game text NOT NULL,
    modes text[] NOT NULL CHECK (cardinality(modes) > 0),
    rated boolean NOT NULL,
    -- The season in which its owner was found fit for rated play, or 0.
    vetted_season integer NOT NULL,
    since_play_ms bigint NOT NULL,
    -- When its owner last asked for it.
    asked_ms bigint NOT NULL,
    asked_real_ms bigint NOT NULL
);
CREATE INDEX searches_by_wait ON searches (since_play_ms, player_id);

CREATE TABLE invites (
    id text PRIMARY KEY,
    sender_id text NOT NULL,
    -- Null for an open challenge.
    invitee_id text CHECK (invitee_id <> sender_id),
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('casual', 'rated', 'friendly')),
    posted boolean NOT NULL,
    rematch_of text,
    -- Null if the league chooses.
    first_mover_id text,
    live boolean NOT NULL,
    status text NOT NULL CHECK (status IN ('pending', 'starting', 'accepted', 'declined', 'withdrawn', 'lapsed')),
    created_ms bigint NOT NULL,
    expires_play_ms bigint NOT NULL,
    acceptor_id text,
    match_id text,
    -- Why the league withdrew it.
    ended_rule text,
    ended_detail text,
    created_real_ms bigint NOT NULL,
    -- Keeps a posted challenge out of the lobby.
    sender_absent boolean NOT NULL DEFAULT false,
    CHECK ((status IN ('starting', 'accepted')) = (match_id IS NOT NULL AND acceptor_id IS NOT NULL))
);
CREATE INDEX invites_by_sender ON invites (sender_id, status);
CREATE INDEX invites_challenges ON invites (sender_id, created_ms) WHERE NOT live;
CREATE INDEX invites_by_invitee ON invites (invitee_id, status) WHERE invitee_id IS NOT NULL;
CREATE INDEX invites_taken_up ON invites (acceptor_id) WHERE invitee_id IS NULL AND acceptor_id IS NOT NULL;
CREATE INDEX invites_posted ON invites (created_ms, id) WHERE posted AND status = 'pending';
CREATE UNIQUE INDEX invites_one_rematch ON invites (rematch_of)
    WHERE rematch_of IS NOT NULL AND status IN ('pending', 'starting', 'accepted');

-- Copies of what the rating service knows, so that the queue works while it is down.
CREATE TABLE ratings (
    player_id text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    -- 0 on a casual ladder.
    season integer NOT NULL,
    rating integer NOT NULL,
    entry_number bigint NOT NULL,
    PRIMARY KEY (player_id, game, mode, season)
);

CREATE TABLE seasons (
    number integer PRIMARY KEY,
    ended boolean NOT NULL
);

CREATE TABLE pair_limits (
    -- The lower of the two ids.
    first_id text NOT NULL,
    second_id text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    -- The end of the day that it is about.
    until_ms bigint NOT NULL,
    reached boolean NOT NULL,
    -- 0 until an event has confirmed it.
    entry_number bigint NOT NULL,
    PRIMARY KEY (first_id, second_id, game, mode, until_ms)
);

CREATE TABLE starting_rating (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    rating integer NOT NULL
);
