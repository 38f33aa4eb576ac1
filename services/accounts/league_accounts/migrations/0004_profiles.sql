-- Its times are real time.
CREATE TABLE nostr_profiles (
    player_id text COLLATE "C" PRIMARY KEY REFERENCES players,
    follow boolean NOT NULL DEFAULT true,
    status text NOT NULL DEFAULT 'checking' CHECK (status IN ('checking', 'found', 'none', 'unreachable')),
    -- When to look next. While a copy of the service is looking, the end of its lease.
    due_ms bigint NOT NULL DEFAULT 0,
    checked_ms bigint,
    -- The newest event seen, and the picture that it gave.
    event_id text COLLATE "C",
    event_created_s bigint,
    picture text,
    -- The player has asked for that event to be applied again.
    reapply boolean NOT NULL DEFAULT false,
    name_problem text NOT NULL DEFAULT '',
    picture_problem text NOT NULL DEFAULT ''
);
CREATE INDEX nostr_profiles_due ON nostr_profiles (due_ms) WHERE follow;
INSERT INTO nostr_profiles (player_id) SELECT id FROM players WHERE name IS NOT NULL;

CREATE TABLE gamer_tags (
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    platform text NOT NULL,
    tag text NOT NULL CHECK (tag <> ''),
    -- A change of letter case alone leaves it.
    saved_ms bigint NOT NULL,
    PRIMARY KEY (player_id, platform)
);

CREATE TABLE lightning_addresses (
    player_id text COLLATE "C" PRIMARY KEY REFERENCES players,
    address text,
    changed_ms bigint,
    -- The profile's lud16. While the address equals it, the address changes with it.
    nostr_address text
);
