## The line viewer

line-step = Nifindra avy teo amin'ny `{ $from }` ho eo amin'ny `{ $to }` i { $name }, ary { $capture ->
   *[none] tsy nihinana.
    [approach] nihinana ny `{ $points }` tamin'ny fanatonana.
    [withdrawal] nihinana ny `{ $points }` tamin'ny fihemorana.
 }
line-heading = ### { $title } · { $number }/{ $count }
line-title = { $purpose ->
   *[hint] Ny tohin'ny toro-lalana
    [refutation] Ny antony tsy mampety azy
    [near-miss] Saika nety
    [recap] { button-recap }
    [solution] Ny valiny
 }
line-so-far = -# Hatreto dia nihinana { $won } ary very { $lost } i { $name }.
line-start = Fiandohana
line-end = Farany
line-turns = `{ $turns }`{ $goes_on ->
    [yes] …
   *[no] {""}
 }
line-summary = Ny tohiny: { $turns } { $balance }
line-settles = Mihinana { $won } ary very { $lost } i { $name }, ka mitony amin'ny { $own } noho { $other } ny lalao.
line-ends = Mihinana { $won } sy very { $lost } i { $name }, ary { $result ->
   *[won] mandresy.
    [drawn] sahala ny lalao.
    [lost] resy.
 }
line-quiet = Tsy misy vato lany.
line-gone = Tsy voatahiry intsony io tohiny io. Mangataha indray amin'ny `/hint` na `/puzzle`.
no-advice = Tsy manome torohevitra eto i Razana, satria mety hanampy amin'ny lalao misy naoty na lalaom-piadiana mbola mandeha izany.
