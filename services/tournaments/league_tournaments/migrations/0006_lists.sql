CREATE INDEX tournaments_by_kind ON tournaments (game, (cup_region IS NOT NULL), starts_ms, number);
CREATE INDEX tournaments_past ON tournaments ((-coalesce(finished_ms, starts_ms)), number)
    WHERE status IN ('finished', 'called-off', 'cancelled');
CREATE INDEX tournaments_past_by_kind
    ON tournaments (game, (cup_region IS NOT NULL), (-coalesce(finished_ms, starts_ms)), number)
    WHERE status IN ('finished', 'called-off', 'cancelled');
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_director ON tournaments USING gin (director_ids);
