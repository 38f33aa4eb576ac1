-- Columns named *_ms hold rule time. Those named *_real_ms and *_at_s hold real time, which is all that wallets know.

CREATE TABLE chores (
    kind text NOT NULL,
    key text NOT NULL,
    due_real_ms bigint NOT NULL,
    -- Higher with each request, so that one made during a run leads to another run.
    version bigint NOT NULL DEFAULT 1,
    failures integer NOT NULL DEFAULT 0,
    holder text,
    held_until_real_ms bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, key)
);
CREATE INDEX chores_by_due ON chores (kind, due_real_ms);

-- What one tournament or one season pays.
CREATE TABLE lists (
    id text PRIMARY KEY,
    season integer UNIQUE,
    name text NOT NULL DEFAULT '',
    organiser_id text NOT NULL DEFAULT '',
    tournament_status text NOT NULL DEFAULT '',
    tournament_version bigint NOT NULL DEFAULT -1,
    pot_sats bigint NOT NULL DEFAULT 0,
    shares_percent integer[] NOT NULL DEFAULT '{}',
    fixed_sats bigint[] NOT NULL DEFAULT '{}',
    -- Of the places that the payouts come from. 0 while there are none.
    revision integer NOT NULL DEFAULT 0,
    listed_ms bigint NOT NULL DEFAULT 0,
    places_lock text NOT NULL DEFAULT 'none' CHECK (places_lock IN ('none', 'wanted', 'held', 'releasing', 'broken'))
);

CREATE TABLE wallets (
    id text PRIMARY KEY,
    -- A tournament's id, or 'league'.
    pot_id text NOT NULL,
    -- A wallet that was replaced keeps its secret while there is a payment to look up in it.
    in_use boolean NOT NULL DEFAULT true,
    sealed_uri text,
    -- Some services answer for all their wallets with one key, and only the client's tells those apart.
    pubkey text NOT NULL,
    client_pubkey text NOT NULL,
    address_digest text,
    status text NOT NULL DEFAULT 'checking' CHECK (status IN ('checking', 'connected', 'unreachable', 'locked')),
    problem text NOT NULL DEFAULT '',
    balance_msat bigint,
    checked_ms bigint,
    connected_ms bigint NOT NULL,
    CHECK (sealed_uri IS NOT NULL OR NOT in_use)
);
CREATE UNIQUE INDEX wallets_one_a_pot ON wallets (pot_id) WHERE in_use;
CREATE UNIQUE INDEX wallets_one_pot_each ON wallets (pubkey, client_pubkey) WHERE sealed_uri IS NOT NULL;

CREATE TABLE top_ups (
    id text PRIMARY KEY,
    pot_id text NOT NULL,
    wallet_id text NOT NULL REFERENCES wallets,
    sats bigint NOT NULL CHECK (sats > 0),
    asked_at_s bigint NOT NULL,
    status text NOT NULL DEFAULT 'asked' CHECK (status IN ('asked', 'open', 'arrived', 'expired')),
    invoice text,
    payment_hash text UNIQUE,
    expires_at_s bigint
);
CREATE INDEX top_ups_by_pot ON top_ups (pot_id, asked_at_s);
CREATE INDEX top_ups_open ON top_ups (wallet_id) WHERE status = 'open';

-- The columns of this table and the next are described in payments/payout.py.
CREATE TABLE payouts (
    id text PRIMARY KEY,
    list_id text NOT NULL REFERENCES lists,
    pot_id text NOT NULL,
    player_id text NOT NULL,
    place integer NOT NULL,
    sats bigint NOT NULL CHECK (sats > 0),
    since_ms bigint NOT NULL,
    status text NOT NULL DEFAULT 'unapproved'
        CHECK (status IN ('unapproved', 'approving', 'paying', 'waiting', 'paid', 'withheld', 'written-off')),
    waits_for text,
    detail text NOT NULL DEFAULT '',
    approved_by text,
    approved_address text,
    self_approved boolean NOT NULL DEFAULT false,
    request text,
    paid_ms bigint,
    doubled boolean NOT NULL DEFAULT false,
    UNIQUE (list_id, player_id),
    CHECK ((status = 'waiting') = (waits_for IS NOT NULL)),
    CHECK ((status = 'paid') = (paid_ms IS NOT NULL))
);
CREATE INDEX payouts_by_player ON payouts (player_id);
CREATE INDEX payouts_by_pot ON payouts (pot_id, status);
CREATE INDEX payouts_stuck ON payouts (since_ms, id) WHERE status = 'waiting' OR doubled;

CREATE TABLE attempts (
    payment_hash text PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    payout_id text NOT NULL REFERENCES payouts,
    wallet_id text NOT NULL REFERENCES wallets,
    invoice text,
    expires_at_s bigint NOT NULL,
    sent_at_s bigint NOT NULL,
    sends integer NOT NULL,
    unanswered integer NOT NULL CHECK (unanswered BETWEEN 0 AND sends),
    cause text NOT NULL,
    problem text NOT NULL,
    verdict text NOT NULL,
    looked_at_s bigint NOT NULL,
    given_up boolean NOT NULL,
    preimage text CHECK (encode(sha256(decode(preimage, 'hex')), 'hex') = payment_hash),
    fee_msat bigint NOT NULL
);
CREATE INDEX attempts_by_payout ON attempts (payout_id);
CREATE INDEX attempts_unsettled ON attempts (wallet_id) WHERE preimage IS NULL;
CREATE UNIQUE INDEX attempts_one_at_a_time ON attempts (payout_id) WHERE NOT given_up;

-- One row debits one account and credits another by the same amount, so no entry can be out of balance.
CREATE DOMAIN account AS text CHECK (VALUE IN ('wallet', 'top-ups', 'outside', 'prizes', 'owed', 'fees', 'overpaid'));
CREATE TABLE ledger (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at_ms bigint NOT NULL,
    kind text NOT NULL,
    debit account NOT NULL,
    credit account NOT NULL CHECK (credit <> debit),
    msat bigint NOT NULL CHECK (msat > 0),
    pot_id text NOT NULL,
    wallet_id text REFERENCES wallets CHECK ((wallet_id IS NOT NULL) = ('wallet' IN (debit, credit))),
    list_id text,
    payout_id text,
    player_id text,
    payment_hash text,
    preimage text CHECK (encode(sha256(decode(preimage, 'hex')), 'hex') = payment_hash),
    CHECK (kind NOT IN ('payment', 'double-payment') OR (preimage IS NOT NULL AND payment_hash IS NOT NULL)),
    UNIQUE (kind, payment_hash)
);
CREATE INDEX ledger_by_wallet ON ledger (wallet_id, number);
CREATE UNIQUE INDEX ledger_one_payment_a_payout ON ledger (payout_id) WHERE kind = 'payment';

CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The ledger is only ever appended to.';
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger EXECUTE FUNCTION refuse_rewriting();

-- What was last read in players' Nostr profiles.
CREATE TABLE profiles (
    player_id text PRIMARY KEY,
    address text,
    created_at_s bigint NOT NULL DEFAULT 0,
    read_ms bigint,
    changed_ms bigint,
    -- When entering for a prize or mining last made the league look for an address.
    wanted_ms bigint,
    -- Keeps a reading that was under way from storing the address again.
    deleted boolean NOT NULL DEFAULT false,
    -- The player's own requests to read it, in the minute of real time that had the last one.
    check_minute bigint NOT NULL DEFAULT 0,
    checks integer NOT NULL DEFAULT 0
);

-- The notices that stand in the inboxes of admins and organisers.
CREATE TABLE alerts (
    subject text PRIMARY KEY,
    kind text NOT NULL,
    cases integer NOT NULL,
    recipient_ids text[] NOT NULL
);
