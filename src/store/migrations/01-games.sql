-- One person in one server. Server 0 stands for direct messages.
CREATE TABLE members (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    user   INTEGER NOT NULL,
    server INTEGER NOT NULL,
    name   TEXT NOT NULL,
    UNIQUE (user, server)
) STRICT;

-- AUTOINCREMENT here and below: a posted button must never come to mean another row.
CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    server         INTEGER NOT NULL,
    channel        INTEGER NOT NULL,
    rules          TEXT NOT NULL,
    rated          INTEGER NOT NULL,
    language       TEXT NOT NULL,
    start          TEXT NOT NULL,
    turns          TEXT NOT NULL DEFAULT '',
    chain          TEXT NOT NULL DEFAULT '',
    focus_stone    TEXT,
    focus_landing  TEXT,
    winner         TEXT,
    ending         TEXT,
    revision       INTEGER NOT NULL DEFAULT 0,
    news           INTEGER NOT NULL DEFAULT 0,
    shown_message  INTEGER,
    shown_revision INTEGER NOT NULL DEFAULT 0,
    shown_turns    INTEGER NOT NULL DEFAULT 0,
    started_at     INTEGER NOT NULL,
    changed_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX games_live ON games (channel) WHERE ending IS NULL;
CREATE INDEX games_unshown ON games (id) WHERE shown_revision < revision;

-- A seat with a level is Razana's.
CREATE TABLE seats (
    game              INTEGER NOT NULL REFERENCES games,
    side              TEXT NOT NULL,
    member            INTEGER REFERENCES members ON DELETE SET NULL,
    level             INTEGER,
    colour            TEXT NOT NULL,
    -- The game's channel while it is live, which holds a player to one game in each.
    live_channel      INTEGER,
    rating_before     REAL,
    deviation_before  REAL,
    volatility_before REAL,
    rating_after      REAL,
    deviation_after   REAL,
    volatility_after  REAL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_member ON seats (member, game) WHERE member IS NOT NULL;
CREATE UNIQUE INDEX seats_live ON seats (member, live_channel) WHERE live_channel IS NOT NULL;

CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    challenger INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    opponent   INTEGER REFERENCES members ON DELETE CASCADE,
    colour     TEXT,
    rules      TEXT NOT NULL,
    rated      INTEGER NOT NULL,
    open       INTEGER NOT NULL DEFAULT 1,
    made_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by ON challenges (challenger);

CREATE TABLE standings (
    member      INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    server      INTEGER NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    games       INTEGER NOT NULL,
    opponents   INTEGER NOT NULL,
    established INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    PRIMARY KEY (member)
) STRICT;
CREATE INDEX standings_in_order ON standings (server, established, rating DESC, last_played);
