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

-- Every other table follows from the record, and changes only under the lock of this one's row.
CREATE TABLE head (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    number bigint NOT NULL,
    hash text NOT NULL,
    recorded_ms bigint NOT NULL,
    -- The Elo settings that were last recorded.
    elo jsonb
);
INSERT INTO head (number, hash, recorded_ms) VALUES (0, repeat('0', 64), 0);

CREATE TABLE accounts (
    player_id text PRIMARY KEY,
    entry_number bigint NOT NULL
);

CREATE TABLE admissions (
    match_id text PRIMARY KEY,
    kind text NOT NULL,
    entry_number bigint NOT NULL
);

-- The revision in force of each match's result.
CREATE TABLE results (
    match_id text PRIMARY KEY,
    revision integer NOT NULL,
    entry_number bigint NOT NULL
);

-- A ladder is a game, mode, kind and season; casual ladders have season 0. A holder is a player, or a lineup.
CREATE TABLE standings (
    holder_id text COLLATE "C" NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('casual', 'rated')),
    season integer NOT NULL CHECK ((season = 0) = (kind = 'casual')),
    rating integer NOT NULL,
    wins integer NOT NULL CHECK (wins >= 0),
    draws integer NOT NULL CHECK (draws >= 0),
    losses integer NOT NULL CHECK (losses >= 0),
    -- A holder whose results have all been voided is not on the ladder.
    results integer NOT NULL GENERATED ALWAYS AS (wins + draws + losses) STORED,
    PRIMARY KEY (holder_id, game, mode, kind, season)
);
CREATE INDEX standings_best_first ON standings (game, mode, kind, season, rating DESC, holder_id DESC)
    WHERE results > 0;

-- How many stand at each rating, so that a position is a sum over ratings rather than a count of players.
CREATE TABLE rating_counts (
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL,
    season integer NOT NULL,
    rating integer NOT NULL,
    holders integer NOT NULL,
    PRIMARY KEY (game, mode, kind, season, rating)
) WITH (fillfactor = 50);

CREATE TABLE rating_changes (
    entry_number bigint NOT NULL,
    -- Its place among the entry's changes.
    ordinal integer NOT NULL,
    match_id text NOT NULL,
    revision integer NOT NULL,
    at_ms bigint NOT NULL,
    holder_id text COLLATE "C" NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL,
    season integer NOT NULL,
    score text NOT NULL CHECK (score IN ('win', 'draw', 'loss')),
    before integer NOT NULL,
    after integer NOT NULL,
    reversal boolean NOT NULL,
    PRIMARY KEY (entry_number, ordinal)
);
CREATE INDEX rating_changes_by_holder ON rating_changes (holder_id, game, mode, kind, season, entry_number, ordinal);
