-- A player is known by a number, and has accounts. A league has the time zone, and chats.
-- A play says which mode it is in. Tables are rebuilt under a new name, which they then give up.

DROP TRIGGER total_after_insert;
DROP TRIGGER total_after_update;
DROP TRIGGER total_after_delete;

CREATE TABLE new_players (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,                        -- the latest of any of their accounts
    told_of_leagues INTEGER NOT NULL DEFAULT 0
) STRICT;

-- An account's private chat has the same key.
CREATE TABLE accounts (
    key      TEXT PRIMARY KEY,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT NOT NULL,
    language TEXT                              -- of its app, when last told
) STRICT, WITHOUT ROWID;

INSERT INTO accounts (key, player, name) SELECT key, row_number() OVER (ORDER BY key), name FROM players;
INSERT INTO new_players (id, name) SELECT player, name FROM accounts;

ALTER TABLE leagues ADD timezone TEXT;
ALTER TABLE leagues ADD dailies TEXT;          -- names, with spaces; NULL for the usual ones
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
    house_rules   TEXT NOT NULL DEFAULT '{}',  -- JSON
    dailies       TEXT,                        -- of a private chat
    former_league INTEGER REFERENCES leagues,  -- kept while its link can be undone
    linked_on     TEXT,
    link_channel  TEXT,                        -- where it is told what the linked chats change
    link_language TEXT,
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
    excluded  INTEGER NOT NULL DEFAULT 0,
    departed  INTEGER NOT NULL DEFAULT 0,      -- from every chat of the league
    came_from INTEGER,                         -- the league that was merged in
    PRIMARY KEY (league_id, player)
) STRICT, WITHOUT ROWID;

INSERT INTO new_members (league_id, player, joined_on, total)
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
    frozen    INTEGER NOT NULL DEFAULT 0,      -- its attempt gave way to a linked account's
    came_from INTEGER,
    PRIMARY KEY (league_id, day, player, game),
    FOREIGN KEY (league_id, player) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

INSERT INTO new_results (league_id, day, player, game, points, method, voided)
SELECT league_id, day, accounts.player, game, points, method, voided
FROM results CROSS JOIN accounts ON key = results.player;

ALTER TABLE rounds ADD game TEXT NOT NULL DEFAULT 'compte';
ALTER TABLE rounds ADD options TEXT NOT NULL DEFAULT '';  -- as typed, to deal another like it
UPDATE rounds SET options = coalesce(json_extract(puzzle, '$.large') || 'L', '');
ALTER TABLE rounds ADD starter INTEGER REFERENCES players ON DELETE SET NULL;
ALTER TABLE rounds ADD chosen INTEGER NOT NULL DEFAULT 0;   -- the starter gave the puzzle
ALTER TABLE rounds ADD planned INTEGER NOT NULL DEFAULT 0;  -- the rounds of its match, if any
ALTER TABLE rounds ADD number INTEGER NOT NULL DEFAULT 1;   -- in that match
ALTER TABLE rounds ADD stopped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD voided INTEGER NOT NULL DEFAULT 0;   -- stopped by someone who was playing
ALTER TABLE rounds ADD card_due_at REAL;   -- until its card is posted; its puzzle is '' until dealt
ALTER TABLE rounds ADD tally TEXT;         -- the message that counts a long round's answers
ALTER TABLE rounds ADD tally_due_at REAL;

DROP INDEX one_round_a_chat;
CREATE UNIQUE INDEX a_short_and_a_long_round ON rounds (chat, channel, seconds > 300) WHERE NOT ended;
CREATE INDEX rounds_by_starter ON rounds (starter);
CREATE INDEX rounds_by_due_card ON rounds (card_due_at) WHERE card_due_at NOTNULL;
CREATE INDEX rounds_by_due_tally ON rounds (tally_due_at) WHERE tally_due_at NOTNULL;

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

-- Each puzzle that a duellist opens is a play, whose occasion is '<code> <number>'.
CREATE TABLE duels (
    code       TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,
    seconds    INTEGER NOT NULL,
    puzzles    TEXT NOT NULL,                  -- JSON
    ends_at    REAL NOT NULL,
    follows    TEXT UNIQUE,                    -- the duel of which it is the rematch
    invited    INTEGER REFERENCES players ON DELETE CASCADE,  -- who alone may take up a rematch
    taken      INTEGER NOT NULL DEFAULT 0,
    ended      INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE duellists (
    duel       TEXT NOT NULL REFERENCES duels ON DELETE CASCADE,
    seat       INTEGER NOT NULL,               -- 0 for the challenger
    account    TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,  -- the one last played on
    language   TEXT NOT NULL,
    in_private INTEGER NOT NULL,
    opened     INTEGER NOT NULL DEFAULT 0,     -- puzzles
    bell_at    REAL,                           -- when the open one closes
    done       INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (duel, seat)
) STRICT, WITHOUT ROWID;

-- A row for each of the two players.
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    wins   INTEGER NOT NULL,
    duels  INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) STRICT, WITHOUT ROWID;

CREATE TABLE mail (
    id      INTEGER PRIMARY KEY,
    account TEXT REFERENCES accounts ON DELETE CASCADE,
    chat    TEXT REFERENCES chats ON UPDATE CASCADE ON DELETE CASCADE,  -- in place of an account
    channel TEXT NOT NULL DEFAULT '',
    about   INTEGER REFERENCES players ON DELETE CASCADE,
    content TEXT NOT NULL,                     -- JSON: the bot's own lines and buttons
    left_at REAL NOT NULL,
    due_at  REAL                               -- NULL once the bot may not write to them
) STRICT;

CREATE INDEX duels_by_end ON duels (ended, ends_at);
CREATE INDEX duels_by_invited ON duels (invited) WHERE invited NOTNULL;
CREATE INDEX duellists_by_account ON duellists (account);
CREATE INDEX duellists_by_bell ON duellists (bell_at) WHERE bell_at NOTNULL;
CREATE INDEX rivalries_by_rival ON rivalries (rival);
CREATE INDEX mail_by_account ON mail (account);
CREATE INDEX mail_by_due ON mail (due_at);

-- A duel whose other player is erased has only the one who is left to wait for.
CREATE TRIGGER duel_after_erasing AFTER DELETE ON duellists BEGIN
    DELETE FROM duels WHERE code = old.duel AND NOT EXISTS (SELECT 1 FROM duellists WHERE duel = code);
    UPDATE duellists SET bell_at = 0 WHERE duel = old.duel AND done;
END;

-- The groups in which an account has joined a league.
CREATE TABLE haunts (
    chat     TEXT NOT NULL REFERENCES chats ON UPDATE CASCADE ON DELETE CASCADE,
    account  TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    check_at REAL NOT NULL DEFAULT 0,          -- when to ask whether they are still there
    PRIMARY KEY (chat, account)
) STRICT, WITHOUT ROWID;

INSERT INTO haunts (chat, account)
SELECT chats.key, accounts.key FROM members JOIN chats USING (league_id) JOIN accounts USING (player)
WHERE joined_on NOTNULL AND accounts.key LIKE substr(chats.key, 1, instr(chats.key, ':')) || '%';

-- The groups in which a player has lately used the bot. Nothing else may be stored about the chat.
CREATE TABLE sightings (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    chat    TEXT NOT NULL,
    seen_at REAL NOT NULL,
    PRIMARY KEY (account, chat)
) STRICT, WITHOUT ROWID;

-- An exclusion outlasts /forget and unlinking, as a hash of the account.
CREATE TABLE exclusion_marks (
    fingerprint TEXT NOT NULL,
    league_id   INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    PRIMARY KEY (fingerprint, league_id)
) STRICT, WITHOUT ROWID;

-- What links two accounts or, when it has a chat, two leagues.
CREATE TABLE codes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL UNIQUE,
    issuer      TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    language    TEXT NOT NULL,
    chat        TEXT REFERENCES chats ON UPDATE CASCADE ON DELETE CASCADE,
    channel     TEXT NOT NULL,
    expires_at  REAL NOT NULL,
    claimant    TEXT                           -- a hash of who first sent it, and where
) STRICT;

CREATE TABLE wrong_codes (
    fingerprint TEXT NOT NULL,                 -- of the account that sent one
    sent_at     REAL NOT NULL
) STRICT;

CREATE TABLE reminders (
    account  TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    language TEXT NOT NULL,
    at_time  TEXT NOT NULL,                    -- local HH:MM
    due_at   REAL NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX haunts_by_account ON haunts (account);
CREATE INDEX haunts_by_check ON haunts (check_at);
CREATE INDEX hidden_members ON members (league_id) WHERE excluded OR departed;
CREATE INDEX reminders_by_due ON reminders (due_at);

-- A player's latest plays, which outlive the plays themselves.
CREATE TABLE history (
    play       INTEGER PRIMARY KEY,            -- its id in plays, where it may no longer be
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game       TEXT NOT NULL,
    kind       TEXT NOT NULL,                  -- practice, daily, contest, training, drill or review
    level      TEXT,
    size       INTEGER,                        -- large tiles, or bottles
    technique  TEXT,
    unassessed TEXT,                           -- the puzzle, until a worker has named its technique
    solved     INTEGER NOT NULL,
    unaided    INTEGER NOT NULL                -- solved at the first try, with no hint
) STRICT;
CREATE INDEX history_by_player ON history (player, game);
CREATE INDEX history_to_assess ON history (play) WHERE unassessed IS NOT NULL;

-- A player's rating after each rated puzzle. The last is the one that stands.
CREATE TABLE ratings (
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    puzzles   INTEGER NOT NULL,                -- how many had been rated by then
    rated_at  REAL NOT NULL,
    value     REAL NOT NULL,
    deviation REAL NOT NULL,
    PRIMARY KEY (player, game, puzzles)
) STRICT, WITHOUT ROWID;

-- A daily or a contest is entered here as it is opened, and struck out if it is solved.
CREATE TABLE reviews (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    play   INTEGER NOT NULL,                   -- the one in which it was first missed
    misses INTEGER NOT NULL,
    due_at REAL NOT NULL,
    UNIQUE (player, game, puzzle)
) STRICT;

-- What a play of training, a drill or a review holds besides.
CREATE TABLE lessons (
    play       INTEGER PRIMARY KEY REFERENCES plays ON DELETE CASCADE,
    words      TEXT NOT NULL,                  -- that ask for another like it
    difficulty REAL NOT NULL,                  -- on the scale of ratings; 0 for a review
    passed     INTEGER                         -- NULL until the first attempt is over
) STRICT;
