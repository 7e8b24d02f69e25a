# Model-translated from the English; no native speaker has checked it.

## /settings

settings =
    ### Ny kirakiranao
    Mihatra amin'ny lohamilina rehetra ireo. Tsindrio ny bokotra raha hanova azy.
    -# Raha maty ny fampandrenesana, tsy misy milaza aminao fa anjaranao.
switch = { $switch ->
   *[pings] Fampandrenesana
    [challenges] Fihantsiana
    [text-board] Laka an-tsoratra
    [instant-razana] Razana avy hatrany
    [own-side] Milalao avy amin'ny ilako
 }: { $on ->
    [yes] mandeha
   *[no] maty
 }
language = { $language ->
   *[auto] Mandeha ho azy
    [en] English
    [fr] Français (nadikan'ny modely AI)
    [mg] Malagasy (nadikan'ny modely AI)
 }
settings-language = Fiteny: { $language }
settings-colour = Loko tiana indrindra: { $colour }
no-favourite = Tsy misy

## /admin

admin-only = Mila alalana Manage Server izany, ao amin'ny lohamilina nampiditra ahy.
admin-summary =
    ### Kirakiran'ny lohamilina
    Azo atomboka { $count ->
        [0] amin'ny fantsona rehetra
       *[other] ao amin'ny { $channels } sy ny sampan-dresaka ao
    } ny lalao.
    Fiteny: { $language }
    Vanim-potoana: { $season }
admin-news = Vaovao: mankany amin'ny { $channel } ny ankamantatra isan'andro sy ny telo voalohany isaky ny vanim-potoana.{ $stuck ->
    [yes] {" "}⚠️ Tsy afaka nanoratra tao aho. Mila View Channel, Send Messages ary Attach Files aho.
   *[no] {" "}Raha tsy misy tonga, dia milaza ny antony ny `/admin show`.
 }
admin-no-news = Vaovao: tsy misy. Ny `/admin news` no mifidy fantsona ho azy.
admin-organisers = Mpikarakara: ireo manana Manage Server, sy ny { $role }. Mba hahitan'io andraikitra io ny `/admin bar`, `time`, `unvoid` ary `export`, omeo alalana amin'ny `/admin` izy ao amin'ny Server Settings → Integrations.
admin-no-organisers = Mpikarakara: ireo manana Manage Server. Manampy andraikitra ny `/admin organiser`.
admin-too-many-channels = Fantsona { $most } raha be indrindra no azo atao anaty lisitra.
admin-not-listed = Tsy ao anaty lisitra io fantsona io. Ny `/admin allow` no mampiditra ireo fantsona azo anombohana lalao; raha foana ny lisitra, azo atomboka na aiza na aiza ny lalao.
admin-void-ask = Hofoanana ve ny lalao { $game } nifanaovan'i **{ $light }** sy **{ $dark }**? Tsy hisaina izy na vita na tsia, ary hesorina ny fiovan'ny naoty raha nisy.
admin-void-done = Nofoanana ny lalao { $game }.
admin-season-ask = Hofaranana ve ny vanim-potoana { $season }? Hanomboka indray ny naoty rehetra, ary hotehirizina ny filaharana farany.
wrong-channel = Ato amin'ity lohamilina ity, ao amin'ny { $channels } no manomboka ny lalao.

## /privacy

privacy =
    ### Izay tehiriziko
    - Ny id Discord-nao, sy ny anaranao miseho isaky ny toerana nilalaovanao, nanandramanao ankamantatra, nangatahanao fampandrenesana, nidiranao fiadiana na vao nihantsiana anao.
    - Ny lalaonao, ny fifaninananao, ny fiadianao sy ny valiny voaomanao, miaraka amin'ny fantsona sy ny fotoana; ny naotinao, ny ankamantatrao, ny lesonao, ny toro-lalanao, ny famakafakanao ary ny laka fandinihanao; ny kirakiranao.
    Afaka mahita ny lalao ao amin'ny lohamilina ny mpikambana ao. Ny mpilalao ihany no mahita ny lalao hafa rehetra.
    Tsy mamaky ny hafatrao aho. Fafana iray andro aorian'ny fiafarany ny fihantsiana, ary voatahiry mandra-pamafanao azy ny ambiny. Raha misy olana, lazao amin'izay mitantana ity bot ity.
privacy-export = Alaivo ny angon-drakitro
privacy-delete = Fafao ny angon-drakitro
privacy-exported = Ireto ny tehiriziko momba anao.{ $has_older ->
    [yes] {" "}Ao amin'ny rakitra hafa ny lalaonao taloha kokoa.
   *[no] {""}
 }
privacy-export-older = Lalao taloha kokoa
privacy-delete-ask =
    Hofafana na aiza na aiza ve ny id, ny anarana, ny naoty, ny ankamantatra, ny lesona ary ny kirakiranao? Hilavo lefona amin'ny lalaonao mbola mandeha ianao. Hitazona ny lalaony ireo nifanandrina taminao, fa tsy hisy ny anaranao. Tsy azo averina intsony izany.
    -# Any amin'izay nifanandrinanao tamin'olona tamin'ity vanim-potoana ity, misy kaody fohy avy amin'ny id-nao mijanona mandra-pahatapitry ny vanim-potoana, herintaona raha ela indrindra, mba hihatra ihany ny fetran'ny naoty raha miverina ianao. Mijanona amin'ny kaody toy izany koa ny fandraràn'ny mpikarakara mandra-panala azy.
privacy-delete-begun = Voaraiko ny fangatahanao, ary hotanterahiko na dia averina alefa aza aho.
privacy-deleted = { $wiped ->
   *[yes] Voafafa ny angon-drakitrao.
    [no] Nesorina ny angon-drakitrao, saingy mbola misy mamaky ny tahiriko izao, ka mbola misy kopia tranainy ao amin'ny rakiny. Hofafana izany rehefa vita ny famakiana.
 } Mijanona ao amin'ny Discord ny hafatra efa nalefa mandra-panesoran'ny mpandrindra azy.
privacy-nothing = Tsy misy na inona na inona tehiriziko amin'ny id-nao.
