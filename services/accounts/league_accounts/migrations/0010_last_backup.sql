-- `league backup` sets this. Until the first one, it is the time at which the table was made.
CREATE TABLE last_backup (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    taken_at timestamptz NOT NULL DEFAULT now()
);
INSERT INTO last_backup DEFAULT VALUES;
