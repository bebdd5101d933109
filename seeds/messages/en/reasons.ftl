## Why a move is good or bad, for hints and reviews. Each tells one fact from the game's coach, and stands alone.

## Mascotas

mascotas-lack =
    { $count ->
        [0] is ready
        [1] needs only { $cards }
        [2] needs only { $cards }
       *[other] needs { $count } more cards
    }
mascotas-lacked =
    { $count ->
        [0] was ready
        [1] needed only { $cards }
        [2] needed only { $cards }
       *[other] needed { $count } more cards
    }
mascotas-suspect =
    { $clue ->
        [known] you know that { $rival } wants it
        [cared] { $rival } has cared for it { $number ->
            [1] once
            [2] twice
           *[other] { $number } times
        }
       *[none] a rival may want it
    }

mascotas-why-wins = Your { mascotas-pet } is then ready, and you win.
mascotas-why-wins-by-swap = It brings you a pet that is ready, and you win.
mascotas-why-stops = The { mascotas-pet } { mascotas-lack }, and { mascotas-suspect }. This sets it back.
mascotas-why-unguards = The { mascotas-pet } { mascotas-lack }, and { mascotas-suspect }. This takes away its protection.
mascotas-why-readies = Your { mascotas-pet } is then ready. You win if it still is when your next turn begins.
mascotas-why-advances = Your { mascotas-pet } then { mascotas-lack }.
mascotas-why-finishes = Your { mascotas-pet } then needs only { $cards }, which you hold.
mascotas-why-guards = { $cards } keeps your { mascotas-pet } safe from the next { $opposite }.
mascotas-why-new-cards = No other card of yours helps your { mascotas-pet }, and { $rival } may have one that does.
mascotas-why-leaves-short = You get { $rival }'s hand, and leave them short of cards for their next turn.
mascotas-why-takes = The { mascotas-pet } { mascotas-lack }, and { mascotas-suspect }. This swaps your pet for theirs.
mascotas-why-takes-spare = The top spare pet is the { mascotas-pet }, which { mascotas-lack }.
mascotas-why-may-take = This may bring you the { mascotas-pet }, which { mascotas-lack }.
mascotas-why-disarms = The { mascotas-pet } { mascotas-lack }, and { mascotas-suspect }. This takes any card that they were saving for it.
mascotas-why-leaves-far-pet = Your { mascotas-pet } still { mascotas-lack }, so there is little to lose by swapping.
mascotas-why-waits = You hold no card that your pet needs, and this way you keep { $cards } for later.
mascotas-why-keeps = You keep { $cards } for later.
mascotas-why-no-harm = It helps no other pet, and you draw a new card.
mascotas-why-new-card = It makes room for a new card.
mascotas-why-least-harm =
    { $number ->
        [0] It uses a card that your { mascotas-pet } doesn't need.
       *[other] Your { mascotas-pet } doesn't need it, and every other pet still needs { $number } or more cards.
    }

mascotas-why-feeds = After that the { mascotas-pet } { mascotas-lack }, and { mascotas-suspect }.
mascotas-why-shares = After that your { mascotas-pet } { mascotas-lack }, but { mascotas-suspect }, and could win with it first.
mascotas-why-leaves = That does nothing about the { mascotas-pet }, which { mascotas-lack }.
mascotas-why-hurts = That sets back your own { mascotas-pet }, which then { mascotas-lack }.
mascotas-why-gives-away-pet = That gives away your { mascotas-pet }, which { mascotas-lack }. No pet is nearer.
mascotas-why-gives-away-near-pet = That gives away your { mascotas-pet }, which { mascotas-lack }.
mascotas-why-gives-away-cards = That gives { $rival } your { $cards }, which your { mascotas-pet } needs.
mascotas-why-spends = That spends your { $cards } on the { mascotas-pet }, which still needs { $number } cards.

mascotas-why-wanted = { $rival } wanted the { mascotas-pet }, which then { mascotas-lacked }.
mascotas-why-wanted-and-won = { $rival } wanted the { mascotas-pet }, and won with it before your next turn.
mascotas-why-found-ready = { $rival } wanted the { mascotas-pet }, which was ready when their turn came.
mascotas-why-swapped-and-won = { $rival } held a { $cards } card, and won by swapping for the { mascotas-pet }.
mascotas-why-drew-and-won = { $rival } wanted the { mascotas-pet }, and had just drawn the card that won it: { $cards }.
mascotas-why-held-and-won = { $rival } wanted the { mascotas-pet }, and held the card that won it: { $cards }.
mascotas-why-was-taken = { $rival } held a card that took away your { mascotas-pet }, when it { mascotas-lacked }.
mascotas-why-was-set-back = { $rival } used { $cards } to set back your { mascotas-pet } near the finish.
mascotas-why-was-handed = A swap by { $rival } brought you the { mascotas-pet }, which { mascotas-lacked }.
mascotas-why-was-shared = { $rival } wanted the { mascotas-pet } too, and helped it until it { mascotas-lacked }.
mascotas-why-was-helped = { $rival } wanted another pet, but helped your { mascotas-pet } until it { mascotas-lacked }.
mascotas-why-drew = You drew { $cards }, just when your { mascotas-pet } needed it.

## Diggity Dogs

diggity-could-be =
    { $number ->
        [1] one of { $rival }'s cards
       *[other] { $number } of { $rival }'s cards
    } could be one
diggity-good-draws =
    { $number ->
        [0] {""}
        [1] {" "}One item would bring you a dog.
       *[other] {" "}Any of { $number } items would bring you a dog.
    }

diggity-why-wins = After that nobody can beat you.
diggity-why-sure-adopts = { $rival } was seen to take { diggity-an-item }, and it's all that you lack for { $dog }.
diggity-why-sure-helps = { $rival } was seen to take { diggity-an-item }, and you need it for { $dog }.
diggity-why-sure = { $rival } was seen to take { diggity-an-item }, so you're sure to get it.
diggity-why-blocks = { $rival } is known to hold { diggity-an-item } and { $rest }, which { $dog } wishes for. This breaks up the set.
diggity-why-likely-adopts = Going by the asks so far, { $rival } probably has { diggity-an-item }: all that you lack for { $dog }.
diggity-why-likely-helps = Going by the asks so far, { $rival } probably has { diggity-an-item }, which you need for { $dog }.
diggity-why-completes = You lack only { diggity-an-item } for { $dog }, and { diggity-could-be }.
diggity-why-helps = You need { diggity-an-item } for { $dog }, and { diggity-could-be }.
diggity-why-draws = { $rival } can't have { diggity-an-item }, so you draw.{ diggity-good-draws }
diggity-why-takes-or-draws = { $rival } loses { diggity-an-item }, or else you draw.{ diggity-good-draws }
diggity-why-risks-nothing = There is no card left to draw, and asking costs you none of yours.
diggity-why-leaves-ready =
    { $count ->
        [0] The cards that you keep are enough for { $dog } too.
       *[other] With the cards that you keep, { $dog } is next: you lack { $cards }.
    }

diggity-why-cannot-have = The asks so far show that { $rival } can't have { diggity-an-item }.
diggity-why-have-one = You already hold { diggity-an-item }, and no dog wants two.
diggity-why-unwanted = No waiting dog wishes for { diggity-an-item }.
diggity-why-not-enough = Even with { diggity-an-item }, you'd still lack { $rest } for { $dog }.
diggity-why-unlikely = Going by the asks so far, { $rival } probably has no { diggity-item }.
diggity-why-guess = { $rival } isn't known to hold { diggity-an-item }, so that is a guess.

diggity-why-drew =
    { $you ->
        [yes] You were told no, and drew
       *[no] { $name } was told no, and drew
    } { diggity-an-item }: just the card for { $dog }.
diggity-why-guessed =
    { $you ->
        [yes] You
       *[no] { $name }
    } guessed right in asking for { diggity-an-item }, and adopted { $dog }.
diggity-why-had-it = It was { $rival } who had { diggity-an-item }, all that you lacked for { $dog }.
