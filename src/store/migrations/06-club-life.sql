-- Adds time banks, queued replies, matches, threads, calls for a game, and servers' news.

------------------------------------------------------------------------------------------- Clocks

-- In seconds. Missing until the player's clock has first stopped, and at a pace with no bank.
ALTER TABLE seats ADD COLUMN bank INTEGER;
ALTER TABLE games ADD COLUMN changes_in_turn INTEGER NOT NULL DEFAULT 0;

----------------------------------------------------------------------------------- Queued replies

ALTER TABLE games ADD COLUMN last_turn_was_queued INTEGER NOT NULL DEFAULT 0;

-- The waiting player's. `turns` is the condition and then the reply. All go when the turn passes.
CREATE TABLE queued_replies (
    game  INTEGER NOT NULL REFERENCES games,
    side  TEXT NOT NULL,
    turns TEXT NOT NULL
) STRICT;
CREATE INDEX queued_replies_in ON queued_replies (game);

-- The private board on which the next is being made.
CREATE TABLE reply_drafts (
    game          INTEGER PRIMARY KEY REFERENCES games,
    side          TEXT NOT NULL,
    turns         TEXT NOT NULL,
    chain         TEXT NOT NULL,
    focus_stone   TEXT,
    focus_landing TEXT,
    stamp         INTEGER NOT NULL
) STRICT;

------------------------------------------------------------------------------------------ Matches

CREATE TABLE matches (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Each is missing for Razana.
    first  INTEGER REFERENCES members,
    second INTEGER REFERENCES members,
    games  INTEGER NOT NULL,
    vela   INTEGER NOT NULL,
    rules  TEXT NOT NULL,
    rated  INTEGER NOT NULL,
    pace   TEXT NOT NULL,
    ending TEXT,
    winner TEXT
) STRICT;
-- Who has asked for a match's next game.
CREATE TABLE ready_contestants (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    contestant TEXT NOT NULL,
    PRIMARY KEY (match_id, contestant)
) STRICT, WITHOUT ROWID;
CREATE INDEX matches_as_first ON matches (first);
CREATE INDEX matches_as_second ON matches (second);

ALTER TABLE games ADD COLUMN match_id INTEGER REFERENCES matches;
ALTER TABLE games ADD COLUMN match_number INTEGER;
ALTER TABLE games ADD COLUMN match_light TEXT;
CREATE UNIQUE INDEX games_of_match ON games (match_id, match_number) WHERE match_id IS NOT NULL;

-- The first two are for a new match, and the last for the next game of one.
ALTER TABLE challenges ADD COLUMN games INTEGER;
ALTER TABLE challenges ADD COLUMN vela INTEGER;
ALTER TABLE challenges ADD COLUMN after_game INTEGER;

------------------------------------------------------------------------------------------ Threads

-- `server` and `channel` are the card's. Once Discord has answered, one of `opened_as` and `fault` is set.
CREATE TABLE threads (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    has_bot   INTEGER NOT NULL,
    parent    INTEGER,
    opened_as INTEGER,
    fault     TEXT,
    revision  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- While a game awaits its thread, its seats' `live_channel` is minus the id of that row, which no channel has.
ALTER TABLE games ADD COLUMN thread INTEGER REFERENCES threads;
ALTER TABLE games ADD COLUMN awaits_thread INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_of_thread ON games (thread) WHERE thread IS NOT NULL;

ALTER TABLE challenges ADD COLUMN thread TEXT NOT NULL DEFAULT 'if-crowded';

-------------------------------------------------------------------------------------------- Lobby

-- The members who want a ping when somebody is looking for a game, with the last that each was sent.
CREATE TABLE lookouts (
    member    INTEGER PRIMARY KEY REFERENCES members,
    server    INTEGER NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0,
    challenge INTEGER REFERENCES challenges ON DELETE SET NULL
) STRICT;
CREATE INDEX lookouts_in_order ON lookouts (server, called_at);
CREATE INDEX lookouts_called ON lookouts (challenge) WHERE challenge IS NOT NULL;

CREATE INDEX challenges_open ON challenges (server) WHERE state = 'open';
CREATE INDEX games_live_in_server ON games (server) WHERE ending IS NULL;

--------------------------------------------------------------------------------------------- News

CREATE TABLE news_channels (
    server   INTEGER PRIMARY KEY,
    channel  INTEGER NOT NULL,
    has_bot  INTEGER NOT NULL,
    language TEXT NOT NULL
) STRICT;

-- Each server's latest. It stays when news is turned off, so that turning it on again posts nothing twice.
CREATE TABLE daily_posts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL UNIQUE,
    channel  INTEGER NOT NULL,
    has_bot  INTEGER NOT NULL,
    language TEXT NOT NULL,
    day      INTEGER NOT NULL,
    solvers  INTEGER NOT NULL
) STRICT;
CREATE INDEX puzzle_records_by_day ON puzzle_records (solved_day);

----------------------------------------------------------------------------------------- Profiles

-- As the table stood when its season ended. A table had 200 rows, of those active within 30 days.
CREATE TABLE final_ranks (
    member INTEGER NOT NULL REFERENCES members,
    season INTEGER NOT NULL,
    rank   INTEGER NOT NULL,
    PRIMARY KEY (member, season)
) STRICT, WITHOUT ROWID;
INSERT INTO final_ranks
SELECT * FROM (
    SELECT member, season, row_number() OVER (PARTITION BY server, season ORDER BY rating DESC, last_played) AS rank
    FROM standings JOIN past_seasons USING (server, season)
    WHERE established AND last_played >= ended_at - 30 * 86400
) WHERE rank <= 200;
