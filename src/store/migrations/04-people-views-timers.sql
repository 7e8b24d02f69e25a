-- Separates people from their memberships and games from their views, and makes rows of timers,
-- owed writes, offers and running totals. It runs with foreign keys off, as rebuilding a table needs.

------------------------------------------------------------------------------------------- People

-- `people` and `names` are the only tables that hold a user's id or name. Their rows have one size,
-- are added only at the end, and are blanked instead of deleted. SQLite then never moves such a row,
-- and so leaves no copy of it in the free space of a page. For the same reason, the index holds only
-- the last four digits of an id.
CREATE TABLE people (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    user   TEXT NOT NULL CHECK (octet_length(user) = 20),
    bucket TEXT NOT NULL AS (substr(user, 17))
) STRICT;
CREATE INDEX people_by_bucket ON people (bucket);

CREATE TABLE names (
    member INTEGER PRIMARY KEY,
    name   TEXT NOT NULL CHECK (octet_length(name) = 128)
) STRICT;

CREATE TEMP TABLE numbered (person INTEGER PRIMARY KEY, user INTEGER NOT NULL UNIQUE);
INSERT INTO numbered (user) SELECT user FROM members UNION SELECT user FROM preferences;
INSERT INTO people (id, user) SELECT person, printf('%020u', user) FROM numbered ORDER BY person;
INSERT INTO names SELECT id, printf('%-128s', substr(name, 1, 32)) FROM members ORDER BY id;

-- One person in one server, where server 0 stands for everywhere else. The row outlives the person,
-- so that two former players are still two.
CREATE TABLE new_members (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    person     INTEGER REFERENCES people,
    server     INTEGER NOT NULL,
    -- An earlier membership of the same user, who had deleted their data.
    counts_as  INTEGER,
    has_played INTEGER NOT NULL DEFAULT 0,
    UNIQUE (person, server)
) STRICT;
-- Here and below, a rebuilt table goes on counting from where the old one was.
INSERT INTO sqlite_sequence SELECT 'new_members', seq FROM sqlite_sequence WHERE name = 'members';
INSERT INTO new_members (id, person, server, has_played)
    SELECT id, person, server,
           EXISTS (SELECT 1 FROM attempts WHERE member = members.id)
           OR EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game
                      WHERE member = members.id AND ending NOT IN ('void', 'abandoned'))
    FROM members JOIN numbered USING (user);
DROP TABLE members;
ALTER TABLE new_members RENAME TO members;

CREATE TABLE new_preferences (
    person         INTEGER PRIMARY KEY REFERENCES people,
    language       TEXT,
    colour         TEXT,
    pings          INTEGER NOT NULL,
    challenges     INTEGER NOT NULL,
    text_board     INTEGER NOT NULL,
    lesson_offered INTEGER NOT NULL,
    instant_razana INTEGER NOT NULL,
    own_side       INTEGER NOT NULL
) STRICT;
INSERT INTO new_preferences
    SELECT person, language, colour, pings, challenges, text_board, lesson_offered, 0, 0
    FROM preferences JOIN numbered USING (user);
DROP TABLE preferences;
ALTER TABLE new_preferences RENAME TO preferences;
DROP TABLE numbered;

-- Lets the limits on ratings and wins know a player who deletes their data and comes back within the season.
CREATE TABLE fingerprints (
    server      INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    counts_as   INTEGER NOT NULL,
    PRIMARY KEY (server, fingerprint)
) STRICT, WITHOUT ROWID;
CREATE INDEX fingerprints_of ON fingerprints (counts_as);
CREATE INDEX members_who_came_back ON members (counts_as) WHERE counts_as IS NOT NULL;

-- One row: when the bot was last known to be up, and the key of the fingerprints.
CREATE TABLE new_upkeep (alive_at INTEGER, fingerprint_key BLOB NOT NULL) STRICT;
INSERT INTO new_upkeep SELECT alive_at, randomblob(32) FROM upkeep;
DROP TABLE upkeep;
ALTER TABLE new_upkeep RENAME TO upkeep;

-------------------------------------------------------------------------------------------- Games

-- Deleting one's data used to leave behind the games that had no player left.
CREATE TEMP TABLE orphans AS SELECT game FROM seats GROUP BY game HAVING count(member) = 0;
DELETE FROM turning_points WHERE review IN (SELECT id FROM reviews WHERE game IN orphans);
DELETE FROM reviews WHERE game IN orphans;
DELETE FROM seats WHERE game IN orphans;
DELETE FROM games WHERE id IN orphans;
DROP TABLE orphans;

-- `subject` is the id of a game, a challenge, a person or a member, as `kind` says.
CREATE TABLE timers (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at  INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_in_order ON timers (due_at);
INSERT INTO timers
    SELECT iif(count(level), 'abandonment', 'deadline'), id, deadline
    FROM games JOIN seats ON game = id WHERE ending IS NULL GROUP BY id;
INSERT INTO timers SELECT 'reminder', id, reminder FROM games WHERE ending IS NULL AND reminder IS NOT NULL;
INSERT INTO timers
    SELECT 'razana-turn', id, changed_at FROM games JOIN seats ON game = id WHERE ending IS NULL AND level IS NOT NULL;
INSERT INTO timers SELECT 'challenge-expiry', id, expires_at FROM challenges WHERE open;
INSERT INTO timers SELECT 'challenge-removal', id, expires_at + 86400 FROM challenges WHERE NOT open;

-- The clocks that wait for a board to be delivered. A running clock is a deadline among the timers.
CREATE TABLE stopped_clocks (game INTEGER PRIMARY KEY REFERENCES games, time_left INTEGER NOT NULL) STRICT;

-- What a channel last saw of a game, a challenge, a reminder or a notice.
CREATE TABLE views (
    kind            TEXT NOT NULL,
    subject         INTEGER NOT NULL,
    message         INTEGER,
    bookmark        TEXT,
    bookmarked_at   INTEGER,
    revision        INTEGER NOT NULL DEFAULT 0,
    announced       INTEGER NOT NULL DEFAULT 0,
    deadline        INTEGER,
    -- A new message that may or may not have arrived.
    unsure_bookmark TEXT,
    unsure_revision INTEGER,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX views_bookmarked ON views (bookmarked_at) WHERE bookmark IS NOT NULL;
INSERT INTO views (kind, subject, revision, announced) SELECT 'challenge', id, 2 - open, 1 FROM challenges;
INSERT INTO views (kind, subject, message, revision, announced, deadline)
    SELECT 'game', id, shown_message, shown_revision, shown_revision, iif(ending IS NULL, shown_deadline, NULL)
    FROM games;

-- The writes that are owed to channels. For a view, `kind` and `subject` are as in `views`, and `revision` is the
-- least that will do. For a removal, `subject` is the message's id if that is known.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL,
    subject     INTEGER,
    revision    INTEGER,
    server      INTEGER,
    channel     INTEGER,
    has_bot     INTEGER,
    bookmark    TEXT,
    owed_since  INTEGER NOT NULL,
    due_at      INTEGER NOT NULL,
    -- Until then, some task of the running program is seeing to it.
    taken_until INTEGER NOT NULL DEFAULT 0,
    failures    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, subject)
) STRICT;
INSERT INTO outbox (kind, subject, revision, owed_since, due_at)
    SELECT 'game', id, revision, changed_at, changed_at FROM games
    WHERE shown_revision < revision AND (ending IS NULL OR changed_at > unixepoch() - 30 * 86400);

-- What a channel is still to be told once.
CREATE TABLE notices (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    has_bot  INTEGER NOT NULL,
    language TEXT NOT NULL,
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL
) STRICT;

-- Each side's latest offer of each kind, in a live game.
CREATE TABLE offers (
    game  INTEGER NOT NULL REFERENCES games,
    side  TEXT NOT NULL,
    kind  TEXT NOT NULL,
    state TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    asks  INTEGER NOT NULL,
    PRIMARY KEY (game, side, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO offers
    SELECT id, offer_by, offer, iif(offer_open, 'open', 'declined'), 0, 1
    FROM games WHERE offer IS NOT NULL AND ending IS NULL;

CREATE TABLE new_games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp         INTEGER NOT NULL,
    server        INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    has_bot       INTEGER NOT NULL,
    rules         TEXT NOT NULL,
    rated         INTEGER NOT NULL,
    pace          TEXT NOT NULL,
    language      TEXT NOT NULL,
    start         TEXT NOT NULL,
    turns         TEXT NOT NULL DEFAULT '',
    chain         TEXT NOT NULL DEFAULT '',
    focus_stone   TEXT,
    focus_landing TEXT,
    -- Turns by both sides.
    length        INTEGER NOT NULL DEFAULT 0,
    assisted      INTEGER NOT NULL,
    winner        TEXT,
    ending        TEXT,
    ended_at      INTEGER,
    season        INTEGER,
    revision      INTEGER NOT NULL DEFAULT 0,
    news          INTEGER NOT NULL DEFAULT 0,
    news_for      TEXT,
    started_at    INTEGER NOT NULL,
    changed_at    INTEGER NOT NULL
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO new_games
    SELECT id, 0, server, channel, has_bot, rules, rated, pace, language, start, turns, chain, focus_stone,
           focus_landing, length, assisted, winner, ending, ended_at, season, revision, news,
           CASE WHEN ending IN ('resignation', 'timeout') THEN winner
                WHEN ending IS NULL AND offer_open THEN iif(offer_by = 'light', 'dark', 'light') END,
           started_at, changed_at
    FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX games_live ON games (channel) WHERE ending IS NULL;

-- Set when a game between people gets a result: whom the opponent counts as, and when that was.
ALTER TABLE seats ADD COLUMN against INTEGER;
ALTER TABLE seats ADD COLUMN met_at INTEGER;
-- Why the rating moved less than in full.
ALTER TABLE seats ADD COLUMN repeats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN capped INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET against = other.member, met_at = games.ended_at
    FROM games JOIN seats AS other ON other.game = games.id
    WHERE games.id = seats.game AND other.side <> seats.side AND other.member IS NOT NULL
      AND seats.member IS NOT NULL AND ending NOT IN ('void', 'abandoned');
CREATE INDEX seats_against ON seats (member, against, met_at) WHERE against IS NOT NULL;

ALTER TABLE challenges ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN language TEXT;
ALTER TABLE challenges ADD COLUMN pings INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN state TEXT NOT NULL DEFAULT 'open';
UPDATE challenges SET state = 'cancelled' WHERE NOT open;
ALTER TABLE challenges DROP COLUMN open;
DROP INDEX challenges_by_expiry;

-- A private message that says that a job is under way, so that it can be put right after a restart.
CREATE TABLE progress_lines (
    id       INTEGER PRIMARY KEY,
    bookmark TEXT NOT NULL,
    language TEXT NOT NULL
) STRICT;

----------------------------------------------------------------------------------- Running totals

-- Against a person `level` is 0, and against Razana `opponent` is. Both are 0 for those who had
-- deleted their data before this migration.
CREATE TABLE head_to_head (
    member   INTEGER NOT NULL REFERENCES members,
    opponent INTEGER NOT NULL,
    level    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (member, opponent, level)
) STRICT, WITHOUT ROWID;
INSERT INTO head_to_head
    SELECT own.member, coalesce(other.member, 0), coalesce(other.level, 0),
           sum(winner IS own.side), sum(winner IS NULL), sum(winner IS other.side)
    FROM games JOIN seats AS own ON own.game = id JOIN seats AS other ON other.game = id AND other.side <> own.side
    WHERE own.member IS NOT NULL AND ending NOT IN ('void', 'abandoned')
    GROUP BY 1, 2, 3;

-- A member's results against people, for the leaderboard of that kind. `period` is the season, for the ratings, which
-- count rated games only. Otherwise it is as in `scores`.
CREATE TABLE table_results (
    member INTEGER NOT NULL REFERENCES members,
    kind   TEXT NOT NULL,
    period INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    draws  INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (member, kind, period)
) STRICT, WITHOUT ROWID;
CREATE TEMP TABLE by_month AS
    SELECT own.member, season, own.rating_after IS NOT NULL AS is_rated,
           unixepoch(ended_at, 'unixepoch', 'start of month') AS month,
           sum(winner IS own.side) AS wins, sum(winner IS NULL) AS draws, sum(winner IS other.side) AS losses
    FROM games JOIN seats AS own ON own.game = id JOIN seats AS other ON other.game = id AND other.side <> own.side
    WHERE own.member IS NOT NULL AND other.level IS NULL AND ending NOT IN ('void', 'abandoned')
    GROUP BY 1, 2, 3, 4;
INSERT INTO table_results
    SELECT member, 'rating', season, sum(wins), sum(draws), sum(losses) FROM by_month WHERE is_rated GROUP BY 1, 3
    UNION ALL SELECT member, 'wins', 0, sum(wins), sum(draws), sum(losses) FROM by_month GROUP BY 1
    UNION ALL SELECT member, 'wins-this-month', month, sum(wins), sum(draws), sum(losses) FROM by_month GROUP BY 1, 3;
DROP TABLE by_month;

-- The net rating points that a member has had from one opponent in one season.
CREATE TABLE rating_gains (
    member  INTEGER NOT NULL REFERENCES members,
    season  INTEGER NOT NULL,
    against INTEGER NOT NULL,
    gain    REAL NOT NULL,
    PRIMARY KEY (member, season, against)
) STRICT, WITHOUT ROWID;
INSERT INTO rating_gains
    SELECT member, season, against, sum(rating_after - rating_before)
    FROM seats JOIN games ON id = game WHERE against IS NOT NULL AND rating_after IS NOT NULL
    GROUP BY 1, 2, 3;

-- A person's best unaided win over Razana under each rule set.
CREATE TABLE levels_beaten (
    person INTEGER NOT NULL REFERENCES people,
    rules  TEXT NOT NULL,
    level  INTEGER NOT NULL,
    turns  INTEGER NOT NULL,
    PRIMARY KEY (person, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO levels_beaten
    SELECT person, rules, level, turns FROM (
        SELECT person, rules, razana.level, (length + 1) / 2 AS turns,
               row_number() OVER (PARTITION BY person, rules ORDER BY razana.level DESC, length) AS place
        FROM seats AS razana JOIN games ON games.id = razana.game
             JOIN seats AS own ON own.game = razana.game AND own.side = winner JOIN members ON members.id = own.member
        WHERE razana.level IS NOT NULL AND NOT assisted
    ) WHERE place = 1;

-------------------------------------------------------------------------------------------- Study

-- Somebody who studied in two servers keeps both boards, and their buttons, until they next ask for one.
CREATE TABLE new_exercises (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp         INTEGER NOT NULL,
    person        INTEGER NOT NULL REFERENCES people,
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
    touched_at    INTEGER NOT NULL
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_exercises', seq FROM sqlite_sequence WHERE name = 'exercises';
INSERT INTO new_exercises
    SELECT exercises.id, 0, person, course, number, channel, rules, start, turns, chain, focus_stone, focus_landing,
           revision, daily, touched_at
    FROM exercises JOIN members ON members.id = member;
DROP TABLE exercises;
ALTER TABLE new_exercises RENAME TO exercises;
CREATE INDEX exercises_of ON exercises (person);

-- Of a person's ratings in several servers, the most certain is kept. Streaks that touch or overlap are joined.
CREATE TABLE puzzle_records (
    person       INTEGER PRIMARY KEY REFERENCES people,
    rating       REAL NOT NULL,
    deviation    REAL NOT NULL,
    volatility   REAL NOT NULL,
    rated_at     INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    solved_day   INTEGER NOT NULL,
    finished_day INTEGER NOT NULL
) STRICT;
INSERT INTO puzzle_records
    SELECT person, rating, deviation, volatility, rated_at, 0, last_solved, last_finished FROM (
        SELECT person, rating, deviation, volatility, coalesce(tie_break, 0) AS rated_at,
               max(solved_day) OVER own AS last_solved, max(finished_day) OVER own AS last_finished,
               row_number() OVER (own ORDER BY deviation, rating DESC) AS place
        FROM solvers JOIN members ON members.id = solvers.member
             LEFT JOIN merits ON merits.member = solvers.member AND kind = 'puzzles'
        WINDOW own AS (PARTITION BY person)
    ) WHERE place = 1;
WITH RECURSIVE streaks (person, day_before) AS (
    SELECT person, solved_day FROM puzzle_records
    UNION
    SELECT streaks.person, solved_day - streak
    FROM streaks JOIN members USING (person) JOIN solvers ON member = members.id WHERE solved_day >= day_before
)
UPDATE puzzle_records SET streak = solved_day - joined.day_before
    FROM (SELECT person, min(day_before) AS day_before FROM streaks GROUP BY person) AS joined
    WHERE joined.person = puzzle_records.person;
DROP TABLE solvers;

-- Only a person's first attempt at a puzzle is rated.
CREATE TABLE new_attempts (
    person INTEGER NOT NULL REFERENCES people,
    puzzle INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO new_attempts SELECT person, puzzle, max(solved) FROM attempts JOIN members ON id = member GROUP BY 1, 2;
DROP TABLE attempts;
ALTER TABLE new_attempts RENAME TO attempts;

-- Anybody used to be able to review a game that was played outside a server.
CREATE TEMP TABLE intrusions AS
    SELECT reviews.id FROM reviews JOIN games ON games.id = game JOIN members AS reviewer ON reviewer.id = member
    WHERE games.server = 0 AND NOT EXISTS (
        SELECT 1 FROM seats JOIN members ON members.id = seats.member
        WHERE seats.game = games.id AND members.person = reviewer.person);
DELETE FROM turning_points WHERE review IN intrusions;
DELETE FROM reviews WHERE id IN intrusions;
DROP TABLE intrusions;

CREATE TABLE new_reviews (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp   INTEGER NOT NULL,
    person  INTEGER NOT NULL REFERENCES people,
    game    INTEGER REFERENCES games ON DELETE CASCADE,
    rules   TEXT NOT NULL,
    start   TEXT NOT NULL,
    turns   TEXT NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_reviews', seq FROM sqlite_sequence WHERE name = 'reviews';
INSERT INTO new_reviews
    SELECT reviews.id, 0, person, game, rules, start, turns, made_at FROM reviews JOIN members ON members.id = member;
DROP TABLE reviews;
ALTER TABLE new_reviews RENAME TO reviews;
CREATE INDEX reviews_by ON reviews (person);
CREATE INDEX reviews_of ON reviews (game) WHERE game IS NOT NULL;

-- A server's Razana and puzzle leaderboards show the person's own record, for those who have played there.
ALTER TABLE merits RENAME TO scores;
DROP INDEX merits_in_order;
CREATE INDEX scores_in_order ON scores (server, kind, period, points DESC, tie_break);
REPLACE INTO scores
    SELECT id, 'razana', 0, server, level, turns
    FROM members JOIN levels_beaten USING (person) WHERE has_played AND rules = 'standard';
REPLACE INTO scores
    SELECT id, 'puzzles', 0, server, max(0, CAST(rating - 2 * deviation AS INTEGER)), rated_at
    FROM members JOIN puzzle_records USING (person) WHERE has_played;

-- All former players used to count as one opponent for the daily limit on wins.
CREATE TEMP TABLE wins AS
    SELECT member, server, ended_at FROM (
        SELECT own.member, server, ended_at, own.against,
               row_number() OVER (PARTITION BY own.member, own.against, ended_at / 86400 ORDER BY ended_at) AS place
        FROM seats AS own JOIN games ON id = own.game JOIN seats AS other ON other.game = id AND other.side <> own.side
        WHERE own.member IN (SELECT member FROM head_to_head WHERE opponent = 0 AND level = 0)
          AND winner = own.side AND length >= 10 AND other.level IS NULL
    ) WHERE against IS NULL OR place <= 3;
REPLACE INTO scores SELECT member, 'wins', 0, server, count(*), max(ended_at) FROM wins GROUP BY member;
REPLACE INTO scores
    SELECT member, 'wins-this-month', unixepoch(ended_at, 'unixepoch', 'start of month'), server, count(*), max(ended_at)
    FROM wins GROUP BY 1, 3;
DROP TABLE wins;

------------------------------------------------------------------------------------ Unneeded names

-- Being challenged, or opening the lesson, used to put a name on record for good.
CREATE TEMP TABLE unused AS
    SELECT id FROM members WHERE NOT has_played
      AND NOT EXISTS (SELECT 1 FROM seats WHERE member = members.id)
      AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger = members.id OR opponent = members.id);
UPDATE names SET name = printf('%128s', '') WHERE member IN unused;
UPDATE members SET person = NULL WHERE id IN unused;
DROP TABLE unused;
UPDATE people SET user = printf('%20s', '') WHERE id NOT IN (
    SELECT person FROM members WHERE person IS NOT NULL UNION SELECT person FROM preferences
    UNION SELECT person FROM exercises UNION SELECT person FROM puzzle_records UNION SELECT person FROM reviews);
