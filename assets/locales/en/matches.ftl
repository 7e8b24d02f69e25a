## Matches

match-format = A match of up to { $vela ->
    [yes] **{ $games } riatras**, with a **vela** after each win.
   *[no] **{ $games } games**.
 }
match-terms = { $terms } · { $games } games{ $vela ->
    [yes] {" "}with vela
   *[no] {""}
 }
match-score = Match: { $first } **{ $score }** { $second } · { $kind ->
    [vela] the vela before riatra
    [riatra] riatra
   *[game] game
 } { $number } of { $games }
match-next = { $name } starts the next game.
match-again = The match goes on with this game afresh, once both are ready.
match-between-games = Your match is between two games. Press **Next game** under its last board, which `/board` shows again.
challenge-next-game-closed = That request is no longer open. `/board` shows where the match stands, with **Next game** if it is waiting.
match-next-vela = { $again ->
    [yes] The vela is not lifted, so another follows
   *[no] Next comes a **vela**
 }: { $taker } takes, and { $giver } gives.
match-vela-lifted = { $taker } has lifted the vela. Next comes a riatra, which { $name } starts.
match-won = 🏅 **{ $winner }** wins the match{ $left ->
    [yes] , which { $loser } has left.
   *[no] .
 }
match-undecided = { $ending ->
   *[decided] 🤝 The match is drawn.
    [lapsed] The match was left unfinished, and is closed.
    [void] A game of the match has no result, so the match has none.
 }
match-go-on = Next game
match-what-is-vela = What is a vela?
match-record = All games as text
match-record-attached = The match as text. `/review` and `/analyse` take this file too, with `game` to pick one.
match-leave = Leave the match
match-leave-ask = Leave your match with **{ $name }**? { $cost ->
   *[match] You lose the match. Its games keep their results.
    [both] You lose this game, and the match.
    [nothing] You have not both moved, so it counts for nothing.
 }
match-left = You have left the match.
match-is-over = That match is over.
match-has-gone-on = That match has gone on since. `/board` shows where it stands.
match-too-long = A match has from 1 to { $most } games.
match-vela-needs = `vela` needs the standard rules and at least two games, since a vela follows a win. For one vela alone, choose it under `rules`.
challenge-next-game = { $opponent }, **{ $challenger }** is ready for the next game of your match.
challenge-match-waits = -# The match waits. When you are ready, press **Next game** under its last board, which `/board` shows again.
