-- For a table that anyone may sit at: the seats that it deals at, or 0 if it has no such number.
ALTER TABLE tables ADD COLUMN open_to INTEGER;
UPDATE tables SET open_to = 0 WHERE status = 'lobby' OR (
    status = 'playing' AND guild_id IS NOT NULL AND iif(
        json_valid(facts),
        json_extract(facts, '$.tournament_id') IS NULL AND EXISTS (
            SELECT 1 FROM json_each(facts, '$.players')
            WHERE json_extract(value, '$.user_id') IS NULL AND NOT json_extract(value, '$.robot')
        ),
        0
    )
);
CREATE INDEX open_seats ON tables (guild_id, channel_id, game, open_to) WHERE open_to IS NOT NULL;

CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) WITHOUT ROWID;

CREATE TABLE bans (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX bans_by_server ON bans (guild_id);

-- People whom Discord last reported as no longer in a server.
CREATE TABLE leavers (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- Who wants to hear of new tables.
CREATE TABLE watchers (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    renewed_at REAL NOT NULL,
    asked_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id, game, pace)
) WITHOUT ROWID;
CREATE INDEX watchers_in_turn ON watchers (guild_id, game, pace, asked_at);

-- What moderators have done, until it has been posted in the server's log channel.
CREATE TABLE mod_acts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    moderator_id INTEGER NOT NULL,
    member_id INTEGER,
    table_id INTEGER,
    game TEXT
);
