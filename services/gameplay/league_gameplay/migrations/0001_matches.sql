CREATE TABLE shards (
    shard smallint PRIMARY KEY,
    owner text NOT NULL DEFAULT '',
    address text NOT NULL DEFAULT '',
    expires_at timestamptz NOT NULL DEFAULT '-infinity',
    -- Grows with each change of owner.
    term integer NOT NULL DEFAULT 0,
    -- The shard's own uptime, in real time: its games stop when its owner does.
    alive_ms bigint NOT NULL,
    downtime_ms bigint NOT NULL DEFAULT 0,
    interrupted boolean NOT NULL DEFAULT true,
    outages integer NOT NULL DEFAULT 0,
    -- The play time at which the last outage stopped the clocks.
    stopped_ms bigint NOT NULL DEFAULT 0,
    -- Makes the owner part of a key, so that a commit's FOR KEY SHARE blocks a takeover but not a renewal.
    UNIQUE (shard, owner)
);
INSERT INTO shards (shard, alive_ms) SELECT generate_series(0, 63), extract(epoch FROM clock_timestamp()) * 1000;

-- The processes that can take shards.
CREATE TABLE owners (
    address text PRIMARY KEY,
    owner text NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE matches (
    id text COLLATE "C" PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    shard smallint NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    -- For each side: player_ids, lineup_id and bot.
    sides jsonb NOT NULL CHECK (jsonb_array_length(sides) BETWEEN 2 AND 8),
    origin_kind text NOT NULL,
    origin_id text NOT NULL,
    live boolean NOT NULL,
    initial_ms bigint NOT NULL,
    increment_ms bigint NOT NULL,
    first_move_ms bigint NOT NULL,
    setup jsonb NOT NULL,
    started_ms bigint NOT NULL,
    revision integer NOT NULL DEFAULT 0,
    places smallint[] NOT NULL DEFAULT '{}',
    reason text,
    finished_ms bigint,
    -- Once it has ended: what its events add up to, so that lists need not read them.
    summary jsonb,
    -- If not, it has a row in `rooms`, and no events.
    refereed boolean NOT NULL DEFAULT true,
    forfeit boolean NOT NULL DEFAULT false,
    -- The latest: by, decision, own and at_ms.
    ruling jsonb,
    CHECK ((status = 'finished') = (cardinality(places) > 0))
);
CREATE INDEX matches_by_status ON matches (status, number);
CREATE INDEX matches_by_game ON matches (game, number);
CREATE INDEX matches_of_practice ON matches (finished_ms) WHERE kind = 'practice';
CREATE INDEX matches_live ON matches (shard) WHERE status = 'playing' AND live AND refereed;

CREATE TABLE participants (
    player_id text COLLATE "C" NOT NULL,
    match_number bigint NOT NULL REFERENCES matches (number) ON DELETE CASCADE,
    -- Null in practice, which counts for nothing.
    game text,
    side smallint NOT NULL,
    PRIMARY KEY (player_id, match_number)
);
CREATE INDEX participants_by_match ON participants (match_number);

-- A player is in at most one live match.
CREATE TABLE seats (
    player_id text COLLATE "C" PRIMARY KEY,
    holder_id text COLLATE "C" NOT NULL
);
CREATE INDEX seats_by_holder ON seats (holder_id);

-- A refusal is final for its id, so that two callers who retry one start get one answer.
CREATE TABLE refused_starts (
    match_id text COLLATE "C" PRIMARY KEY,
    detail text NOT NULL,
    rule text
);

-- No foreign key: it would cost each move a lookup and a row lock.
CREATE TABLE match_events (
    match_id text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL,
    side smallint NOT NULL,
    move text,
    clock_ms bigint NOT NULL,
    turn smallint NOT NULL,
    since_ms bigint NOT NULL,
    deadline_ms bigint NOT NULL,
    outages integer NOT NULL,
    at_ms bigint NOT NULL,
    undo_until_ms bigint,
    PRIMARY KEY (match_id, number)
);

-- In rule time, and never later than the game's deadline. Most moves only push that back, and so leave the row alone.
CREATE TABLE deadlines (
    match_id text COLLATE "C" PRIMARY KEY,
    shard smallint NOT NULL,
    wake_ms bigint NOT NULL
);
CREATE INDEX deadlines_by_time ON deadlines (wake_ms);

CREATE FUNCTION hold_leases(wanted smallint[], holder text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT count(*) FROM (SELECT FROM shards WHERE shard = ANY(wanted) AND owner = holder FOR KEY SHARE) held)
        < cardinality(wanted)
    THEN
        RAISE EXCEPTION 'a lease was lost' USING ERRCODE = 'serialization_failure';
    END IF;
    RETURN true;
END
$$;
