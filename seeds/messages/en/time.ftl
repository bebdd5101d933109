pace-live = Live (2 minutes a turn)
pace-day = Day (2 hours a turn, plus 8 to spare)
pace-relaxed = Relaxed (24 hours a turn)
length-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
length-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
length-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
length-seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
turn-time = { $time } a turn
turn-time-with-reserve = { $time } a turn, plus { $reserve } to spare
with-deadline = { $text } Time's up { $deadline }.

## Reminders and absence

reminder =
    ⏰ { $count ->
        [one] It's still your turn.
       *[other] { $count } games are waiting for you.
    }
reminder-nudged = 👋 A friendly nudge from your table: it's your turn!
reminder-line = { $table }: time's up { $deadline }
button-nudge = Nudge
nudged = I've given them a gentle nudge.
button-cover =
    Go on without { $name }{ $votes ->
        [0] { "" }
       *[other] { " " }({ $votes })
    }
cover-vote =
    { $missing ->
        [0] Agreed. A computer plays for them until they're back.
        [one] Got it. One more player must agree, then a computer plays for them.
       *[other] Got it. { $missing } more players must agree, then a computer plays for them.
    }
button-back = I'm back
button-take-seat = Take the empty seat
welcome-back = Welcome back!
seat-to-play = { $note }, to play
seat-away = { $note }, 💤 away
told-timeout = ⏰ A computer played for { $other }: { $move }
table-paused = 💤 Everyone is away, so the game is paused. It closes if nobody is back in a week.
hand-away = 💤 { $game }, { $place }: a computer plays for you until you're back.
news-missed = ⏰ Your time ran out, so a computer played that turn for you.
refusal-too-soon-to-go-on = They still have time. You can go on without them from { $at }.
refusal-its-your-turn = The table is waiting for you! Press **My hand** to move.

## /settings

settings-offer = 🌙 Games like this can run overnight. With quiet hours, your clock stops and I stay silent while you sleep. If your place isn't listed, `/settings` takes any city.
settings-title = ⚙️ Your settings
settings-body =
    Time zone: **{ $zone }**
    Quiet hours: **{ $quiet }**
    Reminders: **{ $reminders }**
    Days away: **{ $away }**
    Language: **{ $language }**
    Pictures: **{ $pictures }**
settings-not-set = not set
settings-away-until = until { $until }
button-quiet-hours = Quiet hours
quiet-pick-place = What time is it where you are?
quiet-pick-hours = When do you sleep?
quiet-none = No quiet hours
quiet-set = 🌙 Sleep well! Your quiet hours are **{ $hours }**. Change them here if you like.
quiet-off = You have no quiet hours, and I won't ask again. They're here or in `/settings` if you want them.
