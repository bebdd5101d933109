CREATE TABLE servers (id INTEGER PRIMARY KEY, facts TEXT NOT NULL);

CREATE TABLE photos (id INTEGER PRIMARY KEY AUTOINCREMENT, jpeg BLOB NOT NULL);

-- A server's blank cards (no owner) and its members' own dogs.
CREATE TABLE customs (
    guild_id INTEGER NOT NULL,
    owner_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    slot TEXT NOT NULL,
    photo_id INTEGER,
    facts TEXT NOT NULL,
    PRIMARY KEY (guild_id, owner_id, game, slot)
) WITHOUT ROWID;

CREATE TRIGGER photo_goes_with_its_custom AFTER DELETE ON customs
BEGIN
    DELETE FROM photos WHERE id = old.photo_id;
END;
