INSERT INTO players (id) SELECT player_id FROM everyone;
INSERT INTO ratings SELECT player_id, 'chess', 'blitz', 0, 1000, 0 FROM everyone;

INSERT INTO invites (id, sender_id, invitee_id, game, mode, kind, posted, live, status, created_ms, expires_play_ms,
                     acceptor_id, match_id, created_real_ms)
SELECT match_id, first_id, CASE WHEN n % 9 > 0 THEN second_id END, 'chess', 'daily', 'casual', n % 9 = 0, false,
    CASE status WHEN 'playing' THEN 'pending' ELSE 'accepted' END, at_ms, at_ms + 7 * 86400000,
    CASE WHEN status <> 'playing' THEN second_id END, CASE WHEN status <> 'playing' THEN match_id END, at_ms
FROM played WHERE n % 21 > 16;

INSERT INTO ready_checks (id, game, player_ids, platforms, crossplay, asked_ms, origin, created_ms, deadline_play_ms,
                          ready_ids, status, culprit_ids)
SELECT match_id, game, ARRAY[first_id, second_id], '{pc,pc}', '{t,t}', '{0,0}', 'search', at_ms, at_ms, '{}', 'started',
    '{}'
FROM played WHERE NOT refereed;
INSERT INTO duel_invites (id, game, player_ids, platforms, crossplay, asked_ms, created_ms, expires_play_ms, status,
                          check_id)
SELECT id, game, player_ids, platforms, crossplay, asked_ms, created_ms, created_ms, 'accepted', id
FROM ready_checks WHERE number % 3 = 0;
INSERT INTO duel_setups SELECT player_id, 'aoe2', 'pc', true, CASE WHEN n % 100 = 1 THEN n END FROM everyone;

INSERT INTO challenges (id, format, game, mode, kind, best_of, boards, between_clans, times_ms, lead_ms, sender_id,
                        from_id, from_captain_ids, to_id, to_captain_ids, created_ms, expires_play_ms, status)
SELECT match_id, 'duel', 'aoe2', '1v1', 'casual', 1, 0, false, ARRAY[at_ms + 7 * 86400000], 0, first_id, first_id,
    ARRAY[first_id], second_id, ARRAY[second_id], at_ms, at_ms + 7 * 86400000,
    CASE WHEN n > $matches * 0.998 THEN 'pending' ELSE 'declined' END
FROM played WHERE n % 21 = 1;

INSERT INTO tables (id, game, mode, host_id, teams, friendly, posted, round_limit, factions, created_ms, expires_play_ms,
                    seats, player_ids, status, invited_ids, invitations_sent)
SELECT match_id, 'hyperbitcoinization', 'live', first_id, false, false, true, 0, '{}', at_ms, at_ms + 7 * 86400000,
    '[{}, {}]', ARRAY[first_id], CASE WHEN n > $matches * 0.99 THEN 'open' ELSE 'closed' END, ARRAY[second_id], 1
FROM played WHERE n % 49 = 3 OR n % 50 = 0 AND status = 'playing';
