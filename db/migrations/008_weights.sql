-- The share of the usual rating change that a game gave this person, and when it ended.
ALTER TABLE placings ADD COLUMN weight REAL NOT NULL DEFAULT 1;
ALTER TABLE placings ADD COLUMN at REAL NOT NULL DEFAULT 0;
UPDATE placings SET at = coalesce((SELECT ended_at FROM tables WHERE id = table_id), 0);

DROP INDEX placings_by_user;
CREATE INDEX placings_by_user ON placings (user_id, guild_id, game);
