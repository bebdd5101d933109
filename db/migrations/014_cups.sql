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

-- What a person has asked of a series.
CREATE TABLE regulars (
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    wish TEXT NOT NULL,
    since REAL NOT NULL,  -- Places go to the earliest wishes.
    no_shows INTEGER NOT NULL,  -- In a row, after a standing entry had entered them.
    may_be_asked INTEGER NOT NULL,
    PRIMARY KEY (series_id, user_id)
) WITHOUT ROWID;
CREATE INDEX regulars_by_user ON regulars (user_id);

-- Where a person stands with one date of a series, until that cup is over.
CREATE TABLE replies (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    reply TEXT NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX replies_by_user ON replies (user_id);
CREATE INDEX replies_by_series ON replies (series_id);

-- A sign-up that is open already has its players asked back too.
INSERT INTO timers SELECT 'regulars', id, 0 FROM series WHERE stopped_at IS NULL;

-- Players' calls to a tournament's organiser.
CREATE TABLE organiser_calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    progress TEXT NOT NULL,
    told_at REAL
);
CREATE INDEX organiser_calls_by_tournament ON organiser_calls (tournament_id, progress);
CREATE INDEX organiser_calls_by_table ON organiser_calls (table_id);
CREATE INDEX organiser_calls_by_user ON organiser_calls (user_id);
CREATE INDEX organiser_calls_told ON organiser_calls (told_at);

-- An organiser's ruling, on its way to the log channel.
ALTER TABLE mod_acts ADD COLUMN bulletin_id INTEGER;
