-- Tournaments that closed before the record took them. Each leaves this table as it is reported.
CREATE TABLE unreported AS SELECT tournament_id, closed_ms FROM draws;
