rules-title = How to play { $game }
help-title = 🐾 Pawlor
help-body =
    I deal the cards and keep the rules. Your hand comes by DM, and the table stays in the channel.

    { "**" }Playing**
    `/play` opens a table. In a DM with me, it starts a practice game.
    `/hand` shows your cards, and `/games` all your tables.
    `/table` posts the table again.
    `/leave` gives your seat to a computer. `/end` stops a game.
    `/tutorial` teaches a game in two minutes, and `/rules` explains it or one card.
    `/replay` steps through a finished game.
    `/tournament` runs a tournament. `/stats` and `/leaderboard` show ratings.

    { "**" }Making it yours**
    `/settings` sets your quiet hours, reminders, days away, language and pictures.
    `/custom` adds your own dog, or a card of your own.
    `/server` sets a server's defaults.
help-contact = Something wrong? Tell { $contact }
help-no-contact = Something wrong? Tell this server's moderators, who can reach whoever runs me.
help-fans = Pawlor is an unofficial fan project, with no tie to the games' publishers. Emoji art: Twemoji, CC BY 4.0.
