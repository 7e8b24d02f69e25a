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
