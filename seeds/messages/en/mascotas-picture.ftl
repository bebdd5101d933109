## The words on the cards of a Mascotas picture. A line has room for about 14 letters.

mascotas-picture-ready = ready!
mascotas-picture-for = for { mascotas-pet }
mascotas-picture-for-any = for any pet
mascotas-picture-blank = Blank card
mascotas-picture-flea =
    Makes a
    pet sick
mascotas-picture-vet =
    Cures or
    blocks a Flea
mascotas-picture-cat =
    Makes a
    pet angry
mascotas-picture-cuddles =
    Calms or
    blocks a Cat
mascotas-picture-kid =
    Moves a card
    between pets
mascotas-picture-police =
    Swap hands
    with a player
mascotas-picture-shop =
    Swap secret
    pets
mascotas-picture-scientist =
    Wipes a
    pet's cards
mascotas-picture-tornado =
    All secret
    pets move
mascotas-picture-take-care = Neglect a pet
mascotas-picture-clear-states = Back to normal
mascotas-picture-peek-target = See a pet
mascotas-picture-peek-hand = See a hand
mascotas-picture-skip = Skip a player
mascotas-picture-reverse = Reverse order
mascotas-picture-again = Play again
mascotas-picture-redraw = New hand

## The reveal

mascotas-picture-why =
    Fully cared for,
    not sick, not angry
mascotas-picture-short =
    { $count ->
        [one] 1 card short
       *[other] { $count } cards short
    }
mascotas-picture-troubled = It was { mascotas-state }
mascotas-picture-late = Just too late
