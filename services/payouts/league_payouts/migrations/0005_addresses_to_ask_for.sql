-- Entrants and miners whose profiles have yet to be read. They are taken a batch at a time.
ALTER TABLE profiles ADD COLUMN to_ask boolean NOT NULL DEFAULT false;
CREATE INDEX profiles_to_ask ON profiles (wanted_ms) WHERE to_ask;
