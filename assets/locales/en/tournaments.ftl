## Tournaments

tournament-heading = ### 🏟 { $name } · no. { $number }
tournament-format = { $format ->
   *[round-robin] Round robin
    [swiss] Swiss
 }
tournament-terms = -# { $format }{ $rounds ->
    [0] {""}
    [one] , 1 round
   *[other] , { $rounds } rounds
 } · { $terms }
tournament-starts = Starts { $moment }. { $count } of { $most } places are taken.
tournament-waits = Starts with `/tournament start`. { $count } of { $most } places are taken.
tournament-round = **Round { $round } of { $rounds }** · { $going ->
    [one] 1 game is
   *[other] { $going } games are
 } still going
tournament-finished = **Finished** with round { $rounds }{ $early ->
    [yes] , since those who were left could not all meet somebody new.
   *[no] .
 }
tournament-cancelled = The tournament is cancelled.
tournament-entrant = - { $name }
tournament-more = -# and { $count } more
tournament-bye = { $name } has the bye, which is worth a point.
tournament-key = -# Place, points and { $format ->
   *[round-robin] Sonneborn-Berger: the points of those beaten, and half of those drawn with
    [swiss] Buchholz: the points of all opponents
 }
tournament-row = `{ $figures }` { $name }{ $withdrawn ->
    [yes] {" "}(withdrawn)
   *[no] {""}
 }{ $own ->
    [yes] {" "}◀
   *[no] {""}
 }
tournament-join = Join
tournament-leave = Leave
tournament-standings = Standings
tournament-joined = You are in **{ $name }**{ $late ->
    [yes] , from its next round
   *[no] {""}
 }. Each game will ping you in a thread of its own. If you let your first turn's time run out you forfeit, and two forfeits in a row withdraw you.
tournament-joined-already = You are in this tournament already.
tournament-closed = This tournament takes no more players.
tournament-full = This tournament is full, with { $most } players.
tournament-not-entered = There is no entry to withdraw: that player is not in the tournament, or it is over.
tournament-withdraw-ask = Withdraw from **{ $name }**? Your results stay, and so does a game that is going. { $can_return ->
    [yes] You can join again while a round is left.
   *[no] You cannot join again.
 }
tournament-withdrawn = You have left **{ $name }**.
tournament-cancel-ask = Cancel **{ $name }**? It will have no podium. Games that have a board go on, and all keep their ratings.
tournament-awarded = The game is decided.
tournament-award-late = That game has ended meanwhile. To change its result, use `/tournament result` with `round:{ $round }`.
tournament-award-which = **{ $name }** has no game in the latest round. For their game before that, add `round:{ $round }`.
tournament-award-ask = The game between **{ $one }** and **{ $other }** in round { $round } is still going. End it now, for good? { $ruling }
tournament-game = -# 🏟 { $name }, round { $round }
tournament-summons = { $name }, this is your game too, and you move second.
forfeit-ask = Forfeit your tournament game with **{ $name }**? They get the point, and no rating changes.
ruling = { $ruling ->
   *[win] A win
    [draw] A draw
    [loss] A loss
    [none] No point for either
 }
ruling-won = In the table, **{ $name }** gets the point{ $forfeit ->
    [yes] {" "}by forfeit.
   *[no] .
 }
ruling-undecided = In the table, { $drawn ->
    [yes] each gets half a point.
   *[no] neither gets a point.
 }
tournament-table-attached = The table as CSV.
games-attached = The games as text.
lobby-tournament = { $link } · { $progress }
profile-podium = { $medal } { $name }
suggestion-tournament = { $number } · { $name }
no-such-tournament = I have no such tournament on record here. An organiser can make one with `/tournament create`.
tournament-is-over = That tournament is over.
tournament-not-open = That tournament has started already, or is over.
tournament-too-few = A tournament needs at least two players. They press **Join** on its card.
tournament-too-many = This server has { $most } tournaments that are not over, which is the limit. Finish or cancel one first.
tournament-no-pairing = **{ $name }** has no game in that round of that tournament.
tournament-needs-threads = Each game of a tournament gets a thread. Create it in a text channel or a forum where I have Create Public Threads and Send Messages in Threads.
tournament-bad-name = A tournament's name has from 1 to { $most } characters.
tournament-bad-rounds = `rounds` is for a Swiss, from 1 to { $most }. A round robin has as many as it takes for all to meet.
tournament-bad-start = Give `start` as a span, such as `90m`, `2h` or `3d`, or as a date and time, such as `2027-01-15 20:00 +03:00`. With no offset, that is in UTC.
tournament-start-out-of-range = The start must lie ahead, by at most { $most } days. A time with no offset is in UTC.
organisers-only = That is for organisers: those with Manage Server, or with the role that `/admin organiser` names.
organiser-act = 📋 **{ $name }** { $act }
act-started = has started **{ $name }**.
act-cancelled = has cancelled **{ $name }**.
act-withdrew = has withdrawn { $player } from **{ $name }**.
act-awarded = has decided the game between { $one } and { $other } in round { $round } of **{ $name }**. { $ruling }

## Organisers

act-barred = { $lift ->
    [yes] has let { $name } start games here again.
   *[no] has barred { $name } from starting games here, and from tournaments.
 }
act-added-time = has added { $minutes } min to the clock of { $name } in game { $game }.
act-added-time-to-both = has added { $minutes } min to both clocks in game { $game }.
act-unvoided = has undone the void of game { $game }.
barred = An organiser has barred **{ $name }** from starting games in this server.
bar-unchanged = **{ $name }** is { $lift ->
    [yes] not barred.
   *[no] barred already. `lift:true` lifts that.
 }
time-no-clock = Game { $game } has no clock: it is over, or is against Razana.
time-out-of-range = Add from 1 to { $most } minutes.
time-not-a-player = **{ $name }** does not play in game { $game }.
unvoid-nothing = I have no `/admin void` of game { $game } on record to undo. In a tournament, `/tournament result` can award the point.
unvoid-impossible = Game { $game } cannot go on: it belongs to a match, never had a board, or has lost a player.
unvoid-busy = Game { $game } cannot go on while one of its players has another game in its channel.
bar-own = Another organiser must lift your bar.
unvoid-settled = Game { $game } cannot go on: its round is over, or an organiser has decided it. `/tournament result` can award the point.
server-games = { $count ->
    [0] There are no games with a turn to export.
    [one] One game of this server, as text.
   *[other] { $count } games of this server, as text.
 }
