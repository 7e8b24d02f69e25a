# Model-translated from the English; no native speaker has checked it.

## Leaderboards

table = { $table ->
   *[rating] Cotes
    [wins] Victoires, depuis le début
    [wins-this-month] Victoires, ce mois-ci
    [razana] Contre Razana
    [puzzles] Problèmes résolus
 }
heading-season = ### { $title }, saison { $season }
table-prompt = Un autre classement…
table-empty = Il n'y a encore personne ici.
table-provisional = -# Sans rang avant { $games } parties contre { $opponents } adversaires :
table-row = `{ $rank }` { $name } · { $score }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
table-results = -# { $games ->
    [one] 1 partie
   *[other] { $games } parties
 } : { $results }
table-results-here = -# Sur ce serveur, { $games ->
    [one] 1 partie
   *[other] { $games } parties
 } : { $results }
table-no-wins = Personne n'a encore gagné une partie d'au moins { $turns } coups.
table-solved = -# Du premier coup : { $solved } sur { $tried }
table-gap = ⋯
table-footer = -# Page { $page } sur { $pages }
score-rating = { $uncertain ->
    [yes] environ **{ $rating }**
   *[no] **{ $rating }**
 }
score-wins = { $wins ->
    [one] **{ $wins } victoire**
   *[other] **{ $wins } victoires**
 }{ $more ->
    [0] {""}
    [one] , hors 1 trop rapide ou répétée
   *[other] , hors { $more } trop rapides ou répétées
 }
score-razana = {"**"}niveau { $level }** battu sans aide en { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
 }
score-puzzles = cote d'au moins **{ $rating }**
no-such-season = Ce serveur en est à la saison { $current }.
season-ended = La saison { $season } est terminée, et les cotes sont réinitialisées. Consulte son classement final avec `/leaderboard season:{ $season }`.

## Profiles and past games

results = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
 }, { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
 }, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
 }
profile-rating = Cote **{ $rating }**, après { $games ->
    [one] { $games } partie classée
   *[other] { $games } parties classées
 }
profile-results =
    Contre des humains : { $people }
    Contre Razana : { $razana }
profile-best-level = Plus haut niveau battu : { $level }
profile-matches = Matchs : { $results }
profile-puzzles = Problèmes : cote **{ $rating }**, et { $solved } sur { $tried } du premier coup
profile-season = Saison { $season } : { $rank ->
    [0] sans rang
    [1] 🥇 1re place
    [2] 🥈 2e place
    [3] 🥉 3e place
   *[other] { $rank }e place
 }, cote { $rating } après { $games ->
    [one] 1 partie
   *[other] { $games } parties
 }
head-to-head = -# Face-à-face : { $name } **{ $wins }–{ $losses }** { $other }{ $draws ->
    [0] {""}
    [one] , { $draws } nulle
   *[other] , { $draws } nulles
 }
rating-graph = Cote, partie par partie
alt-rating-graph = Un graphique de la cote, de { $first } à { $last }.
no-games-yet = **{ $name }** n'a pas encore joué ici.
games-heading = ### Parties de { $name }
games-live = ▶ { $game } contre { $name } · { $to_move ->
    [yes] au trait
   *[no] en attente
 }
games-past = { $game } { $result ->
   *[won] **gagnée**
    [lost] perdue
    [drawn] nulle
    [void] annulée
 } contre { $name } · { $when }
games-review = Analyser { $game }
