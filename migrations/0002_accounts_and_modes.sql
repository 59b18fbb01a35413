-- A chat that refuses a post is no longer taken for one that removed the bot.
ALTER TABLE chats ADD removed_at REAL;
ALTER TABLE chats ADD refused_since TEXT;
UPDATE chats SET removed_at = CAST(strftime('%s') AS REAL) WHERE NOT present AND post_time IS NULL;
DROP INDEX chats_by_due_post;
CREATE INDEX chats_by_due_post ON chats (post_due_at) WHERE removed_at IS NULL;
