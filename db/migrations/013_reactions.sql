CREATE TABLE reactions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    move INTEGER NOT NULL,  -- How many moves had been made
    at REAL NOT NULL
);
CREATE INDEX reactions_by_table ON reactions (table_id);
CREATE INDEX reactions_by_user ON reactions (user_id, table_id);

-- Whose hand shows the row of reactions, and at which stage of their game they asked for it.
CREATE TABLE reaction_rows (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    stage TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX reaction_rows_by_table ON reaction_rows (table_id);

-- The screen is owed only for something that is worth an edit and no more.
ALTER TABLE outbox ADD COLUMN is_optional INTEGER NOT NULL DEFAULT 0;
