refusal-nothing-to-share = Finish the daily deal first, then share it in its own server.
refusal-daily-still-open = That's a daily deal, and it stays closed until { $at }.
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
daily-own = **{ $result }** · place { $place } of { $count } · 🔥 streak: { $streak }
daily-own-unplaced = **{ $result }** · unfinished, so it has no place · 🔥 streak: { $streak }
daily-nobody = Nobody has finished it.
daily-opens = The day ends { $at }. Then there's a new deal, and this one's best line and replays open.
daily-best = **The best line**, by { $name }: { $result }
daily-best-found = **The best line** is one that I found: { $result }
daily-hard = 🧠 The hard computer: { $result }
daily-invite = Can you do better? `/daily`
daily-rules-line = Rules: { $rules } · no turn clock · stops when the server's day ends
daily-pick-replay = Replay an attempt…
button-daily-board = The day's board
button-daily-before = The deal before
ending-day-over = The day ended before this attempt did.
