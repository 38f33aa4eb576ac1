-- Signs the channels' events and nothing else. Only this key could ever change their descriptions.
CREATE TABLE chat_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret bytea NOT NULL
);

CREATE TABLE chat_channels (
    name text COLLATE "C" PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    title text NOT NULL,
    id text COLLATE "C" NOT NULL UNIQUE,
    -- The signed event, as JSON.
    event text NOT NULL
);

CREATE TABLE chat_mutes (
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    muted_id text COLLATE "C" NOT NULL CHECK (muted_id ~ '^[0-9a-f]{64}$'),
    number bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (player_id, muted_id)
);

-- A row without a message hides its author in every channel.
CREATE TABLE chat_hidden (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    author_id text COLLATE "C" NOT NULL CHECK (author_id ~ '^[0-9a-f]{64}$'),
    message_id text COLLATE "C" UNIQUE CHECK (message_id ~ '^[0-9a-f]{64}$'),
    channel text COLLATE "C" REFERENCES chat_channels,
    admin_id text NOT NULL,
    reason text NOT NULL,
    at_ms bigint NOT NULL,
    CHECK ((message_id IS NULL) = (channel IS NULL))
);
CREATE UNIQUE INDEX chat_hidden_authors ON chat_hidden (author_id) WHERE message_id IS NULL;
CREATE INDEX chat_hidden_by_channel ON chat_hidden (channel, number);

-- Its times are real time.
CREATE TABLE chat_polls (
    id text COLLATE "C" PRIMARY KEY,
    channel text COLLATE "C" NOT NULL REFERENCES chat_channels,
    author_id text COLLATE "C" NOT NULL REFERENCES players,
    question text NOT NULL,
    option_ids text[] NOT NULL,
    option_labels text[] NOT NULL CHECK (cardinality(option_labels) = cardinality(option_ids)),
    multiple_choice boolean NOT NULL,
    opened_ms bigint NOT NULL,
    closes_ms bigint NOT NULL,
    -- When to ask the relays for its votes, or to try again. Null once `votes` and `voters` are set.
    count_ms bigint,
    votes integer[] CHECK (cardinality(votes) = cardinality(option_ids)),
    voters integer,
    CHECK ((votes IS NULL) = (voters IS NULL) AND (votes IS NULL) <> (count_ms IS NULL))
);
CREATE INDEX chat_polls_by_channel ON chat_polls (channel, closes_ms, id);
CREATE INDEX chat_polls_by_author ON chat_polls (author_id, closes_ms);
CREATE INDEX chat_polls_to_count ON chat_polls (count_ms) WHERE count_ms IS NOT NULL;
