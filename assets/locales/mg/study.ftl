# Model-translated from the English; no native speaker has checked it.

## Lessons and puzzles

wrong = ❌ { $reason }
exercise-over = Efa tapitra io lesona na ankamantatra io. Manomboha vaovao amin'ny `/learn` na `/puzzle`.
which-board = Mety amin'ny laka roa nosokafanao eto io fihetsika io. Iza amin'ireo no tianao?
played-in-game = Nalefa tao amin'ny lalaonao.
board-of = { $kind ->
   *[game] Ny lalaoko
    [lesson] Ny lesona
    [puzzle] Ny ankamantatra
    [vela] Ny lesona vela
 }
suggestion-for = { $suggestion } ({ $board })

## /learn

lesson-offer = Vao manomboka Fanorona ve ianao? Misy lesona lalaovinao mivantana, maharitra telo minitra eo ho eo. Hita ao amin'ny `/learn` koa izy.
lesson-start = Atombohy ny lesona
lesson-play = Lalao amin'i Razana, ambaratonga 1
lesson-vela = Hianatra vela
lesson-play-vela = Hilalao vela amin'i Razana
lesson-back = Hiverina
lesson-skip = Dingano
lesson-again = Andramo indray
lesson-why = Jereo ny antony
lesson-pitfall = Raha nanohy ho eo amin'ny `d3` ianao, dia nohanin'ny `d5-d4` ny vatonao farany.
lesson-punishment = Ny valiny
lesson-onward = Tohizo ny lesona
caption-well-done = Tsara be
lesson-heading = ### { $number }/{ $count } · { $stage ->
   *[step] Dingana iray
    [strong] Teboka matanjaka
    [approach] Fanatonana
    [withdrawal] Fihemorana
    [choice] Iray amin'ny roa
    [compulsory] Tsy maintsy mihinana
    [chain] Rojo
    [bans] Roa no voarara
    [stop] Fijanonana aloha
    [win] Ny fandresenao voalohany
    [riatra] Riatra
    [take] Vela: mihinana
    [give] Vela: manome
    [fight] Ny tena ady
 }
lesson-task = { $stage ->
   *[step] Anao ny vato mazava. Mifindra manaraka tsipika ho eo amin'ny teboka malalaka mifanila aminy izy. **Mifindrà ho eo amin'ny `e3`.**
    [strong] Misy teboka manana tsipika mitongilana koa. Ireo no teboka matanjaka. **Mifindrà mitongilana ho eo amin'ny `f4`.**
    [approach] Manatòna ny vaton'ny mpifanandrina ka mijanòna eo anilany indrindra mba hihinanana azy. **Andramo.**
    [withdrawal] Afaka mihinana koa ianao rehefa mihemotra mahitsy miala amin'ny vato eo anilanao. **Andramo.**
    [choice] Mety sady manatona no mihemotra ny dingana iray, ka mifidy iray ianao. **Mifindrà ho eo amin'ny `d3`, ary mihinàna betsaka araka izay azo atao.**
    [compulsory] Raha afaka mihinana ianao, dia tsy maintsy mihinana. **Andramo afindra ny `b2`, avy eo tadiavo izay azo atao.**
    [chain] Rehefa avy nihinana, dia mbola afaka mihinana indray io vato io ihany. **Mihinàna vato telo amin'ny anjara iray.**
    [bans] Vao avy nihinana tamin'ny `c3-d3` ianao. Tsy mahazo manaraka zotra iray indroa misesy ny rojo, na miverina amin'ny teboka iray. **Tadiavo ny dingana afaka manohy.**
    [stop] Azo ajanona amin'izay tianao ny rojo, ary indraindray izany no mety. **Mihinàna, fa arovy ny vatonao.**
    [win] Mandresy ianao rehefa voahinana daholo ny vaton'ny mpifanandrina. **Mandrese amin'ny anjara iray.**
    [riatra] Riatra no iantsoana ny lalao tsotra eto Madagasikara. **Reseo ity.**
    [take] Aoka hatao hoe resy ianao. Amin'ny vela dia ianao no mpihinana, amin'ny vato mazava, ary ny mpandresy no manome anao. **Mihinàna vato iray.**
    [give] Ianao indray no mpanome, amin'ny vato maizina. Tsy mihinana ianao, ary tsy maintsy mamela hohanina isaky ny dingana. **Mifindrà ho eo amin'izay ahafahan'ny vato mazava mihinana anao.**
    [fight] Vato dimy sisa no anao, ka vita ny fanomezana, ary ianao no mandeha voalohany. **Mihinàna vato efatra amin'ny rojo iray.**
 }
lesson-praise = ✅ { $stage ->
   *[step] Izany no dingana. Atao hoe paika ny dingana tsy mihinana.
    [strong] Manana zotra hatramin'ny valo ny teboka matanjaka, fa efatra ihany ny hafa.
    [approach] Voahinana ny andalana tsy tapaka manontolo, fa tsy ny vato voalohany ihany. Soratana hoe `c3-d3A` io dingana io; ny **A** dia fanatonana (*approach* amin'ny teny anglisy).
    [withdrawal] Voahinana ny andalana tao aorianao. Soratana hoe `d3-e3W` io dingana io; ny **W** dia fihemorana (*withdrawal* amin'ny teny anglisy).
    [choice] Aleo telo amin'ny fanatonana toy izay iray amin'ny fihemorana.
    [compulsory] Mihatra amin'ny roa tonta izany: afaka manery ny mpifanandrina hihinana koa ianao.
    [chain] Asehon'ny laharana hoe dingana iza no nihinana ny vato tsirairay.
    [bans] Mitovy zotra amin'ny teo raha miankavanana, ary miverina amin'ny `c3` raha miankavia.
    [stop] Raha nihinana indray mandeha fanampiny ianao, dia ho resy.
    [win] Hainao ny fitsipika rehetra. Mora anombohana ny ambaratonga voalohan'i Razana.
    [riatra] Tsy mahazo manao riatra indray izay resy raha tsy mandresy vela aloha.
    [take] Ny vato akaiky indrindra ihany no lasa, ary tsy misy rojo. In-17 no anaovan'ny mpihinana izany.
    [give] Mifidy izay omeny ny mpanome mahay, mba hitazonany vato dimy tsara toerana sy hanakorontanany ny an'ny mpihinana.
    [fight] Miverina ho an'ny roa tonta ny fitsipika mahazatra. Raha mandresy ny mpihinana dia afaka ny vela, ary riatra no manaraka. Raha tsy izany dia vela indray. Lalaovy amin'ny `vela:true` ao amin'ny `/challenge` na `/play`.
 }
lesson-correction = { $stage ->
   *[step] Azo atao io dingana io, fa ny teboka eo ankavananao no `e3`.
    [strong] Azo atao io dingana io, fa eo ambony ankavanana ny `f4`.
    [approach] Manatòna ireo vato roa matroka.
    [withdrawal] Mihemora miala amin'ireo vato roa matroka.
    [choice] Ny vato tokana ao aorianao ihany no hanin'ny fihemorana. Ny fanatonana mihinana ny telo eo aloha.
    [compulsory] Ny vato eo amin'ny `g3` ihany no afaka mihinana.
    [chain] Nijanona aloha loatra ianao. Tohizo mandra-pihinanao vato telo.
    [bans] Mahazo mijanona eo ianao, fa misy dingana iray mbola afaka manohy. Jereo ny ambany.
    [stop] Eo amin'ny `d3`, voahinan'ny `d5-d4` ny vatonao farany. Ajanony ny rojo aorian'ny fihinanana voalohany.
    [win] Mbola misy vato tavela. Atombohy amin'ny dingana mitongilana, dia tohizo.
    [riatra] Manatòna ireo vato maizina roa.
    [take] Manatòna ireo vato maizina telo.
    [give] Mifindrà ho amin'ny tsipika iray amin'ny vato mazava, teboka roa miala aminy.
    [fight] Atombohy amin'ny vato eo amin'ny `c3`, ary tohizo ny fihinanana.
 }

## /puzzle

puzzle-heading = ### { $daily ->
    [yes] Ankamantatra anio
   *[no] Ankamantatra
 } · laharana { $number } · naoty { $rating }
puzzle-task = { $colour } ianao. { $goal ->
   *[win] **Tadiavo ilay anjara mampandresy**, ary tohizo mandra-pisehon'ny tombony.
    [hold] **Tadiavo ilay anjara tokana mamonjy ny lalao.**
 }
puzzle-answered = ✔ Marina ny `{ $turn }`. Mamaly `{ $reply }` i Razana{ $count ->
    [0] .
   *[other] , ka mihinana { $count }.
 } **Tadiavo ny anjara manaraka.**
puzzle-idea = 💡 { $idea ->
    [bait] Tsy maintsy mihinana. Inona no azonao ampihinanina an'i Razana?
    [sacrifice] Tsy maintsy mihinana. Inona no azonao ampihinanina an'i Razana?
    [double-threat] Afaka mandrahona fihinanana roa indray miaraka ny dingana iray.
    [blockade] Aza mandrahona, fa aza amelana dingana azo antoka i Razana.
    [quiet-trap] Aza mbola mihinana. Manomana fihinanana tsy azo ialana.
    [long-chain] Misy vato afaka mihinana inefatra na mihoatra.
    [stop-early] Mihinàna, fa ajanony alohan'ny fiafarany ny rojo.
    [won-ending] Azonao hanina ao anatin'ny anjara telo ny vato rehetra.
    [smaller-capture] Tsy ny fihinanana betsaka indrindra no tsara indrindra.
    [patience] Mbola tsy eo ny fihinanana. Manatòna.
   *[capture] Mihinàna izao, ary tandremo ny toerana iafaran'ny vatonao.
 }
puzzle-show-stone = Asehoy ny vato (isaina ho diso)
puzzle-reveal = Asehoy ny valiny
puzzle-go-on = Saika nety: marina ny fanombohana, fa mbola tokony hitohy ny rojo. Andramo indray.
puzzle-not-it = ❌ Tsy mety ny `{ $turn }`. Mamaly `{ $reply }` i Razana, ka { $worse ->
    [yes] ratsy kokoa ny toeranao.
   *[no] lasa ny vintanao.
 }
puzzle-right-start = ❌ Saika nety: marina ny dingana voalohan'ny `{ $turn }`, fa diso lalana avy eo.
puzzle-still-better = ❌ Saika nety: mametraka anao ho ambony ny `{ $turn }`, fa misy anjara mahomby kokoa.
puzzle-wins-too = Saika nety, ary tsy misy very aminao: tokony hampandresy koa ny `{ $turn }`, fa misy anjara mahazo betsaka kokoa na haingana kokoa.
puzzle-closed = { $solved ->
    [yes] ✅ Voavaha:
   *[no] Ny valiny dia
 } `{ $turn }`. { $theme ->
    [bait] **Jono:** mamela fihinanana tsy maintsy raisina izy, ary mahazo betsaka kokoa avy eo.
    [double-threat] **Rahona roa:** fihinanana roa no mananontanona, ary tsy misy valiny misakana azy roa.
    [blockade] **Fahirano:** tsy mandrahona izy, fa mahavery vato ny dingana rehetra sisa ho an'ny mpifanandrina.
    [quiet-trap] **Fandrika mangina:** tsy mihinana ary tsy manolotra izy, nefa manapaka ny lalao.
    [long-chain] **Rojo lava:** vato iray no mihinana imbetsaka.
    [stop-early] **Mijanona aloha:** mbola afaka mitohy ny rojo, fa mahery kokoa ny mijanona.
    [won-ending] **Fiafarana azo:** tsy afa-mandositra ny vato farany.
    [sacrifice] Manolotra vato iray izy, ary tsy maintsy mihinana izany ny mpifanandrina aminao.
    [smaller-capture] Nisy fihinanana betsaka kokoa, saingy miafara amin'ny toerana tsy mety.
   *[biggest-capture] Ny rojo manontolo, amin'ny lalana marina.
 }
puzzle-rating = Ny naotinao amin'ny ankamantatra: **{ $rating }**
puzzle-streak = 🔥 Andro misesy: **{ $days }**
puzzle-next = Ankamantatra hafa

## /hint

hint-rated = Tsy misy toro-lalana amin'ny lalao misy naoty, na amin'ny fiadiana.
hint-for-which = Laka roa no misokatra aminao eto. Ho an'ny iza ny toro-lalana?
hint-ask = Haka toro-lalana ve ianao? Tsy hisaina ho fandresena ny ambaratonga { $level } intsony ity lalao ity.
hint-stale = Efa nandroso ny lalao. Mangataha indray amin'ny `/hint`.
hint-stone = 💡 Jereo ny vatonao eo amin'ny `{ $stone }`.
hint-more = Asehoy ny anjara
hint-turn = 💡 Alefaso ny `{ $turn }`{ $stops ->
    [yes] , dia mijanòna eo.
   *[no] .
 }
hint-undo = ↩ { $steps ->
    [1] Foano ity dingana ity
   *[other] Foano ireto dingana { $steps } ireto
 }: tsy misy tohiny tsara toy izany manomboka eto.
hint-show = Asehoy ny antony
hint-line = -# Tohiny tsara indrindra: { $turns }
hint-finishes = { $turns ->
    [1] Mamarana ny lalao izy.
   *[other] Na dia amin'ny fiarovana tsara indrindra aza, anao ny lalao afaka anjara { $turns }.
 }
hint-safe = Miaro ny vato rehetra izy: tsy misy lany amin'ny tohiny tsara indrindra.
hint-gains = Mahazo tombony vato { $net } izy: rehefa tapitra ny fifanakalozana, nihinana { $won } ary very { $lost } ianao.
hint-trades = Mitondra fifanakalozana mitovy izy: rehefa tapitra izany, samy nihinana { $each } ny roa tonta.
hint-costs = Mametra ny fatiantokao ho vato { $net } izy: rehefa tapitra ny fifanakalozana, nihinana { $won } ary very { $lost } ianao.
hint-others-worse = Ratsy kokoa vato { $count } ny anjara manaraka azy.
hint-others-lose = Mampandresy ny mpifanandrina ny anjara manaraka azy.
hint-lost = Resy ianao raha milalao tsara indrindra ny mpifanandrina, saingy mbola tsy maintsy hitany izany.
hint-for-position = Tsy asehon'ny isa ny antony maha-tsara indrindra azy: ny toeran'ny vato no itsaran'i Razana.
hint-forced = Io ihany no anjara azonao atao.
hint-wins = Mampandresy izy, na inona na inona valiny.
hint-only-win = Io ihany no anjara mitazona anao hitarika mazava.
hint-only-draw = Io ihany no anjara mitazona ny sahala.
hint-chances = Raha jerena lavitra kokoa, { $best }% ny vintanao amin'ity, ary { $other }% amin'ilay manaraka azy.
hint-resists = Ratsy kokoa ny toeranao, ary io no mahatohitra indrindra.
caption-hint = Toro-lalana

## /review

review = Famakafakana
review-progress = Mamakafaka ny lalao i Razana… { $percent }%
review-live = Mbola mandeha io lalao io. Rehefa tapitra izy vao azo fakafakaina.
review-live-position = Handalo amin'ny toeran'ny lalao misy naoty na lalaom-piadiana mbola mandeha io famakafakana io. Mangataha indray rehefa mandroso izany.
review-nothing = Tsy misy lalao vita misy anjara azo fakafakaina.
review-gone = Tsy voatahiry intsony io famakafakana io. Manaova vaovao amin'ny `/review`.
review-heading = ### Famakafakana: { $light } sy { $dark }
review-opening = Fanombohana: **{ $name }** (`{ $turn }`)
review-accuracy = { $name }: fahamarinana **{ $accuracy }%** · hadisoana lehibe { $blunders }, hadisoana { $mistakes }, hadisoana kely { $inaccuracies }
review-no-accuracy = { $name }: tsy misy anjara hotsaraina.
review-point = **({ $number })** Fihetsika { $move_number }, { $name }: { $slip ->
    [blunder] hadisoana lehibe
    [mistake] hadisoana
   *[inaccuracy] hadisoana kely
 } ny `{ $turn }` ({ $cost }). Tsara kokoa: `{ $better }`.
review-punishment = -# Ny valiny dia `{ $reply }`. { $balance }
review-better = -# Amin'ny anjara tsara kokoa: { $balance }{ $shows ->
    [yes] {""}
   *[no] {" "}Tsy asehon'ny isa ny fahasamihafana: ny toeran'ny vato no itsaran'i Razana.
 }
review-line = { $better ->
    [yes] Ny anjara tsara kokoa
   *[no] Ilay natao
 }
review-cost = { $before }% → { $after }%
review-cost-proved = voaporofo: lasa { $after } ny { $before }
exact-result = { $result ->
    [win] fandresena
   *[draw] sahala
    [loss] faharesena
 }
review-flawless = Samy tsy nanao hadisoana mavesatra ny roa tonta.
review-tables = Amin'ny fihetsika { $number }, porofoin'ny tabilaon'ny fiafaran-dalao fa { $result } no ho an'i { $name }.
review-graph = Herijika handresen'ny { $colour }
alt-review-graph = Kisarin'ny herijika handresen'ny { $colour }, miafara amin'ny { $last }%.
review-show = Asehoy ({ $number })
review-compare = { $better ->
    [yes] Asehoy ny anjara tsara kokoa
   *[no] Asehoy ny anjara natao
 }
review-retry = Andramo indray
review-replay = Jereo indray ny lalao
review-record = An-tsoratra
review-analyse = Laka fandinihana
retry-played = Eto i { $name } no nanao `{ $turn }` ({ $cost }).
retry-aim = 🎯 Mitadiava anjara { $aim ->
    [win] mampandresy na inona na inona valiny.
    [gain] mahazo tombony vato { $count }, ka { $chances }% ny vintana.
    [hold] tsy mampisy fatiantoka, ka { $chances }% ny vintana.
    [limit] mametra ny fatiantoka ho { $count }, ka { $chances }% ny vintana.
   *[chances] mitazona ny vintanao ho { $chances }%.
 }
share = Zarao
being-posted = Eny an-dalana ho any amin'ny fantsona izy.
shared-by = -# Nozarain'i { $name }
played-elsewhere = Tany an-kafa no nilalaovana io lalao io, ka tsy asehoko ny rehetra eto. Andramo any amin'ny nilalaovana azy, na amin'ny hafatra manokana amiko.
caption-move = Fihetsika { $number }
replay-attached = { $light } sy { $dark }, isaky ny dingana.
