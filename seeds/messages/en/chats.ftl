## Games in chats that do not have the bot

chat-lobby-footer = Nobody needs to install anything: press Join, and play from My hand.
chat-button-other-game = Play { $game } instead
chat-turn-waits = { $text } The clock waits until they open **My hand**.
ending-unheard = Nobody has moved for a week, so this table is closed.
chat-needs-a-server = That needs a server that has me as a member. Someone with Manage Server can add me with this link: { $link }
chat-record-title = Games in chats
chat-record-none = Nothing to show yet. `/play` in a chat with a friend opens a game.
chat-record-footer = Games in chats are just for fun. Ratings need a server that has me as a member: { $link }
refusal-chats-are-off = I can't start games in this chat. `/play` works in a server that has me as a member.
refusal-opponent-in-my-dm = Nobody else can see this chat. Open your chat with them, or a channel that you share, and use `/play` there. If it isn't offered there, **More help** in `/help` has the way to add me.
refusal-opponent-needs-a-server = Nobody else can see this chat. Use `/play` in a server's channel that you share with them.
refusal-table-in-a-chat = Table { $table } belongs to another chat. If you're playing there, `/hand` shows it.
refusal-rematch-in-its-chat = I can only post in that chat when someone taps there. Press the button in the chat.
refusal-chats-are-unrated = Games in chats are just for fun. A rated game needs a server that has me as a member.
refusal-too-many-chat-tables = You're at { $most } tables in chats, which is the most. Finish or leave one first.
refusal-chat-full = This chat has { $most } tables open, which is the most. Join one, or finish one first.
refusal-chats-full = I have as many games in chats as I can keep just now. Please try again later.
refusal-too-many-for-that-game = That game is for { $least } to { $most } players, so it doesn't fit this table.
refusal-too-many-chat-tables-today = You've been at { $most } tables in chats since this time yesterday, which is the most. Please try again later.
chat-wins = 🏅 Wins in this chat: { $tally }
chat-play-here = To play with the people in this chat, type `/play` here.
chat-play-elsewhere = To play with people, use `/play` in your chat with them, or in a server's channel. **More help** in `/help` has the way to add me.
chat-new-table = You have a seat at the new table, number { $table } in this chat.
chat-seated = You have a seat at { $table }, with { $time }. Once it is dealt, press **My hand** there.
chat-invitation-footer = Nothing to install: accept, and play from My hand.
chat-your-turn = { $mention }, it's your turn. Your clock starts when you open **My hand**.
chat-host-call =
    🐾 { $mention }, **{ $names }** { $count ->
        [one] has
       *[other] have
    } joined { $table }.
chat-invitation-dm = ✉️ **{ $host }** invites you to **{ $game }**, with { $time }.
chat-invitation-dm-unsigned = ✉️ You're invited to **{ $game }**, with { $time }.

## For those who have no commands

chat-end-votes = { $votes } of { $people } would like to stop here. To agree, press **More**, then **Stop playing**.
chat-stop = Had enough of { $table }? If you leave, a computer takes your seat for good. Or vote to end the game: it stops once everyone has.
chat-button-stop = Stop playing
chat-button-leave = Leave the game
chat-button-end = Vote to end it
chat-button-help = Help
chat-button-privacy = My data
chat-button-add-to-server = Add to a server
chat-help = I deal the cards and look after the rules. The table stays in this chat, and **My hand** shows your cards to you alone. The table's **More** has the rules, and a way to stop playing.
chat-help-commands =
    `/play` opens a table here.
    `/hand` shows your cards, and `/games` all your tables.
    `/stats` has your record against each friend.
    `/block` keeps someone from your tables.
chat-help-install = Joining needs nothing. **Add to my apps** lets you open tables of your own, in any chat.
chat-help-server = Tournaments, ratings and the daily deal need a server that has me as a member.
