refusal-nothing-to-share = Finish the daily deal first, then share it in its own server.
refusal-daily-still-open = That's a daily deal, and others can still play it. It stays secret until { $at }.
refusal-daily-had = You've had your attempt at this deal. There's a new one on { $at }.
refusal-daily-gone = I keep daily deals for { $days } days, and that one has gone. `/daily` has today's.
refusal-daily-busy = I couldn't get today's deal ready just now. Please try again in a minute.
refusal-clock-in-doubt = I'm not sure of today's date, so tournaments and the daily deal are waiting until whoever runs me has checked my clock. Your streak is safe, and you can still `/play`.
daily-title = { $emoji } { $game } daily deal · { $day }
daily-rules = 📅 Everyone here gets this same deal today, with one attempt. Win in as few turns as you can. Turns aren't timed: `/daily` brings you back.
daily-ends = Finish by { $at } ({ $left }), when the day ends and unfinished attempts stop.
daily-ends-soon = ⏳ **The day ends at { $at } ({ $left }), and this attempt stops then, finished or not.**
daily-turn = **Your turn** in today's { $game } deal.
daily-over = Your { $game } daily deal is over. { $ending }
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
daily-days-running =
    🔥 { $streak ->
        [0] no streak yet
       *[other] { $streak }-day streak
    }
daily-own = **{ $result }** · place { $place } of { $count } · { daily-days-running }
daily-own-unplaced = **{ $result }** · unfinished, so not ranked · { daily-days-running }
daily-nobody = Nobody has finished it.
daily-trail-legend = { $nearer } got nearer · { $level } no change · { $back } fell back
daily-trail-plain-legend = { $played } a few turns
daily-opens = The day ends { $at }. Then there's a new deal, and you can watch how everyone played this one.
daily-best = **The best game**, by { $name }: { $result }
daily-best-found = **The best game** is one that I found: { $result }
daily-hard = 🤖 { computer-hard }, the hard computer: { $result }
daily-invite = Can you do better? `/daily`
daily-rules-line = Rules: { $rules } · no turn clock · stops when the server's day ends
daily-pick-replay = Replay an attempt…
button-daily-board = The day's results
button-daily-before = The deal before
ending-day-over = The day ended before this attempt did.
