## Records and positions

record-attached = The game as text. `/review` and `/analyse` take such a file too.
record-too-large = That file is too large for a game record; the limit is { $most } KiB and { $games } games.
record-not-text = That file is not UTF-8 text. Save it as UTF-8 and try again.
record-no-turns = That holds no turn in a known notation. Write the turns as in `1. e2-e3A f4-e5W`.
record-unknown-rules = { $value } is no rule set of mine. The Rules line must say standard, bead, dimy or vela.
record-bad-position = The position cannot be read. { $reason }
record-bad-turn = Turn { $number } (move { $move_number }), { $text }, cannot be played. { $reason }
record-unreachable = I could not fetch that file from Discord. Please try again.
record-unclosed = The `{ $bracket }` on line { $line } is never closed.
record-malformed = That begins like a record of { $program }'s, but is damaged or cut short. Export it again.
record-unsupported = The record says { $text }, which is no part of a game of Fanorona from the usual start.
record-long-header = The { $key } header is too long; the limit is { $most } characters.
record-unknown-value = I do not know what { $value } means in the { $key } header. Correct that header, or remove it.
record-conflict = The { $key } header contradicts another header of the same game. Remove one of them.
record-wrong-result = The Result header, the result after the turns and the board do not agree on who won.
record-starts-late = The turns begin at move { $number }. Give the earlier turns too, or the position there.
record-stray-word = { $after ->
    [0] Before the first turn
   *[other] After turn { $after }
 }, "{ $text }" is not a turn. Correct it or, if it is a comment, put it in {"{"}braces{"}"}.
record-past-the-end = The game was { $ending ->
    [repetition] drawn by repetition
    [no-captures] drawn for want of captures
   *[other] won
 } at turn { $turns }, but the record goes on.
record-fault-in = In game { $number } of the file: { $fault }
record-one-of = -# This is game { $number } of the { $count } in the file. The `game` option picks another.
record-no-such-game = That file holds { $count } games, so `game` must be from 1 to { $count }.
position-shape = Write five ranks joined by `/`, and then `w` or `b`, as in `B8/9/9/4W4/9 w`.
position-symbol = { $symbol } is neither `W`, `B` nor a count of empty points.
position-width = Rank { $rank } has { $found } points, but the board has { $files }.
position-side = The side to move must be `w` or `b`.
position-counter = Its last two fields must be whole numbers up to 100,000, the move number from 1.
position-empty = The board is empty.
