## Watch a table.
button-keep-watching = Keep watching
watch-live = 👀 Live until { $until }. If it sticks, press Refresh.
watch-play-off = **Play-off**
watch-game-next = 👀 Stay here: their next game is starting.
watch-play-off-next = 👀 It's level! Stay here for the play-off.
watch-over = This table has finished its round.
watch-crowded = So many people are watching that I can't keep this one moving. Try again in a moment.
