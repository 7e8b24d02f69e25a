## Matches

match-format = Un match en **{ $games } parties** au plus{ $vela ->
    [yes] , avec **vela**.
   *[no] .
 }
match-terms = { $terms } · { $games } parties{ $vela ->
    [yes] {" "}avec vela
   *[no] {""}
 }
match-score = Match : { $first } **{ $score }** { $second } · partie { $number } sur { $games }{ $kind ->
    [vela] , une vela
    [riatra] , une riatra
   *[game] {""}
 }
match-next = { $name } commence la prochaine partie.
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
