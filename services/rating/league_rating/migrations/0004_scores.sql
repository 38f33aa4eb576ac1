ALTER TABLE head ADD COLUMN score_settings jsonb;

-- These four follow from the record. Their columns are described in fold/score_state.py.
CREATE TABLE attempts (
    id text COLLATE "C" PRIMARY KEY,
    game text COLLATE "C" NOT NULL,
    week text COLLATE "C" NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    time_ms integer NOT NULL,
    finished_ms bigint NOT NULL,
    blocks integer,
    track_uid text,
    author_time_ms integer,
    cleared boolean NOT NULL,
    struck boolean NOT NULL
);
CREATE INDEX attempts_of_player ON attempts (player_id, game, week, time_ms, finished_ms, id);

CREATE TABLE score_weeks (
    game text COLLATE "C" NOT NULL,
    week text COLLATE "C" NOT NULL,
    terms jsonb NOT NULL,
    top jsonb NOT NULL,
    closed boolean NOT NULL,
    attempts integer NOT NULL,
    players integer NOT NULL CHECK (players >= 0),
    waiting integer NOT NULL CHECK (waiting >= 0),
    blocks integer,
    track_uid text,
    PRIMARY KEY (game, week)
);

CREATE TABLE entrants (
    game text COLLATE "C" NOT NULL,
    week text COLLATE "C" NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    sure jsonb NOT NULL,
    doubtful jsonb NOT NULL,
    time_ms integer,
    finished_ms bigint,
    attempt_id text COLLATE "C",
    waiting_id text COLLATE "C",
    PRIMARY KEY (player_id, game, week)
);
CREATE INDEX board ON entrants (game, week, time_ms, finished_ms, attempt_id) WHERE time_ms IS NOT NULL;
CREATE INDEX entrants_waiting ON entrants (game, week) WHERE waiting_id IS NOT NULL;
CREATE INDEX entrants_in_doubt ON entrants (game, week) WHERE doubtful <> '[]';

CREATE TABLE score_points (
    game text COLLATE "C" NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    points integer NOT NULL,
    weeks integer NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (game, player_id)
);

-- Free text, so it stays out of the record.
CREATE TABLE strike_reasons (
    id text COLLATE "C" PRIMARY KEY,
    reason text NOT NULL,
    struck_ms bigint NOT NULL
);
