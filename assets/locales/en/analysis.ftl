## /analyse

analysis-heading = ### Analysis board · { $rules }
analysis-heading-game = ### Analysis of game { $game } · { $rules }
analysis-after = -# Turn { $number } of { $count }{ $is_tried ->
    [yes] , in a side line
   *[no] {""}
 }. { $colour } played `{ $turn }`{ $taken ->
    [0] .
   *[other] , and took { $taken }.
 }
analysis-next = -# Next: { $turns }
analysis-main-line = Back to the game
analysis-awaited = Razana has not looked at this position yet.
analysis-look = Ask Razana
analysis-book = 📖 The opening book gives { $colour } **{ $chances }%**.
analysis-exact-win = 📚 The endgame tables prove that **{ $colour } wins**. With best play, { $turns ->
    [0] the next turn captures.
    [1] one turn passes before the next capture or the end.
   *[other] { $turns } turns pass before the next capture or the end.
 }
analysis-exact-draw = 📚 The endgame tables prove **a draw**.
analysis-best = The best turns, with the chances for { $colour }:
analysis-line = **({ $number }) { $chances }%{ $result ->
    [win] , wins
    [draw] , draws
    [loss] , loses
   *[open] {""}
 }** { $turns }
analysis-named-line = { $line } ({ $name })
analysis-follow = Line ({ $number })
analysis-to-move = { $colour } to move, and anyone may try. { $prompt }
analysis-position = The position: `{ $position }`
analysis-limits = -# A board holds { $turns } turns, and is kept until it has been idle for { $days } days. One person can have { $boards }.
analysis-turn = Turn the board round
analysis-gone = That board is no longer kept: it had been idle for { $days } days, or its opener has { $boards } newer ones. Open another with `/analyse`.
analysis-has-advice = Razana's best turns are on the analysis board.
analysis-over = The game is over on that board. Step back to try another turn.
analysis-one-source = Give a game, a file, or a position and turns, but only one of the three.
analysis-too-long = An analysis board holds at most { $most } turns.
analysis-too-many-stones = A side can have at most { $most } stones.
analysis-rated = That is a rated game or a tournament's, and it is still going. It can be analysed once it is over.
analysis-level-at-stake = That game with Razana is still going, and advice would cost its player the level. Only they can ask for it.
analysis-ask = Analyse your game now? A win in it would then not count as beating level { $level }.

## Play from here

analysis-play = Play from here
from-here = A casual game from that position. You are { $colour }, { $moves ->
    [yes] and to move.
   *[no] and your opponent is to move.
 } Whom will you play?
from-here-razana = Razana, level { $level }
from-here-levels = Another level of Razana's
from-here-friend = A friend
from-here-swap = Play { $colour } instead
