CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER,
    ended_at REAL,
    facts TEXT NOT NULL
);
CREATE INDEX tournaments_by_place ON tournaments (guild_id, channel_id);

-- Which tournaments mention a person, so that they can be found and forgotten.
CREATE TABLE entries (
    user_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (user_id, tournament_id)
) WITHOUT ROWID;

CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    facts TEXT NOT NULL,
    UNIQUE (tournament_id, round, number)  -- A round is seated once.
);

-- Every announcement and ruling.
CREATE TABLE bulletins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    facts TEXT NOT NULL
);
CREATE INDEX bulletins_by_tournament ON bulletins (tournament_id);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
) WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (guild_id, game, score DESC);

-- Each person's place in each rated game and their rating before it, so that a correction can be carried forward.
CREATE TABLE placings (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    place INTEGER,  -- NULL once the game is void
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL
);
CREATE INDEX placings_by_server ON placings (guild_id, game);
CREATE INDEX placings_by_table ON placings (table_id);
CREATE INDEX placings_by_user ON placings (user_id);
