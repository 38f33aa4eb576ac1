-- Public notes about the record. They are signed with `messenger_key`, so that the league has one identity on Nostr.
CREATE TABLE signed_notes (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    what text NOT NULL CHECK (what IN ('head', 'entry-list')),
    entry_number bigint NOT NULL,
    entry_hash text NOT NULL,
    tournament_id text CHECK ((tournament_id IS NOT NULL) = (what = 'entry-list')),
    at_ms bigint NOT NULL,
    -- Every try sends these very bytes.
    event text NOT NULL
);
CREATE INDEX ON signed_notes (tournament_id);

CREATE TABLE note_deliveries (
    note bigint NOT NULL REFERENCES signed_notes,
    relay text NOT NULL,
    taken boolean NOT NULL DEFAULT false,
    tries integer NOT NULL DEFAULT 0,
    -- In real time. While a copy of the service has it in hand, this is its lease.
    next_try_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (note, relay)
);
CREATE INDEX ON note_deliveries (relay, next_try_at) WHERE NOT taken;
