-- Times are seconds since 1970, UTC.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER,
    moves INTEGER NOT NULL DEFAULT 0,
    waiting_for INTEGER,
    ended_at REAL,
    facts TEXT NOT NULL,  -- JSON: what anyone may know
    secrets TEXT          -- JSON: seed, rules and state; NULL in the lobby
);
CREATE INDEX open_tables ON tables (guild_id, channel_id) WHERE ended_at IS NULL;

-- Who is at which open table now.
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX members_by_table ON members (table_id);

-- Who held each seat when. A sitting lasts until the seat's next one; no user means a computer.
CREATE TABLE sittings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    from_move INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX sittings_by_table ON sittings (table_id);
CREATE INDEX sittings_by_user ON sittings (user_id, table_id) WHERE user_id IS NOT NULL;

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    made_by TEXT NOT NULL CHECK (made_by IN ('person', 'plan', 'timeout', 'computer')),
    move TEXT NOT NULL,
    events TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- One row per screen that the bot keeps: where it was last posted, and whether it is out of date.
CREATE TABLE outbox (
    screen TEXT NOT NULL,
    subject INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    lane INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 1,
    due REAL,
    alert TEXT NOT NULL,
    nonce TEXT NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    posted_at REAL,
    digest TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (screen, subject, user_id)
) WITHOUT ROWID;
CREATE INDEX owed ON outbox (due) WHERE due IS NOT NULL;

CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due);

CREATE TABLE people (id INTEGER PRIMARY KEY, facts TEXT NOT NULL);

CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
