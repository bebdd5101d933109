## Play: when

when-question = **When do you want to play?**
when-live = Now
when-day = Through the day
when-relaxed = Over a few days
when-live-means = a live game, so everyone stays to the end.
when-day-means = move whenever you look at your phone.
when-relaxed-means = a move or two a day.
when-turns =
    📬 { $count ->
        [one] **A game is waiting for your move.**
       *[other] **{ $count } games are waiting for your move.**
    }
when-alone = 🐾 You can practise against computers here, or learn a game in two minutes.
when-needs-a-server = To play with people, or for the daily deal, use `/play` in a server's channel.
button-my-turns =
    { $count ->
        [one] Take my turn
       *[other] Take my { $count } turns
    }
button-my-games = My games
button-my-settings = Settings
button-daily = Daily deal
daily-question = 📅 Everyone here gets the same deal today, and one attempt at it. Which game?

## Play: what

length-slow-brief = ⏱️ About { $planned } if { $players } players plan moves ahead, or { $time } if not.
find-house-rule = 🏠 House rule: { $rules }
find-printed = 📦 The rules in the box
find-servers-rules = This server's rules: { $rules }
button-printed-rules = Printed rules
button-another-time = Back
play-which-game = Which game? I've kept what you typed.

## In the lobby

lobby-house-rule = 🏠 That's a house rule, to fit the game into a day.
host-pace = Change the pace…
host-pace-holds = Someone joined for this pace, so it can't change now.
host-pace-only-live = Someone joined for this pace. You can only change it to **Now**, once, and I'll check with them before I deal.
lobby-new-pace = ⏱️ Your table has a new pace: **{ $pace }**, with { $time }.
refusal-guest-asleep = Someone at this table is in their quiet hours, and a live game would wake them. Wait for them, remove them, or open another table with `/play`.
