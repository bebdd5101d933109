-- A cup's entry among its server's Events. The row is made before the request, so that a kill cannot lose the event.
CREATE TABLE cup_events (
    tournament_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    link TEXT NOT NULL,  -- To the sheet. An event whose id we never heard is known by it
    starts_at REAL NOT NULL,
    ends_at REAL NOT NULL,
    event_id INTEGER,
    digest TEXT NOT NULL,
    is_gone INTEGER NOT NULL  -- Someone has deleted or ended it
);
CREATE INDEX cup_events_by_server ON cup_events (guild_id);

-- Who has, or may have, a champion's role from us.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    given_for INTEGER,  -- The cup, once Discord has said yes
    is_forgotten INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
CREATE INDEX role_holders_by_user ON role_holders (user_id);

-- Whom someone has picked to win a tournament's final.
CREATE TABLE picks (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    player INTEGER NOT NULL,  -- The finalist's place among its entrants
    at REAL NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX picks_by_user ON picks (user_id);
