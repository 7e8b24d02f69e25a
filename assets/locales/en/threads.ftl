## Threads

thread-name = { $light } vs { $dark } · { $game }
card = 🧵 **{ $light }** vs **{ $dark }**, in { $thread }
card-unlinked = 🧵 **{ $light }** vs **{ $dark }**
card-opening = -# Opening a thread…
card-failed = I could not open a thread: { $fault ->
    [permission] I need Create Public Threads here or, in a forum, Create Posts.
    [tag] this forum requires a tag on each post.
    [too-many] this server has as many open as Discord allows.
   *[other] Discord refused it.
 } { $busy ->
    [yes] A player has another game here, so this one cannot be played here either.
   *[no] The game is played here instead.
 }
challenge-thread = -# It is played in a thread of its own.
thread-denied = To open a thread here I need the permissions Create Public Threads and Send Messages in Threads. Ask a moderator, or leave `thread` out.
thread-impossible = I can open a thread only from a text channel, a public thread or a forum, in a server where I can write. Leave `thread` out to play here.
thread-would-help = -# With the permissions Create Public Threads and Send Messages in Threads, I would open a thread for it.
game-in-thread = You have no game in this channel itself. Go on in { $threads }.
