-- Challenges that propose times. A side is a player, or with `between_clans` a clan.
CREATE TABLE challenges (
    id text PRIMARY KEY,
    format text NOT NULL CHECK (format IN ('duel', 'series', 'team-match')),
    game text NOT NULL,
    mode text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('casual', 'rated', 'friendly')),
    best_of integer NOT NULL,
    boards integer NOT NULL,
    between_clans boolean NOT NULL,
    times_ms bigint[] NOT NULL,
    lead_ms bigint NOT NULL,
    sender_id text NOT NULL,
    from_id text NOT NULL,
    from_lineup_id text,
    from_captain_ids text[] NOT NULL,
    to_id text NOT NULL CHECK (to_id <> from_id),
    to_lineup_id text,
    to_captain_ids text[] NOT NULL,
    created_ms bigint NOT NULL,
    expires_play_ms bigint NOT NULL,
    status text NOT NULL
        CHECK (status IN ('pending', 'booking', 'accepted', 'declined', 'withdrawn', 'lapsed', 'cancelled')),
    answerer_id text,
    start_ms bigint,
    match_id text UNIQUE CHECK ((match_id IS NOT NULL) = (status IN ('booking', 'accepted'))),
    reason_rule text,
    reason_detail text
);
CREATE INDEX challenges_from ON challenges (from_id, created_ms);
CREATE INDEX challenges_to ON challenges (to_id, created_ms);
CREATE INDEX challenges_sent ON challenges (sender_id);
CREATE INDEX challenges_answered ON challenges (answerer_id);
CREATE INDEX challenges_open ON challenges (game) WHERE status IN ('pending', 'booking');
