## /block

blocked = Done. You won't share a table with { $member }, except in tournaments, and I won't tell them. Games under way go on. `/unblock` undoes this.
unblocked = Done: you and { $member } can play together again.
blocks-title = People you have blocked
blocks-how = `/unblock` lets you play with one of them again.
blocks-none = You haven't blocked anyone. To keep someone from your tables, name them in `/block`.

## /mod

mod-banned = { $member } is banned from playing or adding a dog in this server, and has left their tables and tournaments. `/mod unban` lifts it.
mod-unbanned = { $member } may play here again.
mod-unseated = { $member } no longer has a seat at table { $table }.
mod-voided = Table { $table } no longer counts. I'm working the ratings out again without it.
mod-reset = { $member } starts again with no rating.
which-unseat = From which table?
void-sure = Void { $table }, played by { $names }? Its result comes out of everyone's ratings, for good.
void-sure-running = Void { $table }? The game ends now, and counts for nobody. Still playing: { $names }.
button-void = Yes, void it
ending-void = A moderator has ruled that this game counts for nobody.
reset-sure = Reset { $member }? They lose { $ratings }, for good.
reset-rating =
    their { $game } rating of { $score } from { $games ->
        [one] one game
       *[other] { $games } games
    }
button-reset = Yes, reset
history-of = The latest games of { $member } in this server
history-of-banned = The latest games of { $member }, who is banned in this server
history-none = None that I still keep.
history-line =
    { $table } · { $when } · **{ $result }** · moves: { $moves } · { $count ->
        [0] only computers
       *[other] with { $names }
    }
history-won = won
history-lost = lost
history-forfeited = dropped out
history-void = void
history-playing = under way
history-unrated = not rated
ban-sure = Ban { $member }? They lose { $lost }, and lifting the ban won't undo that.
ban-games =
    { $count ->
        [one] the game that they're playing
       *[other] the { $count } games that they're playing
    }
ban-tournaments =
    { $count ->
        [one] their place in a tournament under way
       *[other] their places in { $count } tournaments under way
    }
button-ban = Yes, ban them
refusal-already-banned = They're already banned here. `/mod unban` lifts it.
refusal-own-results = That affects your own game, tournament or rating. Ask a manager, or someone who isn't involved.
refusal-outranked = That would affect someone who ranks above you in this server, so it's for a manager.
refusal-ranks-unknown = Discord hasn't told me whether that would affect someone who ranks above you, so I've done nothing. Try again in a minute, or ask a manager.

## The log channel

act-ban = 🚫 { $moderator } banned { $member } from games.
act-unban = ✅ { $moderator } lifted the ban on { $member }.
act-unseat = 🪑 { $moderator } removed { $member } from table { $table }.
act-history = 🔎 { $moderator } looked at the games of { $member }.
act-void = 🧹 { $moderator } voided table { $table }.
act-reset = 🔄 { $moderator } reset the { $game } rating of { $member }.
act-end = ⏹️ { $moderator } closed table { $table }.
act-ruling = { $moderator } made a ruling in a tournament.
act-remove-dog = 🐶 { $moderator } removed the dog of { $member }.
