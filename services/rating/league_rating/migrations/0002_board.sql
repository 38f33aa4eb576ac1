-- What the board has planned and written. It holds names and free text, so it stays out of the record.

-- From Block 0 on, the record decides a season's times and mining.
CREATE TABLE season_plans (
    number integer PRIMARY KEY CHECK (number > 0),
    name text NOT NULL,
    starts_ms bigint NOT NULL,
    weeks integer NOT NULL,
    mining jsonb NOT NULL,
    story text NOT NULL DEFAULT '',
    defender_hosts text CHECK (defender_hosts IN ('halfway', 'finish'))
);

CREATE TABLE featured_matches (
    season integer NOT NULL REFERENCES season_plans ON DELETE CASCADE,
    slot text NOT NULL CHECK (slot IN ('halfway', 'finish')),
    player_ids text[] NOT NULL CHECK (cardinality(player_ids) = 2),
    game text NOT NULL,
    mode text NOT NULL,
    at_ms bigint NOT NULL,
    stream_url text NOT NULL,
    match_id text,
    started_ms bigint,
    PRIMARY KEY (season, slot)
);

CREATE TABLE void_reasons (
    season integer NOT NULL,
    height integer NOT NULL,
    reason text NOT NULL,
    PRIMARY KEY (season, height)
);

CREATE TABLE restrictions (
    player_id text COLLATE "C" PRIMARY KEY,
    reason text NOT NULL,
    at_ms bigint NOT NULL
);

CREATE TABLE cleared_flags (
    player_id text COLLATE "C" PRIMARY KEY,
    -- A flag raised by a later loss is new.
    flagged_ms bigint NOT NULL
);

CREATE TABLE weekly_posts (
    season integer NOT NULL,
    week integer NOT NULL,
    status text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'sending', 'sent', 'refused', 'unconfirmed')),
    detail text NOT NULL DEFAULT '',
    failures integer NOT NULL DEFAULT 0,
    -- In real time: when to try next, or while sending when to give up on the sender.
    due_real_ms bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (season, week)
);

-- How often each player has chosen a club in the day that ends at `until_ms`.
CREATE TABLE club_choices (
    player_id text COLLATE "C" PRIMARY KEY,
    until_ms bigint NOT NULL,
    choices integer NOT NULL
);
