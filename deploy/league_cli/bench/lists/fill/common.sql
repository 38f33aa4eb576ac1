-- What the other files share. Player 0 is the veteran, who is in every fiftieth match.

CREATE FUNCTION pg_temp.player(number bigint) RETURNS text IMMUTABLE
    RETURN CASE number WHEN 0 THEN '$veteran' ELSE repeat(lpad(to_hex(number * 2654435761 % 4294967296), 8, '0'), 8) END;
CREATE FUNCTION pg_temp.id(kind text, number bigint) RETURNS text IMMUTABLE
    RETURN kind || '-' || lpad(number::text, 8, '0');

CREATE TEMP VIEW everyone AS SELECT n, pg_temp.player(n) AS player_id FROM generate_series(0, $players::bigint) AS n;

-- Morris and FC 26 were played only at first, and FC 27 never. The latest matches are still open.
CREATE TEMP VIEW played AS
SELECT n, pg_temp.id('match', n) AS match_id, pg_temp.player(one) AS first_id,
    pg_temp.player(1 + (one + n * 7919 / 13 % ($players - 1)) % $players) AS second_id,
    pg_temp.id('clan', one % $clans) AS first_clan, pg_temp.id('clan', (one + 1 + n % 7) % $clans) AS second_clan,
    $now_ms - ($matches - n) * (365 * 86400000::bigint / $matches) AS at_ms,
    n % 21 > 1 AS refereed,
    CASE n % 21 WHEN 0 THEN 'rocket-league' WHEN 1 THEN CASE WHEN n < $matches / 50 THEN 'fc26' ELSE 'aoe2' END
        WHEN 2 THEN 'blockli' WHEN 3 THEN 'blockspace' WHEN 4 THEN 'pong'
        WHEN 5 THEN CASE WHEN n < $matches / 50 THEN 'morris' ELSE 'checkers' END ELSE 'chess' END AS game,
    CASE WHEN n % 3 = 0 THEN 'rated' WHEN n % 11 = 0 THEN 'tournament'
        WHEN n % 13 = 0 AND n % 21 > 5 AND n > $matches * 0.99 THEN 'practice' ELSE 'casual' END AS kind,
    CASE WHEN n > $matches * 0.998 THEN
            CASE WHEN n % 21 > 1 THEN 'playing' WHEN n % 5 = 1 THEN 'disputed' ELSE 'scheduled' END
        WHEN n % 37 = 0 THEN 'aborted' WHEN n % 997 = 0 THEN 'void' ELSE 'finished' END AS status
FROM generate_series(1, $matches::bigint) AS n,
    LATERAL (SELECT CASE WHEN n % 50 = 0 THEN 0 ELSE 1 + n * 2654435761 / 1024 % $players END AS one) AS chosen;

-- One for each hundred matches, with 16 entries. Every fiftieth is the veteran's own, and the first few were cups.
CREATE TEMP VIEW held AS
SELECT n, pg_temp.id('tournament', n) AS tournament_id,
    $now_ms - ($tournaments - n) * (365 * 86400000::bigint / $tournaments) AS at_ms,
    CASE WHEN n <= $tournaments * 0.99 THEN 'finished' WHEN n % 3 = 0 THEN 'running' WHEN n % 3 = 1 THEN 'sign-up'
        ELSE 'draft' END AS status
FROM generate_series(1, $tournaments::bigint) AS n;

INSERT INTO outbox (event_id, topic, key, type, payload, request_id, sent)
SELECT lpad(to_hex(n), 32, '0')::uuid, 'made-up', n::text, 'made-up', '', '', true FROM generate_series(1, $events) AS n;
INSERT INTO consumed_events SELECT lpad(to_hex(n), 32, '0')::uuid FROM generate_series(1, $events) AS n;
INSERT INTO idempotency_keys (player_id, key, fingerprint, creation_id) SELECT player_id, 'made-up', '', '' FROM everyone;
