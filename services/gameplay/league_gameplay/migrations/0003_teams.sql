-- Of a match by appointment: first_move_by_ms, and the sides that were still in another match then.
ALTER TABLE matches ADD COLUMN appointment jsonb;

CREATE TABLE team_matches (
    id text COLLATE "C" PRIMARY KEY,
    kind text NOT NULL,
    status text NOT NULL,
    clan_ids text[] NOT NULL CHECK (cardinality(clan_ids) = 2),
    -- All who are named.
    player_ids text[] NOT NULL,
    start_ms bigint NOT NULL,
    ended boolean NOT NULL,
    -- The whole state machine. The other columns repeat what is searched for.
    state jsonb NOT NULL
);
CREATE INDEX team_matches_by_start ON team_matches (ended, start_ms, id);
CREATE INDEX team_matches_by_clan ON team_matches USING gin (clan_ids);
CREATE INDEX team_matches_by_player ON team_matches USING gin (player_ids);

-- From its lock to its end, a team match keeps its players from starting anything else.
CREATE TABLE reservations (
    player_id text COLLATE "C" PRIMARY KEY,
    holder_id text COLLATE "C" NOT NULL
);
CREATE INDEX reservations_by_holder ON reservations (holder_id);
