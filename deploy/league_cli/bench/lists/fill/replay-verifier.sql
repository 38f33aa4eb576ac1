INSERT INTO runs
SELECT match_id, first_id, 'verified', NULL, NULL, '$week', at_ms, 3600, 1, '', 100, '{}', '[]', '', ''
FROM played WHERE n % 7 = 0;
INSERT INTO tmnf_finishes
SELECT match_id, match_id::bytea, 'made-up', first_id, 30000, at_ms FROM played WHERE n % 7 = 1;
