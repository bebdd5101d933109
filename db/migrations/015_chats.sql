-- Chats' tables are deleted sooner than the rest, and would otherwise be sought among every practice game.
CREATE INDEX ended_chat_tables ON tables (ended_at) WHERE kind = 'chat' AND ended_at IS NOT NULL;
