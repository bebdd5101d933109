mascotas-goal =
    New to Mascotas? Your secret pet needs Food, Home, Play and Grooming, and mustn't be sick or angry.
    Have it ready on your turn to win! Play one card a turn.
diggity-dogs-goal =
    New to Diggity Dogs? Collect all three of a dog's wishes to adopt it.
    Each turn, ask someone for one item. Whoever adopts the most dogs wins!
button-hint = Hint
hint = 💡 I'd play “**{ $move }**”.
mascotas-goal-tense =
    New to Mascotas? Your secret pet needs Food, Home, Play and Grooming, and mustn't be sick or angry.
    Have it ready as your turn begins to win! Play one card a turn.
diggity-dogs-goal-short =
    New to Diggity Dogs? Collect all three of a dog's wishes to adopt it.
    Each turn, ask someone for one item. The first to adopt two dogs wins!

## Tutorials

tutorial-title = 🎓 { $game }: step { $number } of { $steps }
tutorial-over = 🎓 { $game }: lesson complete!
tutorial-do = 👉 Press “{ $move }”.
tutorial-again = 💛 That works too, in a real game! For now, press “{ $move }”.
tutorial-done = 👉 You're ready! Press “{ $button }”.
mascotas-lesson-1 = Shh: you secretly want the **Dog**. To win, give it Food, Home, Play and Grooming, one card a turn. It has two already.
mascotas-lesson-2 = Oh no, a Flea! A sick or angry pet can't win. Luckily, the Vet cures it.
mascotas-lesson-3 = Your rival is looking after the Fish. It must be their secret pet, and it's nearly ready! Slow it down.
mascotas-lesson-4 = Phew! The Fish has everything, but it's too angry to win. Now try an action card: the Pet Shop swaps your secret pets.
mascotas-lesson-5 = Your pet is now the **Fish**, and your rival did all the work! It only needs calming down.
mascotas-lesson-6 = 🎉 Your pet was ready on your turn, so you win! The other action cards say what they do.
diggity-dogs-lesson-1 = Collect a dog's three wishes to adopt it. Chloe wants a bed, a bone and a teddy. You have the bed, and your rival has a bone.
diggity-dogs-lesson-2 = They had a bone, so they had to hand it over. Now both dogs need only a teddy. Feeling lucky?
diggity-dogs-lesson-3 = Bow Wow! That teddy would suit either dog, but you adopt one at a time.
diggity-dogs-lesson-4 = Adopting earns another turn. Ask again: if they have none, you draw a card, and that may be the one.
diggity-dogs-lesson-5 = 🎉 Every dog has a home and you adopted the most, so you win!

## Pictures, replays and records

picture-won =
    { $count ->
        [one] { $names } { $you ->
            [yes] win!
           *[no] wins!
        }
       *[other] { $names } win!
    }
button-replay = Replay
button-record = Download the record
replay-move =
    🎞️ { $number ->
        [0] The deal.
       *[other] Move { $number } of { $moves }.
    }
replay-first = Deal
replay-back = Back
replay-next = Next
replay-jump = Skip 10
replay-last = End
record-attached = Here's the record of table { $table }. Anyone can check it with `pawlor verify`.
proof-deal = Deal: { $hash }
proof-moves = Moves: { $digest }
picture-your-cards = Your cards
button-fair-deal = Is the deal fair?
proof-title = 🔐 Checking table { $table }
proof-explained = I shuffle at random. The **Deal** code is a fingerprint of that shuffle, made before anyone moves: it gives no card away, and changing any card would change it.
proof-in-play = To be sure that no card changes, copy it now. When the game is over, download the record, and `pawlor verify` works the code out again.
proof-afterwards = { "**" }Moves** is a fingerprint of the whole game. Download the record, and `pawlor verify` works both out again. If **Deal** is the same as during the game, no card has changed since.
proof-see-more = { $proof } (press More to see what this is)
