stats-title = 📊 { $name }
stats-form = Latest games (⭐ is a win): { $form } · wins in a row: { $streak } (best { $best })
stats-form-aloud = Latest games: { $form }. Wins in a row: { $streak } (best { $best })
form-aloud-won = won
form-aloud-other = lost
stats-trend =
    Rating: from { $first } to { $last } over the last { $games ->
        [one] game
       *[other] { $games } games
    }
stats-daily = 🔥 Daily deals in a row: **{ $days }** (best { $best })
stats-trophies = 🏆 Trophies: **{ $count }**
stats-note = Rank { $rank } · won { $wins } of { $games }
stats-note-unranked = won { $wins } of { $games }
stats-footer = A new rating takes about { $games } games to settle. Wins in a row are counted in the last { $latest } games.
leaderboard-empty = Nobody yet. Finish a game with a friend!
leaderboard-all = 🏅 This server's best
leaderboard-month = 🏅 This month's best
leaderboard-own = ➡️ You: rank { $place } · { $figures }
leaderboard-own-unplaced = ➡️ You: { $figures } · win a game to get a rank
leaderboard-no-more = That's everyone.
rating =
    { $state ->
        [unrated] no rated games yet
        [provisional] { $score } (still settling) · won { $wins } of { $games }
       *[settled] { $score } · won { $wins } of { $games }
    }
rating-month = won { $wins } of { $games }
ratings-footer = Games between people count, and leaving is a loss. Playing the same people again counts for less. A new rating takes about { $games } games to settle.
after-rating = 📈 Your rating: **{ $score }** ({ $change })
after-no-computers = Ratings ignore the computers.
after-record = You vs { $name } so far: **{ $ahead }–{ $behind }**
after-too-short = This game was too short to count in your rating.
after-others-left = Your rating stays as it was: you were left on your own before the game got going.
after-took-over = You joined partway through, so this game doesn't count in your rating.
rank = rank { $rank }
form-won = ⭐
form-other = ⚪
badge-daily = Daily streak: { $days }
badge-trophies = Trophies: { $count }
trophy-cup = { $title }, { $at }
trophy-season = { $title }, season { $season }, { $at }
month-footer = Most wins in rated games this month. In a tie, whoever played fewer games goes first.
button-all = All time
button-month = This month
button-share = Share
shared-by = -# Shared by { $name }
refusal-just-shared = You've just shared that. Give it a minute.
refusal-cannot-share-here = You can't post in this channel, so I can't share it here for you.
