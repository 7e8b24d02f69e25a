## Descriptions of commands and options, at most 100 characters each

command-challenge = Challenge a friend, or anyone, to a game of Fanorona
command-play = Play against Razana, the AI
command-move = Play a step or a whole chain, such as e2-e3
command-board = Show a live board again
command-resign = Give up your game in this channel
command-leaderboard = See who leads in this server
command-rules = Learn the rules, with diagrams, tips and history
command-help = See what this bot can do
option-opponent = Whom to challenge; leave it out to let anyone accept
option-rules = Which rules
option-colour = The colour of your stones; the lighter colour starts
option-level = How strong Razana is
option-move = A step (e2-e3), a chain (d4-d3A-c3W), one point, or stop
option-player = Which player

## Help

read-rules = Read the rules
help =
    ### Fanorona
    Madagascar's board game: take stones by moving toward them, or away from them.

    {"**"}Play**
    `/play` a game with Razana, the AI
    `/challenge` a friend, or anyone
    Tap the buttons under the board, or type `/move e2-e3`. On a button, `×2` means that the step takes two stones.
    `/board` shows the board again, and `/resign` gives up.

    {"**"}More**
    `/rules` with diagrams and tips
    `/leaderboard` for this server
