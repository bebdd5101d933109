## Buttons

button-sign-up = Sign up
button-withdraw = Withdraw
button-check-in = Check in
button-my-table = Where do I play?
button-previous = Previous
button-next = Next
button-call-off = Yes, call it off
button-standings = Standings
button-let-finish = Let games finish (organiser)
button-evening = Make it an evening cup
button-week = Make it a week-long league

## The standings

tournament-round =
    { "**" }{ $stage }** ({ $round } of { $rounds }) · { $state ->
        [paused] paused
        [over] complete
        [unlimited] { tournament-games-on } · no deadline
       *[on] { tournament-games-on } · ends { $deadline } at the latest
    }
tournament-games-on =
    { $playing ->
        [0] no games
        [one] 1 game
       *[other] { $playing } games
    } under way
tournament-page = Page { $page } of { $pages }
tournament-footer-league = A win is worth a point for each player at the table, split if shared. Of two on the same points, whoever faced tougher opponents (those who scored more) is ahead. Then come outright wins, then the starting order.
tournament-footer-knockout = The best at each table goes on, and the further you get, the higher you finish. A tie gets one play-off game, and then goes by any Swiss points and outright wins, and last by the starting order.
standing-line =
    { $place }. **{ $name }** · { $points } { $count ->
        [1] pt
       *[other] pts
    }
standing-status =
    { $status ->
        [in] { "" }
        [removed] { " " }· removed
       *[other] { " " }· withdrawn
    }
standing-in-knockout = { $place }. **{ $name }** · { $run }
standings-of-cut = **The knockout**, by how far they got
standings-of-swiss = **The rest**, by their points
bracket-table-won = { $winner } beat { $others }
run-champion = champion
run-through = { $stage }: through
run-playing = { $stage }: playing
run-out = { $stage }: out
run-overtaken = { $stage }: won by a correction, too late to go on
round-numbered = Round { $round }
round-final = Final
round-semi-final = Semi-final
round-quarter-final = Quarter-final
watch-pick = Watch a table…
watch-option =
    Group { $number } · table { $table }{ $over ->
        [yes] { " " }· over
       *[no] { "" }
    }

## The sign-up sheet

format-swiss = Swiss
format-knockout = Knockout
format-round-robin = Round robin (up to 16, one against one)
format-swiss-cut = Swiss with a top cut
tournament-title = 🏆 { $name } · tournament { $number }
tournament-is-sign-up = A **{ $game }** tournament! Who's in?
tournament-is-playing = The **{ $game }** tournament is under way.
tournament-is-finished = The final standings of this **{ $game }** tournament.
tournament-is-salvaged = This tournament was cancelled, because I couldn't read what was saved for it.
tournament-is-cancelled = This **{ $game }** tournament was cancelled.
tournament-format =
    { $format } · tables of up to { $size } · { $games ->
        [one] one game
       *[other] { $games } games
    } a round
tournament-format-means =
    { $format ->
        [knockout] Only the best at each table goes on to the next round.
        [round-robin] Everyone plays everyone else.
        [swiss-cut] You play others with points like yours, and the unbeaten meet once they fit one table. Then the best play for the title.
       *[swiss] Nobody is knocked out: you play others with points like yours, and the unbeaten meet once they fit one table.
    }
tournament-round-count =
    { $more ->
        [0] { $rounds ->
            [one] One round.
           *[other] { $rounds } rounds.
        }
       *[other] { $rounds } to { $most } rounds, depending on how many sign up.
    }
tournament-rounds = { $rounds } A round lasts up to { $time }.
tournament-starts = Starts { $at }.
tournament-starts-on-word = Starts when the organiser says.
tournament-latest-finish = Over by { $at } at the latest.
tournament-latest-finish-if-now = If it started now, it would be over by { $at } at the latest.
tournament-check-in = You'll need to check in shortly before the start. I'll DM you.
tournament-check-in-open = ✅ **Check-in is open.** Only those who check in will play.
tournament-tight = ⚠️ Slow games may not fit in a round, and computers would finish them. They would fit with { $options }.
tournament-no-threads = I can't open threads here, so games will be in this channel, for up to { $most } players. For more I need Create Public Threads and Send Messages in Threads.
tournament-entrants = **Signed up: { $count }**
tournament-waiting-list = On the waiting list: { $count }
tournament-footer-sign-up = Sign up and I'll DM you your cards and your turns.
tournament-manual = The organiser starts each round, so it may take longer.
tournament-blank-cards = This server's own cards are in the deck.
tournament-rounds-unlimited = { $rounds } A round lasts until its games are over.
tournament-option =
    { $name } · tournament { $number } · { $status ->
        [sign-up] signing up
        [playing] under way
        [finished] over
       *[cancelled] cancelled
    }
tournament-if-more = With { $count } players, that would be { $at }.
sheet-reposted = The tournament is on its way back to this channel.
fit-round-time = rounds of { $time }
fit-end = an end on { $at }
fit-rules = the rules { $rules }
fit-live = the live pace
fit-cap = a smaller `cap`
fit-let-finish = `let_finish`
game-option = Table { $table } · { $stage } · { $names }
set-up-evening = An evening cup: live, three rounds and a final in 2¼ hours, Quick rules for Mascotas
set-up-week = A week-long league: through the day, two rounds and a final in 7 days, Quick rules for Mascotas

## Announcements

pairing = { $stage }, group { $number }: { $names }
pairing-thread = { $stage }, group { $number } · { $name }
bulletin-check-in = Check-in is open! Press **Check in** to keep your place.
check-in-closed = Check-in has closed.
bulletin-round = **{ $stage }** begins! Cards come by DM.
bulletin-round-over = **{ $stage }** is over. The organiser starts the next round with `/tournament start`.
bulletin-held-too-few-entrants = It's time, but fewer than four players are ready. The organiser can use `/tournament start` when there are more.
bulletin-held-needs-threads = It's time, but this many players need threads. Give me Create Public Threads and Send Messages in Threads, then use `/tournament start`.
bulletin-held-ends-too-soon = I was away until after this tournament's end, so it hasn't started. The organiser can give it new times with `/tournament edit`.
bulletin-paused = ⚖️ { $by } paused the tournament. Every clock is stopped.
bulletin-resumed = ⚖️ { $by } resumed the tournament.
bulletin-extended = ⚖️ { $by } gave **{ $stage }** another { $time }.
bulletin-removed = ⚖️ { $by } removed { $names } from the tournament.
bulletin-corrected =
    ⚖️ { $by } corrected table { $table } ({ $stage }): { $count ->
        [0] a draw
       *[other] won by { $names }
    }. Games begun since stay as they are.
bulletin-replayed = ⚖️ { $by } scrapped the game at table { $table }, which will be played again.
bulletin-cancelled = ⚖️ { $by } cancelled the tournament.
bulletin-podium = 🏆 **{ $winner }** wins **{ $name }**! Thanks for playing, everyone.
bulletin-nobody-played = Nobody played, so there's no winner this time.
bulletin-ended = ⚖️ A moderator ended table { $table }. It's a draw among those who hadn't dropped out.
bulletin-closing-in = ⏳ **{ $stage }**: time is nearly up, and computers finish any game that's still going.
bulletin-started = **{ $stage }**: I'm setting up the tables, and cards are on their way.
bulletin-edited = ✏️ { $by } changed { $what }. The sign-up sheet is up to date, and nobody needs to sign up again.
bulletin-invited = { $guest }, { $by } invites you to play!
bulletin-let-finish = ⚖️ { $by } lifted the deadline of **{ $stage }**. Its games run to their end.
call-off-damaged = I can't read what's saved for this tournament, so it's stuck. Whoever runs me may be able to bring it back from a backup. Calling it off gives up its standings; finished games and ratings stay.
call-off-sure =
    Call off **{ $name }** for good? { $players ->
        [0] Nobody is in it
        [one] One player is still in it
       *[other] { $players } players are still in it
    }{ $games ->
        [0] { "" }
        [one] , and one game would end with no result
       *[other] , and { $games } games would end with no result
    }. There will be no podium.
deadline-set = It ends { $deadline } at the latest.
deadline-lifted = **{ $stage }** has no deadline: its games run to their end.
deadline-paused = It's paused just now.
deadline-past = **{ $stage }** is over.
podium-outdated = ⚖️ **{ $name }**: a correction has replaced the podium that was here. `/tournament standings` has the result.
podium-corrected = ⚖️ After a correction:
podium-empty = **{ $name }** is over, with no champion: nobody played it out.
podium-field = { $game } · { $count } players
changed-name = the name
changed-description = the description
changed-game = the game or its rules
changed-pace = the pace
changed-start = the start
changed-check-in = check-in
changed-rounds = the number of rounds or games
changed-length = the rounds' length
changed-format = the format
changed-cap = the player limit
changed-repeat = how it repeats

## Exports

export-attached = Here are the standings and every result.
export-top-cut = In `standings.csv`, Points, Opponents, Wins, Games and Byes are from the Swiss rounds only. The Total columns include the top cut, which decides the first places.
export-standings-header = Place, Player, Points, Opponents, Wins, Games, Byes, Status, Knockout, Total points, Total wins, Total games
export-results-header = Round, Group, Table, Seat, Player, Result, Points, Stage, Finish, Notes
export-status =
    { $status ->
        [in] in
        [removed] removed
       *[other] withdrawn
    }
export-result =
    { $result ->
        [won] won
        [lost] lost
        [draw] draw
        [bye] bye
       *[forfeit] forfeit
    }
export-finish =
    { $finish ->
        [deadline] by computers at the deadline
        [walkover] walkover
        [stopped] stopped
        [unplayed] not played
       *[played] played
    }
export-playoff = play-off
export-corrected = corrected

## What an entrant is told

entrant-signed-up = You're in! I'll DM you your cards when it starts.
entrant-waiting-list = It's full, so you're on the waiting list. I'll DM you if a place opens.
entrant-check-in = Check-in is open. Press the button to keep your place.
entrant-checked-in = ✅ You're checked in! I'll DM you your cards when it starts.
entrant-next-round = You play from the next round. I'll DM you your cards.
entrant-playing = **{ $stage }**: you're in group { $number }, { $place }.
entrant-by-dm = your cards come by DM
entrant-between-rounds = **{ $stage }**: your games are over. If you play again, I'll DM you your cards.
entrant-bye = **{ $stage }**: there's no opponent for you this round, so you get a free win.
entrant-knocked-out = You're out of the knockout this time. Thanks for playing!
entrant-withdrawn = You're not in this tournament.
entrant-no-show = You made no move in your last round, so I've taken you out of the tournament.
entrant-removed = The organiser has removed you from this tournament.
entrant-left-out = It has started without you, because it was full or you hadn't checked in.
entrant-finished = It's over. Thanks for playing!
entrant-cancelled = This tournament has been cancelled.
entrant-no-channel =
    { $status ->
        [cancelled] Its channel is gone, so this tournament has been cancelled.
       *[playing] Its channel is gone, so the games go on by DM. `/tournament standings` works in any other channel.
    }
entrant-walkover = **{ $stage }**: nobody is left to play you, so you get a free win.
entrant-through = **{ $stage }**: you're through! I'll DM you your next cards.
entrant-starts = ⏰ { $game }, with { $time }, starts { $at } ({ $soon }).
entrant-terms = It's { $game }, with { $time }.
entrant-result = Your **{ $stage }** result: { $outcomes }.
entrant-place =
    You're in place { $place } of { $count }, with { $points } { $amount ->
        [1] point
       *[other] points
    }.
entrant-final-place = **Your final place: { $place } of { $count }.**
entrant-champion = 🏆 The champion is **{ $name }**.
entrant-changed = ✏️ The organiser has changed the tournament since you signed up.
entrant-may-return = **Sign up** brings you back for the next round.
seat-bank = { $note }, { $time } left
table-on-hold = ⏸️ The organiser has paused the tournament.
withdraw-sure = If you withdraw, you lose the game that you're playing. Your earlier results still count.
news-out-of-time = ⏰ Your time for this game has run out. A computer moves for you unless you plan ahead, and if it makes over half of your moves, you lose the game.
outcome-won = a win
outcome-lost = a loss
outcome-draw = a draw
outcome-forfeit = a loss, for leaving or missing turns
outcome-bye = a free win, as you had no opponent
outcome-walkover = a free win, as nobody was left to play you
