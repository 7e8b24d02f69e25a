ALTER TABLE games ADD COLUMN pace TEXT NOT NULL DEFAULT '1d';
ALTER TABLE games ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN deadline INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN reminder INTEGER;
ALTER TABLE games ADD COLUMN shown_deadline INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN offer TEXT;
ALTER TABLE games ADD COLUMN offer_by TEXT;
ALTER TABLE games ADD COLUMN offer_open INTEGER;
ALTER TABLE games ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN length INTEGER NOT NULL DEFAULT 0;
-- Both are set when the game ends.
ALTER TABLE games ADD COLUMN ended_at INTEGER;
ALTER TABLE games ADD COLUMN season INTEGER;
UPDATE games SET ended_at = changed_at, season = 1 WHERE ending IS NOT NULL;
UPDATE games SET deadline = unixepoch() + 86400 WHERE ending IS NULL;
CREATE INDEX games_due ON games (coalesce(reminder, deadline)) WHERE ending IS NULL;

ALTER TABLE challenges ADD COLUMN pace TEXT NOT NULL DEFAULT '1d';
ALTER TABLE challenges ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 1;
ALTER TABLE challenges ADD COLUMN opponent_colour TEXT;
ALTER TABLE challenges ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX challenges_to ON challenges (opponent);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

CREATE TABLE seasonal_standings (
    member      INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    season      INTEGER NOT NULL,
    server      INTEGER NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    games       INTEGER NOT NULL,
    opponents   INTEGER NOT NULL,
    established INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    PRIMARY KEY (member, season)
) STRICT, WITHOUT ROWID;
INSERT INTO seasonal_standings
    SELECT member, 1, server, rating, deviation, volatility, games, opponents, established, last_played FROM standings;
DROP TABLE standings;
ALTER TABLE seasonal_standings RENAME TO standings;
CREATE INDEX standings_in_order ON standings (server, season, established, rating DESC, last_played);

-- The other leaderboards. `period` is the start of a month, or 0 for all time.
CREATE TABLE merits (
    member    INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    period    INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    tie_break INTEGER NOT NULL,
    PRIMARY KEY (member, kind, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX merits_in_order ON merits (server, kind, period, points DESC, tie_break);

CREATE TABLE preferences (
    user       INTEGER PRIMARY KEY,
    language   TEXT,
    colour     TEXT,
    pings      INTEGER NOT NULL,
    challenges INTEGER NOT NULL,
    text_board INTEGER NOT NULL
) STRICT;

CREATE TABLE server_languages (server INTEGER PRIMARY KEY, language TEXT NOT NULL) STRICT;

-- A server with no rows here allows games everywhere.
CREATE TABLE game_channels (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (server, channel)
) STRICT, WITHOUT ROWID;

CREATE TABLE past_seasons (
    server   INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (server, season)
) STRICT, WITHOUT ROWID;

-- One row: when the bot was last known to be up, and whether a deletion has left traces to wipe.
CREATE TABLE upkeep (alive_at INTEGER, needs_scrub INTEGER NOT NULL) STRICT;
INSERT INTO upkeep VALUES (NULL, 0);
