## /analyse

analysis-heading = ### Laka fandinihana · { $rules }
analysis-heading-game = ### Fandinihana ny lalao { $game } · { $rules }
analysis-after = -# Anjara { $number } amin'ny { $count }{ $is_tried ->
    [yes] , amin'ny sampana
   *[no] {""}
 }. Nanao `{ $turn }` ny { $colour }{ $taken ->
    [0] .
   *[other] , ka nihinana { $taken }.
 }
analysis-next = -# Manaraka: { $turns }
analysis-main-line = Hiverina amin'ny lalao
analysis-awaited = Mbola tsy nijery ity toerana ity i Razana.
analysis-look = Anontanio i Razana
analysis-book = 📖 Manome **{ $chances }%** ny { $colour } ny bokin'ny fanombohana.
analysis-exact-win = 📚 Porofoin'ny tabilaon'ny fiafaran-dalao fa **mandresy ny { $colour }**. Amin'ny lalao tsara indrindra, { $turns ->
    [0] mihinana ny anjara manaraka.
   *[other] anjara { $turns } no mandalo alohan'ny fihinanana manaraka na ny fiafarana.
 }
analysis-exact-draw = 📚 Porofoin'ny tabilaon'ny fiafaran-dalao fa **sahala**.
analysis-best = Ny anjara tsara indrindra, sy ny vintan'ny { $colour }:
analysis-line = **({ $number }) { $chances }%{ $result ->
    [win] , mandresy
    [draw] , sahala
    [loss] , resy
   *[open] {""}
 }** { $turns }
analysis-named-line = { $line } ({ $name })
analysis-follow = Tohiny ({ $number })
analysis-to-move = Anjaran'ny { $colour }, ary afaka manandrana ny rehetra. { $prompt }
analysis-position = Ny toerana: `{ $position }`
analysis-limits = -# Anjara { $turns } no zakan'ny laka iray, ary tehirizina mandra-pahatongan'ny { $days } andro tsy ampiasaina. Afaka manana { $boards } ny olona iray.
analysis-turn = Ahodino ny laka
analysis-gone = Tsy voatahiry intsony io laka io: { $days } andro tsy nampiasaina, na manana { $boards } vaovao kokoa ilay nanokatra azy. Manokafa hafa amin'ny `/analyse`.
analysis-has-advice = Eo amin'ny laka fandinihana ny anjara tsara indrindra araka an'i Razana.
analysis-over = Tapitra ny lalao eo amin'io laka io. Mihemora raha hanandrana anjara hafa.
analysis-one-source = Omeo lalao, rakitra, na toerana sy anjara, fa iray amin'ireo telo ihany.
analysis-too-long = Anjara { $most } raha be indrindra no zakan'ny laka fandinihana.
analysis-too-many-stones = Vato { $most } raha be indrindra no an'ny tonta iray.
analysis-rated = Lalao misy naoty na lalaom-piadiana io, ary mbola mandeha. Rehefa tapitra izy vao azo dinihina.
analysis-level-at-stake = Mbola mandeha io lalao amin'i Razana io, ary hahavery ny ambaratonga ny torohevitra. Ny mpilalao ihany no afaka mangataka izany.
analysis-ask = Hodinihina izao ve ny lalaonao? Tsy hisaina ho fandresena ny ambaratonga { $level } intsony izy.

## Play from here

analysis-play = Hilalao manomboka eto
from-here = Lalao tsotra manomboka amin'io toerana io. { $colour } ianao, { $moves ->
    [yes] ary anjaranao.
   *[no] ary anjaran'ny mpifanandrina aminao.
 } Iza no hifanandrinanao?
from-here-razana = Razana, ambaratonga { $level }
from-here-levels = Ambaratonga hafa an'i Razana
from-here-friend = Namana
from-here-swap = Hilalao { $colour } kosa
