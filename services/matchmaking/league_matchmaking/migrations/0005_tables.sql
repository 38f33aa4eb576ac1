-- Its columns are described in tables/table.py.
CREATE TABLE tables (
    id text COLLATE "C" PRIMARY KEY,
    game text NOT NULL,
    mode text NOT NULL,
    host_id text NOT NULL,
    teams boolean NOT NULL,
    friendly boolean NOT NULL,
    posted boolean NOT NULL,
    round_limit integer NOT NULL CHECK (round_limit >= 0),
    factions text[] NOT NULL,
    created_ms bigint NOT NULL,
    expires_play_ms bigint NOT NULL,
    seats jsonb NOT NULL CHECK (jsonb_array_length(seats) BETWEEN 2 AND 8),
    -- Those in `seats`, for finding a player's tables.
    player_ids text[] NOT NULL,
    status text NOT NULL CHECK (status IN ('open', 'starting', 'started', 'closed')),
    invited_ids text[] NOT NULL,
    invitations_sent integer NOT NULL,
    match_id text,
    kind text CHECK (kind IN ('casual', 'rated', 'friendly')),
    refused_rule text,
    refused_detail text,
    CHECK ((status IN ('starting', 'started')) = (match_id IS NOT NULL AND kind IS NOT NULL))
);
CREATE INDEX tables_posted ON tables (created_ms, id) WHERE posted AND status = 'open';
CREATE INDEX tables_by_player ON tables USING gin (player_ids);
CREATE INDEX tables_by_invited ON tables USING gin (invited_ids);
