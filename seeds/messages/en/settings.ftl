## Changing /settings and /server by tapping

button-page-home = Done
button-page-away = Days away
button-page-more = More
button-page-tables = New tables
button-page-zone = Time zone
button-clear-zone = Clear time zone
button-switch-reminders =
    { $wanted ->
        [0] Turn reminders off
       *[1] Turn reminders on
    }
button-switch-pictures =
    { $wanted ->
        [0] Turn pictures off
       *[1] Turn pictures on
    }
button-switch-own-dogs =
    { $wanted ->
        [0] Turn own dogs off
       *[1] Turn own dogs on
    }
setting-language = Language: { $name }
setting-rules = Rules: { $name }
setting-pick-language = Language…
setting-no-zone = No time zone
settings-night = 🌙 In your quiet hours your clock stops and I stay silent, except in live games.
settings-any-city = If yours isn't listed, `/settings` takes any city, and any hours.
settings-night-cleared = Your time zone is cleared. Quiet hours need one, so they're off too.
server-note-home = The menu limits where games may start. Leave it empty to allow any channel.
server-note-tables = New tables start with these. **Play** still asks when, and **Through the day** picks shorter rules. Tables that are open don't change.
server-note-zone = The daily deal and the month's leaderboard go by this zone. If yours isn't listed, `/server time_zone:` takes any city.
server-note-more = The first menu is the organisers' role, and the second the moderators' log. Empty one to switch it off.
server-pick-organisers = Let this role run tournaments…

## Days away. Each line about games has their names under it.

away-offer = 🧳 Going away? A computer can play for you until you're back. You stay in your games, and can still win.
away-pick = Away for how long, from now?
away-no-games = 🧳 No game needs you just now. Enjoy your days away!
away-limits = Live games, tournaments and your daily streak won't wait for you.
away-kept =
    💤 **A computer plays { $count ->
        [one] this game
       *[other] these games
    } for you.** Win or lose, the result is yours, and a rated game still counts.
away-behind =
    💤 **A computer plays { $count ->
        [one] this game
       *[other] these games
    } for you**, but you had already missed turns, and missing most of them counts as dropping out. Each move that it makes now makes up for one.
away-waits = ⏸️ **Paused until someone is back**, since nobody else is there to play:
away-tournament = ⚠️ **A tournament can't wait.** Your clock runs, and you lose if you miss most of your turns:
away-live = ⚠️ **Live games go on.** Your clock runs, and you lose if you miss most of your turns:
away-daily = ⚠️ **The daily deal won't wait**, and ends with its day:
away-uncovered =
    ⚠️ **No computer plays for you here yet**, so your clock runs. Choose your days again below to include { $count ->
        [one] it
       *[other] them
    }:
