## Descriptions of commands and options, at most 100 characters each

command-challenge = Challenge a friend, or anyone, to a game of Fanorona
command-play = Play against Razana, the AI
command-move = Play a step or a whole chain, such as e2-e3
command-reply = In a slow game, queue your reply to a turn that you expect
command-board = Show a live board again
command-resign = Give up your game in this channel
command-lobby = Find a game: open challenges, live games, and where it is your turn
command-tournament = Run a tournament, or see where one stands
command-tournament-create = Post a card on which members can join a new tournament
command-tournament-start = Start a tournament now
command-tournament-standings = See a tournament's table
command-tournament-withdraw = Leave a tournament or, as an organiser, withdraw a player
command-tournament-result = Award or correct the result of a player's game
command-tournament-cancel = End a tournament with no result
command-tournament-export = Get a tournament's table as CSV, and its games as a record
command-leaderboard = See who leads in this server
command-rules = Learn the rules, with diagrams, tips and history
command-help = See what this bot can do
command-draw = Offer a draw, or accept one
command-undo = Ask to take back your last turn
command-profile = See a player's rating and results
command-games = List a player's live and past games
command-hint = Get a private hint, in a casual game, the lesson or a puzzle
command-review = Review a finished game, with its turning points and a replay
command-analyse = Post a board on which everyone can step through a game and try other turns
command-puzzle = Solve the puzzle of the day, and then others
command-learn = Learn to play in about three minutes
command-settings = Choose your language, pings, colour and more
command-privacy = See, export or delete your data
command-admin = Set up Fanorona in this server
command-admin-show = Show this server's settings
command-admin-allow = Add a channel to those where games may start
command-admin-disallow = Remove a channel from those where games may start
command-admin-anywhere = Let games start in any channel
command-admin-language = Set the language of public messages
command-admin-news = Name a channel for the daily puzzle and each season's podium
command-admin-organiser = Name a role whose members may run tournaments
command-admin-unvoid = Undo a void: the game gets its result back, or goes on
command-admin-time = Add time to a game's clocks
command-admin-bar = Bar a member from starting games in this server, or lift the bar
command-admin-export = Get this server's games as text
command-admin-void = Make a game count for nothing
command-admin-season = Start a new season, keeping the old table
option-time = Time for each turn, or a bank for the whole game; 1 day a turn unless you choose
option-rated = Whether the game changes your ratings
option-kind = Which table
option-season = An earlier season's ratings
option-channel = Which channel
option-news = Leave it out to have no news
option-role = Leave it out to let only those with Manage Server organise
option-lift = Let them start games again
option-minutes = How many minutes to add
option-whose-clock = Whose clock; both unless you choose
option-name = What the tournament is called
option-format = A round robin takes up to 16 players, and a Swiss up to 128
option-tournament-time = Time for each turn, or a bank for each game
option-rounds = For a Swiss; it follows the number of players unless you choose
option-start = When it starts by itself, such as 2h, 3d or 2027-01-15 20:00 +03:00
option-tournament = Which tournament; the server's latest unless you choose
option-result = What the game was for that player
option-round = Which round; the player's latest unless you choose
option-language = Leave it out to follow each player's language
option-game = The game's number, as shown on its board and in /games
option-record = A file with a game record instead
option-position = A position, such as B8/9/9/4W4/9 w
option-moves = Turns from the start or from that position, such as 1. d3-e3A d4-d3A
option-opponent = Whom to challenge; leave it out to let anyone accept
option-rules = Which rules
option-colour = The colour of your stones; the lighter colour starts
option-level = How strong Razana is
option-thread = Whether to play in a thread; a second game in a channel does unless you choose
option-games = Play a match of at most this many games
option-vela = Play a match in which the loser must win a vela, as tradition has it
option-learn-vela = The short lesson on riatra and vela, instead of the basics
option-move = A step (e2-e3), a chain (d4-d3A-c3W), one point, or stop
option-if = Your opponent's whole turn; leave it out to use buttons
option-then = Your whole reply to it
option-player = Which player

## Help

read-rules = Read the rules
help =
    ### Fanorona
    Madagascar's board game: take stones by moving toward them, or away from them.

    {"**"}Start here**
    `/learn` by playing, in three minutes
    `/play` a game with Razana, the AI
    `/challenge` a friend, or anyone

    {"**"}In a game**
    Tap the buttons under the board, or type `/move e2-e3`. On a button, `×2` means that the step takes two stones.
    `/board` shows the board again. Its **Menu** can `/undo`, offer a `/draw` or `/resign`.

    {"**"}Get better**
    `/rules` with diagrams and tips
    `/hint` in a casual game, and `/review` after any
    `/puzzle` of the day
    `/analyse` a game or a position together

    {"**"}More**
    `/lobby` to find a game, or see where it is your turn
    `/leaderboard`, `/profile` and `/games` for results
    `/tournament` for a club night or a league
    `/settings`, `/privacy` and, for moderators, `/admin`
