-- Adds time banks, queued replies, matches, threads, calls for a game, and servers' news.

------------------------------------------------------------------------------------------- Clocks

-- In seconds. Missing until the player's clock has first stopped, and at a pace with no bank.
ALTER TABLE seats ADD COLUMN bank INTEGER;
ALTER TABLE games ADD COLUMN changes_in_turn INTEGER NOT NULL DEFAULT 0;
