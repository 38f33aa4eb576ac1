-- Those whom admins have named. A key can be here before it has an account.
CREATE TABLE members (
    player_id text COLLATE "C" PRIMARY KEY CHECK (player_id ~ '^[0-9a-f]{64}$'),
    since_ms bigint NOT NULL
);

CREATE VIEW current_members AS
    SELECT player_id FROM members JOIN players ON id = player_id WHERE name IS NOT NULL
    UNION
    SELECT id FROM players WHERE roles <> '{}' AND 'admin' = ANY(roles);

CREATE TABLE member_links (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    secret_hash bytea NOT NULL UNIQUE,
    label text NOT NULL,
    created_by text NOT NULL,
    created_ms bigint NOT NULL,
    expires_ms bigint NOT NULL,
    max_uses integer NOT NULL,
    used_by text[] NOT NULL DEFAULT '{}' CHECK (cardinality(used_by) <= max_uses),
    revoked boolean NOT NULL DEFAULT false
);

-- A casual match has a row for each player and each other player in it. Any other match has one row a player, with an
-- empty other_id, which only says that they have a result.
CREATE TABLE meetings (
    player_id text COLLATE "C" NOT NULL,
    other_id text COLLATE "C" NOT NULL,
    match_id text COLLATE "C" NOT NULL,
    revision integer NOT NULL,
    finished boolean NOT NULL,
    forfeit boolean NOT NULL,
    PRIMARY KEY (player_id, other_id, match_id)
);

CREATE TABLE opponent_listings (
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    other_id text COLLATE "C" NOT NULL REFERENCES players CHECK (other_id <> player_id),
    number bigint GENERATED ALWAYS AS IDENTITY,
    at_ms bigint NOT NULL,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX opponent_listings_by_other ON opponent_listings (other_id, number);

-- The seasons that rating has announced. A report belongs to the highest.
CREATE TABLE report_seasons (number integer PRIMARY KEY);

CREATE TABLE player_reports (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    reporter_id text COLLATE "C" NOT NULL REFERENCES players,
    target_id text COLLATE "C" NOT NULL REFERENCES players CHECK (target_id <> reporter_id),
    category text NOT NULL,
    note text NOT NULL,
    match_id text NOT NULL,
    message_id text NOT NULL,
    quote text NOT NULL,
    season integer NOT NULL,
    -- One of the few of its reporter and season that can affect trust.
    within_allowance boolean NOT NULL,
    at_ms bigint NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'handled', 'dismissed')),
    decided_by text,
    decided_ms bigint,
    decision_reason text NOT NULL DEFAULT ''
);
CREATE INDEX player_reports_by_reporter ON player_reports (reporter_id, number);
CREATE INDEX player_reports_by_target ON player_reports (target_id, number);
CREATE INDEX player_reports_by_status ON player_reports (status, number);
