CREATE TABLE team_bonuses (
    match_id text COLLATE "C" PRIMARY KEY,
    revision integer NOT NULL,
    season integer NOT NULL,
    hashrates json NOT NULL
);
