refusal-fault = Something went wrong on my side, sorry. Check your hand, then try again.
refusal-storage = I couldn't save that just now, so nothing has changed. Please try again in a moment.
refusal-old-control = That button or menu is too old for me. `/games` will get you back to your tables.
refusal-unreadable = I can't read what's saved for that, sorry. I've kept it as it is, and told whoever runs me.

## Tournaments

refusal-organisers-only = Only managers and tournament organisers can do that. A manager can choose the organisers in `/server`.
refusal-no-tournament = I can't find that tournament here. `/tournament create` opens one.
refusal-which-tournament = Which tournament? Give its number in the `tournament` option: { $choices }.
refusal-tournament-sign-up = That tournament hasn't started. `/tournament start` starts it.
refusal-tournament-playing = A round is already under way. The next can start when its games are over.
refusal-tournament-finished = That tournament is over. `/tournament standings` shows how it ended.
refusal-tournament-cancelled = That tournament was cancelled. `/tournament create` opens a new one.
refusal-table-size = This game is for { $least } to { $most } players at a table. Choose a number in that range.
refusal-round-robin-pairs = A round robin is played in pairs. Leave `table_size` empty, or choose Swiss.
refusal-rounds-follow-field = In this format the number of players sets the rounds. Leave `rounds` empty, or choose Swiss.
refusal-cut-needs-format = For a top cut, choose the format "Swiss with a top cut".
refusal-time-has-passed = That start time has passed. Give a later `start`.
refusal-ends-too-soon = The rounds won't fit before that end. Set `end` to { $end } or later, or to `none`.
refusal-entry-closed = It's too late to join this one, sorry. Watch the channel for the next.
refusal-tournament-full = This tournament is full. Try again if someone withdraws.
refusal-not-entered = You're not in this tournament. Press **Sign up** to join.
refusal-too-few-entrants = A tournament needs { $least } players, and this one has { $count }. Wait for more to sign up, and to check in if it asks for that.
refusal-needs-threads = More than { $most } players need threads. Give me Create Public Threads and Send Messages in Threads in this text channel, then start again.
refusal-already-paused = It's already paused. `/tournament resume` carries on.
refusal-not-paused = It isn't paused, so there's nothing to resume.
refusal-on-hold = The organiser has paused the tournament. I'll tell you when play goes on.
refusal-not-in-tournaments = Players can't do that in a tournament. Ask the organiser, or `/leave` to give up this game.
refusal-no-such-entrant = They aren't in this tournament. `/tournament standings` shows who is.
refusal-not-its-table = Table { $table } isn't one of this tournament's games. Use the number in the game's title.
refusal-no-result-yet = Table { $table } is still playing. A moderator can stop it as a draw with `/end`, and then you can correct it.
refusal-not-at-that-table = Every winner must have played at table { $table }.
refusal-round-is-closed = The next round has begun, so that game can't be replayed. `/tournament correct` can change its result.
refusal-later-game = Those players have started another game since. Wait for it to end, and replay any play-off first.
refusal-too-many-tournaments = This server has { $most } tournaments open, which is the most I allow. Finish or cancel one first.
refusal-no-round-open = No round is being played just now, so there's nothing to extend.
refusal-was-removed = The organiser has removed you from this tournament, so you can't sign up again.
refusal-thread-coming = Table { $table } will appear as soon as Discord gives it a thread. Until then, its players have `/hand`.
refusal-void-in-tournament = That's a tournament game. Its organiser can use `/tournament correct` or `/tournament replay`.
refusal-edit-too-late = That tournament has started, so it's too late to change it. `/tournament extend` gives a round more time.
refusal-nothing-to-edit = That changes nothing. Fill in the options that you want to change; `none` clears a time or the description.
refusal-finish-or-deadline = With `let_finish` there are no deadlines, so leave `end` and `round_time` empty.
refusal-no-deadline = This round has no deadline: its games already run to their end.
refusal-cannot-invite-entrant = I can't invite them to this tournament. They may be in it already, or have an invitation.
refusal-too-many-guests = A tournament can have { $most } invitations at most. Anyone can still press **Sign up**.

## Own cards and dogs

refusal-unknown-effect = Choose one or two effects from the list.
refusal-same-effect = Those are the same effect. Choose two different ones, or just one.
refusal-two-choices = Both effects ask for a choice, and a card may ask only once. Pair one with an effect that asks for nothing, such as “{ blank-rule-reverse }”
refusal-not-an-emoji = I need exactly one standard emoji, such as 🦄. A server's own emoji won't work, and nor will number keys.
refusal-needs-name = That name has nothing I can show. Try one with a letter or two.
refusal-blank-name-taken = That name could be taken for **{ $name }**. Choose one that no card or pet has, in English or Spanish.
refusal-no-such-custom = There's nothing there to remove. `/custom list` shows what this server has.
refusal-own-dogs-off = Own dogs are switched off here. A manager can allow them with `/server`.
refusal-photo-too-heavy = That file is over { $most } MB. Try a smaller copy, or a screenshot of it.
refusal-photo-too-large = That photo is over { $most } megapixels. Try a smaller copy, or a screenshot of it.
refusal-photo-too-long = That picture is over { $most } pixels long. Crop it, or try a screenshot of it.
refusal-photo-too-costly = That photo is too large for me to open in that format. Try a smaller copy, or a screenshot of it.
refusal-photo-failed = I couldn't finish opening that photo. Try a smaller copy as a JPEG, or a screenshot of it.
refusal-photo-on-its-way = I'm still working on your last photo. Wait for my answer before you send another.
refusal-photos-busy = I have too many photos to open just now. Please send yours again in a minute.
refusal-not-a-photo = I can't read that as a photo. Please send a JPEG, PNG, WebP or HEIC.
refusal-download-failed = I couldn't fetch that file from Discord. Please try again.

## Quiet hours and waiting

refusal-zone-first = I need your time zone for quiet hours. Fill in `time_zone` as well.
refusal-night-too-long = Quiet hours can last 12 hours at most. For the evening, write `23:00` or `11pm`.
refusal-nobody-to-wait-for = The table isn't waiting for them any more.
refusal-asleep = They're in their quiet hours. I'll tell them when those end.
refusal-too-soon = Their turn has only just begun. Give them a little longer.
refusal-no-nudges = They've turned nudges off. A computer will play for them if time runs out.
refusal-already-nudged = They've had a nudge already. A computer will play for them if time runs out.

## Limits

refusal-too-many-tables = You're at { $most } tables, which is the most I allow. Finish one, or `/leave` one.
refusal-too-many-lobbies = You have { $most } tables waiting to start, which is the most I allow. Start or cancel one; `/games` lists them.
refusal-server-full = This server has reached its limit of { $tables } tables, or { $lobbies } waiting to start. Join one, or try again when some have finished.
too-busy = I'm swamped just now, so I didn't do that. Please try again in a moment.
too-fast = That's faster than I can follow! Wait a few seconds, then try again.
refusal-too-many-invitations = A table can have { $most } invitations at most. Others can join it if it's open to all.
refusal-too-many-lobbies-here = You have { $most } tables waiting to start in this channel, which is the most I allow. Start or cancel one; `/games` lists them.
refusal-opening-too-fast =
    You've opened a lot of tables here lately. Join one, or try again in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }.
refusal-too-many-notify-me = I can keep { $most } **Notify me** choices for you across all servers. Untick some, or press Stop to clear them all.
refusal-too-many-blocks = You can block { $most } people at most. `/unblock` makes room.
refusal-too-many-bans = This server has { $most } bans, which is the most I keep. `/mod unban` makes room.

## Permissions and moderation

refusal-permissions = I need more permissions in this channel: { $missing }. Ask a moderator, or try another channel.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
refusal-managers-only = That's for server managers. Ask someone with the Manage Server permission.
refusal-wrong-channel = Games start in { $channels } on this server.
refusal-banned = This server's moderators have banned you from its games. You can still practise with `/play` in a DM with me.
refusal-moderators-only = That's for moderators. Ask someone with the Manage Messages permission.
refusal-not-at-the-table = They aren't playing at that table. `/mod history` lists their games.
refusal-not-at-any-table = They have no seat at any table in this server.
refusal-no-such-table-here = This server has no table { $table }. `/mod history` lists a member's tables.
refusal-not-blocked = You haven't blocked them. `/block` on its own lists those you have.
refusal-not-banned = They aren't banned here.
refusal-nothing-to-void = Table { $table } was never dealt, or is void already.
refusal-nothing-to-reset = They have no rating here to reset.
refusal-cannot-post-there = I can't post in { $channels }. Give me View Channel and Send Messages there, or choose another.

## Tables

refusal-no-such-table = There's no table { $table }. `/games` lists yours.
refusal-no-games = You're not at any table. `/play` opens one.
refusal-no-games-here = There's no table here. `/play` opens one.
refusal-not-seated = You don't have a seat at table { $table }. `/play` opens one of your own.
refusal-not-started = Table { $table } hasn't started. You'll get your cards when it does.
refusal-closed = Table { $table } is closed. `/play` opens a new one.
refusal-already-started = Table { $table } has already started. If you're playing, `/hand` shows your cards and `/leave` gives up your seat.
refusal-already-seated = You already have a seat at table { $table }.
refusal-not-your-turn = It isn't your turn at table { $table }. I'll tell you when it is.
refusal-illegal-move = That move isn't possible now. `/hand` shows the ones that are.
refusal-host-only = Only the host, { $host }, can do that.
refusal-full = This table is full, with { $most } players. The host can remove a computer. `/play` opens another table.
refusal-too-few = You need at least { $least } players. Wait for a friend, or add a computer.
refusal-computers = Choose from { $least } to { $most } computers for this game.
refusal-may-not-end = Only its players or one of its server's moderators can end table { $table }.
refusal-table-elsewhere = Table { $table } isn't in this server. If you're playing there, `/hand` shows it.
refusal-no-such-preset = { $rules } isn't for this game. Choose from: { $presets }.
refusal-sat-here-before = You left this table, so you can't rejoin it. `/play` opens a new one.
refusal-no-vacant-seat = Someone has just taken that seat. `/play` opens a new table.
refusal-unknown-card = I don't know a card called “{ $typed }”. Start typing, and pick one from the list.
refusal-not-your-replay = Table { $table } was played somewhere else, so only its players can see it.
refusal-still-running = Table { $table } isn't over yet. Its cards stay secret until the end.
refusal-never-dealt = Table { $table } closed before any cards were dealt, so there's nothing to show.
refusal-no-replays = You haven't finished a game yet. `/play` opens a table.
refusal-left-server = That table is in a server that you've left. Your place there comes back when you do.
refusal-invite-only = That table is by invitation only. `/play` opens one of your own.
refusal-not-open-to-you = I can't seat you at that table. `/play` finds or opens another.
refusal-servers-only = That needs other people, so try it in a server's channel.
refusal-not-yourself = That's you! Choose someone else.
refusal-already-waiting = You're already waiting at table { $table }. I'll deal as soon as it's full.
refusal-cannot-invite = I can't invite them to this table. Try someone else, or `/play` with whoever comes.
refusal-invitee-cannot-see = They can't see this channel, so they'd never get the invitation. Try a channel that you share.
refusal-invitee-seated = They already have a seat here.
refusal-invitee-invited = They've been invited already, and have yet to answer.
refusal-invitee-declined = They declined, so I won't ask again. They can still press **Join** if they change their mind.
refusal-invitee-asked-before = They've had an invitation to this table, and I don't ask twice. You can invite them to a new one.
refusal-accepted-already = You've accepted already. **Leave**, on table { $table }, gives up your seat.
refusal-seats-held-for-others = The empty seats here are held for people who are invited. `/play` finds or opens another table.
refusal-terms-hold = Someone joined this table as it is, so that can't change now. `/play` opens another, just as you like it.
refusal-computers-hold = Someone here chose how many computers to play with, so that can't change. Wait for more players, or `/play` opens another table.
refusal-channel-hidden = That table is in a channel that you can't see. `/play` opens one where you are.
refusal-about-to-deal = I'm about to deal that table, so nobody else can join. If someone drops out, it opens again in two minutes.
refusal-no-channel-for-rematch = I can't post in that game's channel any more. `/play` opens a table in another.
refusal-not-invited = That invitation is for someone else. `/play` opens a table of your own.
refusal-stays-unrated = People joined this game just for fun, so it stays unrated. `/play` opens a rated one.
