-- How a person has done against one computer at one game. It outlasts the tables that it counts.
CREATE TABLE ladder_records (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    first_win INTEGER,  -- The table, which may have been deleted since
    PRIMARY KEY (user_id, game, level)
) WITHOUT ROWID;

-- The practice games that are still stored count too. An old daily attempt may be stored as one, but nobody asked for it.
WITH practice AS MATERIALIZED (
    SELECT id, game, facts FROM tables WHERE kind = 'practice' AND status = 'finished' AND json_valid(facts)
), seats AS MATERIALIZED (
    SELECT practice.id, game, facts, seat.key AS seat, seat.value AS player
    FROM practice, json_each(facts, '$.players') AS seat WHERE seat.type = 'object'
), counted AS (
    SELECT id, game, json_extract(player, '$.user_id') AS user_id,
        -- Its computers were all of one level, and it had one person.
        json_extract(facts, iif(seat = 0, '$.players[1].level', '$.players[0].level')) AS level,
        json_extract(facts, '$.verdict.winners') IS json_array(seat) AS is_won
    FROM seats
    WHERE json_type(player, '$.user_id') = 'integer' AND json_extract(player, '$.asked_at') > 0
        AND json_type(facts, '$.verdict.winners') = 'array'
        AND (
            SELECT 2 * sum(made_by IN ('person', 'plan')) > count(*) FROM moves
            WHERE table_id = seats.id AND moves.seat = seats.seat
        )
)
INSERT INTO ladder_records
SELECT user_id, game, level, count(*), sum(is_won), min(iif(is_won, id, NULL)) FROM counted
WHERE level IN ('easy', 'hard') GROUP BY user_id, game, level;
