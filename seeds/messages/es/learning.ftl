mascotas-goal =
    ¿Primera vez? Tu mascota secreta necesita Comida, Casa, Juego y Aseo, y no estar enferma ni enfadada.
    ¡Tenla lista en tu turno y ganas! Juega una carta por turno.
diggity-dogs-goal =
    ¿Primera vez? Reúne los tres deseos de un perro para adoptarlo.
    En cada turno, pídele un objeto a alguien. ¡Gana quien adopte a más perros!
button-hint = Pista
hint = 💡 Yo jugaría «**{ $move }**».
mascotas-goal-tense =
    ¿Primera vez? Tu mascota secreta necesita Comida, Casa, Juego y Aseo, y no estar enferma ni enfadada.
    ¡Tenla lista al empezar tu turno y ganas! Juega una carta por turno.
diggity-dogs-goal-short =
    ¿Primera vez? Reúne los tres deseos de un perro para adoptarlo.
    En cada turno, pídele un objeto a alguien. ¡Gana quien primero adopte a dos perros!

## Tutoriales

tutorial-title = 🎓 { $game }: paso { $number } de { $steps }
tutorial-over = 🎓 { $game }: ¡lección terminada!
tutorial-do = 👉 Pulsa «{ $move }».
tutorial-again = 💛 ¡En una partida eso también vale! Ahora pulsa «{ $move }».
tutorial-done = 👉 ¡Ya sabes! Pulsa «{ $button }».
mascotas-lesson-1 = En secreto quieres al **Perro**. Para ganar, dale Comida, Casa, Juego y Aseo, una carta por turno. Ya tiene dos.
mascotas-lesson-2 = ¡Oh, no, una Pulga! Con una mascota enferma o enfadada no se gana. Por suerte, el Veterinario la cura.
mascotas-lesson-3 = Tu rival cuida al Pez. Seguro que es su mascota secreta, ¡y está casi listo! Frénalo.
mascotas-lesson-4 = ¡Uf! El Pez lo tiene todo, pero enfadado no gana. Prueba una carta de acción: la Tienda cambia tu mascota por la suya.
mascotas-lesson-5 = Ahora tu mascota es el **Pez**, ¡y tu rival hizo todo el trabajo! Solo falta calmarlo.
mascotas-lesson-6 = 🎉 Tu mascota estaba lista en tu turno, ¡así que ganas! Las demás cartas de acción dicen lo que hacen.
diggity-dogs-lesson-1 = Reúne los tres deseos de un perro para adoptarlo. Chloe quiere cama, hueso y peluche. Tienes la cama; tu rival, un hueso.
diggity-dogs-lesson-2 = Tenía un hueso, y tuvo que dártelo. Ahora a los dos perros solo les falta un peluche. ¿Probamos suerte?
diggity-dogs-lesson-3 = ¡Guau Guau! Ese peluche les vale a los dos, pero se adoptan de uno en uno.
diggity-dogs-lesson-4 = Adoptar da otro turno. Pide otra vez: si no tiene, robas una carta, y puede ser la que te falta.
diggity-dogs-lesson-5 = 🎉 Todos los perros tienen hogar y tú adoptaste a más, ¡así que ganas!

## Imágenes, repeticiones y actas

picture-won =
    { $count ->
        [one] { $you ->
            [yes] ¡Has ganado!
           *[no] ¡Gana { $names }!
        }
       *[other] ¡Victoria! { $names }
    }
button-replay = Repetición
button-record = Descargar el acta
replay-move =
    🎞️ { $number ->
        [0] El reparto.
       *[other] Jugada { $number } de { $moves }.
    }
replay-first = Reparto
replay-back = Atrás
replay-next = Siguiente
replay-jump = Saltar 10
replay-last = Final
record-attached = Aquí tienes el acta de la mesa { $table }. Cualquiera puede comprobarla con `pawlor verify`.
proof-deal = Reparto: { $hash }
proof-moves = Jugadas: { $digest }
picture-your-cards = Tus cartas
button-fair-deal = ¿Es limpio el reparto?
proof-title = 🔐 Cómo comprobar la mesa { $table }
proof-explained = Barajo al azar. El código **Reparto** es una huella de la baraja, tomada antes de la primera jugada: no revela ninguna carta, y cambiaría si cambiara cualquiera.
proof-in-play = Para comprobar que ninguna carta cambia, cópialo ahora. Al acabar la partida, descarga el acta y recalcúlalo con `pawlor verify`.
proof-afterwards = { "**" }Jugadas** es una huella de toda la partida. Descarga el acta y recalcula las dos con `pawlor verify`. Si **Reparto** es igual que durante la partida, ninguna carta ha cambiado desde entonces.
proof-see-more = { $proof } (en Más se explica este código)
