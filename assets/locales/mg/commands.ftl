# Model-translated from the English; no native speaker has checked it.

## Descriptions of commands and options, at most 100 characters each

command-challenge = Mihantsia namana, na iza na iza, hilalao Fanorona
command-play = Milalaova amin'i Razana, ilay AI
command-move = Manaova dingana iray na rojo iray manontolo, ohatra e2-e3
command-reply = Amin'ny lalao miadana, omano ny valinao amin'ny anjara ampoizinao
command-board = Asehoy indray ny lakan'ny lalao mandeha
command-resign = Milavoa lefona amin'ny lalaonao ato amin'ity fantsona ity
command-lobby = Mitady lalao: fihantsiana misokatra, lalao mandeha, ary izay anjaranao
command-tournament = Mikarakara fiadiana, na mijery ny toerana misy azy
command-tournament-create = Mametraka karatra hisoratana anarana amin'ny fiadiana vaovao
command-tournament-start = Manomboka fiadiana izao
command-tournament-standings = Mijery ny filaharana amin'ny fiadiana
command-tournament-withdraw = Miala amin'ny fiadiana na, raha mpikarakara, manala mpilalao
command-tournament-result = Manome na manitsy ny vokatry ny lalaon'ny mpilalao
command-tournament-cancel = Mamarana fiadiana tsy misy vokany
command-tournament-export = Maka ny filaharana ho CSV, sy ny lalao ho an-tsoratra
command-leaderboard = Jereo izay mitarika ato amin'ity lohamilina ity
command-rules = Ianaro ny fitsipika, miaraka amin'ny sary, torohevitra ary tantara
command-help = Jereo izay hain'ity bot ity
command-draw = Manolora sahala, na ekeo izany
command-undo = Mangataha hamerina ny anjaranao farany
command-profile = Jereo ny naoty sy ny vokatry ny mpilalao iray
command-games = Jereo ny lalao mandeha sy ny lalao vitan'ny mpilalao iray
command-hint = Mahazo toro-lalana manokana, amin'ny lalao tsotra, ny lesona na ankamantatra
command-review = Fakafakao ny lalao vita, miaraka amin'ny fihodinany lehibe sy ny sary mihetsika
command-analyse = Mametraka laka azon'ny rehetra ijerena lalao sy anandramana anjara hafa
command-puzzle = Vahao ny ankamantatra anio, dia ny hafa avy eo
command-learn = Mianara milalao ao anatin'ny telo minitra eo ho eo
command-settings = Fidio ny fiteny, ny fampandrenesana, ny loko sy ny sisa
command-privacy = Jereo, alaivo na fafao ny angon-drakitrao
command-admin = Amboary ny Fanorona ato amin'ity lohamilina ity
command-admin-show = Asehoy ny kirakiran'ity lohamilina ity
command-admin-allow = Ampio fantsona iray ireo azo anombohana lalao
command-admin-disallow = Esory ny fantsona iray amin'ireo azo anombohana lalao
command-admin-anywhere = Avelao hanomboka amin'ny fantsona rehetra ny lalao
command-admin-language = Fidio ny fitenin'ny hafatra ho an'ny rehetra
command-admin-news = Mifidy fantsona ho an'ny ankamantatra isan'andro sy ny telo voalohany isaky ny vanim-potoana
command-admin-organiser = Mifidy andraikitra izay ahazoan'ny mpikambana mikarakara fiadiana
command-admin-unvoid = Mamerina lalao nofoanana: miverina ny vokany, na mitohy izy
command-admin-time = Manampy fotoana amin'ny famantaranandron'ny lalao
command-admin-bar = Mandrara mpikambana tsy hanomboka lalao eto, na manala ny fandrarana
command-admin-export = Maka ny lalaon'ity lohamilina ity an-tsoratra
command-admin-void = Foano ny lalao iray mba tsy hisaina
command-admin-season = Manomboha vanim-potoana vaovao; voatahiry ny filaharana taloha
option-time = Fotoana isaky ny anjara, na tahiry ho an'ny lalao manontolo; 1 andro raha tsy misafidy ianao
option-rated = Hanova ny naotinareo ve ny lalao
option-kind = Filaharana inona
option-season = Ny naoty tamin'ny vanim-potoana teo aloha
option-channel = Fantsona inona
option-news = Avelao raha tsy mila vaovao
option-role = Avelao raha ireo manana Manage Server ihany no hikarakara
option-lift = Avela hanomboka lalao indray izy
option-minutes = Minitra firy no ampiana
option-whose-clock = An'iza; an'ny roa tonta raha tsy misafidy ianao
option-name = Ny anaran'ny fiadiana
option-format = Mpilalao 16 raha be indrindra ny samy mifanandrina, ary 128 ny soisa
option-tournament-time = Fotoana isaky ny anjara, na tahiry isaky ny lalao
option-rounds = Ho an'ny soisa; manaraka ny isan'ny mpilalao raha tsy misafidy ianao
option-start = Ny fotoana hanombohany ho azy, toy ny 2h, 3d na 2027-01-15 20:00 +03:00
option-tournament = Fiadiana iza; ny farany ao amin'ny lohamilina raha tsy misafidy ianao
option-result = Ny vokatry ny lalao ho an'io mpilalao io
option-round = Fihodinana iza; ny farany nilalaovany raha tsy misafidy ianao
option-language = Avelao ho banga raha hanaraka ny fitenin'ny mpilalao tsirairay
option-game = Ny laharan'ny lalao, hita eo amin'ny lakany sy ao amin'ny /games
option-record = Rakitra misy firaketana lalao ho solony
option-position = Toerana, toy ny B8/9/9/4W4/9 w
option-moves = Anjara hatramin'ny fiandohana na io toerana io, toy ny 1. d3-e3A d4-d3A
option-opponent = Iza no hihantsiana; avelao ho banga mba hahafahan'ny rehetra manaiky
option-rules = Fitsipika inona
option-colour = Ny lokon'ny vatonao; ny loko mazava kokoa no manomboka
option-level = Ny herin'i Razana
option-thread = Hilalao amin'ny sampan-dresaka na tsia; mankany ny lalao faharoa raha tsy misafidy ianao
option-games = Hanao fifaninanana tsy mihoatra an'io isan-dalao io
option-vela = Hanao fifaninanana izay tsy maintsy andresen'ny resy vela, araka ny fomba
option-learn-vela = Ny lesona fohy momba ny riatra sy ny vela, fa tsy ny fototra
option-move = Dingana (e2-e3), rojo (d4-d3A-c3W), teboka iray, na stop
option-if = Ny anjara manontolon'ny mpifanandrina; avelao raha bokotra no hampiasaina
option-then = Ny valinao manontolo amin'izany
option-player = Mpilalao iza

## Help

read-rules = Vakio ny fitsipika
help =
    ### Fanorona
    Lalao malagasy: mihinana vato ianao rehefa manatona azy na mihemotra miala aminy.

    {"**"}Atombohy eto**
    `/learn` hianarana am-pilalaovana, ao anatin'ny telo minitra
    `/play` hilalaovana amin'i Razana, ilay AI
    `/challenge` hihantsiana namana, na iza na iza

    {"**"}Mandritra ny lalao**
    Tsindrio ny bokotra eo ambanin'ny laka, na soraty hoe `/move e2-e3`. Ny `×2` eo amin'ny bokotra dia midika fa mihinana vato roa ilay dingana.
    `/board` mampiseho ny laka indray. Ao amin'ny **Safidy** no afaka mamerina anjara (`/undo`), manolotra sahala (`/draw`) na milavo lefona (`/resign`) ianao.

    {"**"}Mihatsara**
    `/rules` misy sary sy torohevitra
    `/hint` amin'ny lalao tsy misy naoty, ary `/review` aorian'ny lalao rehetra
    `/puzzle` ho an'ny ankamantatra anio
    `/analyse` handinihana lalao na toerana miaraka

    {"**"}Hafa**
    `/lobby` hitadiavana lalao, na hijerena izay anjaranao
    `/leaderboard`, `/profile` ary `/games` ho an'ny vokatra
    `/tournament` ho an'ny fiadiana eo amin'ny klioba
    `/settings`, `/privacy` ary, ho an'ny mpandrindra, `/admin`
