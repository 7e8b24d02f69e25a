# Model-translated from the English; no native speaker has checked it.

## Words

razana = Razana
former-player = Un ancien joueur
colour = { $colour ->
   *[ivory] Ivoire
    [amber] Ambre
    [rose] Rose
    [jade] Jade
    [ruby] Rubis
    [violet] Violet
    [cobalt] Cobalt
    [onyx] Onyx
 }
rule-set = { $rules ->
   *[standard] Standard
    [bead] Bead (prises facultatives)
    [dimy] Dimy (5 × 5)
    [vela] Vela (le camp foncé donne ses pions)
 }
level = { $level } · { $level ->
    [1] Caméléon
    [2] Tenrec
    [3] Lémurien
    [4] Zébu
    [5] Fossa
   *[6] Ancêtre
 }
heading = ### { $title }
confirm = Confirmer
previous = Précédent
next = Suivant
small = -# { $text }
verbatim = { $text }
menu-prompt = Choisis…
one-moment = Un instant…
not-delivered = Discord n'a pas accepté mon message pour l'instant. Rien n'est perdu, et `/board` montre où en est ta partie.
apology = J'ai eu un problème. Réessaie ; `/board` montre où en est ta partie.
too-fast = Tu envoies des demandes trop vite. Attends une minute.
too-many-games = **{ $name }** a { $most } parties en cours, le maximum. Il faut d'abord en terminer une.
too-many-challenges = Tu as { $most } défis en attente, le maximum. Retires-en un, ou laisse-le expirer.
one-at-a-time = Razana traite encore ta dernière demande. Redemande quand elle aura fini.
razana-busy = Razana a trop de demandes en ce moment. Réessaie dans une minute.
job-interrupted = J'ai été redémarré avant d'avoir fini. Redemande-le-moi.
unknown-input = Je ne connais pas cette commande ou ce bouton. Essaie `/help`.

## Challenges

pace = { $pace ->
    [t2m] 2 minutes
    [t10m] 10 minutes
    [t1h] 1 heure
    [t8h] 8 heures
   *[t1d] 1 jour
    [t3d] 3 jours
 } par tour
pace-bank = { $minutes }+{ $seconds } : { $minutes } minutes chacun, plus { $seconds } secondes par tour
terms = { $rules } · { $rated ->
    [yes] classée
   *[no] amicale
 } · { $pace }
challenge-terms = -# { $terms } · expire { $expiry }
challenge-named = { $opponent }, **{ $challenger }** { $rematch ->
    [yes] veut une revanche !
   *[no] te défie au Fanorona !
 }
challenge-open = **{ $challenger }** cherche une partie de Fanorona. Tout le monde peut accepter.
challenge-colour = -# { $challenger } joue en { $colour }. La couleur la plus claire commence.
challenge-position = -# La partie commence dans cette position. { $challenger } joue en { $colour }.
accept = Accepter
decline = Refuser
accept-as = Accepter en { $colour }
accept-as-prompt = Ou accepte avec la couleur de ton choix…
challenge-bot = Les autres bots ne jouent pas au Fanorona. Essaie `/play` pour jouer contre Razana.
challenge-alone = Il n'y a personne d'autre à défier ici. Essaie `/play` pour jouer contre Razana.
challenge-unwelcome = **{ $name }** a choisi de ne pas recevoir de défis.
cannot-be-rated = Seules les parties sur le grand plateau, sur un serveur qui m'a ajouté, peuvent être classées.
vela-not-rated = Une vela n'est jamais classée.
rematch = Revanche
next-level = Jouer au niveau { $level }
rematch-waiting = Tu as déjà demandé. C'est à **{ $name }** de répondre.
rematch-nobody = Je n'ai plus de trace de ton adversaire.
challenge-self = Tu ne peux pas te défier toi-même. Essaie `/play` pour jouer contre Razana.
challenge-own = C'est ton propre défi. Appuie sur Refuser pour le retirer.
challenge-for-other = Ce défi est pour **{ $name }**. Lance le tien avec `/challenge`.
challenge-ignore = Ce défi est ouvert à tous : pas besoin de le refuser.
challenge-closed = Ce défi n'est plus ouvert. Lances-en un autre avec `/challenge`.
challenge-withdrawn = -# { $challenger } a retiré un défi.
challenge-declined = -# { $opponent } a refusé un défi de { $challenger }.
challenge-expired = -# Un défi de { $challenger } a expiré.
challenge-over = -# Ce défi n'est plus ouvert.
already-playing = Tu as déjà une partie dans ce salon. Affiche-la avec `/board`, abandonne-la avec `/resign`, ou joue dans un autre salon ou fil.
opponent-busy = **{ $name }** joue déjà une autre partie dans ce salon.

## The board

heading-game = { $light } contre { $dark } · { $game }
seat = **{ $name }** ({ $colour })
seat-razana = **Razana** ({ $colour }, niveau { $level })
turn-line = -# { $number }. { $name } : `{ $turn }`{ $count ->
    [0] {""}
   *[other] {" "}en a pris { $count }
 }
deadline = -# Le temps expire { $deadline }.
deadline-banks = Le temps expire { $deadline }. ⏱ { $light } · { $dark }
bank = { $name } **{ $time }**
reminder = ⏰ { $name }, c'est ton tour dans la partie { $game }. Le temps expire { $deadline }.
to-move = Trait à { $name } ({ $colour }). { $prompt }
razana-thinking = Razana réfléchit…
razana-plays = Razana joue `{ $turn }`…
quiet-turns = -# { $count } tours sans prise ; à { $limit }, la partie est nulle.
prompt-step = { $must ->
    [yes] Tu dois prendre : choisis un déplacement.
   *[no] Choisis un déplacement.
 }
prompt-stone = { $must ->
    [yes] Tu dois prendre : choisis un pion entouré.
   *[no] Choisis un pion entouré.
 }
prompt-take = Prends un pion.
prompt-give = Déplace un pion de façon à laisser une prise.
prompt-landing = Choisis un point vert pour `{ $stone }`.
prompt-chain = `{ $turn }` en a pris { $count }. Prends encore, ou arrête la chaîne.
prompt-choice = `{ $from }-{ $to }` peut prendre des deux façons. L'approche (A) prend `{ $approach }` ; le retrait (W) prend `{ $withdrawal }`.
key-buttons = -# Un bouton indique un pion, sa direction et le nombre de prises. Appuie sur le nom d'un pion pour voir lesquelles.
key-both-ways = -# `×?` peut prendre de deux façons : tu choisis ensuite.
button-capture = { $capture ->
   *[approach] Approche
    [withdrawal] Retrait
 } : { $count ->
    [one] { $count } pion
   *[other] { $count } pions
 }
capture = { $capture ->
   *[approach] Approche
    [withdrawal] Retrait
 }
button-stop = Arrêter la chaîne
button-undo-step = Annuler le déplacement
button-cancel = Annuler
button-menu = Menu
menu-heading = Partie { $game }
menu-item = { $item ->
   *[hint] Indice
    [undo] Reprendre
    [draw] Proposer la nulle
    [resign] Abandonner
 }
button-other-side = Voir de l'autre côté
seen-from = Le plateau vu du côté { $colour }.
button-refresh = Actualiser
menu-outdated = La partie a changé depuis l'ouverture de ce menu : rien n'a été fait. Choisis de nouveau.
view-refresh = -# Appuie sur Actualiser pour voir le coup suivant.
button-recap = Ce qui s'est passé
recap-film = Animer
recap-steps = Un par un
suggestion = { $turn } · { $count ->
    [0] sans prise
   *[other] en prend { $count }
 }
suggestion-game = { $number } · { $light } contre { $dark } · { $state }
suggestion-live = en cours

## The picture

caption-to-move = Trait à { $colour }
caption-step = { $colour } : déplacement { $number } sur { $count }
caption-won = { $colour } gagne
caption-undecided = { $counts ->
    [no] Sans résultat
   *[yes] Partie nulle
 }
alt-stones = { $colour } : { $count ->
    [0] aucun pion
   *[other] { $points }
 }.
alt-turn = Dernier tour : { $turn }{ $count ->
    [0] {""}
   *[other] , qui prend { $points }
 }.
alt-threat = { $step } prendrait { $points }.
alt-caption = { $caption }.
text-board-legend = -# `{ $light_mark }` { $light } { $light_count } · `{ $dark_mark }` { $dark } { $dark_count } · `*` arrivée possible · `x` pris · `#` déjà visité{ $has_threats ->
    [yes] {" "}· `A`, `W` seraient pris par approche, retrait
   *[no] {""}
 }
no-attach-permission = -# Donne-moi ici la permission Joindre des fichiers pour voir les images et les fichiers.

## Draws and takebacks

offer-draw = { $to }, **{ $by }** propose la nulle.
offer-takeback = { $to }, **{ $by }** demande à reprendre son dernier tour{ $with_reply ->
    [yes] , et donc aussi ta réponse.
   *[no] .
 }
offer-agree = { $kind ->
   *[draw] Accepter la nulle
    [takeback] Accepter la reprise
    [resignation] Accepter son abandon
 }
offer-decline = { $kind ->
   *[draw] Refuser la nulle
    [takeback] Refuser la reprise
 }
offer-declined = -# { $kind ->
   *[draw] La nulle a été refusée.
    [takeback] La reprise a été refusée.
 }
offer-withdrawn = -# { $kind ->
   *[draw] La proposition de nulle a été retirée.
    [takeback] La demande de reprise a été retirée.
 }
offer-already-made = { $kind ->
   *[draw] Tu as déjà demandé. Tu pourras reproposer la nulle quand ton adversaire aura joué.
    [takeback] Tu as déjà demandé. Tu pourras redemander une reprise après le prochain tour.
 }
offer-too-often = { $kind ->
   *[draw] Tu as proposé la nulle deux fois sans l'obtenir : la prochaine proposition doit venir de ton adversaire.
    [takeback] Tu as demandé une reprise deux fois sans l'obtenir : tu ne peux plus en demander dans cette partie.
 }
offer-answer-first = Ton adversaire a demandé une reprise. Réponds-y d'abord, sous le plateau.
draw-overtaken = Un tour a été joué entre-temps, donc ta proposition ne tient plus. Tu peux la refaire avec `/draw`.
undo-ask = Reprendre ton dernier tour ? Une victoire dans cette partie ne validerait alors pas le niveau { $level }.
undo-done = Ton tour est repris.
undo-stale = Tu as rejoué depuis, donc rien n'a été repris. Redemande avec `/undo`.
offer-closed = Cette proposition ne tient plus.
offer-own = C'est à ton adversaire d'accepter.
draw-too-early = Les deux joueurs doivent avoir joué avant une nulle. Pour partir sans résultat, utilise `/resign`.
undo-nothing = Tu n'as aucun tour à reprendre.
razana-agrees = Razana accepte la nulle.
razana-plays-on = Razana préfère continuer.
offer-resignation = Razana ne voit plus d'issue, et propose d'abandonner. Accepte, ou continue à jouer.
razana-says = *« { $words } »*
razana-greeting = { $level ->
    [1] Je suis le caméléon. Je marche lentement, et je regarde souvent du mauvais côté.
    [2] Je suis le tenrec. Je happe tout ce qui passe sous mon nez.
    [3] Je suis le lémurien. J'aime les grands bonds, sans toujours voir où j'atterris.
    [4] Je suis le zébu. J'avance sans me presser, et on me bouscule difficilement.
    [5] Je suis le fossa. Laisse un pion à l'écart, et je le trouverai.
   *[6] Je suis l'ancêtre. J'ai déjà vu cette partie bien des fois.
 }
razana-beaten = { $level ->
    [1] Mes deux yeux étaient ailleurs. Bien joué !
    [2] J'ai mordu, et c'était un piège. Tu vois plus loin que moi.
    [3] Un bond de trop ! Tu m'attendais à l'arrivée.
    [4] Tu as fini par me faire bouger. Il y faut de la force.
    [5] Le chasseur est chassé. Il ne te reste plus que l'ancêtre.
   *[6] Je n'ai plus rien à t'apprendre. Va l'apprendre aux autres.
 }
razana-held = { $level ->
    [1] Tout doucement, nous voilà sur la même branche.
    [2] Je me suis mise en boule, et toi aussi.
    [3] Nous pourrions nous poursuivre autour de cet arbre toute la journée.
    [4] Deux zébus, corne contre corne. Aucun ne cède.
    [5] Tu ne m'as rien laissé à attraper.
   *[6] Le jeu parfait mène à la nulle. Tu peux t'en réjouir.
 }
razana-victorious = { $level ->
    [1] Oh ! J'ai gagné ? Avant chaque déplacement, regarde ce que je pourrais reprendre.
    [2] Je n'ai mangé que ce que tu laissais traîner. Laisse-m'en moins la prochaine fois.
    [3] Quelle partie ! Place tes pions pour que je ne puisse pas bondir de l'un à l'autre.
    [4] Je n'ai fait qu'avancer. Essaie de me forcer à prendre ce dont je ne veux pas.
    [5] Un pion s'est égaré. L'analyse te montrera lequel.
   *[6] Il n'y a pas de honte à cela. Revois la partie, et reviens.
 }

## Results

result-won = 🏆 **{ $winner }** gagne : { $ending ->
   *[no-stones] { $loser } n'a plus de pions.
    [blocked] { $loser } ne peut plus bouger.
    [resignation] { $loser } a abandonné.
    [timeout] { $loser } a dépassé le temps.
 }
vela-giving = Vela : **{ $giver }** donne, et doit encore en donner **{ $left }**. Le vrai combat commence au coup { $number }.
vela-fight = ⚔️ **Le vrai combat commence** au coup { $number }. { $giver } n'a plus que { $kept } pions, et les deux camps prennent désormais des lignes entières et enchaînent.
result-nothing-to-give = 🏆 **{ $winner }** gagne : { $loser } n'a aucun déplacement qui laisse une prise.
result-undecided = { $ending ->
   *[repetition] 🤝 Nulle entre { $light } et { $dark } : la même position est apparue trois fois.
    [no-captures] 🤝 Nulle entre { $light } et { $dark } : 100 tours sans prise.
    [agreement] 🤝 { $light } et { $dark } s'accordent sur la nulle.
    [abandoned] La partie entre { $light } et { $dark }, restée inachevée, est close.
    [void] La partie entre { $light } et { $dark } est annulée et ne compte pas.
 }
rating-change = -# { $name } : { $before } → **{ $after }** ({ $gain })
rating-repeat = -# Cela compte moins : chaque partie classée entre vous deux ces dernières 24 heures divise par deux la variation de cote.
rating-cap = -# Un même adversaire fait varier une cote de { $most } points au plus par saison, et cette limite est atteinte.
rating-cap-ahead = -# Un même adversaire fait varier une cote de { $most } points au plus par saison : une victoire rapporte donc { $gain } à { $name }.
resign-ask = { $counts ->
   *[yes] Abandonner ta partie contre **{ $name }** ? Cela compte comme une défaite.
    [no] Quitter ta partie contre **{ $name }** ? Vous n'avez pas encore joué tous les deux, donc elle ne compte pas.
 }
resign-ask-again = Rien n'est encore fait. Voici où en est la partie :
resign-done = Tu as quitté la partie.

## Refusals

no-game = Tu n'as pas de partie dans ce salon. Lances-en une avec `/play` ou `/challenge`.
no-such-game = Je n'ai aucune trace de cette partie ici.
no-such-player = Je n'ai aucune trace de cette personne ici.
only-your-own = Hors d'un serveur, les parties sont privées : je ne te montre que tes propres parties et ton profil.
player-has-no-game = **{ $name }** n'a pas de partie dans ce salon.
which-game = Il y a plusieurs parties dans ce salon. Indique un joueur : `/board player`.
not-your-game = Ce n'est pas ta partie. Lance la tienne avec `/play` ou `/challenge`.
not-your-turn = Ce n'est pas ton tour : c'est à **{ $name }** de jouer.
game-is-over = Cette partie est terminée.
stale-button = Ce bouton est périmé et n'a rien fait. Utilise le dernier plateau, ou affiche-le avec `/board`.
refuse-example = Rien n'a été joué. Un déplacement possible : `{ $step }`.
refuse-too-long = C'est trop long pour un coup ; la limite est de { $most } caractères.
refuse-not-a-move = Ce n'est pas un coup. Indique le point où est le pion, puis celui où il va.
refuse-no-point = Il n'y a pas de point `{ $point }` sur ce plateau.
refuse-no-stone = Il n'y a pas de pion en `{ $point }`.
refuse-not-yours = Le pion en `{ $point }` n'est pas à toi.
refuse-blocked = Le pion en `{ $point }` n'a aucun point libre à côté de lui.
refuse-other-stone = Seul le pion en `{ $point }` peut continuer cette chaîne.
refuse-not-neighbours = `{ $from }` et `{ $to }` ne sont pas voisins. Un pion glisse d'un seul point à la fois.
refuse-no-line = Aucune ligne ne relie `{ $from }` et `{ $to }`. Les diagonales ne passent que par les points forts.
refuse-occupied = `{ $point }` est occupé. Un pion ne glisse que vers un point libre.
refuse-visited = Le pion est déjà passé par `{ $point }` pendant ce tour et ne peut pas y revenir.
refuse-same-direction = Une chaîne ne peut pas aller deux fois de suite dans la même direction.
refuse-same-capture = Avec les règles Bead, une chaîne alterne approche et retrait.
refuse-must-capture = La prise est obligatoire, et tu peux prendre avec `{ $points }`.
refuse-chain-must-capture = Chaque déplacement d'une chaîne doit prendre. Pour finir ton tour, tape `stop`.
refuse-no-such-capture = { $capture ->
   *[approach] Ce déplacement ne prend rien par approche{ $other ->
        [yes] , mais il prend par retrait.
       *[no] .
     }
    [withdrawal] Ce déplacement ne prend rien par retrait{ $other ->
        [yes] , mais il prend par approche.
       *[no] .
     }
 }
refuse-choose = `{ $from }-{ $to }` peut prendre des deux façons. Ajoute `A` pour l'approche ou `W` pour le retrait.
refuse-after-paika = Un déplacement qui ne prend rien est un tour entier : aucun déplacement ne peut le suivre.
refuse-first-turn = Avec les règles Bead, le premier tour de chaque joueur se limite à un déplacement.
refuse-taker-chains = Tant que le donneur a plus de cinq pions, le tour du preneur se limite à un déplacement.
refuse-giver-takes = Le donneur ne prend rien tant qu'il a plus de cinq pions. Enlève le `A` ou le `W`.
refuse-nothing-given = Ce déplacement ne laisserait rien à prendre au preneur.
refuse-no-chain = Tu n'as pas de chaîne en cours.

## The terminal

terminal-player = Joueur { $number }
terminal-help = Tape un coup comme e2-e3, ou le numéro d'un choix. Aussi : stop, { $in_game ->
    [yes] hint, undo, draw, board, resign, review,
   *[no] learn, puzzle, analyse,
 } rules, quit.
terminal-no-choice = Aucun choix ne porte ce numéro.
terminal-record = Relevé

## Queued replies

reply-menu = Préparer une réponse
reply-heading = ### Réponses préparées · { $game }
reply-play-condition = Joue d'abord le tour que tu attends de **{ $name }**. Ce plateau n'est visible que de toi.
reply-play-reply = Si **{ $name }** joue `{ $turn }`, que réponds-tu ?
reply-line = ✅ Si { $name } joue `{ $condition }`, tu réponds aussitôt `{ $reply }`.
reply-terms = -# { $name } ne voit pas ceci. Rien n'est joué pour toi après tout autre tour ou une reprise, ni tant qu'une proposition de nulle attend ta réponse.
reply-none = Aucune réponse n'est préparée.
reply-add = Ajouter une réponse
reply-remove = { $count ->
    [one] La retirer
   *[other] Tout retirer
 }
reply-start-again = Recommencer
caption-reply = Ta réponse
reply-was-queued = -# { $name } avait préparé cette réponse.
reply-not-slow = On ne peut préparer une réponse que dans une partie entre humains, à une heure ou plus par tour.
reply-own-turn = C'est ton tour, donc aucune réponse n'est préparée. Joue sur le plateau, ou avec `/move`.
reply-no-condition = Donne aussi le tour de ton adversaire, dans `if`.
reply-refused = Rien n'a été préparé. Dans `{ $option }` : { $reason }
reply-game-ends = Ce tour terminerait la partie, donc il n'a pas de réponse. Choisis-en un autre.
reply-too-many = Tu as préparé { $most } réponses, ce qui est la limite. `/reply` les affiche, et peut les retirer.
reply-outdated = Ce bouton est périmé, donc il n'a rien fait. `/reply` montre ce qui est préparé.
