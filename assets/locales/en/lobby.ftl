## /lobby

lobby-heading = ### Lobby
lobby-subheading = **{ $title }**
lobby-section = { $section ->
   *[your-turn] Your turn
    [challenges] Open challenges
    [games] Live games
    [tournaments] Tournaments
 } ({ $count })
lobby-empty = Nobody is playing or looking for a game just now. Be the first, or `/play` Razana.
lobby-turn = { $game } vs { $name }
lobby-turn-by = { $game } vs { $name } · time runs out { $deadline }
lobby-match = { $game } vs { $name } · the match waits for its next game
lobby-challenge = { $link } { $name }{ $to_you ->
    [yes] , **to you**
   *[no] {""}
 } · { $terms }
lobby-answer = Answer
lobby-game = { $game } { $light } vs { $dark } · move { $number }
lobby-pings = -# { $on ->
    [yes] You get a ping
   *[no] You can ask for a ping
 } when somebody here is looking for a game, at most once in { $hours } hours.
lobby-seek = Look for a game
lobby-ping-me = Ping me: { $on ->
    [yes] on
   *[no] off
 }
lobby-cannot-ping = I cannot write here unasked, so I could not ping you. Ask in a channel where I can.
lobby-back = Lobby
challenge-calls = -# { $users } You asked to be told. `/lobby` turns that off.

## News

daily-heading = ### Puzzle of the day · no. { $number }
daily-task = { $colour } to move and win. You solve it in private, so nobody sees your answer.
daily-solvers = -# Next puzzle { $next } · { $count ->
    [0] nobody here has solved this one yet
    [one] solved by 1 member
   *[other] solved by { $count } members
 }
daily-solve = Solve it
daily-past = That was an earlier day's puzzle.
daily-done = You have finished today's puzzle. The next comes { $next }.
daily-another = Give me a puzzle
podium-row = { $medal } **{ $name }** · { $score }
