ALTER TABLE preferences ADD COLUMN lesson_offered INTEGER NOT NULL DEFAULT 0;

CREATE TABLE exercises (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    member        INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    course        TEXT NOT NULL,
    number        INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    rules         TEXT NOT NULL,
    start         TEXT NOT NULL,
    turns         TEXT NOT NULL,
    chain         TEXT NOT NULL,
    focus_stone   TEXT,
    focus_landing TEXT,
    revision      INTEGER NOT NULL,
    daily         INTEGER,
    touched_at    INTEGER NOT NULL,
    UNIQUE (member, course)
) STRICT;

-- Days are counted from the Unix epoch, in UTC.
CREATE TABLE solvers (
    member       INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    rating       REAL NOT NULL,
    deviation    REAL NOT NULL,
    volatility   REAL NOT NULL,
    streak       INTEGER NOT NULL,
    solved_day   INTEGER NOT NULL,
    finished_day INTEGER NOT NULL
) STRICT;

-- Only a first attempt at a puzzle is rated.
CREATE TABLE attempts (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    puzzle INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (member, puzzle)
) STRICT, WITHOUT ROWID;

-- A review holds no names: those of a stored game are looked up, so that deleting one is enough.
CREATE TABLE reviews (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    member  INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    game    INTEGER,
    rules   TEXT NOT NULL,
    start   TEXT NOT NULL,
    turns   TEXT NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX reviews_by ON reviews (member);

CREATE TABLE turning_points (
    review    INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    turn      INTEGER NOT NULL,
    better    TEXT NOT NULL,
    with_best INTEGER NOT NULL,
    as_played INTEGER NOT NULL,
    proved    INTEGER NOT NULL,
    PRIMARY KEY (review, turn)
) STRICT, WITHOUT ROWID;
