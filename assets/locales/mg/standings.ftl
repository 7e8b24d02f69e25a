# Model-translated from the English; no native speaker has checked it.

## Leaderboards

table = { $table ->
   *[rating] Naoty
    [wins] Fandresena, hatramin'izay
    [wins-this-month] Fandresena, ity volana ity
    [razana] Amin'i Razana
    [puzzles] Ankamantatra
 }
heading-season = ### { $title }, vanim-potoana { $season }
table-prompt = Filaharana hafa…
table-empty = Mbola tsy misy olona eto.
table-provisional = -# Tsy mbola manana laharana raha tsy feno lalao { $games } amin'ny mpifanandrina { $opponents }:
table-row = `{ $rank }` { $name } · { $score }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
table-results = -# Lalao { $games }: { $results }
table-results-here = -# Lalao { $games } eto amin'ity lohamilina ity: { $results }
table-no-wins = Mbola tsy misy nandresy tamin'ny lalao misy fihetsika { $turns } na mihoatra.
table-solved = -# { $solved } amin'ny { $tried } no voavaha tamin'ny andrana voalohany
table-gap = ⋯
table-footer = -# Pejy { $page } amin'ny { $pages }
score-rating = { $uncertain ->
    [yes] **{ $rating }** eo ho eo
   *[no] **{ $rating }**
 }
score-wins = {"**"}fandresena { $wins }**{ $more ->
    [0] {""}
   *[other] , ankoatra ny { $more } haingana na matetika loatra
 }
score-razana = nandresy ny **ambaratonga { $level }** irery tamin'ny anjara { $turns }
score-puzzles = naoty **{ $rating }** farafahakeliny
no-such-season = Ao amin'ny vanim-potoana { $current } ity lohamilina ity.
season-ended = Tapitra ny vanim-potoana { $season }, ka manomboka indray ny naoty. Jereo amin'ny `/leaderboard season:{ $season }` ny filaharana farany.

## Profiles and past games

results = fandresena { $wins }, sahala { $draws }, faharesena { $losses }
profile-rating = Naoty **{ $rating }**, taorian'ny { $games ->
    [one] lalao { $games } misy naoty
   *[other] lalao { $games } misy naoty
 }
profile-results =
    Amin'ny olona: { $people }
    Amin'i Razana: { $razana }
profile-best-level = Ambaratonga ambony indrindra resy: { $level }
profile-matches = Fifaninanana: { $results }
profile-puzzles = Ankamantatra: naoty **{ $rating }**, ary { $solved } amin'ny { $tried } no voavaha tamin'ny andrana voalohany
profile-season = Vanim-potoana { $season }: { $rank ->
    [0] tsy misy laharana
    [1] 🥇 voalohany
    [2] 🥈 faharoa
    [3] 🥉 fahatelo
   *[other] laharana faha-{ $rank }
 }, naoty { $rating } taorian'ny lalao { $games }
head-to-head = -# Fifanandrinana: { $name } **{ $wins }–{ $losses }** { $other }{ $draws ->
    [0] {""}
   *[other] , sahala { $draws }
 }
rating-graph = Naoty, isaky ny lalao
alt-rating-graph = Kisarin'ny naoty, manomboka amin'ny { $first } ka hatramin'ny { $last }.
no-games-yet = Mbola tsy nilalao teto i **{ $name }**.
games-heading = ### Ny lalaon'i { $name }
games-live = ▶ { $game } amin'i { $name } · { $to_move ->
    [yes] tokony handeha
   *[no] miandry
 }
games-past = { $game } { $result ->
   *[won] **nandresy**
    [lost] resy
    [drawn] sahala
    [void] nofoanana
 } · tamin'i { $name } · { $when }
games-review = Fakafakao { $game }
