-- When a turn notice on this screen last reached its player.
ALTER TABLE outbox ADD COLUMN told_at REAL;

-- When the bot was down or disconnected.
CREATE TABLE outages (began REAL NOT NULL, ended REAL NOT NULL);
CREATE INDEX outages_by_end ON outages (ended);
