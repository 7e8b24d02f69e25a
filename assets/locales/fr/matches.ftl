## Matches

match-format = Un match en { $vela ->
    [yes] **{ $games } riatras** au plus, avec une **vela** après chaque victoire.
   *[no] **{ $games } parties** au plus.
 }
match-terms = { $terms } · { $games } parties{ $vela ->
    [yes] {" "}avec vela
   *[no] {""}
 }
match-score = Match : { $first } **{ $score }** { $second } · { $kind ->
    [vela] la vela avant la riatra
    [riatra] riatra
   *[game] partie
 } { $number } sur { $games }
match-next = { $name } commence la prochaine partie.
match-again = Le match reprend cette partie du début, quand les deux sont prêts.
match-between-games = Ton match est entre deux parties. Appuie sur **Partie suivante** sous son dernier plateau, que `/board` réaffiche.
challenge-next-game-closed = Cette demande n'est plus ouverte. `/board` montre où en est le match, avec **Partie suivante** s'il attend.
match-next-vela = { $again ->
    [yes] La vela n'est pas levée, donc une autre suit
   *[no] Vient ensuite une **vela**
 } : { $taker } prend, et { $giver } donne.
match-vela-lifted = { $taker } a levé la vela. Vient ensuite une riatra, que { $name } commence.
match-won = 🏅 **{ $winner }** gagne le match{ $left ->
    [yes] , que { $loser } a quitté.
   *[no] .
 }
match-undecided = { $ending ->
   *[decided] 🤝 Le match est nul.
    [lapsed] Le match est resté inachevé, et il est clos.
    [void] Une partie du match est sans résultat, donc le match aussi.
 }
match-go-on = Partie suivante
match-what-is-vela = Qu'est-ce qu'une vela ?
match-record = Toutes les parties en texte
match-record-attached = Le match en texte. `/review` et `/analyse` acceptent aussi ce fichier, avec `game` pour choisir une partie.
match-leave = Quitter le match
match-leave-ask = Quitter ton match contre **{ $name }** ? { $cost ->
   *[match] Tu perds le match. Ses parties gardent leur résultat.
    [both] Tu perds cette partie, et le match.
    [nothing] Vous n'avez pas encore joué tous les deux, donc il ne compte pas.
 }
match-left = Tu as quitté le match.
match-is-over = Ce match est terminé.
match-has-gone-on = Ce match a continué depuis. `/board` montre où il en est.
match-too-long = Un match compte de 1 à { $most } parties.
match-vela-needs = `vela` demande les règles standard et au moins deux parties, car une vela suit une victoire. Pour une vela seule, choisis-la dans `rules`.
challenge-next-game = { $opponent }, **{ $challenger }** t'attend pour la prochaine partie de votre match.
challenge-match-waits = -# Le match attend. Le moment venu, appuie sur **Partie suivante** sous son dernier plateau, que `/board` réaffiche.
