mascotas-name = Mascotas
mascotas-pitch = Cada cual quiere en secreto una de las cuatro mascotas. Dale a la tuya comida, casa, juego y aseo, y que no enferme ni se enfade.

## Nombres. Los mensajes `es-` son solo de este idioma: ponen el artículo y el género.

mascotas-pet =
    { $pet ->
        [hamster] Hámster
        [dog] Perro
        [fish] Pez
       *[turtle] Tortuga
    }
es-the-pet =
    { $pet ->
        [turtle] la
       *[other] el
    } { mascotas-pet }
es-to-pet =
    { $pet ->
        [turtle] a la
       *[other] al
    } { mascotas-pet }
es-of-pet =
    { $pet ->
        [turtle] de la
       *[other] del
    } { mascotas-pet }
es-ending =
    { $pet ->
        [turtle] a
       *[other] o
    }
mascotas-source =
    { $source ->
        [hamster] Hámster
        [dog] Perro
        [fish] Pez
       *[turtle] Tortuga
    }
es-of-source =
    { $source ->
        [turtle] de la
       *[other] del
    } { mascotas-source }
mascotas-card =
    { $card ->
        [food] Comida
        [home] Casa
        [play] Juego
        [grooming] Aseo
        [flea] Pulga
        [vet] Veterinario
        [cat] Gato
        [cuddles] Mimos
        [kid] Niño
        [police] Policía
        [shop] Tienda
        [scientist] Científico
       *[tornado] Tornado
    }
es-the-card =
    { $card ->
        [food] la
        [home] la
        [flea] la
        [cuddles] los
       *[other] el
    } { mascotas-card }
es-the-opposite =
    { $card ->
        [vet] la
        [cat] los
       *[other] el
    } { $opposite }
mascotas-pet-card = { mascotas-card } { es-of-pet }
mascotas-care-cards = Comida, Casa, Juego, Aseo

## Las mascotas

mascotas-state =
    { $card ->
        [flea] enferm{ es-ending }
        [vet] san{ es-ending }
        [cat] enfadad{ es-ending }
       *[cuddles] alegre
    }
mascotas-ribbon = Tu mascota
mascotas-ready = ✨ **¡list{ es-ending }!**
mascotas-needs =
    { $count ->
        [0] tiene los cuatro cuidados
        [one] le falta { $cares }
        [4] le faltan los cuatro cuidados
       *[other] le faltan { $cares }
    }
mascotas-your-pet = **Tu mascota: { $emoji } { mascotas-pet }** · { $condition }
mascotas-you-know = **Sabes que** { $facts }.
mascotas-wants = { $name } quiere { es-to-pet }
mascotas-wanted = { $name } quería { es-to-pet }
mascotas-spare-top = La primera mascota de reserva es { es-the-pet }.

## Jugadas

mascotas-pick =
    { $card ->
        [kid] Niño: mover una carta…
        [police] Policía: cambiar de mano con…
        [shop] Tienda: cambiar de mascota con…
       *[other] { $title }: elige…
    }
mascotas-move-care = { mascotas-card } para { es-the-pet }
mascotas-move-waste = Descartar { $title } (sobra)
mascotas-move-discard = Descartar { $title }
mascotas-move-state =
    { $card ->
        [flea] Enfermar
        [cat] Enfadar
        [vet] Proteger
       *[cuddles] Mimar
    } { es-to-pet }
mascotas-move-cancel =
    { $card ->
        [vet] Curar
        [cuddles] Calmar
       *[other] Quitar { es-the-opposite }
    } { es-to-pet }
mascotas-move-kid = { mascotas-card }: { mascotas-source } → { mascotas-pet }
mascotas-move-kid-cancel = { mascotas-move-kid }, anula { es-the-opposite }
mascotas-move-police = Cambiar de mano con { $other }
mascotas-move-shop = Cambiar de mascota con { $other }
mascotas-move-spare = Cambiar por una de reserva
mascotas-move-scientist = Quitarle todo { es-to-pet }
mascotas-move-scientist-bare = Quitarle todo { es-to-pet } (nada)
mascotas-move-tornado =
    { $way ->
        [left] Izquierda: recibes la de { $other }
        [right] Derecha: recibes la de { $other }
       *[swap] Tornado: cambiar las mascotas
    }
mascotas-move-blank = Jugar { $title }
mascotas-move-take-care = Quitar { es-the-card } { es-to-pet }
mascotas-move-clear-states = Quitar los estados { es-of-pet }
mascotas-move-peek-target = Mirar la mascota de { $other }
mascotas-move-peek-hand = Mirar la mano de { $other }

## Lo que ha pasado

mascotas-told-care =
    { $name } { $card ->
        [food] dio de comer { es-to-pet }
        [home] le dio una casa { es-to-pet }
        [play] jugó con { es-the-pet }
       *[grooming] aseó { es-to-pet }
    }.
mascotas-told-waste = { $name } descartó { $title }, que sobraba.
mascotas-told-discard = { $name } descartó { $title }.
mascotas-told-state =
    { $name } { $card ->
        [flea] le pasó una Pulga { es-to-pet }
        [cat] le echó el Gato { es-to-pet }
        [vet] llevó { es-to-pet } al Veterinario
       *[cuddles] le hizo Mimos { es-to-pet }
    }.
mascotas-told-cancel =
    { $card ->
        [vet] { $name } curó { es-to-pet }.
        [cuddles] { $name } calmó { es-to-pet }.
       *[other] { $name } anuló { es-the-opposite } { es-of-pet } con { es-the-card }.
    }
mascotas-told-kid = El Niño de { $name } pasó { es-the-card } { es-of-source } { es-to-pet }.
mascotas-told-kid-cancel = { mascotas-told-kid } Eso anuló { es-the-opposite }.
mascotas-told-police = { $name } llamó al Policía y cambió de mano con { $other }.
mascotas-told-shop = { $name } fue a la Tienda y cambió de mascota con { $other }.
mascotas-told-spare = { $name } fue a la Tienda y cambió su mascota por una de reserva.
mascotas-told-scientist = El Científico de { $name } le quitó todas las cartas { es-to-pet }.
mascotas-told-scientist-bare = El Científico de { $name } no encontró nada que quitarle { es-to-pet }.
mascotas-told-tornado =
    El Tornado de { $name } { $way ->
        [left] se llevó cada mascota a la izquierda, a quien juega después
        [right] se llevó cada mascota a la derecha, a quien juega antes
       *[swap] intercambió las dos mascotas
    }.
mascotas-told-new-target = **Ahora tu mascota es { es-the-pet }.**
mascotas-told-blank = { $name } jugó { $title }.
mascotas-told-take-care = { $name } jugó { $title } y le quitó { es-the-card } { es-to-pet }.
mascotas-told-clear-states = { $name } jugó { $title } y quitó los estados { es-of-pet }.
mascotas-told-peek-target = { $name } jugó { $title } y miró la mascota de { $other }.
mascotas-told-peek-hand = { $name } jugó { $title } y miró la mano de { $other }.
mascotas-told-saw-target = **Viste la mascota de { $other }: { $what }.**
mascotas-told-saw-hand = **Viste la mano de { $other }: { $what }.**
mascotas-told-reversed = Ahora se juega en el otro sentido.
mascotas-told-redrew = { $name } robó una mano nueva.
mascotas-told-again = { $name } vuelve a jugar.
mascotas-told-skipped = { $name } perdió un turno.
mascotas-told-reshuffle = Los descartes se barajaron para formar otro mazo.
mascotas-told-empty-handed = { $name } no tenía cartas y solo robó.

## Reglas

mascotas-rules =
    Quieres en secreto una de las cuatro mascotas, y puede que alguien más también. **Ganas si, en tu turno, tu mascota tiene los cuatro cuidados y no está enferma ni enfadada.** Lo compruebo al empezar tu turno y después de tu carta.
    En tu turno juegas una sola carta y robas hasta tener cuatro. No se puede pasar.
mascotas-rule-care = Cada uno va a su mascota. Si ya lo tiene, se descarta.
mascotas-rule-care-quick = Ponlo en cualquier mascota a la que le falte. Si alguna ya lo tiene, también puedes descartarlo.
mascotas-rule-flea = Enferma a una mascota, o anula su Veterinario.
mascotas-rule-vet = Cura a una mascota enferma, o la protege de la próxima Pulga.
mascotas-rule-cat = Enfada a una mascota, o anula sus Mimos.
mascotas-rule-cuddles = Calman a una mascota enfadada, o la protegen del próximo Gato.
mascotas-rule-kid = El Niño Travieso pasa una Pulga, un Veterinario, un Gato o unos Mimos a otra mascota, como si se jugaran allí.
mascotas-rule-police = Cambia de mano con alguien. Se queda con lo que te sobra y juega su próximo turno con menos cartas.
mascotas-rule-shop = Cambia de mascota secreta con alguien. Entre dos o tres, también puedes llevarte sin verla la primera de reserva.
mascotas-rule-scientist = El Científico Loco descarta todas las cartas de una mascota, aunque no tenga ninguna.
mascotas-rule-tornado = Cada mascota secreta se mueve un sitio a la izquierda o a la derecha. La izquierda sigue el orden de juego.
mascotas-rulings =
    { "**" }Nuestras aclaraciones**
    • Los sitios se sortean. Una mascota nunca tiene dos cartas iguales.
    • Una carta que no sirve para nada se puede descartar; una que sirve, no.
    • Si dos quieren la misma mascota, gana quien la encuentre lista en su turno. También ganas si en tu turno cambias a una que está lista.
    • Si se acaba el mazo, se barajan los descartes. Sin cartas, tu turno es solo comprobar si ganas y robar.
    • Tras 1000 cartas sin que nadie gane, hay empate.
