CREATE INDEX invites_pending_rated ON invites (sender_id) WHERE status = 'pending' AND kind = 'rated';
CREATE INDEX ready_checks_by_first ON ready_checks ((player_ids[1]), number);
CREATE INDEX ready_checks_by_second ON ready_checks ((player_ids[2]), number);
CREATE INDEX tables_unstarted ON tables (created_ms, id) WHERE status IN ('open', 'starting');
