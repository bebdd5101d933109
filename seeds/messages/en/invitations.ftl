## By DM

invitation-dm = ✉️ **{ $host }** invites you to **{ $game }** in { $channel }, with { $time }.
invitation-dm-unsigned = ✉️ You're invited to **{ $game }** in { $channel }, with { $time }.

## When nobody came

ending-expired-slow = This table never started, and closed after three days with no activity.
ending-gave-way = This table had gone quiet, so I closed it to make room for a new one.
invitation-missed = ✉️ Your invitation to **{ $game }** with **{ $names }** has run out. Still fancy a game?
button-ask-again = Ask again
asked-again = I've opened table { $table } in { $channel }.
asked-again-names = I've asked { $names }.
asked-again-seated = You have a seat at the new table, number { $table } in { $channel }.
refusal-nobody-to-ask = I can't invite anyone from that table now. `/play` opens a new one.
