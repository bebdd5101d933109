mascotas-goal =
    ¿Primera vez? Dale a tu mascota secreta los cuatro cuidados, y que no esté enferma ni enfadada.
    Juega una carta por turno. Si en tu turno está lista, ¡ganas!
diggity-dogs-goal =
    ¿Primera vez? Reúne los tres deseos de un perro para adoptarlo.
    En cada turno, pídele un objeto a alguien. ¡Gana quien adopte a más perros!
button-hint = Pista
hint = 💡 Yo jugaría: **{ $move }**
mascotas-goal-tense =
    ¿Primera vez? Dale a tu mascota secreta los cuatro cuidados, y que no esté enferma ni enfadada.
    Juega una carta por turno. Si sigue lista al empezar tu turno, ¡ganas!
diggity-dogs-goal-short =
    ¿Primera vez? Reúne los tres deseos de un perro para adoptarlo.
    En cada turno, pídele un objeto a alguien. ¡Gana quien primero adopte a dos perros!

## Tutoriales

tutorial-title = 🎓 { $game }: una lección rápida
tutorial-do = 👉 Elige **{ $move }**.
tutorial-again = ¡En una partida de verdad eso vale! En esta lección, sigamos el guion.
tutorial-done = ¡Ya puedes jugar una partida de verdad!
mascotas-lesson-1 = En secreto quieres al **Perro**. Necesita los cuatro cuidados y ya tiene dos. Se juega una carta por turno, así que empieza por su comida.
mascotas-lesson-2 = ¡Oh, no, una Pulga! Con una mascota enferma o enfadada no se gana. Por suerte el Veterinario anula la Pulga, igual que los Mimos anulan el Gato.
mascotas-lesson-3 = Tu rival no deja de cuidar al Pez. Seguro que es su mascota secreta, ¡y está casi listo! Frénalo.
mascotas-lesson-4 = Por los pelos: el Pez tiene los cuatro cuidados, pero está demasiado enfadado para ganar. ¡Y mira lo que has robado!
mascotas-lesson-5 = 🎉 Tu mascota estaba lista en tu turno, ¡así que ganas! En las partidas de verdad hay cartas de acción, que cambian manos y hasta mascotas.
diggity-dogs-lesson-1 = Quedan dos perros y necesitas a los dos para ganar. Chloe desea una cama, un hueso y un peluche. Viste a tu rival llevarse un hueso: pídeselo.
diggity-dogs-lesson-2 = Si lo tiene, te lo debe dar. Ahora a los dos perros solo les falta un peluche, y tu rival acaba de robar. ¿Probamos suerte?
diggity-dogs-lesson-3 = ¡Guau Guau! Ese peluche les vale a los dos, pero solo se adopta uno por petición.
diggity-dogs-lesson-4 = Pide otra vez: si no tiene, robas una carta, y con ella también puedes adoptar.
diggity-dogs-lesson-5 = 🎉 Todos los perros tienen hogar y tú adoptaste a más, ¡así que ganas!

## Imágenes, repeticiones y actas

seat-number = Sitio { $number }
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
proof-explained =
    { "**" }Reparto** es una huella de la baraja, tomada antes de la primera jugada. No revela ninguna carta, y cambiaría si cambiara cualquiera. **Jugadas** es una huella de toda la partida, tomada al final.
    Si te importa, apunta la primera ahora. Después, cualquiera puede descargar el acta y recalcular las dos con `pawlor verify`.
proof-see-more = { $proof } (en Más se explica este código)
