## The pages of /rules

topic = { $topic ->
   *[board] The board
    [steps] Moving
    [approach] Approach
    [withdrawal] Withdrawal
    [choice] One or the other
    [chains] Chains
    [endings] Winning and drawing
    [strategy] Strategy
    [questions] Common questions
    [history] History
 }
topic-prompt = Jump to a page…
next-topic = Next: { $title }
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
    Here `b3-c3` takes two stones by approach 🔺, or one by withdrawal 🟦. When typing, add `A` or `W`: `b3-c3A`.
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
rules-strategy =
    - **Make double threats.** Aim at two stones at once: your opponent can save only one.
    - **Bait a forced capture.** Where capturing is compulsory, offer one stone to drag an enemy to where you take three.
    - **Plan the whole chain.** Look at where it ends, not only at what it takes. Stopping early often keeps your stone safe.
    - **Hold the strong points.** A stone there has up to eight ways to go, and elsewhere only four.
    - **Keep your back rank.** A stone on the edge is open to fewer lines, and a full rank leaves no room for an enemy chain.
    - **Do not stand in a row** with an empty point at its end: one step takes the whole row.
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
