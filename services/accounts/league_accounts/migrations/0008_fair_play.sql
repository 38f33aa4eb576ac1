-- Both outlive an account's deletion, or deleting it would be a way out of them.
CREATE TABLE false_reports (
    match_id text COLLATE "C" PRIMARY KEY,
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    at_ms bigint NOT NULL
);
CREATE INDEX false_reports_by_player ON false_reports (player_id, at_ms);

-- A main account has no row of its own.
CREATE TABLE account_links (
    player_id text COLLATE "C" PRIMARY KEY REFERENCES players,
    main_id text COLLATE "C" NOT NULL REFERENCES players CHECK (main_id <> player_id),
    since_ms bigint NOT NULL
);
CREATE INDEX account_links_by_main ON account_links (main_id);
