-- What the blocks that stand add up to. It follows from the record.
CREATE TABLE miners (
    season integer NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    blocks integer NOT NULL,
    sats bigint NOT NULL,
    PRIMARY KEY (season, player_id)
);
INSERT INTO miners
SELECT season, player_id, count(*) FILTER (WHERE voided_by IS NULL),
    coalesce(sum(reward_sats) FILTER (WHERE voided_by IS NULL), 0)
FROM blocks, jsonb_array_elements_text(winner_ids) AS player_id GROUP BY 1, 2;

-- The blocks of each two opponents, voided ones too, up to the season's row in `paired_heights`.
CREATE TABLE mining_pairs (
    season integer NOT NULL,
    low_id text COLLATE "C" NOT NULL,
    high_id text COLLATE "C" NOT NULL,
    heights integer[] NOT NULL,
    PRIMARY KEY (season, low_id, high_id)
);
CREATE TABLE paired_heights (
    season integer PRIMARY KEY,
    height integer NOT NULL
);

CREATE INDEX miners_best_first ON miners (season, (-sats), player_id) WHERE blocks > 0;
CREATE INDEX mining_pairs_most_first ON mining_pairs (season, (-cardinality(heights)), low_id, high_id);
CREATE INDEX racers_best_first ON racers (season, club, (-points), player_id) WHERE games > 0;
CREATE INDEX season_points_best_first ON season_points (season, game, (-points), player_id) WHERE matches > 0;
-- The pending list makes mining cheaper, and is short because every lookup reads it.
CREATE INDEX blocks_by_winner ON blocks USING gin (winner_ids) WITH (gin_pending_list_limit = 256);
