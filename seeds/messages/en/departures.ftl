## Ending a game, giving one up, and coming back

end-sure = End { $table } for good? Still playing: { $names }.
button-end-sure = Yes, end the game
give-up-sure = Give up this daily deal of { $game }? It's your only attempt at it, and you can't come back to it.
button-give-up = Yes, give it up
refusal-entered-before = You were in this tournament before you deleted your data, and nobody can enter twice. You're welcome in the next one.
