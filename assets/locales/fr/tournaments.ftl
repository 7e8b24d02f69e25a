## Tournaments

tournament-heading = ### 🏟 { $name } · n° { $number }
tournament-format = { $format ->
   *[round-robin] Toutes-rondes
    [swiss] Suisse
 }
tournament-terms = -# { $format }{ $rounds ->
    [0] {""}
    [one] , 1 ronde
   *[other] , { $rounds } rondes
 } · { $terms }
tournament-starts = Commence { $moment }. Places prises : { $count } sur { $most }.
tournament-waits = Commence avec `/tournament start`. Places prises : { $count } sur { $most }.
tournament-round = **Ronde { $round } sur { $rounds }** · { $going ->
    [one] 1 partie
   *[other] { $going } parties
 } en cours
tournament-finished = **Terminé** à la ronde { $rounds }{ $early ->
    [yes] , car les joueurs restants ne pouvaient pas tous rencontrer quelqu'un de nouveau.
   *[no] .
 }
tournament-cancelled = Le tournoi est annulé.
tournament-entrant = - { $name }
tournament-more = -# et { $count } de plus
tournament-bye = { $name } est exempt, ce qui vaut un point.
tournament-key = -# Place, points et { $format ->
   *[round-robin] Sonneborn-Berger : les points des joueurs battus, et la moitié pour une nulle
    [swiss] Buchholz : les points de tous les adversaires
 }
tournament-row = `{ $figures }` { $name }{ $withdrawn ->
    [yes] {" "}(retrait)
   *[no] {""}
 }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
tournament-join = S'inscrire
tournament-leave = Se retirer
tournament-standings = Classement
tournament-joined = Tu participes à **{ $name }**{ $late ->
    [yes] , dès sa prochaine ronde
   *[no] {""}
 }. Chaque partie te préviendra dans son propre fil. Si tu laisses passer le temps de ton premier tour, tu perds par forfait, et deux forfaits de suite te retirent du tournoi.
tournament-joined-already = Tu participes déjà à ce tournoi.
tournament-closed = Ce tournoi n'accepte plus de joueurs.
tournament-full = Ce tournoi est complet, avec { $most } joueurs.
tournament-not-entered = Il n'y a pas d'inscription à retirer : ce joueur n'est pas dans le tournoi, ou celui-ci est terminé.
tournament-withdraw-ask = Te retirer de **{ $name }** ? Tes résultats restent, tout comme une partie en cours. { $can_return ->
    [yes] Tu pourras te réinscrire tant qu'il reste une ronde.
   *[no] Tu ne pourras pas te réinscrire.
 }
tournament-withdrawn = Tu as quitté **{ $name }**.
tournament-cancel-ask = Annuler **{ $name }** ? Il n'aura pas de podium. Les parties qui ont un plateau continuent, et toutes gardent leur effet sur les cotes.
tournament-awarded = La partie est tranchée.
tournament-award-late = Cette partie s'est terminée entre-temps. Pour changer son résultat, utilise `/tournament result` avec `round:{ $round }`.
tournament-award-which = **{ $name }** n'a pas de partie à la dernière ronde. Pour sa partie précédente, ajoute `round:{ $round }`.
tournament-award-ask = La partie entre **{ $one }** et **{ $other }**, à la ronde { $round }, est en cours. Y mettre fin maintenant, pour de bon ? { $ruling }
tournament-game = -# 🏟 { $name }, ronde { $round }
tournament-summons = { $name }, c'est aussi ta partie, et tu joues en second.
forfeit-ask = Déclarer forfait dans ta partie de tournoi contre **{ $name }** ? Le point lui revient, et aucune cote ne change.
ruling = { $ruling ->
   *[win] Une victoire
    [draw] Une nulle
    [loss] Une défaite
    [none] Aucun point pour personne
 }
ruling-won = Au classement, le point va à **{ $name }**{ $forfeit ->
    [yes] {" "}par forfait.
   *[no] .
 }
ruling-undecided = Au classement, { $drawn ->
    [yes] chacun a un demi-point.
   *[no] personne n'a de point.
 }
tournament-table-attached = Le classement en CSV.
games-attached = Les parties en texte.
lobby-tournament = { $link } · { $progress }
profile-podium = { $medal } { $name }
suggestion-tournament = { $number } · { $name }
no-such-tournament = Je ne connais pas ce tournoi ici. Un organisateur peut en créer un avec `/tournament create`.
tournament-is-over = Ce tournoi est terminé.
tournament-not-open = Ce tournoi a déjà commencé, ou il est terminé.
tournament-too-few = Un tournoi demande au moins deux joueurs. Ils appuient sur **S'inscrire**, sur sa carte.
tournament-too-many = Ce serveur a { $most } tournois non terminés, ce qui est la limite. Termines-en ou annules-en un d'abord.
tournament-no-pairing = **{ $name }** n'a pas de partie dans cette ronde de ce tournoi.
tournament-needs-threads = Chaque partie d'un tournoi a son fil. Crée-le dans un salon textuel ou un forum où j'ai Créer des fils publics et Envoyer des messages dans les fils.
tournament-bad-name = Le nom d'un tournoi compte de 1 à { $most } caractères.
tournament-bad-rounds = `rounds` concerne un suisse, de 1 à { $most }. Un toutes-rondes en a autant qu'il faut pour que tous se rencontrent.
tournament-bad-start = Donne `start` comme une durée, telle que `90m`, `2h` ou `3d`, ou comme une date et une heure, telles que `2027-01-15 20:00 +03:00`. Sans décalage, c'est en UTC.
tournament-start-out-of-range = Le début doit être à venir, dans { $most } jours au plus. Une heure sans décalage est en UTC.
organisers-only = C'est réservé aux organisateurs : ceux qui ont Gérer le serveur, ou le rôle choisi par `/admin organiser`.
organiser-act = 📋 **{ $name }** { $act }
act-started = a lancé **{ $name }**.
act-cancelled = a annulé **{ $name }**.
act-withdrew = a retiré { $player } de **{ $name }**.
act-awarded = a tranché la partie entre { $one } et { $other }, à la ronde { $round } de **{ $name }**. { $ruling }

## Organisers

act-barred = { $lift ->
    [yes] a permis à { $name } de commencer à nouveau des parties ici.
   *[no] a interdit à { $name } de commencer des parties ici, et de jouer en tournoi.
 }
act-added-time = a ajouté { $minutes } min à la pendule de { $name } dans la partie { $game }.
act-added-time-to-both = a ajouté { $minutes } min aux deux pendules de la partie { $game }.
act-unvoided = a rétabli la partie { $game }, qui était annulée.
barred = Un organisateur a interdit à **{ $name }** de commencer des parties sur ce serveur.
bar-unchanged = **{ $name }** { $lift ->
    [yes] n'a pas d'interdiction.
   *[no] a déjà une interdiction. `lift:true` la lève.
 }
time-no-clock = La partie { $game } n'a pas de pendule : elle est terminée, ou se joue contre Razana.
time-out-of-range = Ajoute de 1 à { $most } minutes.
time-not-a-player = **{ $name }** ne joue pas dans la partie { $game }.
unvoid-nothing = Je ne connais aucun `/admin void` de la partie { $game } à défaire. En tournoi, `/tournament result` peut attribuer le point.
unvoid-impossible = La partie { $game } ne peut pas reprendre : elle appartient à un match, n'a jamais eu de plateau, ou a perdu un joueur.
unvoid-busy = La partie { $game } ne peut pas reprendre tant qu'un de ses joueurs en a une autre dans son salon.
bar-own = C'est à un autre organisateur de lever ton interdiction.
unvoid-settled = La partie { $game } ne peut pas reprendre : sa ronde est finie, ou un organisateur l'a tranchée. `/tournament result` peut attribuer le point.
server-games = { $count ->
    [0] Il n'y a aucune partie commencée à exporter.
    [one] Une partie de ce serveur, en texte.
   *[other] { $count } parties de ce serveur, en texte.
 }
