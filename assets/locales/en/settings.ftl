## /settings

settings =
    ### Your settings
    They hold in every server. Press a button to switch it.
    -# With pings off, nothing tells you that it is your turn.
switch = { $switch ->
   *[pings] Pings
    [challenges] Challenges
    [text-board] Text board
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
admin-too-many-channels = At most { $most } channels can be listed.
admin-not-listed = That channel is not on the list. `/admin allow` lists the channels where games may start; with none listed, they may start anywhere.
admin-void-ask = Void game { $game } between **{ $light }** and **{ $dark }**? Its result and rating changes will be undone.
admin-void-done = Game { $game } is void.
admin-season-ask = End season { $season }? Every rating starts afresh, and the final table is kept.
wrong-channel = In this server, games start in { $channels }.

## /privacy

privacy =
    ### What I store
    - Your Discord id, and your display name in each server where you have played or been challenged.
    - Your games, with their channel and times; your ratings, puzzles and lesson; your settings.
    I cannot read your messages. Data stays until you delete it. To report a problem, tell whoever runs this bot.
privacy-export = Export my data
privacy-delete = Delete my data
privacy-exported = Here is what I store about you, with your latest 5,000 games.
privacy-delete-ask = Delete your id, names, ratings and settings, in every server? You resign your live games. Your opponents keep their games, without your name. This cannot be undone.
privacy-deleted = Your data is deleted. Messages already posted on Discord stay until a moderator removes them.
