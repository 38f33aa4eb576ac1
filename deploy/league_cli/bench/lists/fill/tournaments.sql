INSERT INTO tournaments (id, name, description, game, terms, status, organiser_id, director_ids, time_zone, closes_ms,
                         starts_ms, cup_region, cup_number, awaits_start, finished_ms, places_revision, places_locked,
                         version)
SELECT tournament_id, 'Open ' || n, '', CASE WHEN n < $tournaments / 50 THEN 'morris' ELSE 'chess' END, '$terms', status,
    pg_temp.player(n % 50), '{}', 'UTC', at_ms, at_ms, CASE WHEN n < 10 THEN 'made-up' END, CASE WHEN n < 10 THEN n END,
    false, CASE status WHEN 'finished' THEN at_ms END, 0, false, 1
FROM held;

UPDATE tournaments SET terms = terms || '{"format": "leaderboard"}', ends_ms = starts_ms + 1
WHERE id = pg_temp.id('tournament', 21);

INSERT INTO entries (id, tournament_id, captain_id, player_ids, entered_ms, status, checked_in, seed, late, place, played)
SELECT tournament_id || '-' || seed, tournament_id, player_id, ARRAY[player_id], at_ms, 'entered', true, seed, false,
    CASE status WHEN 'finished' THEN seed END, true
FROM held, generate_series(1, 16) AS seed,
    pg_temp.player(CASE WHEN seed = 1 AND (n % 20 = 0 OR status = 'running') THEN 0
        ELSE 1 + (n * 16 + seed) % $players END) AS entrant (player_id);

INSERT INTO draws (tournament_id, keys, closed_ms, secret, drawn_ms)
SELECT tournament_id, '{}', at_ms, '', at_ms FROM held WHERE status IN ('running', 'finished');
INSERT INTO plays (tournament_id, frame) SELECT tournament_id, '{}' FROM draws WHERE tournament_id LIKE 'tournament-%';
INSERT INTO pairings
SELECT tournament_id, 'game-' || place, place, 1, ARRAY[place * 2 + 1, place * 2 + 2],
    jsonb_build_object('id', 'game-' || place, 'stage', 'rounds', 'round', 1, 'name', 'Round 1'), NULL, 0
FROM held, generate_series(0, 7) AS place WHERE status IN ('running', 'finished');
INSERT INTO games (tournament_id, pairing_id, number, seeds, carried, status, result)
SELECT tournament_id, id, 1, seeds, false, CASE status WHEN 'running' THEN 'playing' ELSE 'finished' END,
    CASE status WHEN 'finished' THEN '{"places": [1, 2]}'::jsonb END
FROM pairings JOIN held USING (tournament_id);
INSERT INTO desk_log (tournament_id, by_id, what, reason, at_ms) SELECT tournament_id, '', 'paused', '', at_ms FROM held;
