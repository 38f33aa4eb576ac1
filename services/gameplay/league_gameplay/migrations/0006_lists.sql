-- The indexes of the lists of matches. matches/finding.py says which filter uses which.

DROP INDEX matches_by_status, matches_by_game;
CREATE INDEX matches_listed ON matches (status, game, number) WHERE kind <> 'practice';
-- Without a pending list, which every lookup would have to read.
CREATE INDEX matches_open_by_player ON matches USING gin (jsonb_path_query_array(sides, '$[*].player_ids[*]'))
    WITH (fastupdate = off) WHERE status IN ('scheduled', 'playing', 'disputed');
CREATE INDEX matches_unplayed_by_player ON matches USING gin (jsonb_path_query_array(sides, '$[*].player_ids[*]'))
    WITH (fastupdate = off) WHERE status IN ('aborted', 'void');
-- A match that has ended stays in the index of open ones until the next vacuum.
ALTER TABLE matches SET (autovacuum_vacuum_scale_factor = 0.02);

CREATE INDEX participants_by_game ON participants (player_id, game, match_number);
CREATE INDEX rooms_ended_by_game ON rooms (game, ended_ms, id) WHERE ended_ms IS NOT NULL;
