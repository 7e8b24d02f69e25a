## Words

razana = Razana
former-player = A former player
colour = { $colour ->
   *[ivory] Ivory
    [amber] Amber
    [rose] Rose
    [jade] Jade
    [ruby] Ruby
    [violet] Violet
    [cobalt] Cobalt
    [onyx] Onyx
 }
rule-set = { $rules ->
   *[standard] Standard
    [bead] Bead (optional captures)
    [dimy] Dimy (5 × 5)
    [vela] Vela (the darker side gives stones away)
 }
level = { $level } · { $level ->
    [1] Chameleon
    [2] Tenrec
    [3] Lemur
    [4] Zebu
    [5] Fossa
   *[6] Ancestor
 }
heading = ### { $title }
confirm = Confirm
previous = Previous
next = Next
small = -# { $text }
verbatim = { $text }
menu-prompt = Choose…
one-moment = One moment…
not-delivered = Discord did not take my message just now. Nothing is lost, and `/board` shows where your game stands.
apology = Something went wrong on my side. Please try again; `/board` shows where your game stands.
too-fast = You are sending requests faster than I can take them. Please wait a minute.
too-many-games = **{ $name }** has { $most } live games, which is the limit. One must end first.
too-many-challenges = You have { $most } open challenges, which is the limit. Withdraw one, or let one expire.
one-at-a-time = Razana is still working on your last request. Ask again when that is done.
razana-busy = Razana has too many requests just now. Please try again in a minute.
job-interrupted = I was restarted before I could finish that. Please ask again.
unknown-input = I do not know that command or button. Try `/help`.

## Challenges

pace = { $pace ->
    [t2m] 2 minutes
    [t10m] 10 minutes
    [t1h] 1 hour
    [t8h] 8 hours
   *[t1d] 1 day
    [t3d] 3 days
 } a turn
pace-bank = { $minutes }+{ $seconds }: { $minutes } minutes each, plus { $seconds } seconds a turn
terms = { $rules } · { $rated ->
    [yes] rated
   *[no] casual
 } · { $pace }
challenge-terms = -# { $terms } · expires { $expiry }
challenge-named = { $opponent }, **{ $challenger }** { $rematch ->
    [yes] wants a rematch!
   *[no] challenges you to Fanorona!
 }
challenge-open = **{ $challenger }** is looking for a game of Fanorona. Anyone may accept.
challenge-colour = -# { $challenger } plays { $colour }. The lighter colour starts.
challenge-position = -# The game starts from this position. { $challenger } plays { $colour }.
accept = Accept
decline = Decline
accept-as = Accept as { $colour }
accept-as-prompt = Or accept with a colour of your own…
challenge-bot = Other bots do not play Fanorona. Try `/play` for a game with Razana.
challenge-alone = There is nobody else here to challenge. Try `/play` for a game with Razana.
challenge-unwelcome = **{ $name }** has chosen not to be challenged.
cannot-be-rated = Only games on the full board, in a server that has added me, can be rated.
vela-not-rated = A vela is never rated.
rematch = Rematch
next-level = Play level { $level }
rematch-waiting = You have asked already. Now it is up to **{ $name }**.
rematch-nobody = Your opponent is no longer on record.
challenge-self = You cannot challenge yourself. Try `/play` for a game with Razana.
challenge-own = That is your own challenge. Press Decline to withdraw it.
challenge-for-other = That challenge is for **{ $name }**. Make your own with `/challenge`.
challenge-ignore = That challenge is open to anyone, so there is no need to decline it.
challenge-closed = That challenge is no longer open. Make a new one with `/challenge`.
challenge-withdrawn = -# { $challenger } withdrew a challenge.
challenge-declined = -# { $opponent } declined a challenge from { $challenger }.
challenge-expired = -# A challenge from { $challenger } has expired.
challenge-over = -# This challenge is no longer open.
already-playing = You already have a game in this channel. See it with `/board`, end it with `/resign`, or play in another channel or thread.
opponent-busy = **{ $name }** is in another game in this channel just now.

## The board

heading-game = { $light } vs { $dark } · { $game }
seat = **{ $name }** ({ $colour })
seat-razana = **Razana** ({ $colour }, level { $level })
turn-line = -# { $number }. { $name }: `{ $turn }`{ $count ->
    [0] {""}
   *[other] {" "}took { $count }
 }
deadline = -# Time runs out { $deadline }.
deadline-banks = Time runs out { $deadline }. ⏱ { $light } · { $dark }
bank = { $name } **{ $time }**
reminder = ⏰ { $name }, it is your turn in game { $game }. Time runs out { $deadline }.
to-move = { $name } to move ({ $colour }). { $prompt }
razana-thinking = Razana is thinking…
razana-plays = Razana plays `{ $turn }`…
quiet-turns = -# { $count } turns without a capture; at { $limit } the game is drawn.
prompt-step = { $must ->
    [yes] You must capture: pick a step.
   *[no] Pick a step.
 }
prompt-stone = { $must ->
    [yes] You must capture: pick a ringed stone.
   *[no] Pick a ringed stone.
 }
prompt-take = Take one stone.
prompt-give = Step so as to leave a capture.
prompt-landing = Pick a green point for `{ $stone }`.
prompt-chain = `{ $turn }` has taken { $count }. Capture again, or stop the chain.
prompt-choice = `{ $from }-{ $to }` captures both ways. Approach (A) takes `{ $approach }`; withdrawal (W) takes `{ $withdrawal }`.
key-buttons = -# A button gives a stone, its direction, and how many it takes. Tap a stone's name to see which.
key-both-ways = -# `×?` can capture in two ways, and you choose next.
button-capture = { $capture ->
   *[approach] Approach
    [withdrawal] Withdrawal
 }: take { $count }
capture = { $capture ->
   *[approach] Approach
    [withdrawal] Withdrawal
 }
button-stop = Stop the chain
button-undo-step = Undo step
button-cancel = Cancel
button-menu = Menu
menu-heading = Game { $game }
menu-item = { $item ->
   *[hint] Hint
    [undo] Undo
    [draw] Offer a draw
    [resign] Resign
 }
button-other-side = View from the other side
seen-from = The board from { $colour }'s side.
button-refresh = Refresh
menu-outdated = The game has changed since you opened this menu, so that did nothing. Choose again.
view-refresh = -# Press Refresh to see the next turn.
button-recap = What happened
recap-film = Animate
recap-steps = Step by step
suggestion = { $turn } · { $count ->
    [0] no capture
   *[other] takes { $count }
 }
suggestion-game = { $number } · { $light } vs { $dark } · { $state }
suggestion-live = still going

## The picture

caption-to-move = { $colour } to move
caption-step = { $colour }: step { $number } of { $count }
caption-won = { $colour } wins
caption-undecided = { $counts ->
    [no] No result
   *[yes] Draw
 }
alt-stones = { $colour }: { $count ->
    [0] none
   *[other] { $points }
 }.
alt-turn = Last turn: { $turn }{ $count ->
    [0] {""}
   *[other] , taking { $points }
 }.
alt-threat = { $step } would take { $points }.
alt-caption = { $caption }.
text-board-legend = -# `{ $light_mark }` { $light } { $light_count } · `{ $dark_mark }` { $dark } { $dark_count } · `*` can land · `x` taken · `#` used{ $has_threats ->
    [yes] {" "}· `A`, `W` would fall by approach, withdrawal
   *[no] {""}
 }
no-attach-permission = -# Give me the Attach Files permission here to see pictures and files.

## Draws and takebacks

offer-draw = { $to }, **{ $by }** offers a draw.
offer-takeback = { $to }, **{ $by }** asks to take back their last turn{ $with_reply ->
    [yes] , and with it your reply.
   *[no] .
 }
offer-agree = { $kind ->
   *[draw] Accept the draw
    [takeback] Allow the takeback
    [resignation] Accept her resignation
 }
offer-decline = { $kind ->
   *[draw] Decline the draw
    [takeback] Decline the takeback
 }
offer-declined = -# { $kind ->
   *[draw] The draw was declined.
    [takeback] The takeback was declined.
 }
offer-withdrawn = -# { $kind ->
   *[draw] The offer of a draw was withdrawn.
    [takeback] The request for a takeback was withdrawn.
 }
offer-already-made = { $kind ->
   *[draw] You have asked already. You can offer a draw again once your opponent has played.
    [takeback] You have asked already. You can ask for a takeback again after the next turn.
 }
offer-too-often = { $kind ->
   *[draw] You have offered a draw twice without getting one, so the next offer must come from your opponent.
    [takeback] You have asked for a takeback twice without getting one, so you cannot ask again in this game.
 }
offer-answer-first = Your opponent has asked for a takeback. Answer that first, under the board.
draw-overtaken = A turn was played meanwhile, so your offer has lapsed. You can offer again with `/draw`.
undo-ask = Take back your last turn? A win in this game would then not count as beating level { $level }.
undo-done = Your turn is taken back.
undo-stale = You have played on since, so nothing was taken back. Ask again with `/undo`.
offer-closed = That offer is no longer open.
offer-own = That is for your opponent to accept.
draw-too-early = Both players must move before a draw. To leave without a result, use `/resign`.
undo-nothing = You have no turn to take back.
razana-agrees = Razana accepts the draw.
razana-plays-on = Razana would rather play on.
offer-resignation = Razana sees no way out, and offers to resign. Accept, or play on.
razana-says = *“{ $words }”*
razana-greeting = { $level ->
    [1] I am the chameleon. I walk slowly, and often look the wrong way.
    [2] I am the tenrec. I snap up whatever is under my nose.
    [3] I am the lemur. I love a long leap, and do not always look where I land.
    [4] I am the zebu. I go steadily, and I am hard to push aside.
    [5] I am the fossa. Leave one stone astray, and I will find it.
   *[6] I am the ancestor. I have seen this game many times before.
 }
razana-beaten = { $level ->
    [1] Both my eyes were elsewhere. Well played!
    [2] I bit, and it was a trap. You see further than I do.
    [3] One leap too many! You were waiting where I landed.
    [4] You have moved me after all. That takes strength.
    [5] The hunter is hunted. Only the ancestor is left for you now.
   *[6] I have nothing left to teach you. Go and teach the others.
 }
razana-held = { $level ->
    [1] Slowly, slowly, we have come to the same branch.
    [2] I have rolled into a ball, and so have you.
    [3] We could chase each other round this tree all day.
    [4] Two zebus, horn to horn. Neither gives way.
    [5] You left me nothing to catch.
   *[6] A draw is where perfect play ends. Be proud of it.
 }
razana-victorious = { $level ->
    [1] Oh! Did I win? Before each step, look at what I could take back.
    [2] I only ate what you left lying about. Leave me less next time.
    [3] What fun! Stand your stones where I cannot leap from one to the next.
    [4] I only kept walking. Try making me take something that I do not want.
    [5] One stone strayed. The review will show you which.
   *[6] There is no shame in it. Look back over the game, and come again.
 }

## Results

result-won = 🏆 **{ $winner }** wins: { $ending ->
   *[no-stones] { $loser } has no stones left.
    [blocked] { $loser } cannot move.
    [resignation] { $loser } resigned.
    [timeout] { $loser } ran out of time.
 }
vela-giving = Vela: **{ $giver }** gives, and has **{ $left }** more to give. The real fight begins in move { $number }.
vela-fight = ⚔️ **The real fight begins** in move { $number }. { $giver } is down to { $kept } stones, and now both sides take whole lines and chains.
result-nothing-to-give = 🏆 **{ $winner }** wins: { $loser } has no step that leaves a capture.
result-undecided = { $ending ->
   *[repetition] 🤝 { $light } and { $dark } draw: the same position came up three times.
    [no-captures] 🤝 { $light } and { $dark } draw: 100 turns passed without a capture.
    [agreement] 🤝 { $light } and { $dark } agree to a draw.
    [abandoned] The game between { $light } and { $dark } was left unfinished, and is closed.
    [void] The game between { $light } and { $dark } is void, and counts for nothing.
 }
rating-change = -# { $name }: { $before } → **{ $after }** ({ $gain })
rating-repeat = -# This counts for less: each earlier rated game between you two in the last 24 hours halves the rating change.
rating-cap = -# One opponent can move a rating by at most { $most } points in a season, and that limit is reached.
rating-cap-ahead = -# One opponent can move a rating by at most { $most } points in a season, so a win brings { $name } { $gain }.
resign-ask = { $counts ->
   *[yes] Resign your game with **{ $name }**? It counts as a loss.
    [no] Leave your game with **{ $name }**? You have not both moved, so it counts for nothing.
 }
resign-ask-again = Nothing is done yet. This is how the game stands now:
resign-done = You have left the game.

## Refusals

no-game = You have no game in this channel. Start one with `/play` or `/challenge`.
no-such-game = I have no such game on record here.
no-such-player = I have no such player on record here.
only-your-own = Outside a server, games are private, so I show you only your own games and profile.
player-has-no-game = **{ $name }** has no game in this channel.
which-game = There are several games in this channel. Name a player: `/board player`.
not-your-game = That is somebody else's game. Start your own with `/play` or `/challenge`.
not-your-turn = It is not your turn: **{ $name }** is to move.
game-is-over = That game is over.
stale-button = That button is out of date, so it did nothing. Use the latest board, or call it up with `/board`.
refuse-example = Nothing was played. One legal step is `{ $step }`.
refuse-too-long = That is too long for a move; the limit is { $most } characters.
refuse-not-a-move = That is not a move. Give the point that the stone is on, then the point that it goes to.
refuse-no-point = There is no point `{ $point }` on this board.
refuse-no-stone = There is no stone on `{ $point }`.
refuse-not-yours = The stone on `{ $point }` is not yours.
refuse-blocked = The stone on `{ $point }` has no empty point beside it.
refuse-other-stone = Only the stone on `{ $point }` can go on with this chain.
refuse-not-neighbours = `{ $from }` and `{ $to }` are not neighbours. A stone slides one point at a time.
refuse-no-line = No line joins `{ $from }` and `{ $to }`. Diagonals run only through the strong points.
refuse-occupied = `{ $point }` is occupied. A stone slides only to an empty point.
refuse-visited = The stone has already stood on `{ $point }` this turn, and may not come back.
refuse-same-direction = A chain may not go in the same direction twice in a row.
refuse-same-capture = Under the bead rules, a chain alternates approach and withdrawal.
refuse-must-capture = Capturing is compulsory, and you can capture with `{ $points }`.
refuse-chain-must-capture = Every step of a chain must capture. To end the turn, say `stop`.
refuse-no-such-capture = { $capture ->
   *[approach] That step takes nothing by approach{ $other ->
        [yes] , but it has a withdrawal.
       *[no] .
     }
    [withdrawal] That step takes nothing by withdrawal{ $other ->
        [yes] , but it has an approach.
       *[no] .
     }
 }
refuse-choose = `{ $from }-{ $to }` captures both ways. Add `A` for approach or `W` for withdrawal.
refuse-after-paika = A step that takes nothing is a whole turn, so no step may follow it.
refuse-first-turn = Under the bead rules, each player's first turn is a single step.
refuse-taker-chains = Until the giver is down to five stones, the taker's turn is a single step.
refuse-giver-takes = The giver takes nothing until down to five stones. Leave out the `A` or `W`.
refuse-nothing-given = That step would leave the taker nothing to capture.
refuse-no-chain = You are not in the middle of a chain.

## The terminal

terminal-player = Player { $number }
terminal-help = Type a move such as e2-e3, or the number of a choice. Also: stop, { $in_game ->
    [yes] hint, undo, draw, board, resign, review,
   *[no] learn, puzzle, analyse,
 } rules, quit.
terminal-no-choice = There is no choice with that number.
terminal-record = Record

## Queued replies

reply-menu = Queue a reply
reply-heading = ### Queued replies · { $game }
reply-play-condition = First play the turn that you expect from **{ $name }**. Only you see this board.
reply-play-reply = If **{ $name }** plays `{ $turn }`, what do you reply?
reply-line = ✅ If { $name } plays `{ $condition }`, you reply `{ $reply }` at once.
reply-terms = -# { $name } cannot see this. Nothing is played for you after any other turn or a takeback, or while you have an offer of a draw to answer.
reply-none = No reply is queued.
reply-add = Add a reply
reply-remove = { $count ->
    [one] Remove it
   *[other] Remove all
 }
reply-start-again = Start again
caption-reply = Your reply
reply-was-queued = -# { $name } had queued that reply.
reply-not-slow = Replies can be queued only in a game between people with an hour or more a turn.
reply-own-turn = It is your turn, so no reply is queued now. Play it on the board, or with `/move`.
reply-no-condition = Give your opponent's turn too, as `if`.
reply-refused = Nothing was queued. In `{ $option }`: { $reason }
reply-game-ends = That turn would end the game, so there is no reply to it. Choose another.
reply-too-many = You have queued { $most } replies, which is the limit. `/reply` lists them, and can remove them.
reply-outdated = That button is out of date, so it did nothing. `/reply` shows what is queued now.
