## Leaderboards

table-rating = ### Ratings
table-empty = Nobody is here yet. Start a rated game with `/challenge`.
table-provisional = -# Provisional, until { $games } games against { $opponents } opponents:
row-ranked = `{ $rank }.` **{ $score }** { $name }
row-unranked = `–` { $score } { $name }
