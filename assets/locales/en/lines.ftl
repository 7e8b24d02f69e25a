## The line viewer

line-step = { $name } went from `{ $from }` to `{ $to }`, and took { $capture ->
   *[none] nothing.
    [approach] `{ $points }` by approach.
    [withdrawal] `{ $points }` by withdrawal.
 }
line-heading = ### { $title } · { $number }/{ $count }
line-title = { $purpose ->
   *[hint] The hint's line
    [refutation] Why it fails
    [near-miss] A near miss
    [recap] { button-recap }
    [solution] The solution
 }
line-so-far = -# So far { $name } has taken { $won } and lost { $lost }.
line-start = Start
line-end = End
line-turns = `{ $turns }`{ $goes_on ->
    [yes] …
   *[no] {""}
 }
line-summary = The line: { $turns } { $balance }
line-settles = { $name } takes { $won } and loses { $lost }, and play settles at { $own } against { $other }.
line-ends = { $name } takes { $won }, loses { $lost }, and { $result ->
   *[won] wins the game.
    [drawn] the game is drawn.
    [lost] loses the game.
 }
line-quiet = No stones fall.
line-gone = That line is no longer kept. Ask again with `/hint` or `/puzzle`.
no-advice = Razana gives no advice here, since it could help in a rated game that is still going, or in a tournament's.
