-- The figure that people see. It starts from the stored skill, trusted as far as the games behind it allow.
ALTER TABLE ratings ADD COLUMN figure REAL NOT NULL DEFAULT 1000;
ALTER TABLE placings ADD COLUMN figure REAL NOT NULL DEFAULT 1000;
ALTER TABLE carried_ratings ADD COLUMN figure REAL NOT NULL DEFAULT 1000;
UPDATE ratings SET figure = 1000 + 30 * (mu - 25) * games / (games + 20.0);
UPDATE ratings SET figure = min(figure, 1000) WHERE wins = 0;
UPDATE placings SET figure = 1000 + 30 * (mu - 25) * games / (games + 20.0);
UPDATE placings SET figure = min(figure, 1000) WHERE wins = 0;
UPDATE carried_ratings SET figure = 1000 + 30 * (mu - 25) * games / (games + 20.0);
UPDATE carried_ratings SET figure = min(figure, 1000) WHERE wins = 0;
UPDATE ratings SET score = round(figure);

-- A rank counts the winners above it, from this index alone.
DROP INDEX leaderboard;
CREATE INDEX leaderboard ON ratings (guild_id, game, score DESC, games, wins);

-- Games from before this go on taking their figures from the skill when they are rated again.
ALTER TABLE placings ADD COLUMN is_estimated INTEGER NOT NULL DEFAULT 0;
UPDATE placings SET is_estimated = 1;

-- The score in a game that keeps one.
ALTER TABLE placings ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

-- For someone who has been forgotten: recognises them if they come back, so that repeats still count as repeats.
ALTER TABLE placings ADD COLUMN mark TEXT;
ALTER TABLE ratings ADD COLUMN mark TEXT;
CREATE INDEX marked_placings ON placings (guild_id, game) WHERE mark IS NOT NULL;

-- A person's record: the games that count for them, since their rating was last reset. Every figure reads this.
CREATE INDEX resets ON placings (user_id, guild_id, game) WHERE table_id < 0;
CREATE VIEW record AS SELECT * FROM placings AS played WHERE place IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM placings INDEXED BY resets
    WHERE table_id < 0 AND user_id = played.user_id AND guild_id = played.guild_id AND game = played.game
    AND id > played.id
);
