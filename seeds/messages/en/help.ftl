rules-title = How to play { $game }
help-title = 🐾 Pawlor
help-start = Press **{ button-play }** to begin. I deal the cards and look after the rules. Your hand comes by DM, and the table stays in the channel.
help-start-alone = Press **{ button-practise }** to play a computer here. I deal the cards and look after the rules.
button-more-help = More help
help-commands =
    { "**" }Playing**
    `/play` is all you need.
    `/hand` shows your cards, and `/games` all your tables.
    `/table` posts the table again.
    `/leave` gives your seat to a computer.
    `/end` stops a game.
    `/rules` explains a game or one card.
    `/replay` goes over a finished game.
    `/daily` is one deal a day, for everyone.
    `/tournament create` opens a tournament.
    `/season`, `/stats` and `/leaderboard` show who's ahead.

    { "**" }Making it yours**
    `/settings` has quiet hours, days away, language and a text-only mode.
    `/custom dog` adds your own dog.
    `/block` keeps someone from your tables.
    `/privacy` shows or deletes your data.
    Managers have `/server` and `/panel`, and moderators `/mod ban` and more.
help-any-chat = `/play` also works in group DMs and other servers, once one of you has pressed **Add to my apps**.
button-add-to-my-apps = Add to my apps
help-contact = Something wrong? Tell { $contact }
help-no-contact = Something wrong? Tell this server's moderators, who can reach whoever runs me.
help-no-contact-or-server = Something wrong? Tell whoever introduced us, who may know who runs me.
help-fans = Pawlor is an unofficial fan project, with no tie to the games' publishers. Emoji art: Twemoji, CC BY 4.0.

## /privacy

privacy-title = 🔒 Your data
privacy-kept = I keep your Discord id, your display name at each table, which avatar you use (to show it at your seat), your moves and reactions, your ratings, results, streaks and trophies, your record against the computers, your settings and language, any dog that you add, the reasons for tournament rulings by or about you, which series are to enter you or ask you back, whom you block, what you want to be notified of, whether you have answered my last notification, and whether you have left a server. I can't read anyone's messages.
privacy-counts = Tables: **{ $tables }** · Tournaments: **{ $tournaments }** · Series: **{ $series }** · Ratings: **{ $ratings }** · Dogs: **{ $dogs }** · Blocks: **{ $blocks }** · Notify me choices: **{ $notify_me }**
privacy-retention =
    { $days ->
        [0] Finished games are kept until you delete your data.
        [one] Finished games are deleted after a day.
       *[other] Finished games are deleted after { $days } days.
    }
privacy-policy = The full policy: { $link }
privacy-attached = Here's what I keep about you. `/replay` has each finished game's moves.
privacy-sure = This can't be undone. You'll leave your games and tournaments, and lose your settings, ratings, streaks, trophies, wins against computers, dogs and blocks. Other people's results stay, without your name. Bans stay, and so do messages already posted in Discord.
privacy-forgotten = Done: I've forgotten you, and backups will too as they expire. You're welcome back any time.
button-export-me = Export my data
button-forget = Delete my data
button-forget-sure = Yes, delete it all
privacy-outlives = If a server has banned you or someone has blocked you, I keep your id for that, even after you delete your data.
