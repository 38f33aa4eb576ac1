-- What tournaments have said about a match, which they may do before it starts.
CREATE TABLE tournament_orders (
    match_id text COLLATE "C" PRIMARY KEY,
    settled integer NOT NULL,
    delayed integer NOT NULL,
    extended_ms bigint NOT NULL,
    -- Both in play time.
    held_ms bigint,
    asked_ms bigint,
    -- Those who have been told that the game waits for them.
    told_ids text[] NOT NULL
);

-- Of a seat that several matches share: those that are live.
ALTER TABLE seats ADD COLUMN match_ids text[] NOT NULL DEFAULT '{}';

-- The few games that cannot start yet, because a player is in another.
CREATE TABLE waiting_games (
    match_id text COLLATE "C" PRIMARY KEY,
    tournament_id text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    player_ids text[] NOT NULL,
    busy_ids text[] NOT NULL,
    -- In rule time. Null while the tournament is paused.
    until_ms bigint
);
