-- A table's facts get a kind and a lobby. `table_in_version_10` is in db/upgrades.py.
UPDATE tables SET facts = coalesce(
    table_in_version_10(
        CAST(facts AS BLOB), (SELECT guild_id FROM dailies WHERE id = json_extract(tables.facts, '$.daily_id'))
    ),
    facts
) WHERE json_valid(facts);
UPDATE set_aside SET facts = coalesce(
    table_in_version_10(
        CAST(facts AS BLOB), (SELECT guild_id FROM dailies WHERE id = json_extract(set_aside.facts, '$.daily_id'))
    ),
    facts
) WHERE json_valid(facts);

ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'server';
UPDATE tables SET kind = 'practice' WHERE guild_id IS NULL;
UPDATE tables SET kind = 'tournament'
WHERE iif(json_valid(facts), json_extract(facts, '$.kind.name'), NULL) = 'tournament';
UPDATE tables SET kind = 'daily', guild_id = json_extract(facts, '$.kind.guild_id')
WHERE iif(json_valid(facts), json_extract(facts, '$.kind.name'), NULL) = 'daily';
-- An attempt whose facts are damaged is known by its deal's board.
UPDATE tables SET kind = 'daily', guild_id = dailies.guild_id
FROM attempts JOIN dailies ON dailies.id = daily_id WHERE table_id = tables.id AND NOT json_valid(tables.facts);
CREATE INDEX counted_tables ON tables (guild_id) WHERE ended_at IS NULL AND kind != 'daily';

ALTER TABLE watchers RENAME TO notify_me_choices;
DROP INDEX watchers_in_turn;
CREATE INDEX notify_me_in_turn ON notify_me_choices (guild_id, game, pace, asked_at);
UPDATE outbox SET screen = 'notify-me' WHERE screen = 'open-table';
CREATE INDEX notify_me_on_show ON outbox (user_id) WHERE screen = 'notify-me' AND message_id IS NOT NULL;

-- Whom each lobby has invited and not seated.
CREATE TABLE invitees (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX invitees_by_table ON invitees (table_id);
INSERT OR IGNORE INTO invitees
SELECT json_extract(guest.value, '$.user_id'), tables.id
FROM tables, json_each(iif(json_valid(facts), facts, '{}'), '$.lobby.guests') AS guest
WHERE status = 'lobby' AND json_extract(guest.value, '$.standing') IN ('invited', 'declined');
DELETE FROM mentions WHERE (user_id, table_id) IN (SELECT user_id, table_id FROM invitees);

CREATE TRIGGER invitees_go_with_their_lobby AFTER UPDATE OF status ON tables
WHEN old.status = 'lobby' AND new.status != 'lobby'
BEGIN
    DELETE FROM invitees WHERE table_id = new.id;
END;
