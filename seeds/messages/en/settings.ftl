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
settings-any-city = Not listed? `/settings` also takes any city, and any hours.
settings-night-cleared = Your time zone is cleared. Quiet hours need one, so they're off too.
server-note-home = The menu limits where games may start. Leave it empty to allow any channel.
server-note-tables = New tables start with these, except that **Play** asks for the pace, and Through the day has its own rules. Open tables keep theirs.
server-note-zone = The daily deal and the month's leaderboard go by this zone. Not listed? `/server time_zone:` takes any city.
server-note-more = The first menu is the organisers' role, and the second the moderators' log. Empty one to switch it off.
server-pick-organisers = Let this role run tournaments…

## Days away. Each line about games has their names under it.

away-offer = 🧳 Going away? A computer can play your slow games until you're back. That's no forfeit: results stand on the cards.
away-pick = Away for how long, from now?
away-no-games = 🧳 You have no games for a computer to keep. Enjoy your days away!
away-limits = Days away don't cover live games, tournaments or a daily streak.
away-kept =
    💤 **A computer plays { $count ->
        [one] this game
       *[other] these games
    } for you.** It's no forfeit: win or lose, the result stands on the cards, and a rated game still counts.
away-behind =
    💤 **A computer plays { $count ->
        [one] this game
       *[other] these games
    } for you**, but the turns that you've already missed still count towards a forfeit. Each move that it makes evens one out.
away-waits = ⏸️ **Paused until someone is back**, since nobody else is there to play:
away-tournament = ⚠️ **Not kept: a tournament can't wait.** Your clock runs, and you forfeit if you miss most of your moves:
away-live = ⚠️ **Not kept: live games go on.** Your clock runs, and you forfeit if you miss most of your moves:
away-daily = ⚠️ **Not kept: the daily deal** ends with its day:
away-uncovered =
    ⚠️ **Not kept yet**, so your clock runs. Choose your days again below to cover { $count ->
        [one] it
       *[other] them
    }:
