CREATE TABLE rooms (
    id text COLLATE "C" PRIMARY KEY REFERENCES matches (id),
    -- All that the state machine holds. The other columns repeat what lists need.
    state jsonb NOT NULL,
    game text NOT NULL,
    clan_ids text[] NOT NULL,
    -- Players and captains.
    member_ids text[] NOT NULL,
    -- Those who have written to the admins.
    author_ids text[] NOT NULL,
    start_ms bigint NOT NULL,
    ended_ms bigint,
    disputed_ms bigint
);
CREATE INDEX rooms_by_member ON rooms USING gin (member_ids);
CREATE INDEX rooms_by_author ON rooms USING gin (author_ids);
CREATE INDEX rooms_by_clan ON rooms USING gin (clan_ids);
CREATE INDEX rooms_open ON rooms (start_ms, id) WHERE ended_ms IS NULL OR disputed_ms IS NOT NULL;
CREATE INDEX rooms_ended ON rooms (ended_ms, id) WHERE ended_ms IS NOT NULL;
CREATE INDEX rooms_disputed ON rooms (disputed_ms, id) WHERE disputed_ms IS NOT NULL;

CREATE TABLE evidence (
    id text COLLATE "C" PRIMARY KEY,
    room_id text COLLATE "C" NOT NULL REFERENCES rooms (id),
    side smallint NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    content_type text NOT NULL,
    digest bytea NOT NULL,
    at_ms bigint NOT NULL,
    content bytea NOT NULL,
    UNIQUE (room_id, side, digest)
);
-- Pictures are compressed already.
ALTER TABLE evidence ALTER content SET STORAGE EXTERNAL;
CREATE INDEX evidence_by_player ON evidence (player_id, at_ms);
CREATE INDEX evidence_by_age ON evidence (at_ms);
