## Leaderboards

table = { $table ->
   *[rating] Ratings
    [wins] Wins, all time
    [wins-this-month] Wins, this month
    [razana] Against Razana
    [puzzles] Puzzles
 }
heading-season = ### { $title }, season { $season }
table-prompt = Another table…
table-empty = Nobody is here yet.
table-provisional = -# Provisional, until { $games } games against { $opponents } opponents:
table-row = `{ $rank }` **{ $score }** { $name }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
table-gap = ⋯
table-footer = -# Page { $page } of { $pages }. { $note }
table-note = { $table ->
    [rating] From rated games, for those who played in the last 30 days.
    [razana] The highest level beaten under the standard rules, without hints or takebacks.
    [puzzles] Points are the puzzle rating less its uncertainty, which shrinks as you solve.
   *[other] Wins over people in { $turns } turns or more; at most { $wins } a day over one opponent.
 }
score-razana = Level { $level } in { $turns } turns
score-puzzles = { $points } (rated { $rating })
no-such-season = This server is in season { $current }.
season-ended = Season { $season } is over, and ratings start afresh. See its final table with `/leaderboard season:{ $season }`.

## Profiles and past games

results = { $wins } won, { $draws } drawn, { $losses } lost
profile-rating = Rating **{ $rating }**, after { $games ->
    [one] one rated game
   *[other] { $games } rated games
 }
profile-results =
    Against people: { $people }
    Against Razana: { $razana }
profile-best-level = Highest level beaten: { $level }
head-to-head = -# Head to head: { $name } **{ $wins }–{ $losses }** { $other }{ $draws ->
    [0] {""}
   *[other] , { $draws } drawn
 }
rating-graph = Rating, game by game
alt-rating-graph = A graph of the rating, from { $first } to { $last }.
no-games-yet = **{ $name }** has not played here yet.
games-heading = ### Games of { $name }
games-live = ▶ { $game } vs { $name } · { $to_move ->
    [yes] to move
   *[no] waiting
 }
games-past = { $game } { $result ->
   *[won] **won**
    [lost] lost
    [drawn] drawn
    [void] void
 } vs { $name } · { $when }
