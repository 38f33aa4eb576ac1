-- Finding a casual 1v1 in the games that are played in match rooms.

-- Each player's platform, by side, if the start is that of a room.
ALTER TABLE starts ADD COLUMN platforms text[] NOT NULL DEFAULT '{}';

-- How a player plays each game, and whether others may invite them to it.
CREATE TABLE duel_setups (
    player_id text NOT NULL,
    game text NOT NULL,
    platform text NOT NULL,
    crossplay boolean NOT NULL,
    -- Null while they are not looking to play.
    looking_since_ms bigint,
    PRIMARY KEY (player_id, game)
);
CREATE INDEX duel_setups_looking ON duel_setups (game) WHERE looking_since_ms IS NOT NULL;

-- A search stays during its ready check, so a check that fails costs the innocent nothing.
CREATE TABLE duel_searches (
    player_id text PRIMARY KEY,
    platform text NOT NULL,
    crossplay boolean NOT NULL,
    -- When gameplay last said that its owner was free.
    asked_ms bigint NOT NULL,
    game text NOT NULL,
    since_play_ms bigint NOT NULL,
    front boolean NOT NULL,
    asked_real_ms bigint NOT NULL
);

-- Why a player's last search or ready check came to nothing.
CREATE TABLE duel_endings (
    player_id text PRIMARY KEY,
    rule text,
    detail text NOT NULL,
    at_ms bigint NOT NULL
);

-- In this table and the next, each array has one item a player. An invite's sender is first.
CREATE TABLE duel_invites (
    id text PRIMARY KEY,
    game text NOT NULL,
    player_ids text[] NOT NULL CHECK (cardinality(player_ids) = 2 AND player_ids[1] <> player_ids[2]),
    platforms text[] NOT NULL,
    crossplay boolean[] NOT NULL,
    asked_ms bigint[] NOT NULL,
    created_ms bigint NOT NULL,
    expires_play_ms bigint NOT NULL,
    rematch_of text,
    status text NOT NULL CHECK (status IN ('pending', 'accepted', 'declined', 'withdrawn', 'lapsed')),
    check_id text CHECK ((check_id IS NOT NULL) = (status = 'accepted')),
    ended_rule text,
    ended_detail text
);
CREATE INDEX duel_invites_by_player ON duel_invites USING gin (player_ids);
CREATE INDEX duel_invites_pending ON duel_invites (game) WHERE status = 'pending';
CREATE INDEX duel_invites_rematches ON duel_invites (rematch_of) WHERE rematch_of IS NOT NULL;

-- A check's room gets the check's id.
CREATE TABLE ready_checks (
    id text PRIMARY KEY,
    game text NOT NULL,
    player_ids text[] NOT NULL CHECK (cardinality(player_ids) = 2 AND player_ids[1] <> player_ids[2]),
    platforms text[] NOT NULL,
    crossplay boolean[] NOT NULL,
    asked_ms bigint[] NOT NULL,
    origin text NOT NULL CHECK (origin IN ('search', 'invite', 'rematch')),
    created_ms bigint NOT NULL,
    deadline_play_ms bigint NOT NULL,
    ready_ids text[] NOT NULL,
    status text NOT NULL CHECK (status IN ('open', 'starting', 'started', 'off')),
    -- Those because of whom it is off, and what they are told.
    culprit_ids text[] NOT NULL,
    ended_rule text,
    ended_detail text,
    number bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX ready_checks_by_player ON ready_checks USING gin (player_ids);
CREATE INDEX ready_checks_running ON ready_checks (game) WHERE status IN ('open', 'starting');

-- The latest revision of each casual 1v1 that has been forfeited or ruled on.
CREATE TABLE duel_forfeits (
    match_id text PRIMARY KEY,
    revision integer NOT NULL,
    -- Null if that revision is no forfeit.
    player_id text,
    at_ms bigint NOT NULL
);
CREATE INDEX duel_forfeits_by_player ON duel_forfeits (player_id, at_ms);
