## /lobby

lobby-heading = ### Salle de jeu
lobby-subheading = **{ $title }**
lobby-section = { $section ->
   *[your-turn] À toi de jouer
    [challenges] Défis ouverts
    [games] Parties en cours
 } ({ $count })
lobby-empty = Personne ne joue ni ne cherche de partie pour l'instant. Lance-toi, ou affronte Razana avec `/play`.
lobby-turn = { $game } contre { $name }
lobby-turn-by = { $game } contre { $name } · le temps expire { $deadline }
lobby-match = { $game } contre { $name } · le match attend sa prochaine partie
lobby-challenge = { $link } { $name }{ $to_you ->
    [yes] , **pour toi**
   *[no] {""}
 } · { $terms }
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
lobby-back = Salle de jeu
challenge-calls = -# { $users } Tu as demandé à le savoir. `/lobby` permet d'arrêter.
