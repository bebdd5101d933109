pace-live = Live (2 minutes a turn)
pace-day = Day (2 hours a turn)
pace-relaxed = Relaxed (24 hours a turn)
level-easy = easy
level-hard = hard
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
        [0] Agreed. A computer keeps their seat until they're back.
        [one] Noted. One more player must agree, then a computer keeps their seat.
       *[other] Noted. { $missing } more players must agree, then a computer keeps their seat.
    }
button-back = I'm back
button-take-seat = Take the empty seat
welcome-back = Welcome back!
seat-away = { $note }, 💤 away
told-timeout = ⏰ A computer played for { $other }: { $move }
table-paused = 💤 Everyone is away, so the game is paused. It closes after a week.
hand-away = 💤 { $game }, table { $table }: a computer is keeping your seat until you're back.
news-missed = ⏰ Your time ran out, so a computer played that turn for you.
refusal-its-your-turn = The table is waiting for you! Press **My hand** to move.

## Plans

button-undo = Undo
plan-label = Plan: { $move }
plan-heading =
    { $count ->
        [0] 📝 **Plan ahead:** pick up to { $most } moves below, and I'll play them on your turns.
       *[other] 📝 **Your plan** ({ $count } of { $most })
    }
cannot-plan-your-turn = It's your turn now, so there's no need to plan. Make your move!
cannot-plan-full = Your plan is full. Undo a move to change it.
cannot-plan-impossible = That move isn't possible any more. Here's how things stand.
news-plan-done = 📝 I've played the last move of your plan.
news-plan-illegal = 📝 I dropped your plan, because its next move isn't possible now.
news-plan-changed = 📝 I dropped your plan, because its next move would do something else now.
news-plan-disturbed = 📝 I dropped your plan, because another player changed what you hold.
news-plan-can-win = 📝 I dropped your plan, because you have a winning move!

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
settings-footer = Change these with the options of `/settings`. Quiet hours don't apply in live games. Days away don't apply in live games, in tournaments, or in games that you join later.
button-quiet-hours = Quiet hours
quiet-pick-place = What time is it where you are?
quiet-pick-hours = When do you sleep?
quiet-none = No quiet hours
quiet-set = 🌙 Sleep well! Your quiet hours are **{ $hours }**. Change them here if you like.
quiet-off = You have no quiet hours, and I won't ask again. They're here or in `/settings` if you want them.
