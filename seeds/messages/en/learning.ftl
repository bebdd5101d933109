mascotas-goal =
    New to Mascotas? Give your secret pet all four cares, and keep it from being sick or angry.
    Play one card a turn. If your pet is ready on your turn, you win!
diggity-dogs-goal =
    New to Diggity Dogs? Collect all three of a dog's wishes to adopt it.
    Each turn, ask someone for one item. Whoever adopts the most dogs wins!
button-hint = Hint
hint = 💡 I'd play: **{ $move }**
mascotas-goal-tense =
    New to Mascotas? Give your secret pet all four cares, and keep it from being sick or angry.
    Play one card a turn. If your pet is still ready as your turn begins, you win!
diggity-dogs-goal-short =
    New to Diggity Dogs? Collect all three of a dog's wishes to adopt it.
    Each turn, ask someone for one item. The first to adopt two dogs wins!

## Tutorials

tutorial-title = 🎓 { $game }: a quick lesson
tutorial-do = 👉 Choose **{ $move }**.
tutorial-again = That works in a real game! For this lesson, let's stick to the script.
tutorial-done = You're ready for a real game!
mascotas-lesson-1 = You secretly want the **Dog**. It needs all four cares, and has two already. You play one card a turn, so start with its dinner.
mascotas-lesson-2 = Oh no, a Flea! A sick or angry pet can't win. Luckily the Vet cancels a Flea, just as Cuddles cancel the Cat.
mascotas-lesson-3 = Your rival keeps looking after the Fish. That must be their secret pet, and it's nearly ready! Slow it down.
mascotas-lesson-4 = Just in time: the Fish has all four cares, but it's too angry to win. And look what you drew!
mascotas-lesson-5 = 🎉 Your pet was ready on your turn, so you win! Real games add action cards, which swap hands and even pets.
diggity-dogs-lesson-1 = Two dogs are still waiting, and you need both to win. Chloe wishes for a bed, a bone and a teddy. You saw your rival take a bone, so ask for it.
diggity-dogs-lesson-2 = If they have it, they must hand it over. Now both dogs lack only a teddy, and your rival has just drawn a card. Feeling lucky?
diggity-dogs-lesson-3 = Bow Wow! That teddy would suit either dog, but you adopt one for each ask.
diggity-dogs-lesson-4 = Ask again: if they have none you draw a card, and that can complete a dog too.
diggity-dogs-lesson-5 = 🎉 Every dog has a home and you adopted the most, so you win!

## Pictures, replays and records

seat-number = Seat { $number }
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
proof-explained =
    { "**" }Deal** is a fingerprint of the shuffle, made before anyone moves. It gives no card away, and changing any card would change it. **Moves** is a fingerprint of the whole game, made at the end.
    Note the first one now if it matters to you. Afterwards, anyone can download the record and have `pawlor verify` work both out again.
proof-see-more = { $proof } (More explains this code)
