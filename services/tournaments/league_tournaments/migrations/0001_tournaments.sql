CREATE TABLE tournaments (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    description text NOT NULL,
    game text NOT NULL,
    terms jsonb NOT NULL,
    status text NOT NULL
        CHECK (status IN ('draft', 'sign-up', 'drawing', 'running', 'finished', 'called-off', 'cancelled')),
    organiser_id text,
    director_ids text[] NOT NULL,
    time_zone text NOT NULL,
    closes_ms bigint NOT NULL,
    starts_ms bigint NOT NULL,
    ends_ms bigint,
    cup_region text,
    cup_number integer,
    awaits_start boolean NOT NULL,
    paused_since_ms bigint,
    finished_ms bigint,
    ending_reason text,
    places_revision integer NOT NULL,
    places_locked boolean NOT NULL,
    version bigint NOT NULL,
    UNIQUE (game, cup_region, cup_number)
);
CREATE INDEX ON tournaments (status, starts_ms, number);
CREATE INDEX ON tournaments (starts_ms, number);

CREATE TABLE entries (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    tournament_id text NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    captain_id text NOT NULL,
    player_ids text[] NOT NULL,
    entered_ms bigint NOT NULL,
    status text NOT NULL CHECK (status IN ('entered', 'absent', 'reserve', 'teamed', 'withdrawn', 'disqualified')),
    lineup_id text,
    clan_id text,
    clan_name text,
    clan_tag text,
    checked_in boolean NOT NULL,
    seed integer,
    late boolean NOT NULL,
    place integer,
    played boolean NOT NULL,
    UNIQUE (tournament_id, seed)
);
CREATE INDEX ON entries (tournament_id, number);
CREATE INDEX ON entries USING gin (player_ids);
CREATE INDEX ON entries (captain_id);
CREATE INDEX ON entries (clan_id) WHERE clan_id IS NOT NULL;

-- A copy of what accounts says, for transactions, which cannot ask it.
CREATE TABLE hidden_games (
    game text PRIMARY KEY
);
