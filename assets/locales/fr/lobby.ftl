## /lobby

lobby-heading = ### Salle de jeu
lobby-subheading = **{ $title }**
lobby-section = { $section ->
   *[your-turn] À toi de jouer
    [challenges] Défis ouverts
    [games] Parties en cours
    [tournaments] Tournois
 } ({ $count })
lobby-empty = Personne ne joue ni ne cherche de partie pour l'instant. Lance-toi, ou affronte Razana avec `/play`.
lobby-turn = { $game } contre { $name }
lobby-turn-by = { $game } contre { $name } · le temps expire { $deadline }
lobby-match = { $game } contre { $name } · le match attend sa prochaine partie
lobby-challenge = { $link } { $name }{ $to_you ->
    [yes] , **pour toi**
   *[no] {""}
 } · { $terms }
lobby-answer = Répondre
lobby-game = { $game } { $light } contre { $dark } · coup { $number }
lobby-pings = -# { $on ->
    [yes] Tu reçois une notification
   *[no] Tu peux demander une notification
 } quand quelqu'un ici cherche une partie, au plus une fois en { $hours } heures.
lobby-seek = Chercher une partie
lobby-ping-me = Me prévenir : { $on ->
    [yes] oui
   *[no] non
 }
lobby-cannot-ping = Je ne peux pas écrire ici de moi-même, donc je ne pourrais pas te prévenir. Demande-le dans un salon où je le peux.
lobby-back = Salle de jeu
challenge-calls = -# { $users } Tu as demandé à le savoir. `/lobby` permet d'arrêter.

## News

daily-heading = ### Problème du jour · n° { $number }
daily-task = { $colour } joue et gagne. Tu le résous en privé, donc personne ne voit ta réponse.
daily-solvers = -# Prochain problème { $next } · { $count ->
    [0] personne ici n'a encore résolu celui-ci
    [one] résolu par 1 membre
   *[other] résolu par { $count } membres
 }
daily-solve = Le résoudre
daily-past = C'était le problème d'un autre jour.
daily-done = Tu as fini le problème du jour. Le prochain arrive { $next }.
daily-another = Donne-moi un problème
podium-row = { $medal } **{ $name }** · { $score }
