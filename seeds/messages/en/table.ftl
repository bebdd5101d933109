list-empty = nothing

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-add-easy = Add computer
button-remove-computer = Remove computer
button-my-hand = My hand
button-rules = Rules
button-refresh = Refresh
button-rematch = Rematch
button-dms-open = I opened my DMs
button-more = More
button-my-language = My language
button-next-game =
    { $count ->
        [one] Next game
       *[other] Next game ({ $count } waiting)
    }
button-text-only = Text only, please
button-pictures = Show pictures

## Players

seat-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
player-computer = 🤖 { $name }
player-left = 🤖 ex-{ $name }
player-forgotten = Former player
you = You
to-you = you
player-left-forgotten = 🤖 { $name }

## The lobby

lobby-invite = Who's up for **{ $game }**?
lobby-players = **Players: { $count }** (room for { $least } to { $most })
lobby-host = { $name } (host)
lobby-footer = Join and I'll DM you your cards and your turns.
practice-started = Practice table { $table } is dealt. Have fun!
rematch-opened = The rematch is at table { $table } in { $channel }.
rematch-asked = I've asked { $names }, and I'll deal when the table is full.
rematch-nobody-asked = I couldn't ask anyone from last time. There you can invite someone, or fill it with computers.
rematch-dealing = Your cards are on their way.
rematch-joined = You're in the rematch, at table { $table } in { $channel }.

## The table

table-title = { $emoji } { $game } · table { $table }
table-title-turn = { $title } · turn { $turn }
table-turn = **{ $name }** to play.
table-piles = Deck: { $deck } · Discards: { $discards }
table-end-votes = { $votes } of { $people } would like to stop here. Use `/end` to agree.
table-reposted = Table { $table } is on its way to { $channel }.
left-table = You've left table { $table }.
ended-table = Table { $table } is closed.
end-vote =
    Got it. Table { $table } ends when { $missing ->
        [one] one more player agrees
       *[other] { $missing } more players agree
    }. To go now, use `/leave`.
leave-sure = Leave { $table }? It counts as a loss in your rating, a computer takes your seat, and you can't come back to it.
leave-sure-tournament = Leave { $table }? You'll lose this game, in the tournament and in your rating, and you can't come back to it.
button-leave-sure = Yes, leave the game
told-computer = 🤖 A computer played for { $other }: { $move }
picture-by-computer = By computer: { $move }
round-ending = ⏳ The round ends { $deadline }. Computers will finish this game if it's still going.

## A player's hand

ping-turn = { $mention }, it's your turn at table { $table }.
ping-dealt = { $mention }, your cards are ready at table { $table }.
ping-open-dms = I can't DM you, so I'll call you here and you can play from **My hand**. To get DMs, open this server's menu, choose **Privacy Settings** and allow **Direct Messages**.
dms-trying = Thanks! I'll try your DMs again now. If nothing comes, allow **Direct Messages** in this server's privacy settings.
hand-your-turn = **Your turn** in { $game }, { $place }.
hand-waiting =
    { $game }, { $place }: waiting for { $count ->
        [one] { $name }
       *[other] the others
    }.
hand-over = { $game }, table { $table }: { $ending }
hand-since = **Since your last turn**
hand-cards = **Your cards:** { $cards }
hand-place = table { $table }
hand-jump = [Go to the table]({ $link })
hand-many-wait = 📬 **{ $count } games are waiting for you.**
hand-stale = That turn has already been played. Here's how things stand.
pictures-off = Done: your screens are now plain text, with no pictures or boxes.
pictures-on = Done: you'll get pictures wherever the server allows them.
hand-so-far = **So far**
hand-bank = Left for all your turns: { $time }
hand-no-cards = Can't see your cards? Press More.

## Lists of tables

games-title =
    { $waiting ->
        [0] Your games
       *[other] Your games: { $waiting } waiting for you
    }
games-option = { $game }, table { $table }
games-with = with { $names }
games-your-turn = your turn
games-waiting = waiting for { $name }
games-away = 💤 a computer is playing for you
games-going = under way
games-lobby = not started, { $count } seated
games-more = And { $count } more. Type a number in `/hand` to open one.
games-open-hand = Open a hand…
which-table = Choose a table…
which-leave = Which table do you want to leave?
which-end = Which table do you want to end?
which-repost = Which table shall I post again?
games-deadline = { $state }, time's up { $deadline }
refusal-nothing-waiting = That's all for now: no game is waiting for you.

## How a game ended

closing-thanks =
    { $turns ->
        [0] See you at the next table!
        [one] One turn played. Thanks for playing!
       *[other] { $turns } turns played. Thanks for playing!
    }
ending-won =
    { $count ->
        [0] 🤝 It's a draw.
        [one] 🏆 { $names } { $you ->
            [yes] win!
           *[no] wins!
        }
       *[other] 🏆 { $names } share the win!
    }
ending-cancelled = This table was cancelled.
ending-expired = This table never started, and closed after six hours with no activity.
ending-empty = Everyone has left, so this table is closed.
ending-agreed = The players agreed to end this game.
ending-moderator = A moderator ended this game.
ending-abandoned = Everyone has been away for a week, so this table is closed.
ending-no-channel = This table closed because its channel is gone.
ending-no-server = This game ended because I was removed from its server.
ending-replayed = The organiser has called for this game to be played again.
ending-damaged = I can't read what's saved for this game, so I've had to close it. I'm sorry. `/play` opens a new one.
ending-nobody = Everyone dropped out, so nobody wins.
ending-no-tie = A correction has settled the tie, so this play-off doesn't count.
finish-deadline = ⏳ The round ran out after { $before } of { $moves } moves, and computers made the rest.
finish-walkover = Only one player was left after { $before } of { $moves } moves, so computers made the rest.
finish-corrected = ⚖️ The organiser has corrected this result.
finish-by-default = Someone who dropped out would have won, so the win goes to whoever stayed.
finish-forfeited-win = Someone who dropped out would have won.
forfeit-left =
    { $name } dropped out, so { $you ->
        [yes] you lose
       *[no] they lose
    }.
forfeit-timed-out =
    { $name } missed most of { $you ->
        [yes] your
       *[no] their
    } turns, which counts as dropping out.
finish-stopped = The game was stopped before its end.
