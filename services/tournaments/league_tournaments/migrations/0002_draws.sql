-- One row for each tournament from its close on.
CREATE TABLE draws (
    tournament_id text PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    keys text[] NOT NULL,
    closed_ms bigint NOT NULL,
    secret text NOT NULL,
    -- Of the tip from which the height was named.
    tip_header text,
    height integer,
    block_hash text,
    block_header text,
    drawn_ms bigint,
    -- Null once it is drawn.
    waits_for text,
    -- Of the block source, in a row.
    failures integer NOT NULL DEFAULT 0,
    -- In real time, which a sandbox does not move.
    ask_ms bigint NOT NULL DEFAULT 0
);
CREATE INDEX ON draws (tournament_id) WHERE drawn_ms IS NULL;
