## /settings

settings =
    ### Your settings
    They hold in every server. Press a button to switch it.
    -# With pings off, nothing tells you that it is your turn.
switch = { $switch ->
   *[pings] Pings
    [challenges] Challenges
    [text-board] Text board
    [instant-razana] Instant Razana
    [own-side] Play from my side
 }: { $on ->
    [yes] on
   *[no] off
 }
language = { $language ->
   *[auto] Automatic
    [en] English
    [fr] Français (model-translated)
    [mg] Malagasy (model-translated)
 }
settings-language = Language: { $language }
settings-colour = Favourite colour: { $colour }
no-favourite = None

## /admin

admin-only = That needs the Manage Server permission, in a server that has added me.
admin-summary =
    ### Server settings
    Games may start { $count ->
        [0] in any channel
       *[other] in { $channels } and the threads there
    }.
    Language: { $language }
    Season: { $season }
admin-news = News: the daily puzzle and each season's podium go to { $channel }.{ $stuck ->
    [yes] {" "}⚠️ I could not post there. I need View Channel, Send Messages and Attach Files.
   *[no] {" "}If nothing comes, `/admin show` says why.
 }
admin-no-news = News: none. `/admin news` names a channel for it.
admin-organisers = Organisers: those with Manage Server, and { $role }. For the role to see `/admin bar`, `time`, `unvoid` and `export`, allow it `/admin` under Server Settings → Integrations.
admin-no-organisers = Organisers: those with Manage Server. `/admin organiser` adds a role.
admin-too-many-channels = At most { $most } channels can be listed.
admin-not-listed = That channel is not on the list. `/admin allow` lists the channels where games may start; with none listed, they may start anywhere.
admin-void-ask = Void game { $game } between **{ $light }** and **{ $dark }**? It will count for nothing, whether or not it has ended, and any rating changes will be undone.
admin-void-done = Game { $game } is void.
admin-season-ask = End season { $season }? Every rating starts afresh, and the final table is kept.
wrong-channel = In this server, games start in { $channels }.

## /privacy

privacy =
    ### What I store
    - Your Discord id, and your display name wherever you have played, tried a puzzle, asked for pings, joined a tournament or lately been challenged.
    - Your games, matches, tournaments and queued replies, with their channel and times; your ratings, puzzles, lesson, hints, reviews and analysis boards; your settings.
    A server's members can see its games. Any other game can be seen only by its players.
    I do not read your messages. A challenge goes a day after it ends, and the rest stays until you delete it. To report a problem, tell whoever runs this bot.
privacy-export = Export my data
privacy-delete = Delete my data
privacy-exported = Here is what I store about you.{ $has_older ->
    [yes] {" "}Your older games are in a further file.
   *[no] {""}
 }
privacy-export-older = Older games
privacy-delete-ask =
    Delete your id, names, ratings, puzzles, lesson and settings, everywhere? You resign your live games. Your opponents keep their games, without your name. This cannot be undone.
    -# Where you have played somebody this season, a short code made from your id stays until the season ends, for a year at most, so that the limits on ratings still hold if you come back. An organiser's bar stays under such a code until it is lifted.
privacy-delete-begun = I have your request, and will carry it out even if I am restarted.
privacy-deleted = { $wiped ->
   *[yes] Your data is deleted.
    [no] Your data is removed, but my database is being read just now, so an old copy is still in its files. That is wiped once the reading ends.
 } Messages already posted on Discord stay until a moderator removes them.
privacy-nothing = I store nothing under your id.
