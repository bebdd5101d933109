diggity-dogs-name = Diggity Dogs
diggity-dogs-pitch = Ask for what the dogs wish for, and adopt the most dogs.

## The dogs

diggity-dog-chloe = Chloe
diggity-dog-junior = Junior
diggity-dog-lola = Lola
diggity-dog-maggie = Maggie
diggity-dog-mini = Mini
diggity-dog-tallulah = Tallulah
diggity-dog-whiskey = Whiskey
diggity-about-chloe = A patient, gentle soul who only wants your lap and a treat.
diggity-about-junior = Loves a morning massage, spaghetti, carrots and his toy frog.
diggity-about-lola = A puppy who's into everything, swims, and sleeps with her toy elephant.
diggity-about-maggie = Big, sweet, and always ready for one more game of fetch.
diggity-about-mini = Everyone's friend. At the shelter, she picked her owner with a hug.
diggity-about-tallulah = Shy. Hides in the bath when it thunders, and never brings the ball back.
diggity-about-whiskey = Loves to play and swim, and is training to be an agility star.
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
diggity-item-card = { $dogs } wish for it. There are { $copies } in the game.

## The table and the hand

diggity-wishes = wishes for { $wishes }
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
        [completes] All you need to adopt { $dogs }!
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

diggity-told-drew = **You drew { diggity-an-item }.** { $emoji }
diggity-told-adopted = 🎉 **BOW WOW!** { $name } adopted **{ $dog }**!
diggity-another-turn = That earned another turn.
diggity-told-choosing = More than one dog wants to go home with { $you ->
        [yes] you
       *[no] { $name }
    }!
diggity-told-tug-of-war = So much back and forth! { $name } drew a card to break the tug-of-war.
diggity-told-empty-handed = { $name } ran out of cards and drew one.
diggity-told-reshuffle = The deck ran out, so the used cards were shuffled into a new one.
diggity-told-asked =
    { $result ->
        [given] { $name } took { diggity-an-item } from { $other }.
       *[other] { $name } asked { $other } for { diggity-an-item }{ $to_you ->
            [yes] , but you had none.
           *[no] : no luck.
        }
    }

## The last play, in the picture: a short line above the card or the dog, and one below

diggity-last-move-asker =
    { $result ->
        [given] { $name } took
       *[other] { $name } asked
    }
diggity-last-move-asked =
    { $result ->
        [given] from { $to_you ->
            [yes] you
           *[no] { $other }
        }
       *[other] { $other } had none
    }
diggity-last-move-bow-wow = BOW WOW!
diggity-last-move-adopter =
    { $you ->
        [yes] All yours!
       *[no] Goes to { $name }
    }

## Rules

preset-memory = From memory (no reminders of who holds what)
preset-short-memory = Short, from memory (two dogs, no reminders)
switch-memory = No reminders of who holds what
house-rule-memory = House rule: no reminders of who holds what. You're told what happened since your last turn, and the rest is up to your memory.
from-memory = 🧠 No reminders: this game is played from memory.
diggity-dogs-rules =
    Seven dogs each wish for three items. **When all seven have homes, whoever adopted the most wins.**
    On your turn, ask any player for any item. If they have one, it's yours. If not, you draw a card.
    Holding all three of a dog's wishes? Bow Wow! Discard them, adopt the dog, and go again.
diggity-dogs-rules-short =
    Seven dogs each wish for three items. **The first player to adopt two of them wins.**
    On your turn, ask any player for any item. If they have one, it's yours. If not, you draw a card.
    Holding all three of a dog's wishes? Bow Wow! Discard them, adopt the dog, and go again.
diggity-dogs-rulings =
    { "**" }The finer points**
    • There are four of each item. The order of play is random, unless the host picks who starts.
    • You must adopt when you can, one dog each time you ask. If you could adopt several, you choose, and everyone sees that you're choosing.
    • If you run out of cards, you draw one at once. An empty deck is refilled from the discards.
    • Tug-of-war: if 12 cards in a row change hands and nobody draws or adopts, whoever asked last draws a card.
    • A tie is a shared win. After 1,000 turns, the game stops and the highest score wins.
