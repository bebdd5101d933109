## From one cup of a series to the next

button-sign-up-next = Sign up for the next
button-not-this-time = Not this time
button-not-next-time = Sit the next one out
button-every-time = Enter me every time
button-stop-entering = Stop entering me
button-ask-me-again = Ask me again
next-cup =
    { $spot ->
        [in] ✅ You're in the next one, on { $at }.
        [promised] ✅ I'll enter you in the next one, on { $at }.
        [waiting] The next one, on { $at }, is full, so you're on its waiting list.
        [removed] The organiser has removed you from the next one, on { $at }.
       *[none] 📅 The next one is on { $at }. Coming?
    }
too-late-for-this-cup = It's too late to join that one, sorry.
refusal-no-next-cup = This series has ended, so there's no next cup, and I won't enter you or ask you again.
refusal-cup-hidden = This cup is held in a channel that you can't see. Ask the organiser to let you in.
refusal-too-many-regulars = { $most } people are already down for this series. You can still use **Sign up** on each cup's sheet.
refusal-too-many-standing-entries = You're already down for { $most } series. Press **Stop entering me** for one of them first.

## A standing entry

standing-begun = Done! I'll tell you each time, and you can sit any date out.
standing-stopped = Done. From now on I'll only enter you when you ask.
standing-on = 🔁 I enter you in every cup of this series.
standing-away = That's during your days away, so I've left you out. I'll enter you again once you're back.
standing-full = That cup and its waiting list were full, sorry.
standing-lapsed = We missed you at the last two cups, so I've stopped entering you. No harm done: come back whenever you like!
entered-in = I've entered you, as you asked. { $game } starts { $at } ({ $soon }).
entered-waiting = It's full, so I've put you on the waiting list. { $game } starts { $at } ({ $soon }).
entered-none = You're not entered this time. { $game } starts { $at } ({ $soon }).
entered-check-in = I'll ask you to check in shortly before.

## Asking last time's players

asking-back = Play again? { $game } starts { $at } ({ $soon }).
asking-company =
    { $needed ->
        [0] { $count } players are in so far.
        [one] It needs just one more player.
       *[other] It needs { $needed } more players.
    }
asking-full = It's full, but there's a waiting list.
asking-off = All right, I won't ask you about **{ $name }** again. You can still sign up in its channel.
asking-on = When you've played in **{ $name }**, I'll ask you a day before the next.

## The sheet

sheet-nobody-yet = **Be the first to sign up!** It takes { $needed } to play.
sheet-needs-more =
    { $needed ->
        [one] Just one more and it's on!
       *[other] { $needed } more and it's on!
    }
sheet-places-left =
    { $left ->
        [0] It's full, but you can join the waiting list.
        [one] One place left.
       *[other] { $left } places left.
    }
sheet-last-winner = 🏆 **{ $name }** won last time.
