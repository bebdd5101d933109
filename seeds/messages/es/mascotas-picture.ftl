## Los textos de las cartas en la imagen de Mascotas. En una línea caben unas 14 letras.

mascotas-picture-ready = ¡list{ es-ending }!
mascotas-picture-for = { es-of-pet }
mascotas-picture-for-any = de cualquiera
mascotas-picture-blank = En blanco
mascotas-picture-flea =
    Enferma a
    una mascota
mascotas-picture-vet =
    Cura o frena
    una Pulga
mascotas-picture-cat =
    Enfada a
    una mascota
mascotas-picture-cuddles =
    Calma o frena
    un Gato
mascotas-picture-kid =
    Pasa una carta
    a otra mascota
mascotas-picture-police =
    Cambia manos
    con alguien
mascotas-picture-shop =
    Cambia tu
    mascota
mascotas-picture-scientist =
    Deja sin cartas
    a una mascota
mascotas-picture-tornado =
    Rotan todas
    las mascotas
mascotas-picture-take-care = Quita cuidado
mascotas-picture-clear-states = Quita estados
mascotas-picture-peek-target = Mira mascota
mascotas-picture-peek-hand = Mira una mano
mascotas-picture-skip = Salta un turno
mascotas-picture-reverse = Otro sentido
mascotas-picture-again = Juega otra vez
mascotas-picture-redraw = Mano nueva

## El desenlace

mascotas-picture-why =
    Los cuatro cuidados,
    ni enferm{ es-ending } ni enfadad{ es-ending }
mascotas-picture-short =
    { $count ->
        [one] Faltó 1 carta
       *[other] Faltaron { $count } cartas
    }
mascotas-picture-troubled = Seguía { mascotas-state }
mascotas-picture-late = Por muy poco
