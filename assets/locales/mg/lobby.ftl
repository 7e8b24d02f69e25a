## /lobby

lobby-heading = ### Efitra filalaovana
lobby-subheading = **{ $title }**
lobby-section = { $section ->
   *[your-turn] Anjaranao
    [challenges] Fihantsiana misokatra
    [games] Lalao mandeha
    [tournaments] Fiadiana
 } ({ $count })
lobby-empty = Tsy misy milalao na mitady lalao amin'izao. Atombohy, na milalaova amin'i Razana amin'ny `/play`.
lobby-turn = { $game } amin'i { $name }
lobby-turn-by = { $game } amin'i { $name } · tapitra { $deadline } ny fotoana
lobby-match = { $game } amin'i { $name } · miandry ny lalao manaraka ny fifaninanana
lobby-challenge = { $link } { $name }{ $to_you ->
    [yes] , **ho anao**
   *[no] {""}
 } · { $terms }
lobby-answer = Valio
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
lobby-cannot-ping = Tsy afaka manoratra eto ho ahy aho, ka tsy ho afaka hampandre anao. Angataho ao amin'ny fantsona ahafahako manoratra.
lobby-back = Efitra filalaovana
challenge-calls = -# { $users } Nangataka ny hampandrenesina ianao. Ny `/lobby` no manajanona izany.

## News

daily-heading = ### Ankamantatra anio · laharana { $number }
daily-task = { $colour } no mandeha sy mandresy. Mangina no amahanao azy, ka tsy misy mahita ny valinao.
daily-solvers = -# Ankamantatra manaraka { $next } · { $count ->
    [0] mbola tsy nisy nahavaha ity teto
   *[other] mpikambana { $count } no nahavaha
 }
daily-solve = Vahao
daily-past = Ankamantatra tamin'ny andro hafa io.
daily-done = Efa vitanao ny ankamantatra anio. Ho tonga { $next } ny manaraka.
daily-another = Omeo ankamantatra aho
podium-row = { $medal } **{ $name }** · { $score }
