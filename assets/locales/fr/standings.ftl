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
table-provisional = -# Provisoire, jusqu'à { $games } parties contre { $opponents } adversaires :
table-row = `{ $rank }` **{ $score }** { $name }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
table-gap = ⋯
table-footer = -# Page { $page } sur { $pages }. { $note }
table-note = { $table ->
    [rating] D'après les parties classées, pour qui a joué ces 30 derniers jours.
    [razana] Le plus haut niveau battu avec les règles standard, sans indice ni reprise.
    [puzzles] Les points sont la cote aux problèmes moins son incertitude, qui diminue à mesure que tu en résous.
   *[other] Victoires contre des humains en { $turns } tours ou plus ; au plus { $wins } par jour contre un même adversaire.
 }
score-razana = Niveau { $level } en { $turns } tours
score-puzzles = { $points } (cote { $rating })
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
