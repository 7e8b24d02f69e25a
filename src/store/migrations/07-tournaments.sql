-- Adds tournaments, what organisers need, and an index of the messages that views follow.

CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp     INTEGER NOT NULL,
    name      TEXT NOT NULL,
    server    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    has_bot   INTEGER NOT NULL,
    parent    INTEGER,
    language  TEXT NOT NULL,
    format    TEXT NOT NULL,
    rules     TEXT NOT NULL,
    rated     INTEGER NOT NULL,
    pace      TEXT NOT NULL,
    starts_at INTEGER,
    rounds    INTEGER,
    round     INTEGER NOT NULL DEFAULT 0,
    state     TEXT NOT NULL DEFAULT 'open',
    revision  INTEGER NOT NULL DEFAULT 0,
    news      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tournaments_of_server ON tournaments (server);

-- The order of the rows is that of joining. `place` is set for those on the podium.
CREATE TABLE entrants (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    member     INTEGER NOT NULL REFERENCES members,
    rating     INTEGER NOT NULL,
    withdrawn  INTEGER NOT NULL,
    place      INTEGER,
    UNIQUE (member, tournament)
) STRICT;
CREATE INDEX entrants_in ON entrants (tournament);

-- The key is what keeps a round from being paired twice.
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    round      INTEGER NOT NULL,
    light      INTEGER NOT NULL REFERENCES members,
    dark       INTEGER NOT NULL REFERENCES members,
    game       INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
    grounds    TEXT,
    winner     TEXT,
    PRIMARY KEY (tournament, round, light)
) STRICT;

CREATE TABLE byes (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    round      INTEGER NOT NULL,
    member     INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (tournament, round)
) STRICT, WITHOUT ROWID;

-- An organiser's announcement, as JSON.
ALTER TABLE notices ADD COLUMN details TEXT;

CREATE TABLE organiser_roles (server INTEGER PRIMARY KEY, role INTEGER NOT NULL) STRICT;

-- Those who may start no game in a server. A fingerprint outlasts the deletion of its owner's data.
CREATE TABLE bars (
    server      INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (server, fingerprint)
) STRICT, WITHOUT ROWID;

-- What a moderator's void has taken from a game and its seats. One that was still going has no ending.
CREATE TABLE voids (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    ending TEXT,
    winner TEXT
) STRICT;

CREATE TABLE voided_seats (
    game              INTEGER NOT NULL REFERENCES voids ON DELETE CASCADE,
    side              TEXT NOT NULL,
    against           INTEGER,
    met_at            INTEGER,
    rating_before     REAL,
    deviation_before  REAL,
    volatility_before REAL,
    rating_after      REAL,
    deviation_after   REAL,
    volatility_after  REAL,
    repeats           INTEGER NOT NULL,
    capped            INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;

-- A removal first asks whether a view follows its message.
CREATE INDEX views_following ON views (message) WHERE message IS NOT NULL;
