## /lobby

lobby-heading = ### Efitra filalaovana
lobby-subheading = **{ $title }**
lobby-section = { $section ->
   *[your-turn] Anjaranao
    [challenges] Fihantsiana misokatra
    [games] Lalao mandeha
 } ({ $count })
lobby-empty = Tsy misy milalao na mitady lalao amin'izao. Atombohy, na milalaova amin'i Razana amin'ny `/play`.
lobby-turn = { $game } amin'i { $name }
lobby-turn-by = { $game } amin'i { $name } · tapitra { $deadline } ny fotoana
lobby-match = { $game } amin'i { $name } · miandry ny lalao manaraka ny fifaninanana
lobby-challenge = { $link } { $name }{ $to_you ->
    [yes] , **ho anao**
   *[no] {""}
 } · { $terms }
lobby-game = { $game } { $light } sy { $dark } · fandeha { $number }
lobby-pings = -# { $on ->
    [yes] Ampandrenesina ianao
   *[no] Afaka mangataka fampandrenesana ianao
 } rehefa misy mitady lalao eto, indray mandeha isaky ny { $hours } ora raha be indrindra.
lobby-seek = Mitady lalao
lobby-ping-me = Ampandreneso aho: { $on ->
    [yes] mandeha
   *[no] maty
 }
lobby-back = Efitra filalaovana
challenge-calls = -# { $users } Nangataka ny hampandrenesina ianao. Ny `/lobby` no manajanona izany.
