# Model-translated from the English; no native speaker has checked it.

## Words

razana = Razana
former-player = Mpilalao taloha
colour = { $colour ->
   *[ivory] Fotsy
    [amber] Mavo
    [rose] Mavokely
    [jade] Maitso
    [ruby] Mena
    [violet] Volomparasy
    [cobalt] Manga
    [onyx] Mainty
 }
rule-set = { $rules ->
   *[standard] Mahazatra
    [bead] Bead (tsy voatery hihinana)
    [dimy] Dimy (5 × 5)
    [vela] Vela (manome vato ny maizina)
 }
level = { $level } · { $level ->
    [1] Tanalahy
    [2] Trandraka
    [3] Gidro
    [4] Omby
    [5] Fosa
   *[6] Razana
 }
heading = ### { $title }
confirm = Hamafiso
previous = Teo aloha
next = Manaraka
small = -# { $text }
verbatim = { $text }
menu-prompt = Mifidiana…
one-moment = Andraso kely…
not-delivered = Tsy noraisin’i Discord ny hafatro teo. Tsy misy very, ary asehon’ny `/board` ny toetry ny lalaonao.
apology = Nisy olana teto amiko. Andramo indray azafady; asehon'ny `/board` izay misy ny lalaonao.
too-fast = Haingana loatra ny fangatahanao. Andraso iray minitra azafady.
too-many-games = Manana lalao { $most } mbola mandeha i **{ $name }**, ary izay no fetra. Tsy maintsy mifarana aloha ny iray.
too-many-challenges = Manana fihantsiana { $most } misokatra ianao, ary izay no fetra. Esory ny iray, na avelao ho lany daty.
one-at-a-time = Mbola manao ny fangatahanao teo i Razana. Mangataha indray rehefa vita izany.
razana-busy = Be loatra ny fangatahana amin'i Razana izao. Andramo indray afaka iray minitra azafady.
job-interrupted = Naverina nalefa aho talohan'ny nahavitako izany. Mangataha indray azafady.
unknown-input = Tsy fantatro io baiko na bokotra io. Andramo ny `/help`.

## Challenges

pace = { $pace ->
    [t2m] 2 minitra
    [t10m] 10 minitra
    [t1h] 1 ora
    [t8h] 8 ora
   *[t1d] 1 andro
    [t3d] 3 andro
 } isaky ny anjara
pace-bank = { $minutes }+{ $seconds }: { $minutes } minitra avy, ampiana { $seconds } segondra isaky ny anjara
terms = { $rules } · { $rated ->
    [yes] misy naoty
   *[no] tsy misy naoty
 } · { $pace }
challenge-terms = -# { $terms } · tapitra { $expiry }
challenge-named = Ry { $opponent }, { $rematch ->
    [yes] mitady valin-dalao
   *[no] mihantsy anao hilalao Fanorona
 } i **{ $challenger }**!
challenge-open = Mitady olona hiaraka hilalao Fanorona i **{ $challenger }**. Afaka manaiky na iza na iza.
challenge-colour = -# { $colour } no an'i { $challenger }. Ny loko mazava kokoa no manomboka.
challenge-position = -# Manomboka amin'ity toerana ity ny lalao. { $colour } no an'i { $challenger }.
accept = Ekena
decline = Lavina
accept-as = Ekena amin'ny loko { $colour }
accept-as-prompt = Na ekeo amin'ny loko tianao…
challenge-bot = Tsy milalao Fanorona ny bot hafa. Andramo ny `/play` hilalaovana amin'i Razana.
challenge-alone = Tsy misy olon-kafa azo ihantsiana eto. Andramo ny `/play` hilalaovana amin'i Razana.
challenge-unwelcome = Nisafidy ny tsy handray fihantsiana i **{ $name }**.
cannot-be-rated = Ny lalao amin'ny laka feno, ao amin'ny lohamilina nampiditra ahy, ihany no azo asiana naoty.
vela-not-rated = Tsy asiana naoty mihitsy ny vela.
rematch = Valin-dalao
next-level = Ambaratonga { $level }
rematch-waiting = Efa nangataka ianao. I **{ $name }** sisa no andrasana.
rematch-nobody = Tsy voarakitra intsony ny mpifanandrina aminao.
challenge-self = Tsy afaka mihantsy ny tenanao ianao. Andramo ny `/play` hilalaovana amin'i Razana.
challenge-own = Anao io fihantsiana io. Tsindrio ny Lavina raha hanaisotra azy.
challenge-for-other = Ho an'i **{ $name }** io fihantsiana io. Manaova ny anao amin'ny `/challenge`.
challenge-ignore = Misokatra ho an'ny rehetra io fihantsiana io, ka tsy mila lavina.
challenge-closed = Tsy misokatra intsony io fihantsiana io. Manaova vaovao amin'ny `/challenge`.
challenge-withdrawn = -# Nanaisotra ny fihantsiany i { $challenger }.
challenge-declined = -# Nolavin'i { $opponent } ny fihantsian'i { $challenger }.
challenge-expired = -# Lany daty ny fihantsian'i { $challenger }.
challenge-over = -# Tsy misokatra intsony ity fihantsiana ity.
already-playing = Efa manana lalao ato amin'ity fantsona ity ianao. Jereo amin'ny `/board`, farano amin'ny `/resign`, na milalaova amin'ny fantsona na sampan-dresaka hafa.
opponent-busy = Mbola manana lalao hafa ato amin'ity fantsona ity i **{ $name }**.

## The board

heading-game = { $light } sy { $dark } · { $game }
seat = **{ $name }** ({ $colour })
seat-razana = **Razana** ({ $colour }, ambaratonga { $level })
turn-line = -# { $number }. { $name }: `{ $turn }`{ $count ->
    [0] {""}
   *[other] {" "}nihinana { $count }
 }
deadline = -# Tapitra { $deadline } ny fotoana.
deadline-banks = Tapitra { $deadline } ny fotoana. ⏱ { $light } · { $dark }
bank = { $name } **{ $time }**
reminder = ⏰ Ry { $name }, anjaranao izao amin'ny lalao { $game }. Tapitra { $deadline } ny fotoana.
to-move = Anjaran'i { $name } ({ $colour }). { $prompt }
razana-thinking = Mieritreritra i Razana…
razana-plays = Manao `{ $turn }` i Razana…
quiet-turns = -# Anjara { $count } tsy nisy fihinanana; sahala ny lalao rehefa feno { $limit }.
prompt-step = { $must ->
    [yes] Tsy maintsy mihinana ianao: mifidiana dingana.
   *[no] Mifidiana dingana.
 }
prompt-stone = { $must ->
    [yes] Tsy maintsy mihinana ianao: mifidiana vato voafaritra.
   *[no] Mifidiana vato voafaritra.
 }
prompt-take = Mihinàna vato iray.
prompt-give = Mamindrà vato ka mamelà hohanina.
prompt-landing = Mifidiana teboka maitso ho an'ny `{ $stone }`.
prompt-chain = Nihinana { $count } ny `{ $turn }`. Mihinàna indray, na ajanony ny rojo.
prompt-choice = Afaka mihinana amin'ny fomba roa ny `{ $from }-{ $to }`. Ny fanatonana (A) mihinana ny `{ $approach }`; ny fihemorana (W) mihinana ny `{ $withdrawal }`.
key-buttons = -# Milaza ny vato, ny zotrany ary ny isan'ny haniny ny bokotra. Tsindrio ny anaran'ny vato hahitana hoe iza.
key-both-ways = -# Afaka mihinana amin'ny fomba roa ny `×?`, ka hifidy ianao avy eo.
button-capture = { $capture ->
   *[approach] Fanatonana
    [withdrawal] Fihemorana
 }: mihinana { $count }
capture = { $capture ->
   *[approach] Fanatonana
    [withdrawal] Fihemorana
 }
button-stop = Ajanony ny rojo
button-undo-step = Avereno ny dingana
button-cancel = Foano
button-menu = Safidy
menu-heading = Lalao { $game }
menu-item = { $item ->
   *[hint] Toro-lalana
    [undo] Avereno
    [draw] Manolotra sahala
    [resign] Milavo lefona
 }
button-other-side = Jereo avy any ampita
seen-from = Ny laka jerena avy amin'ny ilan'ny { $colour }.
button-refresh = Havaozy
menu-outdated = Niova ny lalao hatramin'ny nanokafanao ity safidy ity, ka tsy nisy natao. Mifidiana indray.
view-refresh = -# Tsindrio ny Havaozy raha hijery ny fihetsika manaraka.
button-recap = Izay nitranga
recap-film = Ahetsiho
recap-steps = Tsikelikely
suggestion = { $turn } · { $count ->
    [0] tsy mihinana
   *[other] mihinana { $count }
 }
suggestion-game = { $number } · { $light } sy { $dark } · { $state }
suggestion-live = mbola mandeha

## The picture

caption-to-move = Anjaran'ny { $colour }
caption-step = { $colour }: dingana { $number } amin'ny { $count }
caption-won = Mandresy ny { $colour }
caption-undecided = { $counts ->
    [no] Tsy misy vokatra
   *[yes] Sahala
 }
alt-stones = { $colour }: { $count ->
    [0] tsy misy
   *[other] { $points }
 }.
alt-turn = Anjara farany: { $turn }{ $count ->
    [0] {""}
   *[other] , nihinana ny { $points }
 }.
alt-threat = Hihinana ny { $points } ny { $step }.
alt-caption = { $caption }.
text-board-legend = -# `{ $light_mark }` { $light } { $light_count } · `{ $dark_mark }` { $dark } { $dark_count } · `*` azo aleha · `x` voahinana · `#` efa nolalovana{ $has_threats ->
    [yes] {" "}· `A`, `W` ho voahinana amin'ny fanatonana, fihemorana
   *[no] {""}
 }
no-attach-permission = -# Omeo alalana Attach Files aho eto mba hahitanao ny sary sy ny rakitra.

## Draws and takebacks

offer-draw = Ry { $to }, manolotra sahala i **{ $by }**.
offer-takeback = Ry { $to }, mangataka hamerina ny anjarany farany i **{ $by }**{ $with_reply ->
    [yes] , miaraka amin'ny valinao.
   *[no] .
 }
offer-agree = { $kind ->
   *[draw] Ekena ny sahala
    [takeback] Ekena ny famerenana
    [resignation] Ekena ny filavoany lefona
 }
offer-decline = { $kind ->
   *[draw] Lavina ny sahala
    [takeback] Lavina ny famerenana
 }
offer-declined = -# { $kind ->
   *[draw] Nolavina ny sahala.
    [takeback] Nolavina ny famerenana.
 }
offer-withdrawn = -# { $kind ->
   *[draw] Nesorina ny tolotra sahala.
    [takeback] Nesorina ny fangatahana famerenana.
 }
offer-already-made = { $kind ->
   *[draw] Efa nangataka ianao. Afaka manolotra sahala indray ianao rehefa nandeha ny mpifanandrina aminao.
    [takeback] Efa nangataka ianao. Afaka mangataka famerenana indray ianao aorian'ny anjara manaraka.
 }
offer-too-often = { $kind ->
   *[draw] Efa indroa ianao no nanolotra sahala nefa tsy nahazo, ka ny mpifanandrina aminao indray no afaka manolotra.
    [takeback] Efa indroa ianao no nangataka famerenana nefa tsy nahazo, ka tsy afaka mangataka intsony amin'ity lalao ity.
 }
offer-answer-first = Nangataka famerenana ny mpifanandrina aminao. Valio aloha izany, eo ambanin'ny laka.
draw-overtaken = Nisy anjara nandeha teo anelanelany, ka tsy manan-kery intsony ny tolotrao. Afaka manolotra indray ianao amin'ny `/draw`.
undo-ask = Haverina ve ny anjaranao farany? Tsy hisaina ho fandresena ny ambaratonga { $level } intsony ity lalao ity.
undo-done = Naverina ny anjaranao.
undo-stale = Efa nanohy nilalao ianao, ka tsy nisy naverina. Mangataha indray amin'ny `/undo`.
offer-closed = Tsy manan-kery intsony io fangatahana io.
offer-own = Ny mpifanandrina aminao no afaka manaiky izany.
draw-too-early = Tsy maintsy samy efa nandeha ny mpilalao roa vao afaka sahala. Raha hiala tsy misy vokatra, ampiasao ny `/resign`.
undo-nothing = Tsy manana anjara azo averina ianao.
razana-agrees = Manaiky ny sahala i Razana.
razana-plays-on = Aleon'i Razana manohy ny lalao.
offer-resignation = Tsy mahita lalana intsony i Razana, ka manolotra ny hilavo lefona. Ekeo, na tohizo ny lalao.
razana-says = *“{ $words }”*
razana-greeting = { $level ->
    [1] Izaho no tanalahy. Miadana ny diako, ary matetika diso fijery aho.
    [2] Izaho no trandraka. Sarahako izay rehetra eo anoloan'ny oroko.
    [3] Izaho no gidro. Tiako ny mitsambikina lavitra, nefa tsy jereko foana izay hipetrahako.
    [4] Izaho no omby. Mandeha tsy maika aho, ary sarotra atosika.
    [5] Izaho no fosa. Avelao hania ny vato iray, dia ho hitako.
   *[6] Izaho no razana. Efa imbetsaka aho no nahita ity lalao ity.
 }
razana-beaten = { $level ->
    [1] Samy tany an-kafa ny masoko roa. Mahay ianao!
    [2] Nanaikitra aho, kanjo fandrika. Mahita lavitra noho izaho ianao.
    [3] Nihoatra ny tsambikiko! Niandry ahy teo ianao.
    [4] Voahetsikao ihany aho. Mila hery izany.
    [5] Voahaza ny mpihaza. Ny razana sisa no miandry anao.
   *[6] Tsy manana hampianarina anao intsony aho. Andeha ampianaro ny hafa.
 }
razana-held = { $level ->
    [1] Moramora, dia tafahaona amin'ny sampana iray isika.
    [2] Nihorongorona aho, ary toy izany koa ianao.
    [3] Mety hifanenjika manodidina ity hazo ity mandritra ny andro isika.
    [4] Omby roa mifampitoto. Samy tsy mihemotra.
    [5] Tsy namela na inona na inona ho azoko ianao.
   *[6] Sahala no iafaran'ny lalao lavorary. Mireharehà amin'izany.
 }
razana-victorious = { $level ->
    [1] Hay! Nandresy ve aho? Alohan'ny dingana tsirairay, jereo izay mety hohaniko.
    [2] Izay navelanao niparitaka ihany no nohaniko. Ahenao izany amin'ny manaraka.
    [3] Lalao tsara! Apetraho amin'izay tsy hahafahako mitsambikimbikina ny vatonao.
    [4] Nandeha fotsiny aho. Andramo terena hihinana izay tsy tiako aho.
    [5] Nisy vato nania. Hasehon'ny famakafakana hoe iza.
   *[6] Tsy mahamenatra izany. Jereo indray ny lalao, dia miverena.
 }

## Results

result-won = 🏆 Mandresy i **{ $winner }**: { $ending ->
   *[no-stones] lany vato i { $loser }.
    [blocked] tsy afa-mihetsika i { $loser }.
    [resignation] nilavo lefona i { $loser }.
    [timeout] lany fotoana i { $loser }.
 }
vela-giving = Vela: i **{ $giver }** no manome, ary mbola manome **{ $left }**. Amin'ny fandeha faha-{ $number } no manomboka ny tena ady.
vela-fight = ⚔️ **Manomboka ny tena ady** amin'ny fandeha faha-{ $number }. Vato { $kept } sisa no an'i { $giver }, ary samy mihinana andalana sy manao rojo ny roa tonta izao.
result-nothing-to-give = 🏆 Mandresy i **{ $winner }**: tsy manana dingana mamela hohanina i { $loser }.
result-undecided = { $ending ->
   *[repetition] 🤝 Sahala i { $light } sy { $dark }: niseho intelo ny fipetraky ny vato mitovy.
    [no-captures] 🤝 Sahala i { $light } sy { $dark }: anjara 100 no lasa tsy nisy fihinanana.
    [agreement] 🤝 Nifanaiky ho sahala i { $light } sy { $dark }.
    [abandoned] Tsy vita ny lalaon'i { $light } sy { $dark }, ka nakatona.
    [void] Nofoanana ny lalaon'i { $light } sy { $dark }, ka tsy isaina.
 }
rating-change = -# { $name }: { $before } → **{ $after }** ({ $gain })
rating-repeat = -# Kely kokoa ny lanjany: isaky ny lalao misy naoty nifanaovanareo roa tao anatin'ny 24 ora farany dia zaraina roa ny fiovan'ny naoty.
rating-cap = -# Isa { $most } raha be indrindra isaky ny vanim-potoana no azon'ny mpifanandrina iray anovana naoty, ary efa tratra io fetra io.
rating-cap-ahead = -# Isa { $most } raha be indrindra isaky ny vanim-potoana no azon'ny mpifanandrina iray anovana naoty, ka { $gain } no azon'i { $name } raha mandresy.
resign-ask = { $counts ->
   *[yes] Hilavo lefona amin'i **{ $name }** ve ianao? Isaina ho faharesena izany.
    [no] Hiala amin'ny lalaonao amin'i **{ $name }** ve ianao? Mbola tsy samy nandeha ianareo, ka tsy isaina izany.
 }
resign-ask-again = Mbola tsy nisy natao. Izao no toetry ny lalao ankehitriny:
resign-done = Niala tamin'ny lalao ianao.

## Refusals

no-game = Tsy manana lalao ato amin'ity fantsona ity ianao. Manomboha iray amin'ny `/play` na `/challenge`.
no-such-game = Tsy voarakitra eto io lalao io.
no-such-player = Tsy voarakitra eto io mpilalao io.
only-your-own = Manokana ny lalao ivelan'ny lohamilina, ka ny lalaonao sy ny mombamomba anao ihany no asehoko anao.
player-has-no-game = Tsy manana lalao ato amin'ity fantsona ity i **{ $name }**.
which-game = Misy lalao maromaro ato amin'ity fantsona ity. Manondroa mpilalao: `/board player`.
not-your-game = Lalaon'olon-kafa io. Atombohy ny anao amin'ny `/play` na `/challenge`.
not-your-turn = Tsy anjaranao izao fa anjaran'i **{ $name }**.
game-is-over = Efa tapitra io lalao io.
stale-button = Lany andro io bokotra io, ka tsy nisy niova. Ampiasao ny laka farany, na asehoy amin'ny `/board`.
refuse-example = Tsy nisy vato nafindra. Dingana azo atao, ohatra, ny `{ $step }`.
refuse-too-long = Lava loatra io fihetsika io; litera { $most } no fetra.
refuse-not-a-move = Tsy fihetsika io. Soraty ny teboka misy ny vato, avy eo ny teboka halehany.
refuse-no-point = Tsy misy teboka `{ $point }` amin'ity laka ity.
refuse-no-stone = Tsy misy vato eo amin'ny `{ $point }`.
refuse-not-yours = Tsy anao ny vato eo amin'ny `{ $point }`.
refuse-blocked = Tsy misy teboka malalaka eo akaikin'ny vato eo amin'ny `{ $point }`.
refuse-other-stone = Ny vato eo amin'ny `{ $point }` ihany no afaka manohy ity rojo ity.
refuse-not-neighbours = Tsy mifanila ny `{ $from }` sy ny `{ $to }`. Teboka iray isaky ny dingana no ifindran'ny vato.
refuse-no-line = Tsy misy tsipika mampitohy ny `{ $from }` sy ny `{ $to }`. Ny teboka matanjaka ihany no lalovan'ny tsipika mitongilana.
refuse-occupied = Efa misy vato ny `{ $point }`. Amin'ny teboka malalaka ihany no mifindra ny vato.
refuse-visited = Efa nandalo teo amin'ny `{ $point }` ny vato tamin'ity anjara ity, ka tsy mahazo miverina eo.
refuse-same-direction = Tsy mahazo manaraka zotra iray indroa misesy ny rojo.
refuse-same-capture = Amin'ny fitsipika Bead, mifandimby ny fanatonana sy ny fihemorana ao anaty rojo.
refuse-must-capture = Tsy maintsy mihinana, ary afaka mihinana amin'ny `{ $points }` ianao.
refuse-chain-must-capture = Tsy maintsy mihinana ny dingana rehetra ao anaty rojo. Raha hamarana ny anjaranao, soraty hoe `stop`.
refuse-no-such-capture = { $capture ->
   *[approach] Tsy mihinana amin'ny fanatonana io dingana io{ $other ->
        [yes] , fa mihinana amin'ny fihemorana.
       *[no] .
     }
    [withdrawal] Tsy mihinana amin'ny fihemorana io dingana io{ $other ->
        [yes] , fa mihinana amin'ny fanatonana.
       *[no] .
     }
 }
refuse-choose = Afaka mihinana amin'ny fomba roa ny `{ $from }-{ $to }`. Ampio `A` raha fanatonana, na `W` raha fihemorana.
refuse-after-paika = Anjara iray manontolo ny dingana tsy mihinana, ka tsy azo arahina dingana hafa.
refuse-first-turn = Amin'ny fitsipika Bead, dingana tokana ny anjara voalohan'ny mpilalao tsirairay.
refuse-taker-chains = Raha mbola mihoatra ny dimy ny vaton'ny mpanome, dingana tokana ny anjaran'ny mpihinana.
refuse-giver-takes = Tsy mihinana ny mpanome raha mbola mihoatra ny dimy ny vatony. Esory ny `A` na `W`.
refuse-nothing-given = Tsy mamela vato hohanin'ny mpihinana io dingana io.
refuse-no-chain = Tsy eo am-panaovana rojo ianao.

## The terminal

terminal-player = Mpilalao { $number }
terminal-help = Manorata fihetsika toy ny e2-e3, na ny laharan'ny safidy. Azo atao koa: stop, { $in_game ->
    [yes] hint, undo, draw, board, resign, review,
   *[no] learn, puzzle, analyse,
 } rules, quit.
terminal-no-choice = Tsy misy safidy manana io laharana io.
terminal-record = Firaketana

## Queued replies

reply-menu = Manomana valiny
reply-heading = ### Valiny voaomana · { $game }
reply-play-condition = Lalaovy aloha ny anjara ampoizinao amin'i **{ $name }**. Ianao ihany no mahita ity laka ity.
reply-play-reply = Raha milalao `{ $turn }` i **{ $name }**, inona no valinao?
reply-line = ✅ Raha milalao `{ $condition }` i { $name }, dia mamaly `{ $reply }` avy hatrany ianao.
reply-terms = -# Tsy hitan'i { $name } ity. Tsy misy lalaovina ho anao aorian'ny anjara hafa na famerenana, na raha mbola misy tolotra sahala hovalianao.
reply-none = Tsy misy valiny voaomana.
reply-add = Manampy valiny
reply-remove = { $count ->
    [1] Esory
   *[other] Esory daholo
 }
reply-start-again = Atombohy indray
caption-reply = Ny valinao
reply-was-queued = -# Efa nomanin'i { $name } io valiny io.
reply-not-slow = Amin'ny lalao samy olona, adiny iray na mihoatra isaky ny anjara, ihany no azo anomanana valiny.
reply-own-turn = Anjaranao izao, ka tsy misy valiny voaomana. Milalaova eo amin'ny laka, na amin'ny `/move`.
reply-no-condition = Omeo koa ny anjaran'ny mpifanandrina, ao amin'ny `if`.
reply-refused = Tsy nisy voaomana. Ao amin'ny `{ $option }`: { $reason }
reply-game-ends = Hamarana ny lalao io anjara io, ka tsy misy valiny. Misafidiana hafa.
reply-too-many = Efa nanomana valiny { $most } ianao, ary izay no fetra. Mitanisa sy afaka manala azy ny `/reply`.
reply-outdated = Lany andro io bokotra io, ka tsy nanao na inona na inona. Asehon'ny `/reply` izay voaomana izao.
