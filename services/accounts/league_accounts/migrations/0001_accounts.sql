-- A row outlives its account's deletion, so that a suspension or a lock does too.
CREATE TABLE players (
    id text COLLATE "C" PRIMARY KEY CHECK (id ~ '^[0-9a-f]{64}$'),
    -- That of the last PlayerChanged event.
    version bigint NOT NULL DEFAULT 0,
    joined_ms bigint NOT NULL,
    -- Null once deleted, as are the four columns that are derived from it.
    name text,
    name_order text COLLATE "C",
    name_key text COLLATE "C" CONSTRAINT players_name_key UNIQUE,
    name_shape text COLLATE "C" CONSTRAINT players_name_shape UNIQUE,
    name_fragments text[] COLLATE "C",
    name_chosen boolean NOT NULL DEFAULT false,
    name_locked boolean NOT NULL DEFAULT false,
    picture text,
    picture_locked boolean NOT NULL DEFAULT false,
    roles text[] NOT NULL DEFAULT '{}',
    suspended_from text CHECK (suspended_from IN ('rated', 'everything')),
    suspension_reason text,
    suspended_until_ms bigint,
    -- Lists go by name, with deleted players last.
    list_order text COLLATE "C" NOT NULL GENERATED ALWAYS AS (coalesce('1' || name_order, '2' || id)) STORED,
    CHECK (num_nulls(name, name_order, name_key, name_shape, name_fragments) IN (0, 5)),
    CHECK (name IS NOT NULL OR (picture IS NULL AND roles = '{}')),
    CHECK ((suspended_from IS NULL) = (suspension_reason IS NULL))
);
CREATE INDEX players_in_order ON players (list_order);
CREATE INDEX players_by_fragment ON players USING gin (name_fragments);
CREATE INDEX players_with_roles ON players (list_order) WHERE roles <> '{}';
CREATE INDEX players_suspended ON players (list_order) WHERE suspended_from IS NOT NULL;

-- The times of the next three tables are real time.
CREATE TABLE sign_ins (
    token_hash bytea PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    started_ms bigint NOT NULL,
    expires_ms bigint NOT NULL
);
CREATE INDEX sign_ins_by_player ON sign_ins (player_id, number);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_ms);

CREATE TABLE used_signatures (
    signature bytea PRIMARY KEY,
    signed_ms bigint NOT NULL
);
CREATE INDEX used_signatures_by_age ON used_signatures (signed_ms);

CREATE TABLE admin_links (
    secret_hash bytea PRIMARY KEY,
    expires_ms bigint NOT NULL
);
CREATE INDEX admin_links_by_expiry ON admin_links (expires_ms);

CREATE TABLE role_uses (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id text NOT NULL,
    role text NOT NULL,
    action text NOT NULL,
    target_id text NOT NULL,
    reason text NOT NULL,
    at_ms bigint NOT NULL
);
CREATE INDEX role_uses_by_time ON role_uses (at_ms, number);
CREATE INDEX role_uses_by_player ON role_uses (player_id, number);
CREATE INDEX role_uses_by_target ON role_uses USING hash (target_id);

-- Empty until an admin first chooses.
CREATE TABLE offer (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    name text NOT NULL,
    hidden_games text[] NOT NULL,
    hidden_cups text[] NOT NULL,
    hidden_regions text[] NOT NULL,
    banner_race_hidden boolean NOT NULL,
    club_ids text[] NOT NULL,
    club_names text[] NOT NULL CHECK (cardinality(club_names) = cardinality(club_ids))
);
