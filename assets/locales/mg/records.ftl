## Records and positions

record-attached = Ny lalao an-tsoratra. Mandray rakitra toy izany koa ny `/review` sy ny `/analyse`.
record-too-large = Lehibe loatra ho an'ny firaketana lalao io rakitra io; { $most } KiB sy lalao { $games } no fetra.
record-not-text = Tsy soratra UTF-8 io rakitra io. Tehirizo ho UTF-8 dia andramo indray.
record-no-turns = Tsy misy anjara amin'ny fanoratana fantatra ao. Soraty toy ny `1. e2-e3A f4-e5W` ny anjara.
record-unknown-rules = Tsy fantatro ny fitsipika { $value }. Tsy maintsy standard, bead, dimy na vela no voasoratra amin'ny andalana Rules.
record-bad-position = Tsy azo vakina ny toerana. { $reason }
record-bad-turn = Tsy azo atao ny anjara { $number } (fihetsika { $move_number }), { $text }. { $reason }
record-unreachable = Tsy azoko nalaina tao amin'ny Discord io rakitra io. Andramo indray azafady.
record-unclosed = Tsy voakatona ny `{ $bracket }` eo amin'ny andalana { $line }.
record-malformed = Manomboka toy ny firaketan'ny { $program } io, saingy simba na tapaka. Avoahy indray.
record-unsupported = Milaza { $text } ny firaketana, nefa tsy anisan'ny lalao Fanorona manomboka amin'ny fiandohana mahazatra izany.
record-long-header = Lava loatra ny lohateny { $key }; litera { $most } no fetra.
record-unknown-value = Tsy fantatro ny dikan'ny { $value } ao amin'ny lohateny { $key }. Ahitsio na esory io lohateny io.
record-conflict = Mifanipaka amin'ny lohateny hafa ao amin'io lalao io ny lohateny { $key }. Esory ny iray.
record-wrong-result = Tsy mitovy ny mpandresy lazain'ny lohateny Result, ny vokatra aorian'ny anjara ary ny laka.
record-starts-late = Manomboka amin'ny fihetsika { $number } ny anjara. Omeo koa ny anjara teo aloha, na ny toerana tamin'izay.
record-stray-word = { $after ->
    [0] Alohan'ny anjara voalohany
   *[other] Aorian'ny anjara { $after }
 }, tsy anjara ny "{ $text }". Ahitsio, na ataovy anaty {"{"}fononteny{"}"} raha fanamarihana.
record-past-the-end = Efa { $ending ->
    [repetition] sahala noho ny famerimberenana
    [no-captures] sahala noho ny tsy fisian'ny fihinanana
   *[other] nisy nandresy
 } ny lalao tamin'ny anjara { $turns }, nefa mbola mitohy ny firaketana.
record-fault-in = Ao amin'ny lalao { $number } ao amin'ny rakitra: { $fault }
record-one-of = -# Ity no lalao { $number } amin'ireo { $count } ao amin'ny rakitra. Misafidy hafa ny safidy `game`.
record-no-such-game = Lalao { $count } no ao amin'io rakitra io, ka tsy maintsy 1 ka hatramin'ny { $count } ny `game`.
position-shape = Soraty ny laharana dimy sarahin'ny `/`, dia `w` na `b`, toy ny `B8/9/9/4W4/9 w`.
position-symbol = Ny { $symbol } dia tsy `W`, tsy `B` ary tsy isan'ny teboka foana.
position-width = Teboka { $found } no ao amin'ny laharana { $rank }, nefa { $files } ny an'ny laka.
position-side = Tsy maintsy `w` na `b` ny manana anjara.
position-counter = Tsy maintsy isa feno hatramin'ny 100 000 ny roa farany, ary manomboka amin'ny 1 ny laharan'ny fihetsika.
position-empty = Foana ny laka.
