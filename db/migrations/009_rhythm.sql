CREATE INDEX placings_by_time ON placings (guild_id, game, at);

-- A tournament that repeats.
CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    organiser_id INTEGER NOT NULL,
    stopped_at REAL,
    facts TEXT NOT NULL
);
CREATE INDEX series_by_server ON series (guild_id);
CREATE INDEX series_by_organiser ON series (organiser_id);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    number INTEGER NOT NULL,
    ended_at REAL,
    UNIQUE (series_id, number)
);

-- Each person's place in each of a season's cups. It outlives the cups, but not the season's own retention.
CREATE TABLE finishes (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    field INTEGER NOT NULL,
    entrant INTEGER NOT NULL,  -- Their number in the cup.
    PRIMARY KEY (season_id, tournament_id, place)
) WITHOUT ROWID;
CREATE INDEX finishes_by_user ON finishes (user_id);
CREATE INDEX finishes_by_cup ON finishes (tournament_id);

-- Who won each cup and season. Retention leaves these alone.
CREATE TABLE trophies (
    kind TEXT NOT NULL CHECK (kind IN ('cup', 'season')),
    subject INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    series_id INTEGER,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    season INTEGER,
    at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX trophies_by_user ON trophies (user_id, guild_id, at);
CREATE INDEX trophies_by_series ON trophies (series_id, kind, at);
CREATE INDEX trophies_by_server ON trophies (guild_id);

CREATE TABLE dailies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,  -- Counted from 1 January of the year 1, in the server's time zone.
    facts TEXT NOT NULL,   -- JSON, with the seed
    UNIQUE (guild_id, game, day)
);

CREATE TABLE attempts (
    daily_id INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    result INTEGER,  -- NULL while they play
    turns INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (daily_id, user_id)
) WITHOUT ROWID;
CREATE INDEX attempts_by_user ON attempts (user_id);

CREATE TABLE streaks (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- Wide enough to count a rank without reading the table.
DROP INDEX leaderboard;
CREATE INDEX leaderboard ON ratings (guild_id, game, score DESC, games);

CREATE INDEX cancelled_tables ON tables (guild_id, channel_id, ended_at) WHERE status = 'cancelled';
CREATE INDEX public_lobbies ON tables (guild_id, channel_id, game) WHERE status = 'lobby' AND open_to IS NOT NULL;
