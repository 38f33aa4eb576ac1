-- The key from which the league sends Nostr messages. It signs nothing else.
CREATE TABLE messenger_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret text NOT NULL CHECK (secret ~ '^[0-9a-f]{64}$')
);

CREATE TABLE nostr_message_choices (
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    kind text NOT NULL,
    PRIMARY KEY (player_id, kind)
);

CREATE TABLE nostr_messages (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    recipient_id text COLLATE "C" NOT NULL REFERENCES players,
    kind text NOT NULL,
    -- That of its notice.
    subject_id text NOT NULL,
    at_ms bigint NOT NULL,
    status text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'sent', 'expired', 'withdrawn')),
    -- The signed gift wrap, which only the recipient can open. Every try sends these very bytes.
    wrap text CHECK ((wrap IS NOT NULL) = (status = 'waiting')),
    tries integer NOT NULL DEFAULT 0,
    problem text,
    relays text[] NOT NULL DEFAULT '{}',
    -- These are real time. While a copy of the service has the message in hand, `next_try_at` is its lease.
    created_at timestamptz NOT NULL DEFAULT now(),
    next_try_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX nostr_messages_by_recipient ON nostr_messages (recipient_id, number);
CREATE INDEX nostr_messages_waiting ON nostr_messages (next_try_at) WHERE status = 'waiting';
