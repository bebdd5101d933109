## The organiser's screen

button-organise = Organise
button-desk-start =
    { $step ->
        [round] Next round
        [final] Deal the final now
        [check-in] Open check-in
       *[cup] Start now
    }
button-desk-set-up = Set-up
button-desk-when = Start time
button-desk-repeat = Repeat
button-desk-invite = Invite
button-desk-pause = Pause
button-desk-resume = Resume
button-desk-extend = More time
button-desk-let-finish = Let games finish
button-desk-correct = Correct a result
button-desk-replay = Replay a game
button-desk-remove = Remove a player
button-desk-export = Export
button-desk-series = The series
button-desk-skip = Skip a date
button-desk-stop = Stop the series
button-desk-cancel = Call it off
button-desk-next-cup = Next cup
button-desk-draw = It was a draw
button-desk-back = Back
desk-signed-up =
    { $count ->
        [0] Nobody has signed up yet.
        [one] **1** player has signed up.
       *[other] **{ $count }** players have signed up.
    }{ $missing ->
        [0] { "" }
       *[other] { " " }It takes { $least } to play.
    }
desk-checked-in = Checked in: **{ $count }**.
desk-starts = It starts by itself on { $at }.
desk-starts-on-word = It starts when you say. **Organise**, on its sheet, brings you back here.
desk-round-on = **{ $stage }** is under way, and ends { $deadline } at the latest.
desk-round-unlimited = **{ $stage }** is under way, with no deadline.
desk-round-paused = **{ $stage }** is paused.
desk-round-waiting = **{ $stage }** is over, and the next round is waiting for you.
desk-round-seating = It's under way.
desk-finished = It's over.
desk-cancelled = It was cancelled.
desk-repeats = 🔁 { $repeat }.
desk-has-stake = You're playing in it, so correcting, replaying, removing and calling it off are for another organiser or a manager.
desk-other-options = `/tournament edit` has every other option.
desk-moved-on = Things have moved on since that was shown, so I've changed nothing. Here's how it stands.
desk-in-server = I can only check that you're an organiser in the server. [Go to the tournament]({ $link }), and press **Organise** there.
desk-in-server-no-channel = I can only check that you're an organiser in the server. Use `/tournament standings` there, and press **Organise**.

## Setting up

set-up-question = **What kind of tournament is it?**
about-set-up-evening =
    { "" }**An evening cup**: live, { $final ->
        [1] three rounds and a final in 2¼ hours
       *[0] { $format }, up to 45 minutes a round
    }. Rules: { $rules }.
about-set-up-week =
    { "" }**A week-long league**: through the day, { $final ->
        [1] two rounds and a final in 7 days
       *[0] { $format }, up to 56 hours a round
    }. Rules: { $rules }.
set-up-whole-series = This changes every cup of the series that has yet to start.
set-up-as-is =
    As it stands, with { $time }, { $rounds ->
        [one] its one round
       *[other] { $rounds } rounds
    } could last until { $at }.
button-keep-set-up = Keep it as it is
starting-question = **When does it start?**
button-pick-start = Pick a day
button-start-on-word = Now, or when I say
button-move-cup = Move this cup
button-move-series = Move every cup
starting-zone = **First, where are you?** I'll remember it.
starting-zone-elsewhere = If yours isn't listed, `/settings time_zone:` takes any city.
starting-which-day = **Which day?**
starting-hour = **At what time?**
starting-in-zone = Times are for { $zone }.
starting-day =
    { $ahead ->
        [0] Today · { $day }
        [1] Tomorrow · { $day }
       *[other] { $day }
    }
starting-pick-day = Pick a day…
starting-pick-late = Afternoon or evening…
starting-pick-early = Morning…
button-other-zone = Change time zone
repeat-question = **Does it repeat?** If so, I open each sign-up myself, and keep a season's table.
button-just-once = Just once

## Choosing whom or what

desk-pick-page = Jump to…
desk-pick-player = Pick a player…
desk-pick-game = Pick a game…
desk-pick-winners = Pick the winner or winners…
desk-pick-time = Add…
desk-pick-guest = Pick someone…
desk-whom-to-invite = **Who would you like to invite?** I'll mention them in the channel.
desk-invited = ✅ { $guest } is invited.
desk-whom-to-remove = **Who is to be removed?**
desk-whose-game = **Whose game is it?** Anyone at that table will do.
desk-which-to-correct = **Which game has the wrong result?**
desk-which-to-replay = **Which game is to be played again?**
desk-who-won = **Who won?**
desk-how-much = How much more time does **{ $stage }** get?
desk-game = Table { $table } · { $stage } · { $names }: { $outcome }.
desk-game-under-way = under way
desk-game-result =
    { $count ->
        [0] a draw
       *[other] won by { $names }
    }

## The question before a ruling

desk-sure-start =
    { $step ->
        [round] Start the next round?
        [final] Deal the final now? Picks close at its first move.
        [check-in] Open check-in now? I'll DM everyone who has signed up.
       *[cup] Start now? The rules can't change afterwards.{ $check_in ->
            [1] { " " }Only those who have checked in will play.
           *[0] { "" }
        }
    }
desk-sure-pause = Pause the tournament? Every table and clock stops until you resume.
desk-sure-resume = Resume the tournament? Every clock runs again.
desk-sure-extend = Give **{ $stage }** another { $time }?
desk-sure-let-finish = Lift the deadline of **{ $stage }** for good? Each turn still has its time.
desk-sure-remove =
    Remove **{ $names }** for good? { $status ->
        [sign-up] They can't sign up again.
       *[playing] They lose any game that they're playing, and are placed last.
    }
desk-sure-replay = Scrap this game for good, and deal it again?
desk-sure-correct =
    { $count ->
        [0] Make it a draw?
       *[other] Make it a win for **{ $names }**?
    } The standings and ratings change with it.
button-sure-start =
    { $step ->
        [check-in] Yes, open it
       *[other] Yes, start
    }
button-sure-pause = Yes, pause
button-sure-resume = Yes, resume
button-sure-extend = Yes, add it
button-sure-let-finish = Yes, lift it
button-sure-remove = Yes, remove
button-sure-replay = Yes, replay
button-sure-correct = Yes, correct it

## Reasons

button-give-reason = Yes, with a reason
reason-title = Say why
reason-label = Reason
reason-note = Everyone will see it. Sending this makes the ruling.
ruling-reason = Reason: { $reason }
form-too-slow = I was too slow to open that. Please press it again.
export-rulings-header = Time (UTC), Ruling, Round, Table, Players, Reason
export-ruling =
    { $kind ->
        [paused] paused
        [resumed] resumed
        [extended] extended
        [let-finish] deadline lifted
        [removed] removed
        [corrected] corrected
        [replayed] replayed
        [ended] ended by a moderator
        [date-skipped] date skipped
        [series-stopped] series stopped
       *[cancelled] cancelled
    }
