-- A copy of each table that could not be read, as it was found.
CREATE TABLE set_aside (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    facts TEXT,
    secrets TEXT,
    moves TEXT
);

-- Servers that have removed the bot, and since when.
CREATE TABLE departed_servers (guild_id INTEGER PRIMARY KEY, since REAL NOT NULL);

CREATE INDEX ended_tables ON tables (guild_id, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_by_end ON tables (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX lobbies ON tables (guild_id) WHERE status = 'lobby';

-- Every table whose facts may name a person, so that they can be found and forgotten.
CREATE TABLE mentions (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_table ON mentions (table_id);
INSERT OR IGNORE INTO mentions SELECT user_id, table_id FROM members;
INSERT OR IGNORE INTO mentions SELECT user_id, table_id FROM sittings WHERE user_id IS NOT NULL;
