## After a game, /stats and /leaderboard
after-rating = 📈 Your rating: **{ $score }** ({ $change })
after-record = Games against { $name }: you came ahead in { $ahead }, level in { $level } and behind in { $behind }
after-too-short = Too little was played for this game to count in your rating.
rank = rank { $rank }
form-won = ⭐
form-other = ⚪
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
badge-daily = Daily streak: { $days }
badge-trophies = Trophies: { $count }
trophy-cup = { $title }, { $at }
trophy-season = { $title }, season { $season }, { $at }
leaderboard-all = 🏅 This server's best
leaderboard-month = 🏅 This month's best
leaderboard-own = ➡️ You: place { $place } · { $figures }
leaderboard-no-more = That's everyone.
rating-month = won { $wins } of { $games }
month-footer = By wins in rated games this month, then by fewest games.
button-all = All time
button-month = This month
button-share = Share
shared-by = -# Shared by { $name }
refusal-just-shared = You've just shared that. Give it a minute.
refusal-cannot-share-here = You can't post in this channel, so I can't share it here for you.
refusal-nothing-to-share = Finish the daily deal first, then share it in its own server.

## The daily deal
daily-title = { $emoji } { $game } daily deal · { $day }
daily-rules = 📅 Everyone here gets this same deal today, with one attempt. Win in as few turns as you can. There's no clock: `/daily` brings you back.
daily-turn = **Your turn** in today's { $game } deal.
daily-result =
    { $result ->
        [won] 🏆 won in
        [shared] 🤝 shared the win in
        [lost] lost after
       *[gave_up] stopped after
    } { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
daily-own = **{ $result }** · place { $place } of { $count } · 🔥 streak: { $streak }
daily-nobody = Nobody has finished it.
daily-opens = The day ends { $at }. Then there's a new deal, and this one's best line and replays open.
daily-best = **The best line**, by { $name }: { $result }
daily-best-found = **The best line** is one that I found: { $result }
daily-hard = 🧠 The hard computer: { $result }
daily-invite = Can you do better? `/daily`
button-daily-board = The day's board
button-daily-before = The deal before
ending-day-over = The day ended before this attempt did.
refusal-daily-still-open = That's a daily deal, and it stays closed until { $at }.
refusal-daily-had = You've had your attempt at this deal. There's a new one on { $at }.
refusal-daily-gone = I keep daily deals for { $days } days, and that one has gone. `/daily` has today's.
refusal-daily-busy = I couldn't get today's deal ready just now. Please try again in a minute.

## Series and seasons
repeat-weekly = Weekly
repeat-fortnightly = Fortnightly
repeat-monthly = Monthly
tournament-repeats = 🔁 { $repeat }, at the same time in { $zone }. It counts towards the `/season`.
season-title = 📆 { $name } · season { $season }
season-progress =
    Cups played: **{ $held } of { $cups }**. So far, each player's { $counting ->
        [one] best result counts
       *[other] best { $counting } results count
    }.
season-over = 👑 **{ $name }** is this season's champion. Cups played: { $held }.
season-next = The next cup starts { $at }.
season-stopped = This series has stopped.
season-empty = No results to show.
season-points =
    { $points } { $points ->
        [one] pt
       *[other] pts
    }
season-line = { $place }. **{ $name }** · { season-points } · cups { $cups } · won { $wins }
season-champion = 👑 **{ $winner }** is the champion of **{ $name }**, season { $season }!
season-field = Season { $season } · cups played: { $cups }
season-rule-title = How a season is scored
season-rule =
    Each cup gives you 1 point for playing, 1 for each player who finishes below you, and { $bonus } more if you win it. Those who never sat down to a game don't count.

    Only your best results count: all but about one cup in four. So a missed week, or a bad one, need cost nothing.

    For example, over four cups your best three count. You win among 8 ({ $first } points), miss one, come 3rd of 12 ({ $third }) and 5th of 6 ({ $fifth }). That makes **{ $total }**.

    A tie goes to whoever won more cups, then to more points from all cups, then to the better latest cup.
season-csv-header = Place, Player, Points, Cups, Cups won
season-csv-cup = Tournament { $number }
season-attached = Here's the season's table, with each cup's points.
past-winners-title = 🏆 { $name }: past winners
button-season-rule = How points work
button-past-winners = Past winners
button-season-csv = CSV
skip-sure = Skip **{ $name }** on { $at }? Any sign-ups for that date are cancelled, and the series goes on.
button-skip = Yes, skip it
skipped = **{ $name }** on { $at } is skipped. The series goes on.
stop-sure = Stop **{ $name }** for good? An open sign-up is cancelled, a cup under way is finished, and the season ends with its leader as champion.
button-stop-series = Yes, stop the series
series-ended = **{ $name }** has stopped. `/tournament copy` can open another like it.
bulletin-edited-one = ✏️ { $by } changed { $what }, for this cup only. `whole_series` changes later cups too.
bulletin-edited-series = ✏️ { $by } changed { $what }, for every cup of the series that has yet to start.
bulletin-dates-missed =
    No cup was held on { $dates ->
        [one] the last date, so it's
       *[other] the last { $dates } dates, so they're
    } skipped. Sign-ups for the next cup are open.
bulletin-passed-late = I was away when this cup was due to start, so it's skipped. Sorry!
bulletin-passed-few = Fewer than four players were ready, so this cup is skipped.
bulletin-passed-unable = This cup couldn't start on its terms, so it's skipped. With many players, I need to be able to open threads here.
bulletin-series-empty = The last { $dates } cups couldn't be played, so this series has stopped. `/tournament copy` can open another like it.
bulletin-series-stopped = ⚖️ { $by } stopped this series. There will be no more cups.
refusal-no-series = I can't find such a series here. `/tournament create` with `repeat` starts one.
refusal-series-stopped = That series has stopped already.
refusal-already-skipped = That date has been skipped or has passed. `/season` shows the next.
refusal-repeat-needs-start = A series needs both `repeat` and a `start` time, such as `friday 8pm`.
refusal-too-many-series = This server has { $most } series running, which is the most I allow. `/tournament stop` makes room.
daily-rules-line = Rules: { $rules } · no clock
daily-pick-replay = Replay an attempt…
season-to-come = No cup has been played yet. A season has { $cups }.
season-expired = This season is over, and its table is no longer kept. **Past winners** has its champion.
season-picture = { $name } · season { $season } · points
season-numbered = Season { $season }
past-champions = 👑 Season champions:
past-cups = 🏆 Cup winners:
past-seasons-pick = See a season's table…
button-this-season = This season
button-season-table = Full table
bulletin-date-skipped = ⚖️ { $by } skipped the cup of { $at }. The series goes on.
entrant-series-goes-on = The series goes on: `/season` has its next date.
call-off-one = This is one cup of a series. `/tournament stop` ends the series.
