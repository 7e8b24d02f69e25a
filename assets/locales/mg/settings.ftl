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
admin-too-many-channels = Fantsona { $most } raha be indrindra no azo atao anaty lisitra.
admin-not-listed = Tsy ao anaty lisitra io fantsona io. Ny `/admin allow` no mampiditra ireo fantsona azo anombohana lalao; raha foana ny lisitra, azo atomboka na aiza na aiza ny lalao.
admin-void-ask = Hofoanana ve ny lalao { $game } nifanaovan'i **{ $light }** sy **{ $dark }**? Hesorina ny vokany sy ny fiovan'ny naoty.
admin-void-done = Nofoanana ny lalao { $game }.
admin-season-ask = Hofaranana ve ny vanim-potoana { $season }? Hanomboka indray ny naoty rehetra, ary hotehirizina ny filaharana farany.
wrong-channel = Ato amin'ity lohamilina ity, ao amin'ny { $channels } no manomboka ny lalao.

## /privacy

privacy =
    ### Izay tehiriziko
    - Ny id Discord-nao, sy ny anaranao miseho isaky ny lohamilina nilalaovanao na nihantsiana anao.
    - Ny lalaonao, miaraka amin'ny fantsona sy ny fotoana; ny naotinao, ny ankamantatrao ary ny lesonao; ny kirakiranao.
    Tsy afaka mamaky ny hafatrao aho. Voatahiry ny angon-drakitra mandra-pamafanao azy. Raha misy olana, lazao amin'izay mitantana ity bot ity.
privacy-export = Alaivo ny angon-drakitro
privacy-delete = Fafao ny angon-drakitro
privacy-exported = Ireto ny tehiriziko momba anao, miaraka amin'ny lalaonao 5 000 farany.
privacy-delete-ask = Hofafana ve ny id, ny anarana, ny naoty ary ny kirakiranao, amin'ny lohamilina rehetra? Hilavo lefona amin'ny lalaonao mbola mandeha ianao. Hitazona ny lalaony ireo nifanandrina taminao, fa tsy hisy ny anaranao. Tsy azo averina intsony izany.
privacy-deleted = Voafafa ny angon-drakitrao. Mijanona ao amin'ny Discord ny hafatra efa nalefa mandra-panesoran'ny mpandrindra azy.
