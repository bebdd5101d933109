-- Chats' tables are deleted sooner than the rest, and would otherwise be sought among every practice game.
CREATE INDEX ended_chat_tables ON tables (ended_at) WHERE kind = 'chat' AND ended_at IS NOT NULL;
-- Every interaction in a server asks whether its channel has one.
CREATE INDEX chat_tables ON tables (channel_id) WHERE kind = 'chat';
