## /analyse

analysis-heading = ### Plateau d'étude · { $rules }
analysis-heading-game = ### Étude de la partie { $game } · { $rules }
analysis-after = -# Tour { $number } sur { $count }{ $is_tried ->
    [yes] , dans une variante
   *[no] {""}
 }. { $colour } a joué `{ $turn }`{ $taken ->
    [0] .
   *[other] , et en a pris { $taken }.
 }
analysis-next = -# Ensuite : { $turns }
analysis-main-line = Revenir à la partie
analysis-awaited = Razana n'a pas encore examiné cette position.
analysis-look = Demander à Razana
analysis-book = 📖 Le répertoire d'ouvertures donne **{ $chances } %** à { $colour }.
analysis-exact-win = 📚 Les tables de finales prouvent que **{ $colour } gagne**. Au meilleur jeu, { $turns ->
    [0] le prochain tour prend.
    [1] un tour passe avant la prochaine prise ou la fin.
   *[other] { $turns } tours passent avant la prochaine prise ou la fin.
 }
analysis-exact-draw = 📚 Les tables de finales prouvent **la nulle**.
analysis-best = Les meilleurs tours, avec les chances de { $colour } :
analysis-line = **({ $number }) { $chances } %{ $result ->
    [win] , gagne
    [draw] , annule
    [loss] , perd
   *[open] {""}
 }** { $turns }
analysis-named-line = { $line } ({ $name })
analysis-follow = Suite ({ $number })
analysis-to-move = Trait à { $colour }, et chacun peut essayer. { $prompt }
analysis-position = La position : `{ $position }`
analysis-limits = -# Un plateau contient { $turns } tours, et reste conservé jusqu'à { $days } jours d'inactivité. Une personne peut en avoir { $boards }.
analysis-turn = Retourner le plateau
analysis-gone = Ce plateau n'est plus conservé : il était inactif depuis { $days } jours, ou son auteur en a { $boards } plus récents. Ouvres-en un autre avec `/analyse`.
analysis-has-advice = Les meilleurs tours de Razana sont sur le plateau d'étude.
analysis-over = La partie est finie sur ce plateau. Reviens en arrière pour essayer un autre tour.
analysis-one-source = Donne une partie, un fichier, ou une position et des tours, mais un seul des trois.
analysis-too-long = Un plateau d'étude contient au plus { $most } tours.
analysis-too-many-stones = Un camp peut avoir au plus { $most } pions.
analysis-rated = C'est une partie classée ou de tournoi, encore en cours. Elle pourra être étudiée une fois terminée.
analysis-level-at-stake = Cette partie contre Razana est en cours, et un conseil coûterait le niveau à son joueur. Lui seul peut le demander.
analysis-ask = Étudier ta partie maintenant ? Une victoire ne validerait alors pas le niveau { $level }.

## Play from here

analysis-play = Jouer à partir d'ici
from-here = Une partie amicale à partir de cette position. Tu joues en { $colour }, { $moves ->
    [yes] et tu as le trait.
   *[no] et ton adversaire a le trait.
 } Contre qui ?
from-here-razana = Razana, niveau { $level }
from-here-levels = Un autre niveau de Razana
from-here-friend = Un ami
from-here-swap = Jouer plutôt en { $colour }
