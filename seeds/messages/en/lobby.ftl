## Arriving

welcome = 🐾 Hello! I'm Pawlor, and I run card games about pets: { $games }. Press a button to begin, or see `/help`. Managers can pin these buttons with `/panel`.
panel = 🐾 **Fancy a game?** I deal, and your cards come by DM.
button-play = Play
button-learn = Learn
button-practise = Practise
button-open-tables = Open tables
button-notify-me = Notify me
learn-question = Which game shall I teach you? It takes two minutes.
practise-question = Which game? You'll play against a computer, in private.
find-question = Pick a table. I deal when it's full.
button-find = { $game } for { $seats }
find-pick = A game, and how many will play…

## Finding a table

seated =
    You have a seat at { $table }, with { $time }. { $count ->
        [0] It's full: your cards come by DM as soon as everyone is ready.
        [one] I'll deal when one more player comes.
       *[other] I'll deal when { $count } more players come.
    }
seated-for-start = You have a seat at { $table }, with { $time }. Your cards will come by DM when the host starts.
seated-dealt = The cards are dealt at { $table }. Have fun!
also-open = **{ $host }** is already waiting for players at { $table }. You could join them instead.
also-open-no-more = There's no seat for you at { $table } any more, so stay where you are.
open-title = 🪑 Open tables
open-none = No table is waiting for players just now. Start one, or I can tell you when someone does.
open-lobby = { $host } · { $count } of { $seats } seated · { $time }
open-vacancy = a seat in a game under way, { $time }
open-more = And { $count } more.
open-pick = Take a seat…
notify-me-off = 🔔 Choose what you like to play, and I'll DM you when someone opens a table for it in this server: once an hour at most, and never in your quiet hours.
notify-me-on = 🔔 I'll DM you when someone here opens a table that you'd like: once an hour at most, and never in your quiet hours. I stop if you don't play for { $days } days.
notify-me-pick = Games and paces…
notify-me-stopped = 🔕 Done: no more notices of new tables, from any server. **Notify me** in `/help` turns them on again.
notify-me-notice = 🔔 **{ $host }** is looking for players for **{ $game }** in { $channel }, with { $time }.
button-stop = Stop
button-join-table = Join table { $table }
find-waiting = **Already waiting here**

## In the lobby

lobby-reserved = A table of **{ $game }** is set for friends.
lobby-private = 🔒 By invitation only
lobby-unrated = 🤝 Just for fun: not rated
lobby-seats = **Players: { $count } of { $seats }**
lobby-asked = { $name }, still there?
lobby-invited = { $name } is invited
lobby-seats-held =
    { $count ->
        [one] The last seat is held for a friend.
       *[other] The empty seats are held for friends.
    }
lobby-deals-itself =
    { $count ->
        [0] Shuffling…
        [one] I'll deal when one more player comes.
       *[other] I'll deal when { $count } more players come.
    }
lobby-deals-on-accept =
    I'll deal when { $names } { $count ->
        [one] accepts.
       *[other] accept.
    }
lobby-start-fills = **Start** gives the empty seats to computers.
lobby-roll-call = Before I deal, I'm checking that everyone is still here.
lobby-anyone-may-start = The host is away, so any player can press Start.
length-sitting = ⏱️ About { $time } for { $players } players.
length-slow = ⏱️ About { $planned } plus nights, if { $players } players look in { $looks } times a day and plan moves ahead. If they don't plan, { $time }.
length-shorter = In a hurry? Try { $rules }.
button-fill = Fill with computers
button-fit-a-day = Fit into a day
button-host-options = Host options
host-invite = Invite people…
host-remove = Remove someone…
host-invited = Invited: { $names }
host-terms-hold = Someone joined for these rules, so they can't change now.
fill-sure =
    { $count ->
        [one] { $names } hasn't answered yet. Give their seat to a computer
       *[other] { $names } haven't answered yet. Give their seats to computers
    } and deal?
host-dealt = The cards are dealt. Have fun!
button-make-private = Close to others
button-make-public = Open to all
button-make-unrated = Make unrated
button-make-rated = Make rated
lobby-news =
    🐾 { $count ->
        [0] You're waiting for players for { $game }.
        [one] **{ $names }** is at your { $game } table.
       *[other] **{ $names }** are at your { $game } table.
    }
roll-call = 🙋 Your live game is ready. Are you still there? If not, your seat goes to someone else { $deadline }.
roll-call-busy = 🙋 Another live game is ready for you. Do you want this one too? If not, your seat goes to someone else { $deadline }.
button-here = I'm here
no-seat-now = You no longer have a seat at table { $table }.
button-cancel-table = Cancel the table
lobby-you-host = You're the host.

## Friends

invitation =
    { $names }, **{ $host }** invites { $count ->
        [one] you
       *[other] you all
    } to **{ $game }**, with { $time }.
invitation-unsigned = { $names }, you're invited to **{ $game }**, with { $time }.
invitation-declined =
    { $names } { $count ->
        [one] has
       *[other] have
    } declined this time.
invitation-over = That invitation is no longer open. `/play` finds you another game.
button-accept = Accept
button-decline = Decline
declined = No problem. Another time!
ending-declined = The invitation was declined, so this table is closed.
ending-withdrawn = The person invited can't come after all, so this table is closed.
challenge-when = **When do you want to play with { $member }?**
challenge-question = Which game shall I invite { $member } to?
challenge-sent = I've invited { $member } here, and I'll deal when they accept.
challenge-stands = { $member } has your invitation already, at { $table }.
invitation-footer = Accept and I'll DM you your cards and your turns.
refusal-host-gives-held-seats = Those seats are held for people who are invited. Only the host can fill them.
