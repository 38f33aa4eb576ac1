INSERT INTO record SELECT $first_number + n, '{}', '', '' FROM generate_series(1, $matches) AS n;
INSERT INTO admissions SELECT match_id, kind, 1, NULL, at_ms, '[]', '{}' FROM played WHERE kind = 'rated';
INSERT INTO results SELECT match_id, 1, $first_number + n, '[]', '[]', true, true, true, 'null', '{}' FROM played;

INSERT INTO rating_changes
SELECT holder_id, game, 'blitz', (kind = 'rated')::int, $first_number + n, ordinal, match_id, 1, at_ms, 'win', 1000, 1016,
    false
FROM played, LATERAL (VALUES (first_id, 0), (second_id, 1)) AS sides (holder_id, ordinal);

WITH added AS (
    INSERT INTO standings (holder_id, game, mode, season, rating, wins, draws, losses)
    SELECT player_id, game, 'blitz', season, 600 + n * 7919 % 401 + n * 104729 % 409, 5, 0, 5
    FROM everyone, unnest('{chess,blockli}'::text[]) AS game, generate_series(0, 1) AS season RETURNING *)
INSERT INTO rating_counts AS held SELECT game, mode, season, rating, count(*) FROM added GROUP BY 1, 2, 3, 4
ON CONFLICT (game, mode, season, rating) DO UPDATE SET holders = held.holders + excluded.holders;
INSERT INTO careers SELECT player_id, 0, 0, 0, '[]', false FROM everyone ON CONFLICT DO NOTHING;

-- Far more than the default supply pays for, and all in one season.
INSERT INTO blocks
SELECT 1, n / 9, match_id, game, 'blitz', 'chess', 0, to_jsonb(ARRAY[first_id]), to_jsonb(ARRAY[second_id]),
    1 + n % 1000, at_ms, $first_number + n
FROM played WHERE n % 9 = 0;
INSERT INTO miners SELECT 1, winner_ids ->> 0, count(*), sum(reward_sats) FROM blocks GROUP BY 2;
INSERT INTO mining_pairs
SELECT 1, least(winner_ids ->> 0, loser_ids ->> 0), greatest(winner_ids ->> 0, loser_ids ->> 0), array_agg(height)
FROM blocks GROUP BY 2, 3;
INSERT INTO paired_heights SELECT 1, max(height) FROM blocks;
INSERT INTO hashrates SELECT 1, pg_temp.id('clan', n), 1 + n * 7919 % 1000 FROM generate_series(0, $clans - 1) AS n;

INSERT INTO race_games
SELECT match_id, 1, 1 + n * 12 / $matches, at_ms, '[]', '[]', '[]', false, false, first_id, 0, '[]'
FROM played WHERE n % 6 = 0;
INSERT INTO racers
SELECT 1, player_id, CASE n % 2 WHEN 0 THEN 'bitcoinia' ELSE 'etheryst' END, 5, n * 7919 % 10007 * 1000 FROM everyone;
INSERT INTO losses SELECT player_id, '[]', CASE WHEN n % 500 = 3 THEN n END, '[]' FROM everyone;
INSERT INTO restrictions SELECT player_id, '', n FROM everyone WHERE n % 500 = 4;
INSERT INTO season_points SELECT 1, 'hyperbitcoinization', player_id, n * 7919 % 1009, 5, 1 FROM everyone;
INSERT INTO loot SELECT player_id, 'hyperbitcoinization', n, 5 FROM everyone;

-- Each of the last 52 weeks, one player in 25 has made two attempts.
CREATE TEMP VIEW weeks AS
SELECT back, (date '$week' - back * 7)::text AS week FROM generate_series(0, 51) AS back;
INSERT INTO score_weeks
SELECT 'blockfill', week, (SELECT score_settings FROM head), '[]', back > 0, 0, 0, 0 FROM weeks ON CONFLICT DO NOTHING;
INSERT INTO attempts
SELECT week || '-' || n || '-' || try, 'blockfill', week, player_id, 60000 * try + n * 7919 % 50021, n, 100, NULL, NULL,
    false, try = 2 AND n % 1000 = 0
FROM weeks, everyone, generate_series(1, 2) AS try WHERE n = 0 OR (n + back) % 25 = 0;
INSERT INTO entrants
SELECT game, week, player_id, jsonb_build_array(time_ms, finished_ms, id), '[]', time_ms, finished_ms, id,
    CASE WHEN finished_ms % 5000 = 25 THEN left(id, -1) || '2' END
FROM attempts WHERE time_ms < 120000;
INSERT INTO strike_reasons SELECT id, '', finished_ms FROM attempts WHERE struck;
INSERT INTO score_points SELECT 'blockfill', player_id, 1 + n % 97, 1, 0 FROM everyone WHERE n < 500;
