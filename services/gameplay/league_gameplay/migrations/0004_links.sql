-- The copy of accounts' links. Here a main account has a row too, which names itself.
CREATE TABLE account_links (
    player_id text COLLATE "C" PRIMARY KEY,
    main_id text COLLATE "C" NOT NULL
);
CREATE INDEX account_links_by_main ON account_links (main_id);

-- Results that were found to be among linked accounts, and are still to be voided.
CREATE TABLE linked_results (match_id text COLLATE "C" PRIMARY KEY);
