-- The same members as before. A join would read every player to find them.
CREATE OR REPLACE VIEW current_members AS
    SELECT player_id FROM members WHERE (SELECT name IS NOT NULL FROM players WHERE id = player_id)
    UNION
    SELECT id FROM players WHERE roles <> '{}' AND 'admin' = ANY(roles);

CREATE INDEX signed_notes_by_kind ON signed_notes (what, number);
CREATE INDEX nostr_messages_by_age ON nostr_messages (created_at);
