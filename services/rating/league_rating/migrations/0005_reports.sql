-- The latest revision of each tournament's places that the record holds.
CREATE TABLE recorded_places (
    tournament_id text PRIMARY KEY,
    revision integer NOT NULL
);

-- Approvals and receipts that wait for their revision of the places to be recorded.
CREATE TABLE early_prizes (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament_id text NOT NULL,
    revision integer NOT NULL,
    fact text NOT NULL,
    at_ms bigint NOT NULL
);
CREATE INDEX ON early_prizes (tournament_id);

-- The latest day, counted from 1970 in UTC, that needs no further signed head. The first is signed at the next midnight.
CREATE TABLE head_signed (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    day bigint NOT NULL
);
INSERT INTO head_signed (day) VALUES (floor(extract(epoch FROM now()) / 86400));
