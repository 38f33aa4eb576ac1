ALTER TABLE admissions ADD COLUMN points json NOT NULL DEFAULT '[]';

-- These two follow from the record.
CREATE TABLE season_points (
    season integer NOT NULL,
    game text COLLATE "C" NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    points integer NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (season, game, player_id)
);

CREATE TABLE loot (
    player_id text COLLATE "C" NOT NULL,
    game text COLLATE "C" NOT NULL,
    loot_sats bigint NOT NULL,
    matches integer NOT NULL,
    PRIMARY KEY (player_id, game)
);
