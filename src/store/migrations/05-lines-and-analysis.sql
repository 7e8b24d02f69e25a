-- Adds the lines behind verdicts, analysis boards, and what this bot's solvers make of each puzzle.

-- As text, so that live positions can be compared without replaying every game. It is missing until the next move.
ALTER TABLE games ADD COLUMN position TEXT;
CREATE INDEX games_of_server ON games (server);

-- Missing for the usual start.
ALTER TABLE challenges ADD COLUMN start TEXT;

-- A line that one person has been shown, kept so that they can step through it.
CREATE TABLE lines (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp        INTEGER NOT NULL,
    person       INTEGER NOT NULL REFERENCES people,
    purpose      TEXT NOT NULL,
    rules        TEXT NOT NULL,
    start        TEXT NOT NULL,
    turns        TEXT NOT NULL,
    light_colour TEXT NOT NULL,
    dark_colour  TEXT NOT NULL,
    bottom       TEXT NOT NULL
) STRICT;
CREATE INDEX lines_of ON lines (person);

------------------------------------------------------------------------------------------ Reviews

-- For a game that came as a file: the record in canonical form, and the side that has the reviewer's name.
ALTER TABLE reviews ADD COLUMN record TEXT;
ALTER TABLE reviews ADD COLUMN side TEXT;
-- The channel whose members may press its buttons too.
ALTER TABLE reviews ADD COLUMN shared_in INTEGER;

-- Both lines begin with the turn in question. Earlier reviews have neither, and keep the order of play.
ALTER TABLE turning_points ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE turning_points ADD COLUMN played_line TEXT;
ALTER TABLE turning_points ADD COLUMN better_line TEXT;

CREATE TABLE grades (
    review    INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    turn      INTEGER NOT NULL,
    with_best REAL NOT NULL,
    as_played REAL NOT NULL,
    proved    INTEGER NOT NULL,
    forced    INTEGER NOT NULL,
    PRIMARY KEY (review, turn)
) STRICT, WITHOUT ROWID;

------------------------------------------------------------------------------------------ Puzzles

-- A puzzle that nobody here has tried has its shipped estimate, and no row.
CREATE TABLE puzzle_difficulties (
    puzzle     INTEGER PRIMARY KEY,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL
) STRICT;

----------------------------------------------------------------------------------------- Analysis

-- It holds no names. `game` is only a number to show, so a board does not keep its game from being deleted.
CREATE TABLE analyses (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp         INTEGER NOT NULL,
    person        INTEGER NOT NULL REFERENCES people,
    server        INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    has_bot       INTEGER NOT NULL,
    language      TEXT NOT NULL,
    game          INTEGER,
    light_colour  TEXT NOT NULL,
    dark_colour   TEXT NOT NULL,
    bottom        TEXT NOT NULL,
    rules         TEXT NOT NULL,
    start         TEXT NOT NULL,
    -- Each runs from the start: the turns that were given, those being followed, and those on the board.
    main_line     TEXT NOT NULL,
    line          TEXT NOT NULL,
    turns         TEXT NOT NULL,
    chain         TEXT NOT NULL,
    focus_stone   TEXT,
    focus_landing TEXT,
    -- If the endgame tables reach the position: its result for the mover, and the turns before the next capture.
    exact_result  TEXT,
    exact_turns   INTEGER,
    revision      INTEGER NOT NULL,
    touched_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX analyses_by ON analyses (person);
CREATE INDEX analyses_in ON analyses (channel, touched_at);

-- The best lines from the position on the board. There are none until Razana has looked.
CREATE TABLE analysis_lines (
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    chances  REAL NOT NULL,
    proved   INTEGER NOT NULL,
    turns    TEXT NOT NULL,
    PRIMARY KEY (analysis, place)
) STRICT, WITHOUT ROWID;
