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
table-provisional = -# Not ranked until they have played { $games } games against { $opponents } opponents:
table-row = `{ $rank }` { $name } · { $score }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
table-results = -# { $games ->
    [one] 1 game
   *[other] { $games } games
 }: { $results }
table-results-here = -# In this server, { $games ->
    [one] 1 game
   *[other] { $games } games
 }: { $results }
table-no-wins = Nobody has won a game of { $turns } turns or more yet.
table-solved = -# { $solved } of { $tried } solved at the first try
table-gap = ⋯
table-footer = -# Page { $page } of { $pages }
score-rating = { $uncertain ->
    [yes] about **{ $rating }**
   *[no] **{ $rating }**
 }
score-wins = { $wins ->
    [one] **1 win**
   *[other] **{ $wins } wins**
 }{ $more ->
    [0] {""}
   *[other] , and { $more } too quick or frequent to count
 }
score-razana = beat **level { $level }** unaided in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
 }
score-puzzles = rated at least **{ $rating }**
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
profile-matches = Matches: { $results }
profile-puzzles = Puzzles: rated **{ $rating }**, with { $solved } of { $tried } solved at the first try
profile-season = Season { $season }: { $rank ->
    [0] unranked
    [1] 🥇 first
    [2] 🥈 second
    [3] 🥉 third
   *[other] place { $rank }
 }, rated { $rating } after { $games ->
    [one] 1 game
   *[other] { $games } games
 }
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
games-review = Review { $game }
