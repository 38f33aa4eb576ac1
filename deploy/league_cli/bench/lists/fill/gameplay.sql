INSERT INTO matches (id, number, shard, game, mode, kind, status, sides, origin_kind, origin_id, live, initial_ms,
                     increment_ms, first_move_ms, setup, started_ms, places, finished_ms, summary, refereed)
OVERRIDING SYSTEM VALUE
SELECT match_id, $first_number + n, n % 64, game, 'blitz', kind, status,
    ('[{"player_ids": ["' || first_id || '"]}, {"player_ids": ["' || second_id || '"]}]')::jsonb,
    'queue', '', false, 0, 0, 0, '{}', at_ms, CASE status WHEN 'finished' THEN '{1,2}' ELSE '{}' END::smallint[],
    CASE WHEN status IN ('finished', 'aborted', 'void') THEN at_ms END,
    CASE WHEN refereed AND status <> 'playing' THEN '$summary'::jsonb END, refereed
FROM played;

INSERT INTO participants
SELECT player_id, $first_number + n, CASE WHEN kind <> 'practice' THEN game END, side
FROM played, LATERAL (VALUES (first_id, 0), (second_id, 1)) AS sides (player_id, side);

-- Lists read the events of running games only, so one stands for all those of a game that is over.
INSERT INTO match_events
SELECT match_id, 0, 'start', 0, NULL, 0, 0, at_ms, at_ms, 0, at_ms FROM played WHERE refereed;
INSERT INTO match_events
SELECT match_id, ply, 'move', 1 - ply % 2, 'e2e4', 0, ply % 2, at_ms, at_ms, 0, at_ms
FROM played, generate_series(1, 40) AS ply WHERE n > $matches * 0.998 AND refereed;

INSERT INTO rooms
SELECT match_id, '$room', game, CASE WHEN n % 4 = 0 THEN ARRAY[first_clan, second_clan] ELSE '{}' END,
    ARRAY[first_id, second_id], '{}', at_ms, CASE WHEN status NOT IN ('scheduled', 'disputed') THEN at_ms END,
    CASE status WHEN 'disputed' THEN at_ms END
FROM played WHERE NOT refereed;

INSERT INTO team_matches
SELECT match_id, 'rated', CASE status WHEN 'playing' THEN 'booked' ELSE 'finished' END, ARRAY[first_clan, second_clan],
    ARRAY[first_id, second_id], at_ms, status <> 'playing', '$team_match'
FROM played WHERE n % 49 = 2 OR n % 50 = 0 AND status = 'playing';
