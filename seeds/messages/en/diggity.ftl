diggity-dogs-name = Diggity Dogs
diggity-dogs-pitch = Ask the other players for what the dogs need, and adopt the most.

## The dogs

diggity-dog-chloe = Chloe
diggity-dog-junior = Junior
diggity-dog-lola = Lola
diggity-dog-maggie = Maggie
diggity-dog-mini = Mini
diggity-dog-tallulah = Tallulah
diggity-dog-whiskey = Whiskey
diggity-about-chloe = Naps like it's a full-time job.
diggity-about-junior = Still growing into those paws.
diggity-about-lola = Thinks every party is for her.
diggity-about-maggie = Has buried things in every garden on the street.
diggity-about-mini = Two kilos, all of it bravery.
diggity-about-tallulah = Will fetch, but only if you ask nicely.
diggity-about-whiskey = An old gentleman who hears only the fridge.
diggity-about-own-dog = The best dog in the world, says the host.
diggity-dog-card = { $about } Wishes for { $wishes }.

## Items

diggity-item =
    { $item ->
        [icecream] ice cream
       *[other] { $item }
    }
diggity-an-item =
    { $item ->
        [icecream] an
       *[other] a
    } { diggity-item }
diggity-item-card = { $dogs } wish for it. There are { $copies } in the deck.

## The table and the hand

diggity-lacks =
    { $count ->
        [0] ✨ you have all three wishes!
        [1] **needs only { $lacking }** (you have { $held })
        [2] needs { $lacking } (you have { $held })
       *[other] needs { $lacking }
    }
diggity-home =
    { $count ->
        [0] 🏡 { $name } adopted no dogs this time
       *[other] 🏡 { $name } adopted { $dogs }
    }
diggity-holding =
    { $dogs ->
        [one] 1 dog
       *[other] { $dogs } dogs
    }, { $cards }
diggity-holding-towards = { $dogs }/{ $goal } dogs, { $cards }
diggity-seen-has = has { $items }
diggity-seen-lacks = has no { $items }
diggity-pick = Ask { $other } for…
diggity-ask = Ask { $other } for { diggity-an-item }
diggity-use =
    { $use ->
        [completes] Completes { $dogs }!
        [helps] For { $dogs }
       *[none] You don't need one
    }
diggity-clue =
    { $clue ->
        [has] they have one
       *[lacks] they have none
    }
diggity-pick-dog = Choose a dog to adopt…
diggity-adopt = Adopt { $dog }

## What happened

diggity-voice =
    { $voice ->
        [0] Woof! Got { diggity-an-item }?
        [1] Arf arf! One { diggity-item }, please!
        [2] Sniff, sniff… is that { diggity-an-item }?
        [3] Awoooo, how I long for { diggity-an-item }!
        [4] Grrr. The { diggity-item }. Drop it.
        [5] Yip yip! Any { diggity-item } for a good pup?
        [6] Ruff day. Spare { diggity-an-item }?
        [7] Look at these big eyes. Now, about that { diggity-item }…
        [8] Bork! I sat! I stayed! Where's my { diggity-item }?
        [9] My tail says you have { diggity-an-item }!
       *[10] Wuff. I'll trade you one lick for { diggity-an-item }.
    }
diggity-told-drew = **You drew { $card }.**
diggity-told-adopted = 🎉 **Bow Wow!** { $name } adopted **{ $dog }**.
diggity-told-choosing = { $name } { $you ->
        [yes] get
       *[no] gets
    } to choose a dog!
diggity-told-tug-of-war = Enough tug-of-war! { $name } drew a card.
diggity-told-empty-handed = { $name } ran out of cards and drew one.
diggity-told-reshuffle = The discards were shuffled into a new deck.
diggity-told-ask = { $name } to { $other }: “{ $voice }” { $result }
diggity-result =
    { $result ->
        [given] { $emoji } Got it!
        [refused] No luck: drew a card.
       *[other] No luck, and nothing left to draw.
    }
diggity-told-asked =
    { $result ->
        [given] { $name } got { diggity-an-item } from { $other }.
       *[other] { $name } asked { $other } for { diggity-an-item }: no luck.
    }

## Rules

diggity-dogs-rules =
    Seven dogs each wish for three items. **When all seven have homes, whoever adopted the most wins.**
    On your turn, ask any player for any item. If they have one, it's yours. If not, you draw a card.
    Holding all three of a dog's wishes? Bow Wow! Discard them, adopt the dog, and go again.
diggity-dogs-rules-short =
    Seven dogs each wish for three items. **The first player to adopt two of them wins.**
    On your turn, ask any player for any item. If they have one, it's yours. If not, you draw a card.
    Holding all three of a dog's wishes? Bow Wow! Discard them, adopt the dog, and go again.
diggity-dogs-rulings =
    { "**" }Our rulings**
    • There are four of each item. Seats are shuffled, or the host names who starts.
    • You must adopt when you can, one dog for each ask. With several matches, you choose, and everyone sees that you're choosing.
    • An empty hand draws a card at once. An empty deck is refilled from the discards.
    • Tug-of-war: after 12 successful asks with no draw or adoption, the asker draws a card.
    • A tie is a shared win. After 1,000 asks, the game ends on the score.
