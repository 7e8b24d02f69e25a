## Records and positions

record-attached = La partie en texte. `/review` et `/analyse` acceptent aussi ce type de fichier.
record-too-large = Ce fichier est trop gros pour un relevé de partie ; la limite est de { $most } Kio et de { $games } parties.
record-not-text = Ce fichier n'est pas du texte en UTF-8. Enregistre-le en UTF-8 et réessaie.
record-no-turns = Il n'y a là aucun tour dans une notation connue. Écris les tours comme dans `1. e2-e3A f4-e5W`.
record-unknown-rules = Je ne connais pas les règles { $value }. La ligne Rules doit indiquer standard, bead, dimy ou vela.
record-bad-position = La position est illisible. { $reason }
record-bad-turn = Le tour { $number } (coup { $move_number }), { $text }, ne peut pas être joué. { $reason }
record-unreachable = Je n'ai pas pu récupérer ce fichier sur Discord. Réessaie.
record-unclosed = Le `{ $bracket }` de la ligne { $line } n'est jamais refermé.
record-malformed = Cela commence comme un relevé de { $program }, mais il est abîmé ou tronqué. Exporte-le de nouveau.
record-unsupported = Le relevé indique { $text }, ce qui ne fait pas partie d'une partie de Fanorona depuis le départ habituel.
record-long-header = L'en-tête { $key } est trop long ; la limite est de { $most } caractères.
record-unknown-value = Je ne sais pas ce que signifie { $value } dans l'en-tête { $key }. Corrige cet en-tête, ou supprime-le.
record-conflict = L'en-tête { $key } contredit un autre en-tête de la même partie. Supprime l'un des deux.
record-wrong-result = L'en-tête Result, le résultat après les tours et le plateau ne donnent pas le même vainqueur.
record-starts-late = Les tours commencent au coup { $number }. Donne aussi les tours précédents, ou la position à ce moment-là.
record-stray-word = { $after ->
    [0] Avant le premier tour
   *[other] Après le tour { $after }
 }, « { $text } » n'est pas un tour. Corrige-le ou, si c'est un commentaire, mets-le entre {"{"}accolades{"}"}.
record-past-the-end = La partie était { $ending ->
    [repetition] nulle par répétition
    [no-captures] nulle faute de prises
   *[other] gagnée
 } au tour { $turns }, mais le relevé continue.
record-fault-in = Dans la partie { $number } du fichier : { $fault }
record-one-of = -# C'est la partie { $number } sur les { $count } du fichier. L'option `game` en choisit une autre.
record-no-such-game = Ce fichier contient { $count } parties : `game` doit aller de 1 à { $count }.
position-shape = Écris cinq rangées séparées par `/`, puis `w` ou `b`, comme dans `B8/9/9/4W4/9 w`.
position-symbol = { $symbol } n'est ni `W`, ni `B`, ni un nombre de points vides.
position-width = La rangée { $rank } a { $found } points, mais le plateau en a { $files }.
position-side = Le trait doit être `w` ou `b`.
position-counter = Ses deux derniers champs doivent être des entiers jusqu'à 100 000, le numéro du coup à partir de 1.
position-empty = Le plateau est vide.
