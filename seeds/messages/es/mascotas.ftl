mascotas-name = Mascotas
mascotas-pitch = Cada cual quiere en secreto una mascota. Cuida a la tuya, y que no enferme ni se enfade.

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
        [shop] la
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
mascotas-ribbon = Tu { mascotas-pet }
mascotas-ready = ✨ **¡list{ es-ending }!**
mascotas-needs =
    { $count ->
        [0] tiene los cuatro cuidados
        [one] le falta { $cares }
        [4] le falta de todo
       *[other] le faltan { $cares }
    }
mascotas-your-pet = **Tu mascota: { $emoji } { mascotas-pet }** · { $condition }
mascotas-you-know = **Sabes que** { $facts }.
mascotas-wants = { $name } quiere { es-to-pet }
mascotas-wanted =
    { $you ->
        [yes] Querías
       *[no] { $name } quería
    } { es-to-pet }
mascotas-spare-top = La primera mascota de reserva es { es-the-pet }.

## Jugadas

mascotas-pick =
    { $card ->
        [kid] Niño: mover una carta…
        [police] Policía: cambiar de mano con…
        [shop] Tienda: cambiar de mascota con…
        [tornado] Tornado: elige el sentido…
        [blank1] { $title }: elige…
        [blank2] { $title }: elige…
       *[other] { $title }: elige mascota…
    }
mascotas-move-care = { mascotas-card } para { es-the-pet }
mascotas-move-waste = Descartar { $title } (sobra)
mascotas-move-discard = Descartar { $title }
mascotas-move-state =
    { $title }: { $card ->
        [flea] enfermar
        [cat] enfadar
       *[other] proteger
    } { es-to-pet }
mascotas-move-cancel =
    { $title }: { $card ->
        [vet] curar
        [cuddles] calmar
       *[other] quitar { es-the-opposite }
    } { es-to-pet }
mascotas-move-kid = Niño: { mascotas-card }, { mascotas-source } → { mascotas-pet }
mascotas-move-kid-cancel = { mascotas-move-kid }, anula { es-the-opposite }
mascotas-move-police = Policía: cambiar con { $other }
mascotas-move-shop = Tienda: cambiar con { $other }
mascotas-move-spare = Tienda: llevarte una de reserva
mascotas-move-scientist = Científico: quitarle todo { es-to-pet }
mascotas-move-scientist-bare = Científico { es-to-pet } (no tiene cartas)
mascotas-move-tornado =
    { $way ->
        [left] Tornado a la izquierda: recibes la mascota de { $other }
        [right] Tornado a la derecha: recibes la mascota de { $other }
       *[swap] Tornado: cambiar las mascotas
    }
mascotas-move-blank = Jugar { $title }
mascotas-move-take-care = { $title }: quitar { es-the-card } { es-to-pet }
mascotas-move-clear-states = { $title }: quitar los estados { es-of-pet }
mascotas-move-peek-target = { $title }: mirar la mascota de { $other }
mascotas-move-peek-hand = { $title }: mirar la mano de { $other }

## Lo que ha pasado

mascotas-told-care =
    { $you ->
        [yes] { $card ->
            [food] Diste de comer { es-to-pet }
            [home] Le diste una casa { es-to-pet }
            [play] Jugaste con { es-the-pet }
           *[grooming] Aseaste { es-to-pet }
        }
       *[no] { $name } { $card ->
            [food] dio de comer { es-to-pet }
            [home] le dio una casa { es-to-pet }
            [play] jugó con { es-the-pet }
           *[grooming] aseó { es-to-pet }
        }
    }.
mascotas-told-waste =
    { $you ->
        [yes] Descartaste
       *[no] { $name } descartó
    } { $title }, que sobraba.
mascotas-told-discard =
    { $you ->
        [yes] Descartaste
       *[no] { $name } descartó
    } { $title }.
mascotas-told-state =
    { $you ->
        [yes] { $card ->
            [flea] Le pasaste una Pulga { es-to-pet }
            [cat] Le echaste el Gato { es-to-pet }
            [vet] Llevaste { es-to-pet } al Veterinario
           *[cuddles] Le hiciste Mimos { es-to-pet }
        }
       *[no] { $name } { $card ->
            [flea] le pasó una Pulga { es-to-pet }
            [cat] le echó el Gato { es-to-pet }
            [vet] llevó { es-to-pet } al Veterinario
           *[cuddles] le hizo Mimos { es-to-pet }
        }
    }.
mascotas-told-cancel =
    { $card ->
        [vet] { $you ->
        [yes] Curaste
       *[no] { $name } curó
    } { es-to-pet }.
        [cuddles] { $you ->
        [yes] Calmaste
       *[no] { $name } calmó
    } { es-to-pet }.
       *[other] { $you ->
        [yes] Anulaste
       *[no] { $name } anuló
    } { es-the-opposite } { es-of-pet } con { es-the-card }.
    }
mascotas-told-kid = { mascotas-whose } pasó { es-the-card } { es-of-source } { es-to-pet }.
mascotas-told-kid-cancel = { mascotas-told-kid } Eso anuló { es-the-opposite }.
mascotas-told-police =
    { $you ->
        [yes] Llamaste al Policía y cambiaste
       *[no] { $name } llamó al Policía y cambió
    } de mano { mascotas-whom }.
mascotas-told-shop = { es-went-shopping } de mascota { mascotas-whom }.
mascotas-told-spare = { es-went-shopping } de mascota por una de reserva.
mascotas-told-scientist = { mascotas-whose } le quitó todas las cartas { es-to-pet }.
mascotas-told-scientist-bare = { mascotas-whose } no encontró nada que quitarle { es-to-pet }.
mascotas-told-tornado =
    { mascotas-whose } { $way ->
        [left] se llevó cada mascota a la izquierda, a quien juega después
        [right] se llevó cada mascota a la derecha, a quien juega antes
       *[swap] intercambió las dos mascotas
    }.
mascotas-told-new-target = **Ahora tu mascota es { es-the-pet }.**
mascotas-told-blank = { es-played }.
mascotas-told-take-care = { es-played } y le { $you ->
        [yes] quitaste
       *[no] quitó
    } { es-the-card } { es-to-pet }.
mascotas-told-clear-states = { es-played } y { $you ->
        [yes] quitaste
       *[no] quitó
    } los estados { es-of-pet }.
mascotas-told-peek-target = { es-played } y { $you ->
        [yes] miraste
       *[no] miró
    } { $to_you ->
        [yes] tu mascota
       *[no] la mascota de { $other }
    }.
mascotas-told-peek-hand = { es-played } y { $you ->
        [yes] miraste
       *[no] miró
    } { $to_you ->
        [yes] tu mano
       *[no] la mano de { $other }
    }.
mascotas-told-saw-target = **Viste la mascota de { $other }: { $what }.**
mascotas-told-saw-hand = **Viste la mano de { $other }: { $what }.**
mascotas-told-reversed = Ahora se juega en el otro sentido.
mascotas-told-redrew =
    { $you ->
        [yes] Robaste
       *[no] { $name } robó
    } una mano nueva.
mascotas-told-again =
    { $you ->
        [yes] Vuelves
       *[no] { $name } vuelve
    } a jugar.
mascotas-told-skipped =
    { $you ->
        [yes] Perdiste
       *[no] { $name } perdió
    } un turno.
mascotas-told-reshuffle = Los descartes se barajaron para formar otro mazo.
mascotas-told-empty-handed =
    { $you ->
        [yes] No tenías cartas y solo robaste
       *[no] { $name } no tenía cartas y solo robó
    }.
mascotas-whose =
    { $you ->
        [yes] Tu { $title }
       *[no] El { $title } de { $name }
    }
mascotas-whom =
    { $to_you ->
        [yes] contigo
       *[no] con { $other }
    }

## Reglas

mascotas-rules =
    Quieres en secreto una de las cuatro mascotas, y puede que alguien más también. **Ganas si, en tu turno, tu mascota tiene Comida, Casa, Juego y Aseo, y no está enferma ni enfadada.** Lo compruebo al empezar tu turno y después de tu carta.
    En tu turno juegas una sola carta y robas hasta tener cuatro. No se puede pasar.
mascotas-rule-care = Cada uno va a su mascota. Si ya lo tiene, se descarta.
mascotas-rule-care-quick = Ponlo en cualquier mascota a la que le falte. Si alguna ya lo tiene, también puedes descartarlo.
mascotas-rule-flea = Enferma a una mascota, o anula su Veterinario.
mascotas-rule-vet = Cura a una mascota enferma, o la protege de la próxima Pulga.
mascotas-rule-cat = Enfada a una mascota, o anula sus Mimos.
mascotas-rule-cuddles = Calman a una mascota enfadada, o la protegen del próximo Gato.
mascotas-rule-kid = El Niño Travieso pasa una Pulga, un Veterinario, un Gato o unos Mimos a otra mascota, como si se jugaran allí.
mascotas-rule-police = Cambia de mano con alguien. Recibe las cartas que te queden, así que juega su próximo turno con menos cartas.
mascotas-rule-shop = Cambia de mascota secreta con alguien. Entre dos o tres, también puedes llevarte sin verla la primera de reserva.
mascotas-rule-scientist = El Científico Loco descarta todas las cartas de una mascota, aunque no tenga ninguna.
mascotas-rule-tornado = Cada cual pasa su mascota secreta a la izquierda, a quien juega después, o a la derecha, a quien juega antes. Tú eliges el sentido.
mascotas-rulings =
    { "**" }La letra pequeña**
    • El orden se sortea. Una mascota nunca tiene dos cartas iguales.
    • Solo puedes descartar una carta si no hay forma de jugarla.
    • Si dos quieren la misma mascota, gana quien la encuentre lista en su turno. También vale cambiar la tuya por una que esté lista.
    • Si se acaba el mazo, se barajan los descartes. Sin cartas solo robas, pero aun así puedes ganar.
    • Tras 1000 cartas sin que nadie gane, hay empate.
es-played =
    { $you ->
        [yes] Jugaste
       *[no] { $name } jugó
    } { $title }
es-went-shopping =
    { $you ->
        [yes] Fuiste a la Tienda y cambiaste
       *[no] { $name } fue a la Tienda y cambió
    }
mascotas-about-care = Uno de los cuatro cuidados que necesita una mascota.
mascotas-about-pet = Una de las cuatro mascotas. Está lista cuando tiene Comida, Casa, Juego y Aseo, y no está enferma ni enfadada. Si es tu mascota secreta, así es como ganas.
mascotas-rules-tense =
    Quieres en secreto una de las cuatro mascotas, y puede que alguien más también. **Ganas si, al empezar tu turno, tu mascota tiene Comida, Casa, Juego y Aseo, y no está enferma ni enfadada.** No basta con dejarla lista con tu carta: tiene que seguir así.
    En tu turno juegas una sola carta y robas hasta tener cuatro. No se puede pasar.
