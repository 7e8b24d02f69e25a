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
    turns         TEXT NOT NULL,
    chain         TEXT NOT NULL,
    focus_stone   TEXT,
    focus_landing TEXT,
    stamp         INTEGER NOT NULL
) STRICT;
