-- One row for each tournament that has been drawn. Whoever changes any table here holds the tournament's row.
CREATE TABLE plays (
    tournament_id text PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    -- Higher with each change that outdates a computation under way. A first result does not.
    revision bigint NOT NULL DEFAULT 0,
    -- The play without its pairings: setup, lots, departures and latecomers.
    frame jsonb NOT NULL,
    -- Every game that is open, or will be, counts as missed by all.
    abandoned boolean NOT NULL DEFAULT false,
    -- Worked out with each step: a TournamentStandings, a ListPairingsResponse, and who plays no more.
    standings bytea NOT NULL DEFAULT '',
    vacancies bytea NOT NULL DEFAULT '',
    out_seeds integer[] NOT NULL DEFAULT '{}'
);

CREATE TABLE pairings (
    tournament_id text NOT NULL REFERENCES plays ON DELETE CASCADE,
    id text NOT NULL,
    -- In the order of issue, from 0 and without gaps.
    position integer NOT NULL,
    round integer NOT NULL,
    seeds integer[] NOT NULL,
    spot jsonb NOT NULL,
    verdict jsonb,
    stake integer NOT NULL,
    PRIMARY KEY (tournament_id, id)
);
CREATE INDEX ON pairings (tournament_id, position);

-- What gameplay is to do with a match. It outlives a game that is taken back.
CREATE TABLE matches (
    id text PRIMARY KEY,
    tournament_id text NOT NULL REFERENCES plays ON DELETE CASCADE,
    seeds integer[] NOT NULL,
    -- Of the latest result that gameplay has told.
    revision integer NOT NULL DEFAULT 0,
    delays integer NOT NULL DEFAULT 0,
    extended_ms bigint NOT NULL DEFAULT 0,
    settlements integer NOT NULL DEFAULT 0,
    -- How many of those gameplay has taken.
    settled integer NOT NULL DEFAULT 0,
    -- The latest SettleTournamentMatchRequest.
    settlement bytea
);
CREATE INDEX ON matches (tournament_id) WHERE settled < settlements;

CREATE TABLE games (
    tournament_id text NOT NULL,
    pairing_id text NOT NULL,
    number integer NOT NULL,
    seeds integer[] NOT NULL,
    carried boolean NOT NULL,
    status text NOT NULL CHECK (status IN ('waiting', 'playing', 'finished', 'called-off')),
    result jsonb CHECK ((result IS NOT NULL) = (status = 'finished')),
    awaits_appointment boolean NOT NULL DEFAULT false,
    start_ms bigint,
    remind_ms bigint,
    match_id text UNIQUE REFERENCES matches,
    -- Gameplay has the match.
    hosted boolean NOT NULL DEFAULT false,
    entered_by text,
    decision text NOT NULL DEFAULT '',
    own boolean NOT NULL DEFAULT false,
    voided boolean NOT NULL DEFAULT false,
    PRIMARY KEY (tournament_id, pairing_id, number),
    FOREIGN KEY (tournament_id, pairing_id) REFERENCES pairings ON DELETE CASCADE
);
CREATE INDEX ON games (tournament_id) WHERE status IN ('waiting', 'playing');

CREATE TABLE desk_items (
    id text PRIMARY KEY,
    tournament_id text NOT NULL,
    pairing_id text NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL CHECK (kind IN ('dispute', 'call', 'voided', 'refused', 'report', 'unreported', 'times')),
    -- Empty where the league put it there.
    by_id text NOT NULL,
    text text NOT NULL,
    since_ms bigint NOT NULL,
    -- The directors have had a notice of it.
    told boolean NOT NULL DEFAULT false,
    UNIQUE (tournament_id, pairing_id, number, kind, by_id),
    FOREIGN KEY (tournament_id, pairing_id, number) REFERENCES games ON DELETE CASCADE
);

CREATE TABLE desk_log (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament_id text NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    by_id text NOT NULL,
    what text NOT NULL,
    reason text NOT NULL,
    at_ms bigint NOT NULL
);
CREATE INDEX ON desk_log (tournament_id, number);
