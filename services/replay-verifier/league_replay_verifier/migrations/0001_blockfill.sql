-- A week has a row once an admin has set it, or a run has been submitted in it.
CREATE TABLE blockfill_weeks (
    week text COLLATE "C" PRIMARY KEY,
    blocks integer NOT NULL
);

-- A player's one open seed. It goes when its run is submitted.
CREATE TABLE seeds (
    player_id text COLLATE "C" PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    seed text NOT NULL,
    engine integer NOT NULL,
    blocks integer NOT NULL,
    lapses_play_ms bigint NOT NULL,
    started_ms bigint,
    started_play_ms bigint
);

CREATE TABLE runs (
    id text COLLATE "C" PRIMARY KEY,
    player_id text COLLATE "C" NOT NULL,
    status text NOT NULL CHECK (status IN ('pending', 'verified', 'rejected')),
    rule text,
    detail text,
    week text COLLATE "C" NOT NULL,
    submitted_ms bigint NOT NULL,
    ticks integer NOT NULL,
    engine integer NOT NULL,
    seed text NOT NULL,
    blocks integer NOT NULL,
    handling jsonb NOT NULL,
    keys jsonb NOT NULL,
    -- Tells a repeated submission from a second use of the seed, also once the inputs are gone.
    replay_hash text NOT NULL,
    -- Emptied when it is rejected.
    inputs text NOT NULL
);
CREATE INDEX runs_by_player ON runs (player_id, submitted_ms, id);
CREATE INDEX runs_by_week ON runs (week) WHERE status <> 'rejected';
CREATE INDEX runs_pending ON runs (submitted_ms) WHERE status = 'pending';
