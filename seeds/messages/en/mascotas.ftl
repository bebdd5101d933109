mascotas-name = Mascotas
mascotas-pitch = Everyone secretly wants one of four pets. Look after yours, and keep it well and happy.

## Names. A message that mentions another shares its variables.

mascotas-pet =
    { $pet ->
        [hamster] Hamster
        [dog] Dog
        [fish] Fish
       *[turtle] Turtle
    }
mascotas-source =
    { $source ->
        [hamster] Hamster
        [dog] Dog
        [fish] Fish
       *[turtle] Turtle
    }
mascotas-card =
    { $card ->
        [food] Food
        [home] Home
        [play] Play
        [grooming] Grooming
        [flea] Flea
        [vet] Vet
        [cat] Cat
        [cuddles] Cuddles
        [kid] Kid
        [police] Police
        [shop] Pet Shop
        [scientist] Scientist
       *[tornado] Tornado
    }
mascotas-pet-card = { mascotas-pet }'s { mascotas-card }
mascotas-care-cards = Food, Home, Play, Grooming

## The pets

mascotas-state =
    { $card ->
        [flea] sick
        [vet] healthy
        [cat] angry
       *[cuddles] happy
    }
mascotas-ribbon = Your { mascotas-pet }
mascotas-ready = ✨ **ready!**
mascotas-needs =
    { $count ->
        [0] fully cared for
        [4] needs everything
       *[other] needs { $cares }
    }
mascotas-your-pet = **Your pet: { $emoji } { mascotas-pet }** · { $condition }
mascotas-you-know = **You know:** { $facts }.
mascotas-wants = { $name } wants the { mascotas-pet }
mascotas-wanted = { $name } wanted the { mascotas-pet }
mascotas-spare-top = The top spare pet is the { mascotas-pet }.

## Moves: each says what will happen, in about 34 characters.

mascotas-pick =
    { $card ->
        [kid] Kid: move a card…
        [police] Police: swap hands with…
        [shop] Pet Shop: swap pets with…
        [tornado] Tornado: choose a way…
        [blank1] { $title }: choose…
        [blank2] { $title }: choose…
       *[other] { $title }: choose a pet…
    }
mascotas-move-care = { mascotas-card } for { mascotas-pet }
mascotas-move-waste = Discard extra { $title }
mascotas-move-discard = Discard { $title }
mascotas-move-state =
    { $card ->
        [flea] Flea: make { mascotas-pet } sick
        [cat] Cat: make { mascotas-pet } angry
        [vet] Vet: protect { mascotas-pet }
       *[cuddles] Cuddles: protect { mascotas-pet }
    }
mascotas-move-cancel =
    { $title }: { $card ->
        [vet] cure { mascotas-pet }
        [cuddles] calm { mascotas-pet }
       *[other] remove { mascotas-pet }'s { $opposite }
    }
mascotas-move-kid = Kid: { mascotas-card }, { mascotas-source } → { mascotas-pet }
mascotas-move-kid-cancel = { mascotas-move-kid }, cancels { $opposite }
mascotas-move-police = Police: swap hands with { $other }
mascotas-move-shop = Pet Shop: swap with { $other }
mascotas-move-spare = Pet Shop: take a spare pet
mascotas-move-scientist = Scientist: wipe { mascotas-pet }
mascotas-move-scientist-bare = Scientist: wipe { mascotas-pet } (no cards)
mascotas-move-tornado =
    { $way ->
        [left] Tornado left: get { $other }'s pet
        [right] Tornado right: get { $other }'s pet
       *[swap] Tornado: swap pets
    }
mascotas-move-blank = Play { $title }
mascotas-move-take-care = { $title }: take { mascotas-pet }'s { mascotas-card }
mascotas-move-clear-states = { $title }: { mascotas-pet } back to normal
mascotas-move-peek-target = { $title }: look at { $other }'s pet
mascotas-move-peek-hand = { $title }: look at { $other }'s hand

## What happened

mascotas-told-care =
    { $name } { $card ->
        [food] fed the { mascotas-pet }
        [home] gave the { mascotas-pet } a home
        [play] played with the { mascotas-pet }
       *[grooming] groomed the { mascotas-pet }
    }.
mascotas-told-waste = { $name } discarded an extra { $title } card.
mascotas-told-discard = { $name } discarded { $title }.
mascotas-told-state =
    { $name } { $card ->
        [flea] gave the { mascotas-pet } a Flea
        [cat] set the Cat on the { mascotas-pet }
        [vet] took the { mascotas-pet } to the Vet
       *[cuddles] cuddled the { mascotas-pet }
    }.
mascotas-told-cancel =
    { $card ->
        [vet] { $name } cured the { mascotas-pet }.
        [cuddles] { $name } calmed the { mascotas-pet } down.
       *[other] { mascotas-whose } { $title } used up the { mascotas-pet }'s { $opposite }.
    }
mascotas-told-kid = { mascotas-whose } Kid moved the { mascotas-card } from the { mascotas-source } to the { mascotas-pet }.
mascotas-told-kid-cancel = { mascotas-told-kid } It cancelled the { $opposite }.
mascotas-told-police = { $name } called the Police and swapped hands with { $other }.
mascotas-told-shop = { $name } went to the Pet Shop and swapped pets with { $other }.
mascotas-told-spare = { $name } went to the Pet Shop and swapped for a spare pet.
mascotas-told-scientist = { mascotas-whose } Scientist wiped away all the { mascotas-pet }'s cards.
mascotas-told-scientist-bare = { mascotas-whose } Scientist found nothing on the { mascotas-pet }.
mascotas-told-tornado =
    { mascotas-whose } Tornado { $way ->
        [left] blew every pet one seat left, to the next player
        [right] blew every pet one seat right, to the player before
       *[swap] swapped both pets
    }.
mascotas-told-new-target = **Your pet is now the { mascotas-pet }.**
mascotas-told-blank = { $name } played { $title }.
mascotas-told-take-care = { $name } played { $title } and took away the { mascotas-pet }'s { mascotas-card }.
mascotas-told-clear-states = { $name } played { $title } and put the { mascotas-pet } back to normal.
mascotas-told-peek-target = { $name } played { $title } and looked at { mascotas-whom } pet.
mascotas-told-peek-hand = { $name } played { $title } and looked at { mascotas-whom } hand.
mascotas-told-saw-target = **You saw { $other }'s pet: { $what }.**
mascotas-told-saw-hand = **You saw { $other }'s hand: { $what }.**
mascotas-told-reversed = Play now goes the other way.
mascotas-told-redrew = { $name } drew a new hand.
mascotas-told-again = { $name } { $you ->
        [yes] play
       *[no] plays
    } again.
mascotas-told-skipped = { $name } missed a turn.
mascotas-told-reshuffle = The discards were shuffled into a new deck.
mascotas-told-empty-handed = { $name } had no cards, and only drew.
mascotas-whose =
    { $you ->
        [yes] Your
       *[no] { $name }'s
    }
mascotas-whom =
    { $to_you ->
        [yes] your
       *[no] { $other }'s
    }

## Rules

mascotas-rules =
    You secretly want one of the four pets, and someone else may want it too. **You win when, on your own turn, your pet has Food, Home, Play and Grooming, and is neither sick nor angry.** I check as your turn begins, and again after your card.
    On your turn, play exactly one card, then draw back up to four. There's no passing.
mascotas-rule-care = Each goes on the pet that it names. If the pet has it already, it's discarded.
mascotas-rule-care-quick = Put it on any pet that lacks it. If some pet has it, you may discard it instead.
mascotas-rule-flea = Makes a pet sick, or cancels its Vet.
mascotas-rule-vet = Cures a sick pet, or waits as a shield against the next Flea.
mascotas-rule-cat = Makes a pet angry, or cancels its Cuddles.
mascotas-rule-cuddles = Calms an angry pet, or waits as a shield against the next Cat.
mascotas-rule-kid = Moves a Flea, Vet, Cat or Cuddles to another pet, as if played there.
mascotas-rule-police = Swap hands with a player. They get what you have left, so they have fewer cards for one turn.
mascotas-rule-shop = Swap secret pets with a player. With two or three players, you may take the top spare pet unseen instead.
mascotas-rule-scientist = Discards every card on one pet. You may pick a pet that has none.
mascotas-rule-tornado = Everyone passes their secret pet left, to the next player, or right, to the one before. You choose which way.
mascotas-rulings =
    { "**" }The finer points**
    • The order of play is random. A pet never holds two of the same card.
    • You can discard a card only if there's no way to play it.
    • If two players want the same pet, the first to have it ready on their own turn wins. Swapping for a ready pet counts too.
    • An empty deck is refilled from the discards. With no cards you only draw, but you can still win.
    • After 1,000 cards with no winner, it's a draw.
mascotas-about-care = A care card: one of the four things that every pet needs.
mascotas-about-pet = One of the four pets. It's ready when it has Food, Home, Play and Grooming, and is neither sick nor angry. If it's your secret pet, that's how you win.
mascotas-rules-tense =
    You secretly want one of the four pets, and someone else may want it too. **You win when your turn begins and your pet has Food, Home, Play and Grooming, and is neither sick nor angry.** Making it ready with your own card isn't enough: it must stay that way.
    On your turn, play exactly one card, then draw back up to four. There's no passing.
