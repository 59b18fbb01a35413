-- A player is known by a number, and has accounts. A league has the time zone, and chats.
-- A play says which mode it is in. Tables are rebuilt under a new name, which they then give up.

DROP TRIGGER total_after_insert;
DROP TRIGGER total_after_update;
DROP TRIGGER total_after_delete;

CREATE TABLE new_players (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL                         -- the latest of any of their accounts
) STRICT;

-- An account's private chat has the same key.
CREATE TABLE accounts (
    key      TEXT PRIMARY KEY,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT NOT NULL,
    language TEXT                              -- of its app, when last told
) STRICT, WITHOUT ROWID;

INSERT INTO accounts (key, player, name) SELECT key, row_number() OVER (ORDER BY key), name FROM players;
INSERT INTO new_players SELECT player, name FROM accounts;

ALTER TABLE leagues ADD timezone TEXT;
UPDATE leagues SET timezone = (SELECT min(timezone) FROM chats WHERE league_id = leagues.id);

CREATE TABLE new_chats (
    key           TEXT PRIMARY KEY,
    league_id     INTEGER REFERENCES leagues,  -- NULL for a private chat
    language      TEXT,
    timezone      TEXT,                        -- of a private chat
    post_time     TEXT,                        -- local HH:MM; NULL when posts are off
    post_channel  TEXT,
    post_language TEXT,                        -- the admin's, used when the chat has none
    post_due_at   REAL,                        -- when to look at it next; NULL while paused
    posted_on     TEXT,
    refused_since TEXT,                        -- the first of the posts refused in a row
    removed_at    REAL,
    defaults      TEXT NOT NULL DEFAULT '{}',  -- JSON: by game, the options that it is dealt
    CHECK (league_id IS NULL OR timezone IS NULL)
) STRICT, WITHOUT ROWID;

-- With posts on, a chat marked absent may only have refused one. Its next post will tell.
INSERT INTO new_chats (key, league_id, language, timezone, post_time, post_channel, post_language,
                       post_due_at, posted_on, removed_at)
SELECT key, league_id, language, iif(league_id IS NULL, timezone, NULL), post_time, post_channel,
       post_language, post_due_at, posted_on,
       iif(NOT present AND post_time IS NULL, CAST(strftime('%s', 'now') AS REAL), NULL)
FROM chats;

CREATE TABLE new_members (
    league_id INTEGER NOT NULL REFERENCES leagues,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_on TEXT,                            -- NULL after leaving
    total     INTEGER NOT NULL DEFAULT 0,      -- kept by the triggers below
    PRIMARY KEY (league_id, player)
) STRICT, WITHOUT ROWID;

INSERT INTO new_members
SELECT league_id, accounts.player, joined_on, total FROM members JOIN accounts ON key = members.player;

-- A daily attempt as one league counts it: as it stood at that league's midnight.
CREATE TABLE new_results (
    league_id INTEGER NOT NULL,
    day       TEXT NOT NULL,
    player    INTEGER NOT NULL,
    game      TEXT NOT NULL,                   -- as in dailies: the name of the challenge
    points    INTEGER NOT NULL,
    method    TEXT,
    voided    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, day, player, game),
    FOREIGN KEY (league_id, player) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

INSERT INTO new_results
SELECT league_id, day, accounts.player, game, points, method, voided
FROM results CROSS JOIN accounts ON key = results.player;

ALTER TABLE rounds ADD game TEXT NOT NULL DEFAULT 'compte';
ALTER TABLE rounds ADD options TEXT NOT NULL DEFAULT '';  -- as typed, to deal another like it
UPDATE rounds SET options = coalesce(json_extract(puzzle, '$.large') || 'L', '');

-- One player at one puzzle, which is a date's, a round's, or the play's own.
-- Buttons carry the id, so it is never reused.
CREATE TABLE new_plays (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    occasion  TEXT NOT NULL DEFAULT '',        -- in its mode's own terms; of a daily, the challenge
    puzzle    TEXT,
    day       TEXT,
    round_id  INTEGER REFERENCES rounds ON DELETE CASCADE,
    closes_at REAL,
    progress  TEXT NOT NULL DEFAULT '{}',
    points    INTEGER NOT NULL DEFAULT 0,
    method    TEXT,
    finished  INTEGER NOT NULL DEFAULT 0,
    turn      INTEGER NOT NULL DEFAULT 0,      -- highest for the one that its player touched last
    UNIQUE (player, day, occasion),
    CHECK ((puzzle IS NOT NULL) + (day IS NOT NULL) + (round_id IS NOT NULL) = 1),
    FOREIGN KEY (day, occasion) REFERENCES dailies
) STRICT;

INSERT INTO new_plays
SELECT id, accounts.player, game,
       CASE WHEN day NOTNULL THEN 'daily' WHEN round_id NOTNULL THEN 'round' ELSE 'practice' END,
       iif(day IS NULL, '', game), puzzle, day, round_id, closes_at, progress, points, method,
       finished, id + current * (SELECT max(id) FROM plays)
FROM plays CROSS JOIN accounts ON key = plays.player;

DELETE FROM sqlite_sequence WHERE name = 'new_plays';
INSERT INTO sqlite_sequence SELECT 'new_plays', seq FROM sqlite_sequence WHERE name = 'plays';

DROP TABLE results;
DROP TABLE plays;
DROP TABLE members;
DROP TABLE chats;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
ALTER TABLE new_chats RENAME TO chats;
ALTER TABLE new_members RENAME TO members;
ALTER TABLE new_results RENAME TO results;
ALTER TABLE new_plays RENAME TO plays;

CREATE INDEX accounts_by_player ON accounts (player);
CREATE INDEX chats_by_league ON chats (league_id);
CREATE INDEX chats_by_due_post ON chats (post_due_at) WHERE removed_at IS NULL;
CREATE INDEX members_by_player ON members (player);
CREATE INDEX results_by_player ON results (league_id, player, day, points, voided);
CREATE INDEX plays_by_turn ON plays (player, turn);
CREATE UNIQUE INDEX one_play_a_round ON plays (round_id, player) WHERE round_id IS NOT NULL;
CREATE UNIQUE INDEX one_play_an_occasion ON plays (player, mode, game, occasion)
    WHERE puzzle IS NOT NULL;

CREATE TRIGGER total_after_insert AFTER INSERT ON results BEGIN
    UPDATE members SET total = total + new.points * (NOT new.voided)
    WHERE league_id = new.league_id AND player = new.player;
END;

CREATE TRIGGER total_after_update AFTER UPDATE OF points, voided ON results BEGIN
    UPDATE members
    SET total = total + new.points * (NOT new.voided) - old.points * (NOT old.voided)
    WHERE league_id = new.league_id AND player = new.player;
END;

CREATE TRIGGER total_after_delete AFTER DELETE ON results BEGIN
    UPDATE members SET total = total - old.points * (NOT old.voided)
    WHERE league_id = old.league_id AND player = old.player;
END;
