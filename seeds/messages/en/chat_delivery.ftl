## Posting in chats that do not have the bot

chat-cannot-post-from-here = I can't post in the game's chat from here. Press **My hand** there, and I'll update the table and call the next player.
chat-answer-was-private = This server shows my answers only to you, so nobody else has seen this. The table catches up when another player presses **My hand**.
refusal-answers-are-private = This server shows my answers only to you, so nobody could see a table here. A moderator can allow **Use External Apps**, or you can `/play` in a DM or a group DM.
chat-blocked-by-automod = That's done, but this server's AutoMod won't let me show it. I'll try again at the next tap.
refusal-blocked-by-automod = This server's AutoMod blocked the table, so I haven't opened it. Ask a moderator, or `/play` in a DM or a group DM.
