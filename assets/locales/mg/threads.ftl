## Threads

thread-name = { $light } sy { $dark } · { $game }
card = 🧵 **{ $light }** sy **{ $dark }**, ao amin'ny { $thread }
card-unlinked = 🧵 **{ $light }** sy **{ $dark }**
card-opening = -# Manokatra sampan-dresaka…
card-failed = Tsy afaka nanokatra sampan-dresaka aho: { $fault ->
    [permission] mila ny alalana Create Public Threads aho eto, na Create Posts raha forum.
    [tag] mitaky marika isaky ny lahatsoratra ity forum ity.
    [too-many] efa feno ny sampan-dresaka misokatra eken'ny Discord ato amin'ity lohamilina ity.
   *[other] nandà ny Discord.
 } { $busy ->
    [yes] Misy mpilalao manana lalao hafa eto, ka tsy azo lalaovina eto koa ity.
   *[no] Eto àry no ilalaovana.
 }
challenge-thread = -# Ao amin'ny sampan-dresaka manokana no ilalaovana.
thread-denied = Mila ny alalana Create Public Threads sy Send Messages in Threads aho vao afaka manokatra sampan-dresaka eto. Angataho amin'ny mpandrindra, na esory ny `thread`.
thread-impossible = Avy amin'ny fantsona an-tsoratra, sampan-dresaka misokatra na forum, ao amin'ny lohamilina azoko anoratana, ihany no ahafahako manokatra sampan-dresaka. Esory ny `thread` raha hilalao eto.
thread-would-help = -# Raha nanana ny alalana Create Public Threads sy Send Messages in Threads aho, dia ho nanokatra sampan-dresaka ho azy.
game-in-thread = Tsy manana lalao ato amin'ity fantsona ity mihitsy ianao. Tohizo ao amin'ny { $threads }.
