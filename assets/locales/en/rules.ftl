## The pages of /rules

topic = { $topic ->
    [differences] What differs
   *[board] The board
    [steps] Moving
    [approach] Approach
    [withdrawal] Withdrawal
    [choice] One or the other
    [chains] Chains
    [endings] Winning and drawing
    [strategy] Strategy: double threats
    [bait] Strategy: bait
    [whole-chain] Strategy: the whole chain
    [strong-points] Strategy: strong points
    [back-rank] Strategy: the back rank
    [rows] Strategy: rows
    [questions] Common questions
    [history] History
    [vela] Riatra and vela
 }
topic-prompt = Jump to a page…
next-topic = Next: { $title }
rules-differences = { $rules ->
    [dimy] Dimy is the standard game on **five files** instead of nine, with 12 stones each. Every rule is the same, and its games are never rated.
    [vela]
    A vela is the game that the loser of an ordinary one must win next. The lighter side **takes** and the darker side **gives**, until the giver has five stones:
    - **The taker** makes one capturing step. It takes only the nearest stone, and there is no chain.
    - **The giver** makes one step, which takes nothing and must leave the taker a capture. With no such step, the giver has lost.
    From then on the rules are the standard ones, as on the next pages, and the giver moves first. Velas are never rated.
   *[bead]
    The bead rules differ from the standard ones in three ways:
    - **Capturing is optional.** You may always play a step that takes nothing.
    - **A chain alternates** approach and withdrawal, and may keep its direction. Here step 1 is an approach, and step 2 a withdrawal.
    - **Each player's first turn** is a single step.
 }
rules-board =
    Two players have { $rules ->
        [dimy] 12 stones each, on five files and five ranks
       *[other] 22 stones each, on nine files and five ranks
    }. **Take all of your opponent's stones to win.**
    Stones stand on the points where lines meet, named by letter and number, such as `c3`. The lighter stones move first.
rules-steps =
    A **step** slides one stone along a line to the next point, which must be empty. Any direction will do.
    Only **strong points**, such as `c3` here, have diagonals.
    A step that takes nothing is a **paika**, and is your whole turn. { $rules ->
        [bead] Under the bead rules you may play one even when you could capture.
       *[other] You may play one only when you have no capture: **capturing is compulsory**.
    }
rules-approach =
    Step **toward** an enemy stone and land right beside it. It falls, and so does the unbroken enemy line behind it.
    Here `a3-b3` takes `c3` and `d3`. A gap, or one of your own stones, ends the line.
rules-withdrawal =
    Start right beside an enemy stone and step straight **away** from it. It falls, and so does the unbroken enemy line behind it.
    Here `c3-d3` takes `b3` and `a3`.
rules-choice =
    Some steps approach one line and withdraw from another. You take only one of them, and **you choose**.
    Here `b3-c3` takes two stones by approach (A), or one by withdrawal (W). When typing, add `A` or `W`: `b3-c3A`.
rules-chains =
    After a capture, **the same stone** may capture again, and again. You may stop whenever you like. There are two bans:
    - It may not come to a point where it has stood this turn.
    - { $rules ->
        [bead] It may not capture the same way twice in a row: approach and withdrawal alternate. Each player's first turn is a single step.
       *[other] It may not step in the same direction twice in a row.
    }
    Here step 1 takes `d3` by approach, and step 2 takes `c4` by withdrawal.
rules-endings =
    You **win** when your opponent has no stones, or cannot move.
    The game is **drawn** when the same position comes up for the third time, when 100 turns in a row take nothing, or when you both agree.
rules-vela =
    In Madagascar, games come in a series. An ordinary game is a **riatra**. Its loser must then win a **vela** before the next riatra, and the winner begins that vela by giving stones away.
    - The loser is the **taker**, and starts. Each turn is one capturing step, which takes only the nearest stone, as in the picture.
    - The winner is the **giver**. Each turn is one step that takes nothing, and it must leave a capture. With no such step, the giver has lost.
    - After 17 stones the giver has five, and moves first in the real fight, under the standard rules.
    Only the taker's win lifts the vela; after a draw or the giver's win comes another. Play a series with `vela:true` on `/challenge` or `/play`. Only its riatras score, and velas are never rated.
tip-double-threat =
    {"**"}Make double threats.** Aim at two stones at once, and your opponent can save only one.
    Here `d4` can withdraw from either. They stand on the edge, with no room to withdraw from `d4`.
tip-bait =
    {"**"}Bait a forced capture.** Offer one stone, so that taking it opens your way to three.
    Here Ivory played `e1-e2`, Onyx had to take it with `d2-c2`, and now `d1-d2` takes three.{ $rules ->
        [bead] {" "}Under the bead rules, your opponent may refuse the bait.
       *[other] {""}
    }
tip-whole-chain =
    {"**"}Plan the whole chain.** Look at where it ends, and not only at what it takes.
    Here Ivory took two stones with `c2-d2A-d3W`, and `d5-d4` takes back. Stopping on `d2` was safe.
tip-strong-points =
    {"**"}Hold the strong points.** A stone there has more ways to attack, and more ways out.
    Here `b2` has eight steps, and `d3` only four.
tip-back-rank =
    {"**"}Keep your back rank.** A full rank leaves no room for an enemy chain.
    Here Onyx comes in through the gap with step 1, and takes the rest of the row with step 2.
tip-rows =
    {"**"}Do not stand in a row** with an empty point at its end.
    Here one step, `a3-b3`, takes all three.
rules-questions =
    {"**"}How does it differ from checkers?**
    Nothing jumps and nothing is crowned. Stones move in every direction, and one step can take a whole line.

    {"**"}Approach or withdrawal?**
    Approach takes the line ahead of where you land. Withdrawal takes the line behind where you started. If a step has both, you pick one.

    {"**"}Must I capture?**
    { $rules ->
        [bead] Not under the bead rules. But a step that has a capture always makes it.
       *[other] Yes, if you can. You choose which capture, and it need not be the biggest.
    }

    {"**"}Must I finish a chain?**
    No. After the first capture, each further one is up to you.
rules-history =
    Fanorona is the national board game of Madagascar. It is dated to about 1680 and descends from alquerque, as checkers does.
    It also served for divination: Queen Ranavalona III is said to have trusted a ritual game when France invaded in 1895.
    The five openings have Malagasy names: `e2-e3` *vaky loha*, `f2-e3` *havanana*, `d2-e3` *havia*, `d3-e3A` *fohy* and `d3-e3W` *kobana*.
    In 2008, Schadd, Winands, Uiterwijk, van den Herik and Bergsma showed by computer that perfect play leads to a draw.
