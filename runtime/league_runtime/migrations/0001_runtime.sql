-- The tables that the runtime keeps in every service's schema.

CREATE TABLE clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    offset_ms bigint NOT NULL DEFAULT 0,
    alive_ms bigint NOT NULL,
    downtime_ms bigint NOT NULL DEFAULT 0
);
INSERT INTO clock (alive_ms) VALUES (extract(epoch FROM clock_timestamp()) * 1000);

CREATE TABLE outbox (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_id uuid NOT NULL DEFAULT gen_random_uuid(),
    topic text NOT NULL,
    key text NOT NULL,
    type text NOT NULL,
    payload bytea NOT NULL,
    request_id text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    sent boolean NOT NULL DEFAULT false
);
CREATE INDEX outbox_unsent ON outbox (position) WHERE NOT sent;

CREATE TABLE consumed_events (
    event_id uuid PRIMARY KEY
);

CREATE TABLE parked_events (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_id uuid NOT NULL UNIQUE,
    topic text NOT NULL,
    key text NOT NULL,
    type text NOT NULL,
    payload bytea NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL
);
CREATE INDEX parked_events_by_key ON parked_events (key, topic);

CREATE TABLE timers (
    kind text NOT NULL,
    key text NOT NULL,
    -- In play time if the timer is pausable, otherwise in rule time.
    due_ms bigint NOT NULL,
    pausable boolean NOT NULL,
    -- New with each setting, so that firing never removes a timer that was set meanwhile.
    version uuid NOT NULL DEFAULT gen_random_uuid(),
    failures integer NOT NULL DEFAULT 0,
    -- In real time.
    retry_ms bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, key)
);
CREATE INDEX timers_by_due ON timers (pausable, due_ms);
CREATE INDEX timers_failing ON timers (retry_ms) WHERE failures > 0;

CREATE TABLE idempotency_keys (
    player_id text NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    -- The id of whatever the request creates, the same for each of its attempts.
    creation_id text NOT NULL,
    response bytea,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
