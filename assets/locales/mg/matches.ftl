## Matches

match-format = Fifaninanana hatramin'ny { $vela ->
    [yes] **riatra { $games }**, misy **vela** aorian'ny fandresena tsirairay.
   *[no] **lalao { $games }**.
 }
match-terms = { $terms } · lalao { $games }{ $vela ->
    [yes] {" "}misy vela
   *[no] {""}
 }
match-score = Fifaninanana: { $first } **{ $score }** { $second } · { $kind ->
    [vela] vela alohan'ny riatra
    [riatra] riatra
   *[game] lalao
 } { $number } amin'ny { $games }
match-next = I { $name } no manomboka ny lalao manaraka.
match-again = Averina hatrany am-boalohany ity lalao ity, rehefa samy vonona.
match-between-games = Eo anelanelan'ny lalao roa ny fifaninananao. Tsindrio ny **Lalao manaraka** eo ambanin'ny laka farany, izay asehon'ny `/board` indray.
challenge-next-game-closed = Tsy misokatra intsony io fangatahana io. Asehon'ny `/board` ny toerana misy ny fifaninanana, miaraka amin'ny **Lalao manaraka** raha miandry izy.
match-next-vela = { $again ->
    [yes] Tsy afaka ny vela, ka misy iray indray
   *[no] **Vela** no manaraka
 }: i { $taker } no mihinana, ary i { $giver } no manome.
match-vela-lifted = Afaka vela i { $taker }. Riatra no manaraka, ary i { $name } no manomboka.
match-won = 🏅 Mandresy ny fifaninanana i **{ $winner }**{ $left ->
    [yes] , fa niala i { $loser }.
   *[no] .
 }
match-undecided = { $ending ->
   *[decided] 🤝 Sahala ny fifaninanana.
    [lapsed] Tsy vita ny fifaninanana, ka nakatona.
    [void] Misy lalao tsy misy vokany, ka tsy misy vokany koa ny fifaninanana.
 }
match-go-on = Lalao manaraka
match-what-is-vela = Inona ny vela?
match-record = Ny lalao rehetra an-tsoratra
match-record-attached = Ny fifaninanana an-tsoratra. Mandray ity rakitra ity koa ny `/review` sy `/analyse`, miaraka amin'ny `game` hisafidianana iray.
match-leave = Miala amin'ny fifaninanana
match-leave-ask = Hiala amin'ny fifaninananao amin'i **{ $name }** ve ianao? { $cost ->
   *[match] Resy amin'ny fifaninanana ianao. Tsy miova ny vokatry ny lalao vita.
    [both] Resy amin'ity lalao ity sy amin'ny fifaninanana ianao.
    [nothing] Mbola tsy samy nandeha ianareo, ka tsy isaina izany.
 }
match-left = Niala tamin'ny fifaninanana ianao.
match-is-over = Tapitra io fifaninanana io.
match-has-gone-on = Efa nitohy io fifaninanana io. Asehon'ny `/board` ny toerana misy azy.
match-too-long = Lalao 1 ka hatramin'ny { $most } ny fifaninanana iray.
match-vela-needs = Mila ny fitsipika mahazatra sy lalao roa farafahakeliny ny `vela`, satria manaraka fandresena ny vela. Raha vela iray ihany, safidio ao amin'ny `rules` izy.
challenge-next-game = Ry { $opponent }, vonona amin'ny lalao manaraka amin'ny fifaninananareo i **{ $challenger }**.
challenge-match-waits = -# Miandry ny fifaninanana. Rehefa vonona ianao, tsindrio ny **Lalao manaraka** eo ambanin'ny laka farany, izay asehon'ny `/board` indray.
