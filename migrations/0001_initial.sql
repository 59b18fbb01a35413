-- Players and chats are known by "<platform>:<id>". Days are ISO dates; instants are Unix seconds.
-- Puzzles, progress and methods are JSON that only their game reads.

CREATE TABLE players (
    key  TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE leagues (
    id             INTEGER PRIMARY KEY,
    -- Days up to this one stay closed even if a change of time zone brings them back.
    closed_through TEXT,
    zone_set_at    REAL NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE chats (
    key           TEXT PRIMARY KEY,
    league_id     INTEGER REFERENCES leagues,  -- NULL for a private chat
    language      TEXT,
    timezone      TEXT,
    post_time     TEXT,                        -- local HH:MM; NULL when posts are off
    post_channel  TEXT,
    post_language TEXT,                        -- the admin's, used when the chat has none
    post_due_at   REAL,                        -- when to look at this chat next
    posted_on     TEXT,
    present       INTEGER NOT NULL DEFAULT 1   -- 0 while the bot is shut out
) STRICT, WITHOUT ROWID;
CREATE INDEX chats_by_league ON chats (league_id);
CREATE INDEX chats_by_due_post ON chats (post_due_at) WHERE present;

CREATE TABLE members (
    league_id INTEGER NOT NULL REFERENCES leagues,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_on TEXT,                            -- NULL after leaving
    total     INTEGER NOT NULL DEFAULT 0,      -- kept by the triggers below
    PRIMARY KEY (league_id, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE dailies (
    day    TEXT NOT NULL,
    game   TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (day, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    series        INTEGER,                     -- the first round of a run of rematches
    chat          TEXT NOT NULL REFERENCES chats ON UPDATE CASCADE ON DELETE CASCADE,
    channel       TEXT NOT NULL,
    language      TEXT NOT NULL,
    puzzle        TEXT NOT NULL,
    seconds       INTEGER NOT NULL,
    ends_at       REAL NOT NULL,
    ended         INTEGER NOT NULL DEFAULT 0,
    reveal_due_at REAL                         -- NULL once the reveal has been sent
) STRICT;
CREATE UNIQUE INDEX one_round_a_chat ON rounds (chat) WHERE NOT ended;
CREATE INDEX rounds_by_chat ON rounds (chat, ends_at);
CREATE INDEX rounds_by_series ON rounds (series);
CREATE INDEX rounds_by_due_reveal ON rounds (reveal_due_at);

-- One player at one puzzle: a practice puzzle, a daily, or a round.
-- Buttons carry the id, so it is never reused.
CREATE TABLE plays (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    puzzle    TEXT,
    day       TEXT,
    round_id  INTEGER REFERENCES rounds ON DELETE CASCADE,
    closes_at REAL,
    progress  TEXT NOT NULL DEFAULT '{}',
    points    INTEGER NOT NULL DEFAULT 0,
    method    TEXT,
    finished  INTEGER NOT NULL DEFAULT 0,
    current   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, day, game),
    CHECK ((puzzle IS NOT NULL) + (day IS NOT NULL) + (round_id IS NOT NULL) = 1),
    FOREIGN KEY (day, game) REFERENCES dailies
) STRICT;
CREATE UNIQUE INDEX one_current_play ON plays (player, game) WHERE current;
CREATE UNIQUE INDEX one_play_a_round ON plays (round_id, player) WHERE round_id IS NOT NULL;

-- A daily attempt as one league counts it: as it stood at that league's midnight.
CREATE TABLE results (
    league_id INTEGER NOT NULL,
    day       TEXT NOT NULL,
    player    TEXT NOT NULL,
    game      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    method    TEXT,
    voided    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, day, player, game),
    FOREIGN KEY (league_id, player) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (league_id, player, day, points, voided);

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

-- All that remains of an erased player, until the day has passed everywhere.
CREATE TABLE replay_bars (
    day         TEXT NOT NULL,
    game        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (day, game, fingerprint)
) STRICT, WITHOUT ROWID;

-- Messages already handled, for as long as a platform may deliver them again.
CREATE TABLE receipts (
    delivery_id TEXT PRIMARY KEY,
    handled_at  REAL NOT NULL
) STRICT, WITHOUT ROWID;
