# Model-translated from the English; no native speaker has checked it.

## Lessons and puzzles

wrong = ❌ { $reason }
exercise-over = Cette leçon ou ce problème a pris fin. Relance `/learn` ou `/puzzle`.
which-board = Ce coup convient à deux plateaux que tu as ouverts ici. Sur lequel veux-tu le jouer ?
played-in-game = Joué dans ta partie.
board-of = { $kind ->
   *[game] Ma partie
    [lesson] La leçon
    [puzzle] Le problème
    [vela] La leçon de vela
 }
suggestion-for = { $suggestion } ({ $board })

## /learn

lesson-offer = Tu découvres le Fanorona ? Une leçon où c'est toi qui joues dure environ trois minutes. Tu la retrouves aussi avec `/learn`.
lesson-start = Commencer la leçon
lesson-play = Jouer contre Razana, niveau 1
lesson-vela = Apprendre la vela
lesson-play-vela = Jouer une vela contre Razana
lesson-back = Retour
lesson-skip = Passer
lesson-again = Réessayer
lesson-why = Voir pourquoi
lesson-pitfall = Si tu avais continué en `d3`, `d5-d4` aurait pris ton dernier pion.
lesson-punishment = La réponse
lesson-onward = Continuer la leçon
caption-well-done = Bravo
lesson-heading = ### { $number }/{ $count } · { $stage ->
   *[step] Un déplacement
    [strong] Les points forts
    [approach] L'approche
    [withdrawal] Le retrait
    [choice] L'un ou l'autre
    [compulsory] Tu dois prendre
    [chain] Une chaîne
    [bans] Deux interdits
    [stop] S'arrêter tôt
    [win] Ta première victoire
    [riatra] Riatra
    [take] Vela : prendre
    [give] Vela : donner
    [fight] Le vrai combat
 }
lesson-task = { $stage ->
   *[step] Tu joues le pion clair. Il glisse le long d'une ligne jusqu'au point libre voisin. **Va en `e3`.**
    [strong] Certains points ont aussi des diagonales. Ce sont les points forts. **Va en `f4`, en diagonale.**
    [approach] Pour prendre un pion adverse, avance vers lui et arrive juste à côté. **Essaie.**
    [withdrawal] Tu peux aussi prendre un pion voisin en t'en éloignant en ligne droite. **Essaie.**
    [choice] Un déplacement peut être à la fois une approche et un retrait, et tu choisis l'un des deux. **Va en `d3`, et prends le plus de pions possible.**
    [compulsory] Quand tu peux prendre, tu dois le faire. **Essaie de bouger `b2`, puis trouve ce qui est permis.**
    [chain] Après une prise, le même pion peut prendre encore. **Prends trois pions en un tour.**
    [bans] Tu viens de prendre avec `c3-d3`. Une chaîne ne peut ni garder sa direction, ni revenir sur un point. **Trouve le déplacement qui la continue.**
    [stop] Une chaîne peut s'arrêter à tout moment, et parfois il le faut. **Prends, mais garde ton pion à l'abri.**
    [win] Tu gagnes en prenant tous les pions adverses. **Gagne en un tour.**
    [riatra] À Madagascar, une partie ordinaire s'appelle une riatra. **Gagne celle-ci.**
    [take] Suppose que tu aies perdu. Dans la vela, tu es le preneur, avec les pions clairs, et le gagnant te nourrit. **Prends un pion.**
    [give] Te voici donneur, avec les pions foncés. Tu ne prends rien, et chaque déplacement doit laisser une prise. **Va là où le pion clair peut te prendre.**
    [fight] Il te reste cinq pions : tu as fini de donner, et tu joues en premier. **Prends quatre pions en un enchaînement.**
 }
lesson-praise = ✅ { $stage ->
   *[step] Voilà un déplacement. Quand il ne prend rien, on l'appelle un paika.
    [strong] Un point fort offre jusqu'à huit directions, et les autres seulement quatre.
    [approach] Toute la file ininterrompue est tombée, pas seulement le premier pion. Ce déplacement s'écrit `c3-d3A`, avec **A** pour l'approche.
    [withdrawal] La file derrière toi est tombée. Ce déplacement s'écrit `d3-e3W`, avec **W** pour le retrait (*withdrawal* en anglais).
    [choice] Trois par approche valent mieux qu'un par retrait.
    [compulsory] Cela vaut dans les deux sens : toi aussi, tu peux forcer ton adversaire à prendre.
    [chain] Les numéros montrent quel déplacement a pris quel pion.
    [bans] À droite, tu aurais gardé la même direction ; à gauche, tu serais revenu en `c3`.
    [stop] Une prise de plus t'aurait coûté la partie.
    [win] Tu connais toutes les règles. Le premier niveau de Razana permet de commencer en douceur.
    [riatra] Le perdant d'une riatra ne peut en rejouer une qu'après avoir gagné une vela.
    [take] Seul le pion le plus proche tombe, et il n'y a pas d'enchaînement. Le preneur fait cela 17 fois.
    [give] Un bon donneur choisit ce qu'il donne, pour garder cinq pions bien placés et déplacer ceux du preneur.
    [fight] Les règles standard sont de retour, pour les deux. Si le preneur gagne, la vela est levée, et une riatra suit. Sinon, il y a une autre vela. Joue le tout avec `vela:true` sur `/challenge` ou `/play`.
 }
lesson-correction = { $stage ->
   *[step] Ce déplacement est permis, mais `e3` est le point à ta droite.
    [strong] Ce déplacement est permis, mais `f4` est en haut à droite.
    [approach] Avance vers les deux pions foncés.
    [withdrawal] Éloigne-toi des deux pions foncés.
    [choice] Le retrait ne prend que le pion derrière toi. L'approche prend les trois qui sont devant.
    [compulsory] Seul le pion en `g3` peut prendre.
    [chain] Tu as arrêté la chaîne trop tôt. Continue jusqu'à avoir pris trois pions.
    [bans] Tu peux t'arrêter là, mais un déplacement permet de continuer. Regarde vers le bas.
    [stop] En `d3`, ton dernier pion est pris par `d5-d4`. Arrête la chaîne après la première prise.
    [win] Il reste des pions. Commence par le déplacement en diagonale, et continue.
    [riatra] Avance vers les deux pions foncés.
    [take] Avance vers les trois pions foncés.
    [give] Place-toi sur une ligne du pion clair, à deux points de lui.
    [fight] Commence avec le pion en `c3`, et continue de prendre.
 }

## /puzzle

puzzle-heading = ### { $daily ->
    [yes] Problème du jour
   *[no] Problème
 } · n° { $number } · coté { $rating }
puzzle-task = Tu joues en { $colour }. { $goal ->
   *[win] **Trouve le tour qui gagne**, et continue jusqu'à ce que le gain se voie.
    [hold] **Trouve le seul tour qui sauve la partie.**
 }
puzzle-answered = ✔ `{ $turn }` est juste. Razana répond `{ $reply }`{ $count ->
    [0] .
   *[other] , et en prend { $count }.
 } **Trouve le tour suivant.**
puzzle-idea = 💡 { $idea ->
    [bait] La prise est obligatoire. Que pourrais-tu faire prendre à Razana ?
    [sacrifice] La prise est obligatoire. Que pourrais-tu faire prendre à Razana ?
    [double-threat] Un seul déplacement peut menacer deux prises à la fois.
    [blockade] Ne menace rien, mais ne laisse à Razana aucun déplacement sûr.
    [quiet-trap] Ne prends rien encore. Prépare une prise à laquelle on n'échappe pas.
    [long-chain] Un pion peut prendre quatre fois ou plus.
    [stop-early] Prends, mais arrête la chaîne avant la fin.
    [won-ending] Tu peux prendre tous les pions en trois tours au plus.
    [smaller-capture] La plus grosse prise n'est pas la meilleure.
    [patience] La prise n'est pas encore là. Resserre l'étau.
   *[capture] Maintenant, prends, et regarde bien où ton pion finit.
 }
puzzle-show-stone = Voir le pion (compte comme raté)
puzzle-reveal = Voir la solution
puzzle-go-on = Presque : c'est le bon début, mais la chaîne doit aller plus loin. Réessaie.
puzzle-not-it = ❌ `{ $turn }` échoue. Razana répond `{ $reply }`, et { $worse ->
    [yes] ta position est moins bonne.
   *[no] l'occasion est passée.
 }
puzzle-right-start = ❌ Presque : `{ $turn }` commence par le bon déplacement, puis s'égare.
puzzle-still-better = ❌ Presque : `{ $turn }` te laisse l'avantage, mais un autre tour fait mieux.
puzzle-wins-too = Presque, et cela ne te coûte rien : `{ $turn }` devrait gagner aussi, mais un autre tour gagne plus, ou plus vite.
puzzle-closed = { $solved ->
    [yes] ✅ Résolu :
   *[no] La solution est
 } `{ $turn }`. { $theme ->
    [bait] **Appât :** ce tour laisse une prise, obligatoire, et en regagne davantage.
    [double-threat] **Double menace :** deux prises sont menacées, et aucune réponse ne pare les deux.
    [blockade] **Blocus :** ce tour ne menace rien, mais chaque déplacement qui reste à ton adversaire perd un pion.
    [quiet-trap] **Piège tranquille :** ce tour ne prend rien, n'offre rien, et décide de la partie.
    [long-chain] **Longue chaîne :** un même pion prend encore et encore.
    [stop-early] **Arrêt à temps :** la chaîne pourrait continuer, mais s'arrêter est plus fort.
    [won-ending] **Finale gagnée :** les derniers pions ne peuvent pas s'échapper.
    [sacrifice] Ce tour offre un pion, et ton adversaire doit le prendre.
    [smaller-capture] Il y avait une plus grosse prise, mais elle finit au mauvais endroit.
   *[biggest-capture] Toute la chaîne, par le bon chemin.
 }
puzzle-rating = Ta cote aux problèmes : **{ $rating }**
puzzle-streak = 🔥 Jours d'affilée : **{ $days }**
puzzle-next = Un autre problème

## /hint

hint-rated = Il n'y a pas d'indices dans les parties classées, ni en tournoi.
hint-for-which = Tu as deux plateaux ouverts ici. Pour lequel veux-tu un indice ?
hint-ask = Prendre un indice ? Une victoire dans cette partie ne validerait alors pas le niveau { $level }.
hint-stale = La partie a avancé. Redemande avec `/hint`.
hint-stone = 💡 Regarde ton pion en `{ $stone }`.
hint-more = Voir le tour
hint-turn = 💡 Joue `{ $turn }`{ $stops ->
    [yes] , et arrête-toi là.
   *[no] .
 }
hint-undo = ↩ { $steps ->
    [1] Annule ce déplacement
   *[other] Annule ces { $steps } déplacements
 } : aucune suite n'est aussi bonne à partir d'ici.
hint-show = Montre-moi pourquoi
hint-line = -# Meilleure suite : { $turns }
hint-finishes = { $turns ->
    [1] Ce tour termine la partie.
   *[other] Contre la meilleure défense, la partie est à toi en { $turns } tours.
 }
hint-safe = Ce tour garde tous tes pions à l'abri : rien ne tombe dans la meilleure suite.
hint-gains = Ce tour gagne { $net ->
    [1] un pion
   *[other] { $net } pions
 } : une fois l'échange terminé, tu en as pris { $won } et perdu { $lost }.
hint-trades = Ce tour mène à un échange égal : une fois celui-ci terminé, chaque camp en a pris { $each }.
hint-costs = Ce tour limite ta perte à { $net ->
    [1] un pion
   *[other] { $net } pions
 } : une fois l'échange terminé, tu en as pris { $won } et perdu { $lost }.
hint-others-worse = Le deuxième meilleur coup finit avec { $count ->
    [1] un pion
   *[other] { $count } pions
 } de moins.
hint-others-lose = Le deuxième meilleur coup perd la partie.
hint-lost = Contre le meilleur jeu, la partie est perdue, mais ton adversaire doit encore le trouver.
hint-for-position = Le compte ne montre pas pourquoi c'est le meilleur : Razana juge d'après la place des pions.
hint-forced = C'est ton seul tour possible.
hint-wins = Le gain est forcé.
hint-only-win = C'est le seul tour qui te garde un net avantage.
hint-only-draw = C'est le seul tour qui tient la nulle.
hint-chances = En regardant plus loin, tes chances sont de { $best } % avec ce tour, contre { $other } % avec le deuxième meilleur coup.
hint-resists = Ta position est moins bonne, et c'est ce tour qui résiste le mieux.
caption-hint = Indice

## /review

review = Analyser
review-progress = Razana analyse la partie… { $percent } %
review-live = Cette partie est encore en cours. Elle pourra être analysée une fois terminée.
review-live-position = Cette analyse passerait par la position d'une partie classée ou de tournoi encore en cours. Redemande quand celle-ci aura avancé.
review-nothing = Il n'y a aucune partie terminée avec des tours à analyser.
review-gone = Cette analyse n'est plus conservée. Lances-en une autre avec `/review`.
review-heading = ### Analyse : { $light } contre { $dark }
review-opening = Ouverture : **{ $name }** (`{ $turn }`)
review-accuracy = { $name } : **{ $accuracy } %** de précision · { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
 }, { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
 }, { $inaccuracies ->
    [one] { $inaccuracies } imprécision
   *[other] { $inaccuracies } imprécisions
 }
review-no-accuracy = { $name } : aucun tour à noter.
review-point = **({ $number })** Coup { $move_number }, { $name } : `{ $turn }` était { $slip ->
    [blunder] une gaffe
    [mistake] une erreur
   *[inaccuracy] une imprécision
 } ({ $cost }). Mieux : `{ $better }`.
review-punishment = -# La réponse est `{ $reply }`. { $balance }
review-better = -# Avec le meilleur tour : { $balance }{ $shows ->
    [yes] {""}
   *[no] {" "}Le compte ne montre pas la différence : Razana juge d'après la place des pions.
 }
review-line = { $better ->
    [yes] Le meilleur tour
   *[no] Le tour joué
 }
review-cost = { $before } % → { $after } %
review-cost-proved = prouvé : { $before } est devenue { $after }
exact-result = { $result ->
    [win] une victoire
   *[draw] une nulle
    [loss] une défaite
 }
review-flawless = Aucun des deux camps n'a fait de faute sérieuse.
review-tables = Au coup { $number }, les tables de finales prouvent { $result } pour { $name }.
review-graph = Chances de gain pour { $colour }
alt-review-graph = Un graphique des chances de gain pour { $colour }, qui finit à { $last } %.
review-show = Voir ({ $number })
review-compare = { $better ->
    [yes] Voir le meilleur tour
   *[no] Voir le tour joué
 }
review-retry = Réessayer ce tour
review-replay = Revoir la partie
review-record = En texte
review-analyse = Plateau d'étude
retry-played = Ici, { $name } a joué `{ $turn }` ({ $cost }).
retry-aim = 🎯 Cherche un tour qui { $aim ->
    [win] force le gain.
    [gain] finit avec un bilan de +{ $count } en pions, pour { $chances } % de chances.
    [hold] ne perd rien au total, pour { $chances } % de chances.
    [limit] limite la perte à { $count }, pour { $chances } % de chances.
   *[chances] garde tes chances à { $chances } %.
 }
share = Partager
being-posted = C'est en route vers le salon.
shared-by = -# Partagé par { $name }
played-elsewhere = Cette partie a été jouée ailleurs : je ne la montre donc pas à tout le monde ici. Essaie là où elle a été jouée, ou en message privé avec moi.
caption-move = Coup { $number }
replay-attached = { $light } contre { $dark }, déplacement par déplacement.
