-- A row outlives the clan, since past rankings and matches name it.
CREATE TABLE clans (
    id text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    name_order text COLLATE "C" NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    name_shape text COLLATE "C" NOT NULL,
    tag text COLLATE "C" NOT NULL CHECK (tag ~ '^[A-Z0-9]+$'),
    description text NOT NULL,
    locked text[] NOT NULL CHECK (locked <@ '{name, tag, description}'),
    founded_ms bigint NOT NULL,
    disbanded_ms bigint
);
CREATE UNIQUE INDEX clans_name_key ON clans (name_key) WHERE disbanded_ms IS NULL;
CREATE UNIQUE INDEX clans_name_shape ON clans (name_shape) WHERE disbanded_ms IS NULL;
CREATE UNIQUE INDEX clans_tag ON clans (tag) WHERE disbanded_ms IS NULL;

-- No table here refers to `players`. Its row lock would be taken after the clans' lock, and by a deletion before it.
CREATE TABLE clan_members (
    player_id text COLLATE "C" PRIMARY KEY,
    clan_id text COLLATE "C" NOT NULL REFERENCES clans,
    role text NOT NULL CHECK (role IN ('owner', 'captain', 'member')),
    joined_ms bigint NOT NULL,
    -- The order of joining.
    number bigint GENERATED ALWAYS AS IDENTITY,
    CONSTRAINT clan_members_one_owner EXCLUDE (clan_id WITH =) WHERE (role = 'owner') DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX clan_members_by_clan ON clan_members (clan_id, number);

-- Invitations, and requests to join (those by the player), until they are answered.
CREATE TABLE clan_approaches (
    clan_id text COLLATE "C" NOT NULL REFERENCES clans,
    player_id text COLLATE "C" NOT NULL,
    by_id text COLLATE "C" NOT NULL,
    at_ms bigint NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (clan_id, player_id)
);
CREATE INDEX clan_approaches_by_player ON clan_approaches (player_id, number);

-- Never deleted: the id holds the Elo.
CREATE TABLE lineups (
    id text COLLATE "C" PRIMARY KEY,
    clan_id text COLLATE "C" NOT NULL REFERENCES clans,
    game text NOT NULL,
    mode text NOT NULL,
    player_ids text[] NOT NULL,
    UNIQUE (clan_id, game, mode)
);

-- What counts against a player's daily limits.
CREATE TABLE clan_acts (
    player_id text COLLATE "C" NOT NULL,
    act text NOT NULL CHECK (act IN ('founding', 'approach')),
    at_ms bigint NOT NULL
);
CREATE INDEX clan_acts_by_player ON clan_acts (player_id, act, at_ms);
CREATE INDEX clan_acts_by_age ON clan_acts (at_ms);
