-- One tournament in ten has a pot. A season that is over has paid a third of all players.
INSERT INTO lists (id, tournament_status, pot_sats, shares_percent, revision, listed_ms)
SELECT tournament_id, status, 3000, '{50,30,20}', (status = 'finished')::int, at_ms FROM held;
INSERT INTO lists (id, season, revision, listed_ms) VALUES ('season-$paid_season', $paid_season, 1, $now_ms);

INSERT INTO wallets (id, pot_id, sealed_uri, pubkey, client_pubkey, status, balance_msat, connected_ms)
SELECT pot_id, pot_id, '', pot_id, '', 'locked', 0, 0
FROM (SELECT tournament_id FROM held WHERE n % 10 = 0 UNION ALL SELECT 'league') AS pots (pot_id);

INSERT INTO payouts (id, list_id, pot_id, player_id, place, sats, since_ms, status, waits_for, paid_ms)
SELECT list_id || '-' || place, list_id, pot_id, player_id, place, 1000, at_ms,
    CASE WHEN stuck THEN 'waiting' ELSE 'paid' END, CASE WHEN stuck THEN 'address' END, CASE WHEN NOT stuck THEN at_ms END
FROM (
    SELECT tournament_id, tournament_id, pg_temp.player(n % 50 + place - 1), place, at_ms, n % 500 = 0 AND place = 2
    FROM held, generate_series(1, 3) AS place WHERE n % 10 = 0 AND status = 'finished'
    UNION ALL
    SELECT 'season-$paid_season', 'league', player_id, n + 1, $now_ms, n % 200 = 1 FROM everyone WHERE n < $players / 3
) AS won (list_id, pot_id, player_id, place, at_ms, stuck);
INSERT INTO payout_totals SELECT list_id, status, pot_id, count(*), sum(sats) FROM payouts GROUP BY 1, 2, 3;

INSERT INTO attempts (payment_hash, payout_id, wallet_id, expires_at_s, sent_at_s, sends, unanswered, cause, problem,
                      verdict, looked_at_s, given_up, preimage, fee_msat)
SELECT encode(sha256(decode(md5(id), 'hex')), 'hex'), id, pot_id, 0, 0, 1, 0, '', '', 'settled', 0, false, md5(id), 0
FROM payouts WHERE status = 'paid';
INSERT INTO ledger (at_ms, kind, debit, credit, msat, pot_id, payout_id)
SELECT since_ms, 'approval', 'prizes', 'owed', sats * 1000, pot_id, id FROM payouts;
INSERT INTO ledger (at_ms, kind, debit, credit, msat, pot_id, wallet_id, payout_id, payment_hash, preimage)
SELECT 0, 'payment', 'owed', 'wallet', 1000000, wallet_id, wallet_id, payout_id, payment_hash, preimage FROM attempts;
INSERT INTO ledger_totals
SELECT coalesce(wallet_id, ''), kind, sum(msat), -sum(msat), max(number) FROM ledger GROUP BY 1, 2;
INSERT INTO profiles (player_id, read_ms) SELECT player_id, 0 FROM everyone ON CONFLICT DO NOTHING;
