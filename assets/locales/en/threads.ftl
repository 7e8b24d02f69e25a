## Threads

thread-name = { $light } vs { $dark } · { $game }
card = 🧵 **{ $light }** vs **{ $dark }**, in { $thread }
card-unlinked = 🧵 **{ $light }** vs **{ $dark }** · { $game }
card-opening = -# Opening a thread…
card-failed = { $fault ->
    [permission] To open a thread I need Create Public Threads here or, in a forum, Create Posts.
    [tag] I could not open a thread: this forum requires a tag, and has none that I may use.
    [too-many] I could not open a thread: this server has as many open as Discord allows.
    [lost] I can no longer write in the game's thread.
   *[other] Discord refused to open a thread.
 } { $busy ->
    [yes] A player has another game here, so this one cannot be played here either.
   *[no] The game is played here instead.
 }
challenge-thread = -# It is played in a thread of its own.
thread-denied = To open a thread here I need the permissions Create Public Threads and Send Messages in Threads. Ask a moderator, or leave `thread` out.
thread-impossible = I can open a thread only from a text channel, a public thread or a forum, in a server where I can write. Leave `thread` out to play here.
thread-would-help = -# With the permissions Create Public Threads and Send Messages in Threads, I would open a thread for it.
game-in-thread = The game from this channel is in a thread. Go on in { $threads }. If that is gone or locked, `/board` brings it back here.
thread-on-its-way = The game's thread is being opened, and its card will link to it. No clock runs until then.
