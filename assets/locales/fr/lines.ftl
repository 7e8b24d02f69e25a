## The line viewer

line-step = { $name } a joué de `{ $from }` à `{ $to }`, et { $capture ->
   *[none] n'a rien pris.
    [approach] a pris `{ $points }` par approche.
    [withdrawal] a pris `{ $points }` par retrait.
 }
line-heading = ### { $title } · { $number }/{ $count }
line-title = { $purpose ->
   *[hint] La suite de l'indice
    [refutation] La réfutation
    [near-miss] Presque
    [recap] { button-recap }
    [solution] La solution
 }
line-so-far = -# Jusqu'ici, { $name } en a pris { $won } et perdu { $lost }.
line-start = Début
line-end = Fin
line-turns = `{ $turns }`{ $goes_on ->
    [yes] …
   *[no] {""}
 }
line-summary = La suite : { $turns } { $balance }
line-settles = { $name } en prend { $won } et en perd { $lost }, et le calme revient à { $own } contre { $other }.
line-ends = { $name } en prend { $won }, en perd { $lost }, et { $result ->
   *[won] gagne la partie.
    [drawn] la partie est nulle.
    [lost] perd la partie.
 }
line-quiet = Aucun pion ne tombe.
line-gone = Cette suite n'est plus conservée. Redemande avec `/hint` ou `/puzzle`.
no-advice = Razana ne donne aucun conseil ici, car il pourrait servir dans une partie classée ou de tournoi encore en cours.
