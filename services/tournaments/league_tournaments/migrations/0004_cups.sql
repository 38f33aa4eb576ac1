-- The cups of one game and region. Whoever needs its latest cup's row too takes that first.
CREATE TABLE cup_series (
    game text NOT NULL,
    region text NOT NULL,
    offered boolean NOT NULL,
    -- The latest cup, until the next opens.
    tournament_id text UNIQUE REFERENCES tournaments ON DELETE SET NULL,
    -- That cup has had its one extension.
    extended boolean NOT NULL DEFAULT false,
    -- When the next may open. Null while a cup is on.
    opens_ms bigint DEFAULT 0,
    PRIMARY KEY (game, region)
);

-- One row for each open match whose time its players can agree. Whoever changes one holds the tournament's row.
CREATE TABLE cup_arrangements (
    tournament_id text NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    pairing_id text NOT NULL,
    arrangement jsonb NOT NULL,
    PRIMARY KEY (tournament_id, pairing_id)
);
