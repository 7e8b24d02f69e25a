## Threads

thread-name = { $light } sy { $dark } · { $game }
card = 🧵 **{ $light }** sy **{ $dark }**, ao amin'ny { $thread }
card-unlinked = 🧵 **{ $light }** sy **{ $dark }** · { $game }
card-opening = -# Manokatra sampan-dresaka…
card-failed = { $fault ->
    [permission] Mila ny alalana Create Public Threads aho eto, na Create Posts raha forum, vao afaka manokatra sampan-dresaka.
    [tag] Tsy afaka nanokatra sampan-dresaka aho: mitaky marika ity forum ity, nefa tsy misy azoko ampiasaina.
    [too-many] Tsy afaka nanokatra sampan-dresaka aho: efa feno ny isa eken'ny Discord ato amin'ity lohamilina ity.
    [lost] Tsy afaka manoratra ao amin'ny sampan-dresaky ny lalao intsony aho.
   *[other] Nandà tsy hanokatra sampan-dresaka ny Discord.
 } { $busy ->
    [yes] Misy mpilalao manana lalao hafa eto, ka tsy azo lalaovina eto koa ity.
   *[no] Eto àry no ilalaovana.
 }
challenge-thread = -# Ao amin'ny sampan-dresaka manokana no ilalaovana.
thread-denied = Mila ny alalana Create Public Threads sy Send Messages in Threads aho vao afaka manokatra sampan-dresaka eto. Angataho amin'ny mpandrindra, na esory ny `thread`.
thread-impossible = Avy amin'ny fantsona an-tsoratra, sampan-dresaka misokatra na forum, ao amin'ny lohamilina azoko anoratana, ihany no ahafahako manokatra sampan-dresaka. Esory ny `thread` raha hilalao eto.
thread-would-help = -# Raha nanana ny alalana Create Public Threads sy Send Messages in Threads aho, dia ho nanokatra sampan-dresaka ho azy.
game-in-thread = Ao amin'ny sampan-dresaka ny lalao avy ato amin'ity fantsona ity. Tohizo ao amin'ny { $threads }. Raha voafafa na voahidy izy, dia averin'ny `/board` eto ny lalao.
thread-on-its-way = Eo am-panokafana ny sampan-dresaky ny lalao, ary hitondra any ny karany. Tsy mandeha ny famantaranandro mandra-pahatongan'izay.
