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
