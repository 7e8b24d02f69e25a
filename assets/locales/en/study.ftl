## Lessons and puzzles

wrong = ❌ { $reason }
exercise-over = That lesson or puzzle is over. Start another with `/learn` or `/puzzle`.
which-board = That move fits two boards that you have open here. Which did you mean?
played-in-game = Played in your game.
board-of = { $kind ->
   *[game] My game
    [lesson] The lesson
    [puzzle] The puzzle
    [vela] The vela lesson
 }
suggestion-for = { $suggestion } ({ $board })

## /learn

lesson-offer = New to Fanorona? A lesson that you play yourself takes about three minutes. It is also at `/learn`.
lesson-start = Start the lesson
lesson-play = Play Razana, level 1
lesson-vela = Learn the vela
lesson-play-vela = Play a vela with Razana
lesson-back = Back
lesson-skip = Skip
lesson-again = Try again
lesson-why = See why
lesson-pitfall = Had you gone on to `d3`, `d5-d4` would have taken your last stone.
lesson-punishment = The reply
lesson-onward = Go on with the lesson
caption-well-done = Well done
lesson-heading = ### { $number }/{ $count } · { $stage ->
   *[step] A step
    [strong] Strong points
    [approach] Approach
    [withdrawal] Withdrawal
    [choice] One or the other
    [compulsory] You must capture
    [chain] A chain
    [bans] Two bans
    [stop] Stopping early
    [win] Your first win
    [riatra] Riatra
    [take] Vela: taking
    [give] Vela: giving
    [fight] The real fight
 }
lesson-task = { $stage ->
   *[step] You are the light stone. It slides along a line to the next empty point. **Step to `e3`.**
    [strong] Some points have diagonals too. These are the strong points. **Step diagonally to `f4`.**
    [approach] Step toward an enemy stone, landing right beside it, to take it. **Try it.**
    [withdrawal] You can also capture by stepping straight away from a stone beside you. **Try it.**
    [choice] A step can both approach and withdraw, and then you pick one. **Step to `d3`, and take as many as you can.**
    [compulsory] When you can capture, you must. **Try to move `b2`, then find what is allowed.**
    [chain] After a capture, the same stone may capture again. **Take three stones in one turn.**
    [bans] You have just captured with `c3-d3`. A chain may not keep its direction, nor come back to a point. **Find the step that goes on.**
    [stop] A chain may stop at any time, and sometimes it should. **Capture, but keep your stone safe.**
    [win] You win by taking every enemy stone. **Win in one turn.**
    [riatra] In Madagascar an ordinary game is called a riatra. **Win this one.**
    [take] Suppose that you had lost. In the vela you are the taker, with the light stones, and the winner feeds you. **Take a stone.**
    [give] Now you are the giver, with the dark stones. You take nothing, and each step must leave a capture. **Step to where the light stone can take you.**
    [fight] You are down to five stones, so the giving is over, and you move first. **Take four stones in one chain.**
 }
lesson-praise = ✅ { $stage ->
   *[step] That is a step. One that takes nothing is called a paika.
    [strong] A strong point has up to eight ways out, and the others only four.
    [approach] The whole unbroken line fell, not only the first stone. That step is written `c3-d3A`, with **A** for approach.
    [withdrawal] The line behind you fell. That step is written `d3-e3W`, with **W** for withdrawal.
    [choice] Three by approach beats one by withdrawal.
    [compulsory] This cuts both ways: you can force your opponent to capture, too.
    [chain] The numbers show which step took which stone.
    [bans] Right would have kept the direction, and left would have come back to `c3`.
    [stop] One more capture would have cost you the game.
    [win] You know all the rules. Razana's first level is a gentle start.
    [riatra] The loser of a riatra may not play another before winning a vela.
    [take] Only the nearest stone falls, and there is no chain. The taker does this 17 times.
    [give] A good giver chooses what to give, so as to keep five stones that stand well and to draw the taker's out of place.
    [fight] The standard rules are back, for both. If the taker wins, the vela is lifted, and a riatra follows. If not, there is another vela. Play it all with `vela:true` on `/challenge` or `/play`.
 }
lesson-correction = { $stage ->
   *[step] That is a legal step, but `e3` is the point to your right.
    [strong] That is a legal step, but `f4` is up and to the right.
    [approach] Step toward the two dark stones.
    [withdrawal] Step away from the two dark stones.
    [choice] Withdrawal takes only the one stone behind you. Approach takes the three ahead.
    [compulsory] Only the stone on `g3` can capture.
    [chain] You stopped early. Keep capturing until three have fallen.
    [bans] You may stop there, but one step does go on. Look down.
    [stop] On `d3`, your last stone falls to `d5-d4`. Stop the chain after the first capture.
    [win] Some stones are left. Start with the diagonal step, and keep going.
    [riatra] Step toward the two dark stones.
    [take] Step toward the three dark stones.
    [give] Step into a line with the light stone, two points from it.
    [fight] Begin with the stone on `c3`, and go on capturing.
 }

## /puzzle

puzzle-heading = ### { $daily ->
    [yes] Puzzle of the day
   *[no] Puzzle
 } · no. { $number } · rated { $rating }
puzzle-task = You are { $colour }. { $goal ->
   *[win] **Find the turn that wins**, and play on until the gain shows.
    [hold] **Find the one turn that saves the game.**
 }
puzzle-answered = ✔ `{ $turn }` is right. Razana answers `{ $reply }`{ $count ->
    [0] .
   *[other] , taking { $count }.
 } **Find the next turn.**
puzzle-idea = 💡 { $idea ->
    [bait] Capturing is compulsory. What could you make Razana take?
    [sacrifice] Capturing is compulsory. What could you make Razana take?
    [double-threat] One step can threaten two captures at once.
    [blockade] Threaten nothing, but leave Razana no safe step.
    [quiet-trap] Take nothing yet. Prepare a capture that cannot be escaped.
    [long-chain] One stone can capture four times or more.
    [stop-early] Capture, but stop the chain before it runs out.
    [won-ending] You can take every stone within three turns.
    [smaller-capture] The biggest capture is not the best.
    [patience] The capture is not there yet. Close in.
   *[capture] Now capture, and mind where your stone ends up.
 }
puzzle-show-stone = Show the stone (counts as a miss)
puzzle-reveal = Show the solution
puzzle-go-on = A near miss: that is the right start, but the chain should go further. Try again.
puzzle-not-it = ❌ `{ $turn }` fails. Razana answers `{ $reply }`, and { $worse ->
    [yes] you stand worse.
   *[no] your chance has gone.
 }
puzzle-right-start = ❌ A near miss: `{ $turn }` starts with the right step, and then goes astray.
puzzle-still-better = ❌ A near miss: `{ $turn }` leaves you better off, but another turn does more.
puzzle-wins-too = A near miss, and it costs you nothing: `{ $turn }` should win too, but another turn gains more, or sooner.
puzzle-closed = { $solved ->
    [yes] ✅ Solved:
   *[no] The solution is
 } `{ $turn }`. { $theme ->
    [bait] **Bait:** it leaves a capture that must be taken, and then wins more back.
    [double-threat] **Double threat:** two captures are threatened, and no reply stops both.
    [blockade] **Blockade:** it threatens nothing, but every step left to your opponent loses a stone.
    [quiet-trap] **Quiet trap:** it takes nothing and offers nothing, and it decides the game.
    [long-chain] **Long chain:** one stone captures again and again.
    [stop-early] **Stop early:** the chain could go on, but stopping is stronger.
    [won-ending] **Won ending:** the last stones cannot get away.
    [sacrifice] It offers a stone, and your opponent must take it.
    [smaller-capture] A bigger capture was there, but it lands in the wrong place.
   *[biggest-capture] The whole chain, by the right route.
 }
puzzle-rating = Your puzzle rating: **{ $rating }**
puzzle-streak = 🔥 Daily streak: **{ $days }**
puzzle-next = Another puzzle

## /hint

hint-rated = There are no hints in rated games, or in tournaments.
hint-for-which = You have two boards open here. Which is the hint for?
hint-ask = Take a hint? A win in this game would then not count as beating level { $level }.
hint-stale = The game has moved on. Ask again with `/hint`.
hint-stone = 💡 Look at your stone on `{ $stone }`.
hint-more = Show the turn
hint-turn = 💡 Play `{ $turn }`{ $stops ->
    [yes] , and stop there.
   *[no] .
 }
hint-undo = ↩ { $steps ->
    [1] Undo this step
   *[other] Undo these { $steps } steps
 }: no way on from here is as good.
hint-show = Show me why
hint-line = -# Best play: { $turns }
hint-finishes = { $turns ->
    [1] It ends the game.
   *[other] Against the best defence, the game is yours in { $turns } turns.
 }
hint-safe = It keeps every stone safe: nothing falls in the best play that follows.
hint-gains = It wins { $net ->
    [1] a stone
   *[other] { $net } stones
 }: once the exchange is over, you have taken { $won } and lost { $lost }.
hint-trades = It leads to an even trade: once the exchange is over, each side has taken { $each }.
hint-costs = It holds your loss to { $net ->
    [1] one stone
   *[other] { $net } stones
 }: once the exchange is over, you have taken { $won } and lost { $lost }.
hint-others-worse = The next best turn comes out { $count ->
    [1] one stone
   *[other] { $count } stones
 } worse.
hint-others-lose = The next best turn loses the game.
hint-lost = Against the best play the game is lost, but your opponent still has to find it.
hint-for-position = The count does not show why it is best: Razana judges by where the stones stand.
hint-forced = It is your only turn.
hint-wins = It wins by force.
hint-only-win = It is the only turn that keeps you clearly ahead.
hint-only-draw = It is the only turn that holds the draw.
hint-chances = Looking further ahead, your chances are { $best }% with it, and { $other }% with the next best.
hint-resists = You stand worse, and this resists best.
caption-hint = Hint

## /review

review = Review
review-progress = Razana is going through the game… { $percent }%
review-live = That game is still going. It can be reviewed once it is over.
review-live-position = That review would pass through the position of a rated game that is still going, or of a tournament's. Ask again once that one has moved on.
review-nothing = There is no finished game with any turns to review.
review-gone = That review is no longer kept. Make a new one with `/review`.
review-heading = ### Review: { $light } vs { $dark }
review-opening = Opening: **{ $name }** (`{ $turn }`)
review-accuracy = { $name }: **{ $accuracy }%** accuracy · blunders { $blunders }, mistakes { $mistakes }, inaccuracies { $inaccuracies }
review-no-accuracy = { $name }: no turns to grade.
review-point = **({ $number })** Move { $move_number }, { $name }: `{ $turn }` was { $slip ->
    [blunder] a blunder
    [mistake] a mistake
   *[inaccuracy] an inaccuracy
 } ({ $cost }). Better: `{ $better }`.
review-punishment = -# The answer to it is `{ $reply }`. { $balance }
review-better = -# With the better turn: { $balance }{ $shows ->
    [yes] {""}
   *[no] {" "}The count does not show the difference: Razana judges by where the stones stand.
 }
review-line = { $better ->
    [yes] The better turn
   *[no] As played
 }
review-cost = { $before }% → { $after }%
review-cost-proved = proved: { $before } became { $after }
exact-result = { $result ->
    [win] a win
   *[draw] a draw
    [loss] a loss
 }
review-flawless = Neither side made a serious slip.
review-tables = At move { $number }, the endgame tables prove { $result } for { $name }.
review-graph = Winning chances for { $colour }
alt-review-graph = A graph of the winning chances for { $colour }, ending at { $last }%.
review-show = Show ({ $number })
review-compare = { $better ->
    [yes] Show the better turn
   *[no] Show the turn played
 }
review-retry = Try it again
review-replay = Replay
review-record = As text
review-analyse = Analysis board
retry-played = Here { $name } played `{ $turn }` ({ $cost }).
retry-aim = 🎯 Aim for a turn that { $aim ->
    [win] wins by force.
    [gain] comes out { $count } ahead in stones, for chances of { $chances }%.
    [hold] loses nothing on balance, for chances of { $chances }%.
    [limit] holds the loss to { $count }, for chances of { $chances }%.
   *[chances] keeps your chances at { $chances }%.
 }
share = Share
being-posted = It is on its way to the channel.
shared-by = -# Shared by { $name }
played-elsewhere = That game was played somewhere else, so I do not show it to everyone here. Try where it was played, or in a direct message to me.
caption-move = Move { $number }
replay-attached = { $light } vs { $dark }, step by step.
