INSERT INTO players (id, joined_ms, name, name_order, name_key, name_shape, name_fragments, suspended_from,
                     suspension_reason)
SELECT player_id, 0, name, name, name, name,
    ARRAY(SELECT DISTINCT substr(name, start, length) FROM generate_series(1, 8) AS start, generate_series(1, 3) AS length),
    CASE WHEN n % 500 = 7 THEN 'rated' END, CASE WHEN n % 500 = 7 THEN '' END
FROM everyone, left(player_id, 8) AS name WHERE n > 0;
INSERT INTO members SELECT player_id, 0 FROM everyone WHERE n % 50 = 9;
INSERT INTO members SELECT repeat('f', 56) || lpad(n::text, 8, '0'), 0 FROM generate_series(1, 10) AS n;

INSERT INTO meetings
SELECT player_id, CASE kind WHEN 'casual' THEN other_id ELSE '' END, match_id, 1, status = 'finished', false
FROM played, LATERAL (VALUES (first_id, second_id), (second_id, first_id)) AS sides (player_id, other_id);

INSERT INTO notices (recipient_id, subject_id, kind, game, mode, at_ms)
SELECT first_id, match_id, 'game-over', game, 'blitz', at_ms FROM played WHERE n % 5 = 1 OR n > $matches - 5000;

INSERT INTO opponent_listings (player_id, other_id, at_ms)
SELECT player_id, pg_temp.player((n + step) % ($players + 1)), 0
FROM everyone, unnest(ARRAY[1, 2, $players]) AS step;

INSERT INTO player_reports (id, reporter_id, target_id, category, note, match_id, message_id, quote, season,
                            within_allowance, at_ms, status)
SELECT match_id, second_id, first_id, 'other', '', match_id, '', '', 1, n % 7 = 0, at_ms,
    CASE WHEN n > $matches * 0.99 THEN 'open' WHEN n < $matches / 50 THEN 'dismissed' ELSE 'handled' END
FROM played WHERE n % 97 = 0;

INSERT INTO role_uses (player_id, role, action, target_id, reason, at_ms)
SELECT second_id, 'admin', 'VoidMatch', match_id, '', at_ms FROM played WHERE n % 20 = 1;

INSERT INTO signed_notes (what, entry_number, entry_hash, tournament_id, at_ms, event)
SELECT CASE WHEN n < 20 THEN 'head' ELSE 'entry-list' END, n, '', CASE WHEN n >= 20 THEN tournament_id END, at_ms, '{}'
FROM held;
INSERT INTO note_deliveries (note, relay, taken) SELECT number, 'made-up', true FROM signed_notes;

INSERT INTO clans
SELECT pg_temp.id('clan', n), 'Clan ' || n, 'clan ' || n, 'clan ' || n, 'clan ' || n, 'C' || n, '', '{}', 0
FROM generate_series(0, $clans - 1) AS n;
INSERT INTO clan_members (player_id, clan_id, role, joined_ms)
SELECT player_id, pg_temp.id('clan', n % $clans), CASE WHEN n < $clans THEN 'owner' ELSE 'member' END, 0
FROM everyone WHERE n < $players / 2;
INSERT INTO lineups SELECT 'lineup-of-' || id, id, 'rocket-league', '2v2', '{}' FROM clans;
