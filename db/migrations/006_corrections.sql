ALTER TABLE set_aside ADD COLUMN at REAL NOT NULL DEFAULT 0;

-- Rulings whose effect on later ratings is still being worked out, oldest first.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    places TEXT NOT NULL,  -- JSON: the corrected game's new place for each placing's id; null if it is void
    next_placing INTEGER NOT NULL
);

-- The rating of each person whom a correction has reached so far, and the games and wins on record before it.
CREATE TABLE carried_ratings (
    correction_id INTEGER NOT NULL REFERENCES corrections ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    old_games INTEGER NOT NULL,
    old_wins INTEGER NOT NULL,
    PRIMARY KEY (correction_id, user_id)
) WITHOUT ROWID;

-- Someone who asked to be forgotten, and an unreadable table or tournament that still names them.
CREATE TABLE pending_erasures (
    user_id INTEGER NOT NULL,
    stand_in INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE
);

UPDATE tables SET facts = json_set(
    facts, '$.fallback_channel_id', (SELECT channel_id FROM tournaments WHERE id = json_extract(tables.facts, '$.tournament_id'))
) WHERE ended_at IS NULL AND json_valid(facts);
