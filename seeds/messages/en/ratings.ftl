stats-title = 📊 { $name }
stats-form = Form (⭐ is a win): { $form } · wins in a row: { $streak }, best lately { $best }
stats-trend =
    Rating: from { $first } to { $last } over the last { $games ->
        [one] game
       *[other] { $games } games
    }
stats-daily = 🔥 Daily deals in a row: **{ $days }** (best { $best })
stats-trophies = 🏆 Trophies: **{ $count }**
stats-note = Rank { $rank } · won { $wins } of { $games }
stats-footer = A rating is provisional for its first { $games } games. Wins in a row go by the last { $latest } games.
leaderboard-empty = Nobody yet. Finish a game with a friend!
leaderboard-all = 🏅 This server's best
leaderboard-month = 🏅 This month's best
leaderboard-own = ➡️ You: place { $place } · { $figures }
leaderboard-own-unplaced = ➡️ You: { $figures } · win a game to get a place
leaderboard-no-more = That's everyone.
rating =
    { $state ->
        [unrated] no rated games yet
        [provisional] { $score } (provisional) · won { $wins } of { $games }
       *[settled] { $score } · won { $wins } of { $games }
    }
rating-month = won { $wins } of { $games }
ratings-footer = Games between people count, and leaving is a loss. Repeats among the same people count for less. A rating is provisional for its first { $games } games.
after-rating = 📈 Your rating: **{ $score }** ({ $change })
after-no-computers = Only how you did against the other people counts, not the computers.
after-record = Games against { $name }: you came ahead in { $ahead }, level in { $level } and behind in { $behind }
after-too-short = Too little was played for this game to count in your rating.
after-others-left = Your rating stays as it was: your opponents dropped out before the game got going.
after-took-over = You took over a seat, so this game doesn't count in your rating.
rank = rank { $rank }
form-won = ⭐
form-other = ⚪
badge-daily = Daily streak: { $days }
badge-trophies = Trophies: { $count }
trophy-cup = { $title }, { $at }
trophy-season = { $title }, season { $season }, { $at }
month-footer = By wins in rated games this month, then by fewest games.
button-all = All time
button-month = This month
button-share = Share
shared-by = -# Shared by { $name }
refusal-just-shared = You've just shared that. Give it a minute.
refusal-cannot-share-here = You can't post in this channel, so I can't share it here for you.
