## Tournaments

tournament-heading = ### 🏟 { $name } · laharana { $number }
tournament-format = { $format ->
   *[round-robin] Samy mifanandrina
    [swiss] Soisa
 }
tournament-terms = -# { $format }{ $rounds ->
    [0] {""}
   *[other] , fihodinana { $rounds }
 } · { $terms }
tournament-starts = Manomboka { $moment }. Toerana { $count } amin'ny { $most } no misy olona.
tournament-waits = Manomboka amin'ny `/tournament start`. Toerana { $count } amin'ny { $most } no misy olona.
tournament-round = **Fihodinana { $round } amin'ny { $rounds }** · lalao { $going } no mbola mandeha
tournament-finished = **Tapitra** tamin'ny fihodinana { $rounds }{ $early ->
    [yes] , satria tsy afaka nifanandrina tamin'olom-baovao daholo ireo sisa.
   *[no] .
 }
tournament-cancelled = Nofoanana ny fiadiana.
tournament-entrant = - { $name }
tournament-more = -# sy { $count } hafa
tournament-bye = Tsy misy mpifanandrina i { $name }, ka mahazo isa iray.
tournament-key = -# Laharana, isa ary { $format ->
   *[round-robin] Sonneborn-Berger: ny isan'ireo resy, sy ny antsasaky ny an'ireo nisahalana
    [swiss] Buchholz: ny isan'ny mpifanandrina rehetra
 }
tournament-row = `{ $figures }` { $name }{ $withdrawn ->
    [yes] {" "}(niala)
   *[no] {""}
 }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
tournament-join = Miditra
tournament-leave = Miala
tournament-standings = Filaharana
tournament-joined = Tafiditra ao amin'ny **{ $name }** ianao{ $late ->
    [yes] , manomboka amin'ny fihodinana manaraka
   *[no] {""}
 }. Hampandrenesina ao amin'ny sampan-dresaka manokana ianao isaky ny lalao. Raha lany ny fotoanan'ny anjaranao voalohany dia resy noho ny tsy fahatongavana ianao, ary esorina raha indroa misesy izany.
tournament-joined-already = Efa ao anatin'ity fiadiana ity ianao.
tournament-closed = Tsy mandray mpilalao intsony ity fiadiana ity.
tournament-full = Feno ity fiadiana ity, fa misy mpilalao { $most }.
tournament-not-entered = Tsy misy fidirana hoesorina: tsy ao anatin'ny fiadiana io mpilalao io, na efa tapitra izy.
tournament-withdraw-ask = Hiala amin'ny **{ $name }** ve ianao? Mijanona ny vokatrao, ary mitohy ny lalao mandeha. { $can_return ->
    [yes] Afaka miditra indray ianao raha mbola misy fihodinana.
   *[no] Tsy afaka miditra indray ianao.
 }
tournament-withdrawn = Niala tamin'ny **{ $name }** ianao.
tournament-cancel-ask = Hofoanana ve ny **{ $name }**? Tsy hisy mpandresy. Mitohy ny lalao efa manana laka, ary tsy miova ny naoty.
tournament-awarded = Voatapaka ny lalao.
tournament-award-late = Efa tapitra teo io lalao io. Raha hanova ny vokany, ampiasao ny `/tournament result` miaraka amin'ny `round:{ $round }`.
tournament-award-which = Tsy manana lalao amin'ny fihodinana farany i **{ $name }**. Ho an'ny lalaony teo aloha, ampio `round:{ $round }`.
tournament-award-ask = Mbola mandeha ny lalaon'i **{ $one }** sy **{ $other }** amin'ny fihodinana { $round }. Hofaranana tanteraka izao ve? { $ruling }
tournament-game = -# 🏟 { $name }, fihodinana { $round }
tournament-summons = Ry { $name }, lalaonao koa ity, ary ianao no mandeha faharoa.
forfeit-ask = Havelanao ho an'i **{ $name }** ve ity lalaom-piadiana ity? Izy no mahazo ny isa, ary tsy miova ny naoty.
ruling = { $ruling ->
   *[win] Fandresena
    [draw] Sahala
    [loss] Faharesena
    [none] Samy tsy mahazo isa
 }
ruling-won = Ao amin'ny filaharana, i **{ $name }** no mahazo ny isa{ $forfeit ->
    [yes] {" "}satria tsy tonga ny mpifanandrina.
   *[no] .
 }
ruling-undecided = Ao amin'ny filaharana, { $drawn ->
    [yes] samy mahazo antsasak'isa.
   *[no] samy tsy mahazo isa.
 }
tournament-table-attached = Ny filaharana ho CSV.
games-attached = Ny lalao an-tsoratra.
lobby-tournament = { $link } · { $progress }
profile-podium = { $medal } { $name }
suggestion-tournament = { $number } · { $name }
no-such-tournament = Tsy fantatro eto io fiadiana io. Afaka mamorona iray amin'ny `/tournament create` ny mpikarakara.
tournament-is-over = Tapitra io fiadiana io.
tournament-not-open = Efa nanomboka na efa tapitra io fiadiana io.
tournament-too-few = Mila mpilalao roa farafahakeliny ny fiadiana. Manindry **Miditra** eo amin'ny karany izy ireo.
tournament-too-many = Manana fiadiana { $most } tsy mbola tapitra ity lohamilina ity, ary izay no fetra. Farano na foano aloha ny iray.
tournament-no-pairing = Tsy manana lalao amin'io fihodinan'io fiadiana io i **{ $name }**.
tournament-needs-threads = Manana sampan-dresaka ny lalao tsirairay amin'ny fiadiana. Forony ao amin'ny fantsona an-tsoratra na forum ananako Create Public Threads sy Send Messages in Threads izy.
tournament-bad-name = Litera 1 ka hatramin'ny { $most } ny anaran'ny fiadiana.
tournament-bad-rounds = Ho an'ny soisa ny `rounds`, 1 ka hatramin'ny { $most }. Ny samy mifanandrina dia manana izay ilaina hihaonan'ny rehetra.
tournament-bad-start = Omeo ho faharetana ny `start`, toy ny `90m`, `2h` na `3d`, na ho daty sy ora, toy ny `2027-01-15 20:00 +03:00`. UTC izany raha tsy misy elanelana.
tournament-start-out-of-range = Tsy maintsy mbola ho avy ny fanombohana, ao anatin'ny { $most } andro. UTC ny ora tsy misy elanelana.
organisers-only = Ho an'ny mpikarakara izany: ireo manana Manage Server, na ny andraikitra voafidin'ny `/admin organiser`.
organiser-act = 📋 I **{ $name }** dia { $act }
act-started = nanomboka ny **{ $name }**.
act-cancelled = nanafoana ny **{ $name }**.
act-withdrew = nanala an'i { $player } tamin'ny **{ $name }**.
act-awarded = nanapaka ny lalaon'i { $one } sy { $other } tamin'ny fihodinana { $round } amin'ny **{ $name }**. { $ruling }

## Organisers

act-barred = { $lift ->
    [yes] namela an'i { $name } hanomboka lalao eto indray.
   *[no] nandrara an'i { $name } tsy hanomboka lalao eto, na handray anjara amin'ny fiadiana.
 }
act-added-time = nanampy { $minutes } minitra ho an'i { $name } amin'ny lalao { $game }.
act-added-time-to-both = nanampy { $minutes } minitra ho an'ny roa tonta amin'ny lalao { $game }.
act-unvoided = namerina ny lalao { $game } izay nofoanana.
barred = Nandrara an'i **{ $name }** tsy hanomboka lalao amin'ity lohamilina ity ny mpikarakara.
bar-unchanged = I **{ $name }** dia { $lift ->
    [yes] tsy voarara.
   *[no] efa voarara. Manala izany ny `lift:true`.
 }
time-no-clock = Tsy misy famantaranandro ny lalao { $game }: efa tapitra izy, na ifanandrinana amin'i Razana.
time-out-of-range = Minitra 1 ka hatramin'ny { $most } no azo ampiana.
time-not-a-player = Tsy milalao amin'ny lalao { $game } i **{ $name }**.
unvoid-nothing = Tsy misy `/admin void` voarakitra ho an'ny lalao { $game }. Amin'ny fiadiana, afaka manome ny isa ny `/tournament result`.
unvoid-impossible = Tsy afaka mitohy ny lalao { $game }: anisan'ny fifaninanana izy, tsy mbola nanana takelaka, na very mpilalao.
unvoid-busy = Tsy afaka mitohy ny lalao { $game } raha mbola manana lalao hafa ao amin'ny fantsony ny iray amin'ny mpilalao.
bar-own = Mpikarakara hafa no afaka manala ny fandraràna anao.
unvoid-settled = Tsy afaka mitohy ny lalao { $game }: tapitra ny fihodinany, na efa notapahan'ny mpikarakara izy. Afaka manome ny isa ny `/tournament result`.
server-games = { $count ->
    [0] Tsy misy lalao efa natomboka azo avoaka.
   *[other] Lalao { $count } an'ity lohamilina ity, an-tsoratra.
 }
