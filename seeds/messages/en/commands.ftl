## Slash commands: at most 100 characters each.

command-play = Open a table here. In a DM, practise against computers.
command-play-game = Which game?
command-play-computers = How many computer players to seat
command-hand = See your cards and make your move
command-hand-table = Which table?
command-games = Your games, those waiting for you first
command-table = Post a table again at the bottom of its channel
command-table-table = Which table?
command-leave = Leave a game. A computer takes your seat.
command-leave-table = Which table?
command-end = End a game, as a moderator or when all its players agree
command-end-table = Which table?
command-rules = How to play
command-rules-game = Which game?
command-help = What Pawlor can do
