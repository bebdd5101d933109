## Small lines above a hand's picture. Each must fit one line of a phone: about 50 characters.

hand-deadline = ⏳ Your turn ends { $deadline }.
hand-earlier-moves =
    Press More for { $count ->
        [one] one earlier move
       *[other] { $count } earlier moves
    }.
mascotas-their-pets =
    { $count ->
        [one] **Their pet:**
       *[other] **Their pets:**
    } { $pets }
