## The five computers

computer-gentle = Bip
computer-easy = Pixel
computer-medium = Radar
computer-tricky = Turbo
computer-hard = Giga
level-gentle = gentle
level-easy = easy
level-medium = medium
level-tricky = tricky
level-hard = hard
computer-choice-gentle = { computer-gentle } ({ level-gentle })
computer-choice-easy = { computer-easy } ({ level-easy })
computer-choice-medium = { computer-medium } ({ level-medium })
computer-choice-tricky = { computer-tricky } ({ level-tricky })
computer-choice-hard = { computer-hard } ({ level-hard })
manner-gentle = Greedy and forgetful. Never tries to stop you.
manner-easy = Goes for what's nearest, and remembers nothing.
manner-medium = Notices what just happened, then forgets it.
manner-tricky = Guesses what you want, but hates to wait.
manner-hard = Remembers everything, and thinks ahead.
seat-level = { $level }, { $note }
button-choose-computer = Choose a computer
host-add-computer = Add a computer

## Climbing

ladder-next = Next to beat: **{ $name }** · { $strength }
ladder-again = 👑 You've beaten all five! Once more? **{ $name }** · { $strength }
ladder-another = Or choose another computer
ladder-beaten = 🎉 **You've beaten { $name }!** That's { $count } of { $all }.
ladder-all-beaten = 🎉👑 **You've beaten { $name }, and that's all five!**
button-climb = Play { $name }
button-climb-next = Next: { $name }
ladder-title = Practice against the computers
ladder-record = { $name }: won { $wins } of { $games }
ladder-none = No games finished yet. Five computers are waiting for you.
stats-in-a-server = For your ratings, use `/stats` in a server.
