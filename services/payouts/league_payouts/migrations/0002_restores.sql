-- What a restored league needs in order to learn what was paid after its backup. See restores/.

CREATE TABLE restores (
    number integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    backup_at_s bigint NOT NULL,
    restored_at_s bigint NOT NULL,
    -- Nothing is paid while the latest restore lacks these.
    resumed_real_ms bigint,
    resumed_by text
);

CREATE TABLE restored_pots (
    pot_id text PRIMARY KEY,
    backup_at_s bigint NOT NULL,
    -- The number of the ledger's last entry then.
    last_entry bigint NOT NULL,
    -- The one in use then. Only its history can show that something was not paid.
    wallet_id text REFERENCES wallets
);

-- The tournaments and seasons that may have been paid after the backup, whether or not they had ended by then.
CREATE TABLE restored_lists (
    list_id text PRIMARY KEY,
    pot_id text NOT NULL REFERENCES restored_pots
);
CREATE INDEX restored_lists_by_pot ON restored_lists (pot_id);

-- The latest reading of each wallet's history.
CREATE TABLE histories (
    wallet_id text PRIMARY KEY REFERENCES wallets,
    began_real_ms bigint NOT NULL,
    -- Empty if it was read whole, and accounts for the balance.
    problem text NOT NULL,
    again_real_ms bigint
);

-- Payments in those histories that the league did not know. One whose hash is in `attempts` has found its payout.
CREATE TABLE found_payments (
    payment_hash text PRIMARY KEY,
    id text NOT NULL UNIQUE,
    pot_id text NOT NULL REFERENCES restored_pots,
    wallet_id text NOT NULL REFERENCES wallets,
    msat bigint NOT NULL,
    fee_msat bigint NOT NULL,
    created_at_s bigint NOT NULL,
    state text NOT NULL CHECK (state IN ('paid', 'under-way', 'failed')),
    preimage text CHECK (encode(sha256(decode(preimage, 'hex')), 'hex') = payment_hash),
    label text NOT NULL,
    dismissed boolean NOT NULL DEFAULT false
);
CREATE INDEX found_payments_by_pot ON found_payments (pot_id);

ALTER TABLE payouts
    ADD COLUMN hold text CHECK (hold IS NULL OR status <> 'paid'),
    ADD COLUMN hold_detail text NOT NULL DEFAULT '';
CREATE INDEX payouts_held ON payouts (list_id, place, id) WHERE hold IS NOT NULL;
