CREATE TABLE record (
    number bigint PRIMARY KEY CHECK (number > 0),
    -- Canonical JSON, as text so that it stays exactly what was hashed.
    body text NOT NULL,
    previous_hash text NOT NULL,
    hash text NOT NULL
);

CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The record is only ever appended to.';
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON record EXECUTE FUNCTION refuse_rewriting();

-- The tables below follow from the record, change only under the lock of this one's row, and can be rebuilt.
-- Their columns are described in fold/state.py.
CREATE TABLE head (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    number bigint NOT NULL,
    hash text NOT NULL,
    recorded_ms bigint NOT NULL,
    -- The settings that were last recorded.
    elo_settings jsonb,
    season_settings jsonb,
    race_on boolean NOT NULL DEFAULT true
);
INSERT INTO head (number, hash, recorded_ms) VALUES (0, repeat('0', 64), 0);

CREATE TABLE seasons (
    number integer PRIMARY KEY,
    state jsonb NOT NULL
);

CREATE TABLE admissions (
    match_id text COLLATE "C" PRIMARY KEY,
    kind text NOT NULL,
    season integer NOT NULL,
    why_casual text,
    at_ms bigint NOT NULL,
    ratings json NOT NULL,
    clans json NOT NULL
);

CREATE TABLE results (
    match_id text COLLATE "C" PRIMARY KEY,
    revision integer NOT NULL,
    entry_number bigint NOT NULL,
    sides json NOT NULL,
    basis json NOT NULL,
    long boolean NOT NULL,
    raced boolean NOT NULL,
    seasoned boolean NOT NULL,
    block json NOT NULL,
    outcome json NOT NULL
);

-- A ladder is a game, mode and season; casual ladders have season 0. A holder is a player, or a lineup.
CREATE TABLE standings (
    holder_id text COLLATE "C" NOT NULL,
    game text COLLATE "C" NOT NULL,
    mode text COLLATE "C" NOT NULL,
    season integer NOT NULL,
    rating integer NOT NULL,
    wins integer NOT NULL CHECK (wins >= 0),
    draws integer NOT NULL CHECK (draws >= 0),
    losses integer NOT NULL CHECK (losses >= 0),
    -- A holder whose results have all been voided is not on the ladder.
    results integer NOT NULL GENERATED ALWAYS AS (wins + draws + losses) STORED,
    PRIMARY KEY (holder_id, game, mode, season)
);
CREATE INDEX standings_best_first ON standings (game, mode, season, rating DESC, holder_id DESC) WHERE results > 0;

-- How many stand at each rating, so that a position is a sum over ratings rather than a count of players.
CREATE TABLE rating_counts (
    game text COLLATE "C" NOT NULL,
    mode text COLLATE "C" NOT NULL,
    season integer NOT NULL,
    rating integer NOT NULL,
    holders integer NOT NULL,
    PRIMARY KEY (game, mode, season, rating)
) WITH (fillfactor = 50);

CREATE TABLE rating_changes (
    holder_id text COLLATE "C" NOT NULL,
    game text COLLATE "C" NOT NULL,
    mode text COLLATE "C" NOT NULL,
    season integer NOT NULL,
    entry_number bigint NOT NULL,
    -- Its place among the entry's changes.
    ordinal integer NOT NULL,
    match_id text NOT NULL,
    revision integer NOT NULL,
    at_ms bigint NOT NULL,
    score text NOT NULL,
    before integer NOT NULL,
    after integer NOT NULL,
    reversal boolean NOT NULL,
    PRIMARY KEY (holder_id, game, mode, season, entry_number, ordinal)
);

CREATE TABLE careers (
    player_id text COLLATE "C" PRIMARY KEY,
    joined_ms bigint,
    block_height integer NOT NULL CHECK (block_height >= 0),
    long_games integer NOT NULL CHECK (long_games >= 0),
    clubs json NOT NULL,
    restricted boolean NOT NULL
) WITH (fillfactor = 70);

-- What the daily limits count.
CREATE TABLE tallies (
    day integer NOT NULL,
    subject text COLLATE "C" NOT NULL,
    count integer NOT NULL CHECK (count > 0),
    PRIMARY KEY (day, subject)
);

CREATE TABLE blocks (
    season integer NOT NULL,
    height integer NOT NULL,
    match_id text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    group_id text NOT NULL,
    era integer NOT NULL,
    winner_ids jsonb NOT NULL,
    loser_ids jsonb NOT NULL,
    reward_sats bigint NOT NULL CHECK (reward_sats > 0),
    mined_ms bigint NOT NULL,
    entry_number bigint NOT NULL,
    voided_by text CHECK (voided_by IN ('revision', 'review')),
    PRIMARY KEY (season, height)
);

CREATE TABLE hashrates (
    season integer NOT NULL,
    clan_id text COLLATE "C" NOT NULL,
    hashrate integer NOT NULL,
    PRIMARY KEY (season, clan_id)
) WITH (fillfactor = 50);

CREATE TABLE race_games (
    match_id text COLLATE "C" PRIMARY KEY,
    season integer NOT NULL,
    week integer NOT NULL,
    finished_ms bigint NOT NULL,
    player_ids json NOT NULL,
    clubs json NOT NULL,
    points json NOT NULL,
    doubled boolean NOT NULL,
    capped boolean NOT NULL,
    winner_id text,
    upset integer NOT NULL,
    dropped_for json NOT NULL
);
CREATE INDEX race_games_by_week ON race_games (season, week);

CREATE TABLE racers (
    season integer NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    club text COLLATE "C" NOT NULL,
    games integer NOT NULL,
    points bigint NOT NULL,
    PRIMARY KEY (season, player_id, club)
) WITH (fillfactor = 70);

CREATE TABLE rivalries (
    low_id text COLLATE "C" NOT NULL,
    high_id text COLLATE "C" NOT NULL,
    finished_ms json NOT NULL,
    PRIMARY KEY (low_id, high_id)
);

CREATE TABLE losses (
    player_id text COLLATE "C" PRIMARY KEY,
    upsets json NOT NULL,
    flagged_ms bigint,
    flagged_for json NOT NULL
) WITH (fillfactor = 70);
CREATE INDEX losses_flagged ON losses (flagged_ms) WHERE flagged_ms IS NOT NULL;

CREATE TABLE rewards (
    player_id text COLLATE "C" NOT NULL,
    season integer NOT NULL,
    club text NOT NULL,
    games integer NOT NULL,
    xp integer NOT NULL,
    won boolean NOT NULL,
    PRIMARY KEY (player_id, season)
);
