## Botones

button-sign-up = Apuntarme
button-withdraw = Retirarme
button-check-in = Confirmar
button-my-table = ¿Dónde juego?
button-previous = Anterior
button-next = Siguiente
button-call-off = Sí, cancelarlo
button-standings = Clasificación
button-let-finish = Dejar terminar (organización)
button-evening = Copa de una tarde
button-week = Liga de una semana

## La clasificación

tournament-round =
    { "**" }{ $stage }** ({ $round } de { $rounds }) · { $state ->
        [paused] en pausa
        [over] terminada
        [unlimited] { tournament-games-on } · sin hora límite
       *[on] { tournament-games-on } · acaba como muy tarde { $deadline }
    }
tournament-games-on =
    { $playing ->
        [0] ninguna partida
        [one] 1 partida
       *[other] { $playing } partidas
    } en juego
tournament-page = Página { $page } de { $pages }
tournament-footer-league = Ganar vale un punto por cada persona de la mesa, a repartir si se comparte. Con los mismos puntos, va delante quien tuvo rivales más fuertes (los que puntuaron más). Después cuentan las victorias en solitario y el orden inicial.
tournament-footer-knockout = Pasa quien más puntúe en cada mesa, y cuanto más lejos llegues, mejor quedas. Un empate se juega a una partida más, y si sigue, deciden los puntos y las victorias en solitario del suizo, si lo hubo, y por último el orden inicial.
standing-line =
    { $place }. **{ $name }** · { $points } { $count ->
        [1] pto.
       *[other] ptos.
    }
standing-status =
    { $status ->
        [in] { "" }
        [removed] { " " }· expulsión
       *[other] { " " }· se retiró
    }
standing-in-knockout = { $place }. **{ $name }** · { $run }
standings-of-cut = **La eliminatoria**, según hasta dónde llegaron
standings-of-swiss = **El resto**, según sus puntos
bracket-table-won = { $winner } ganó a { $others }
run-champion = gana el torneo
run-through = { $stage }: pasa
run-playing = { $stage }: en juego
run-out = { $stage }: fuera
run-overtaken = { $stage }: victoria por corrección, tarde para seguir
round-numbered = Ronda { $round }
round-final = Final
round-semi-final = Semifinal
round-quarter-final = Cuartos de final
watch-pick = Mirar una mesa…
watch-option =
    Grupo { $number } · mesa { $table }{ $over ->
        [yes] { " " }· terminada
       *[no] { "" }
    }

## La hoja de inscripción

format-swiss = Suizo
format-knockout = Eliminatoria
format-round-robin = Todos contra todos (hasta 16, en mesas de dos)
format-swiss-cut = Suizo con eliminatoria
tournament-title = 🏆 { $name } · torneo { $number }
tournament-is-sign-up = ¡Un torneo de **{ $game }**! ¿Quién se apunta?
tournament-is-playing = El torneo de **{ $game }** está en marcha.
tournament-is-finished = Clasificación final de este torneo de **{ $game }**.
tournament-is-salvaged = Este torneo se canceló porque no pude leer lo que había guardado.
tournament-is-cancelled = Este torneo de **{ $game }** se canceló.
tournament-format =
    { $format } · mesas de hasta { $size } · { $games ->
        [one] una partida
       *[other] { $games } partidas
    } por ronda
tournament-format-means =
    { $format ->
        [knockout] Solo pasa de ronda quien mejor quede en cada mesa.
        [round-robin] Juegas contra cada participante.
        [swiss-cut] Juegas con gente que lleva puntos parecidos, y quienes no han perdido se enfrentan en cuanto caben en una mesa. Después, quienes más sumen se juegan el título.
       *[swiss] Nadie queda fuera: juegas con gente que lleva puntos parecidos, y quienes no han perdido se enfrentan en cuanto caben en una mesa.
    }
tournament-round-count =
    { $more ->
        [0] { $rounds ->
            [one] Una ronda.
           *[other] { $rounds } rondas.
        }
       *[other] De { $rounds } a { $most } rondas, según cuánta gente se apunte.
    }
tournament-rounds = { $rounds } Cada ronda dura como mucho { $time }.
tournament-starts = Empieza el { $at }.
tournament-starts-on-word = Empieza cuando lo diga la organización.
tournament-latest-finish = Termina como muy tarde el { $at }.
tournament-latest-finish-if-now = Si empezara ahora, terminaría como muy tarde el { $at }.
tournament-check-in = Habrá que confirmar poco antes de empezar. Te avisaré por mensaje directo.
tournament-check-in-open = ✅ **Ya puedes confirmar.** Solo jugará quien confirme.
tournament-tight = ⚠️ Las partidas lentas quizá no quepan en una ronda, y las terminarían los bots. Cabrían con { $options }.
tournament-no-threads = Aquí no puedo abrir hilos, así que se jugará en este canal, con hasta { $most } participantes. Para más necesito Crear hilos públicos y Enviar mensajes en hilos.
tournament-entrants = **Participantes: { $count }**
tournament-waiting-list = En lista de espera: { $count }
tournament-footer-sign-up = Si te apuntas, te enviaré tus cartas y tus turnos por mensaje directo.
tournament-manual = La organización empieza cada ronda, así que puede durar más.
tournament-blank-cards = Se juega con las cartas propias del servidor.
tournament-rounds-unlimited = { $rounds } Cada ronda dura hasta que acaben sus partidas.
tournament-option =
    { $name } · torneo { $number } · { $status ->
        [sign-up] inscripción abierta
        [playing] en juego
        [finished] terminado
       *[cancelled] cancelado
    }
tournament-if-more = Con { $count } participantes, sería el { $at }.
sheet-reposted = El torneo vuelve enseguida a este canal.
fit-round-time = rondas de { $time }
fit-end = el { $at } como fecha de fin
fit-rules = la variante { $rules }
fit-live = el ritmo en directo
fit-cap = un `cupo` menor
fit-let-finish = `sin_límite`
game-option = Mesa { $table } · { $stage } · { $names }
set-up-evening = Copa de una tarde: en directo, tres rondas y final en 2¼ horas, variante Rápida en Mascotas
set-up-week = Liga de una semana: durante el día, dos rondas y final en 7 días, variante Rápida en Mascotas

## Anuncios

pairing = { $stage }, grupo { $number }: { $names }
pairing-thread = { $stage }, grupo { $number } · { $name }
bulletin-check-in = ¡Ya se puede confirmar! Pulsa **Confirmar** para conservar tu plaza.
check-in-closed = Ya se ha cerrado la confirmación.
bulletin-round = **{ $stage }**: ¡empezamos! Las cartas llegan por mensaje directo.
bulletin-round-over = **{ $stage }**: ronda terminada. La organización empieza la siguiente con `/torneo empezar`.
bulletin-held-too-few-entrants = Es la hora, pero hay menos de cuatro participantes. La organización puede usar `/torneo empezar` cuando haya más.
bulletin-held-needs-threads = Es la hora, pero con tanta gente hacen falta hilos. Necesito Crear hilos públicos y Enviar mensajes en hilos; después, `/torneo empezar`.
bulletin-held-ends-too-soon = No he vuelto hasta después del final de este torneo, así que no ha empezado. La organización puede darle otras fechas con `/torneo editar`.
bulletin-paused = ⚖️ { $by } ha pausado el torneo. Todos los relojes están parados.
bulletin-resumed = ⚖️ { $by } ha reanudado el torneo.
bulletin-extended = ⚖️ { $by } ha añadido { $time } al tiempo de juego (**{ $stage }**).
bulletin-removed = ⚖️ { $by } ha expulsado a { $names } del torneo.
bulletin-corrected =
    ⚖️ { $by } ha corregido la mesa { $table } ({ $stage }): { $count ->
        [0] empate
       *[other] victoria de { $names }
    }. Las partidas empezadas después no cambian.
bulletin-replayed = ⚖️ { $by } ha anulado la mesa { $table }, que se jugará de nuevo.
bulletin-cancelled = ⚖️ { $by } ha cancelado el torneo.
bulletin-podium = 🏆 ¡**{ $winner }** gana **{ $name }**! Gracias por jugar.
bulletin-nobody-played = Nadie ha jugado, así que esta vez no gana nadie.
bulletin-ended = ⚖️ La moderación ha terminado la mesa { $table }. Empatan quienes no habían abandonado.
bulletin-closing-in = ⏳ **{ $stage }**: queda poco, y los bots terminarán las partidas que sigan en juego.
bulletin-started = **{ $stage }**: estoy formando las mesas, y las cartas van de camino.
bulletin-edited = ✏️ { $by } ha cambiado { $what }. La hoja de inscripción está al día, y no hace falta volver a apuntarse.
bulletin-invited = ¡{ $guest }, { $by } te invita a jugar!
bulletin-let-finish = ⚖️ { $by } ha quitado la hora límite (**{ $stage }**). Sus partidas se juegan hasta el final.
call-off-damaged = No puedo leer lo que hay guardado de este torneo, así que está parado. Quien me administra quizá pueda recuperarlo de una copia de seguridad. Al cancelarlo se pierde su clasificación; las partidas terminadas y las puntuaciones se conservan.
call-off-sure =
    ¿Cancelar **{ $name }** para siempre? { $players ->
        [0] No participa nadie
        [one] Aún participa una persona
       *[other] Aún participan { $players } personas
    }{ $games ->
        [0] { "" }
        [one] , y una partida quedaría sin resultado
       *[other] , y { $games } partidas quedarían sin resultado
    }. No habrá podio.
deadline-set = La ronda acaba como muy tarde { $deadline }.
deadline-lifted = **{ $stage }**: sin hora límite, las partidas se juegan hasta el final.
deadline-paused = Ahora está en pausa.
deadline-past = **{ $stage }**: ronda terminada.
podium-outdated = ⚖️ **{ $name }**: una corrección ha sustituido el podio que había aquí. El resultado está en `/torneo clasificación`.
podium-corrected = ⚖️ Tras una corrección:
podium-empty = **{ $name }** termina sin que gane nadie: nadie lo jugó hasta el final.
podium-field = { $game } · { $count } participantes
changed-name = el nombre
changed-description = la descripción
changed-game = el juego o sus reglas
changed-pace = el ritmo
changed-start = el inicio
changed-check-in = la confirmación
changed-rounds = el número de rondas o partidas
changed-length = la duración de las rondas
changed-format = el formato
changed-cap = el cupo
changed-repeat = cómo se repite

## Archivos

export-attached = Aquí tienes la clasificación y todos los resultados.
export-top-cut = En `standings.csv`, Puntos, Rivales, Victorias, Partidas y Descansos son solo de las rondas suizas. Los totales incluyen la eliminatoria, que decide los primeros puestos.
export-standings-header = Puesto, Participante, Puntos, Rivales, Victorias, Partidas, Descansos, Estado, Eliminatoria, Puntos totales, Victorias totales, Partidas totales
export-results-header = Ronda, Grupo, Mesa, Sitio, Participante, Resultado, Puntos, Fase, Desenlace, Notas
export-status =
    { $status ->
        [in] dentro
        [removed] expulsión
       *[other] retirada
    }
export-result =
    { $result ->
        [won] victoria
        [lost] derrota
        [draw] empate
        [bye] descanso
       *[forfeit] abandono
    }
export-finish =
    { $finish ->
        [deadline] por bots al acabar la ronda
        [walkover] sin rival
        [stopped] detenida
        [unplayed] no jugada
       *[played] jugada
    }
export-playoff = desempate
export-corrected = corregida

## Lo que se le dice a cada participante

entrant-signed-up = ¡Estás dentro! Te enviaré tus cartas cuando empiece.
entrant-waiting-list = Está completo, así que quedas en lista de espera. Te avisaré si se libera una plaza.
entrant-check-in = Ya puedes confirmar. Pulsa el botón para conservar tu plaza.
entrant-checked-in = ✅ ¡Plaza confirmada! Te enviaré tus cartas cuando empiece.
entrant-next-round = Juegas a partir de la próxima ronda. Te enviaré tus cartas.
entrant-playing = **{ $stage }**: estás en el grupo { $number }, { $place }.
entrant-by-dm = tus cartas llegan por mensaje directo
entrant-between-rounds = **{ $stage }**: has terminado tus partidas. Si vuelves a jugar, te enviaré tus cartas.
entrant-bye = **{ $stage }**: esta ronda no tienes rival, así que ganas sin jugar.
entrant-knocked-out = Esta vez no pasas de ronda. ¡Gracias por jugar!
entrant-withdrawn = No estás en este torneo.
entrant-no-show = No jugaste en tu última ronda, así que te he retirado del torneo.
entrant-removed = La organización te ha expulsado de este torneo.
entrant-left-out = Ha empezado sin ti, porque estaba completo o no habías confirmado.
entrant-finished = Ha terminado. ¡Gracias por jugar!
entrant-cancelled = Este torneo se ha cancelado.
entrant-no-channel =
    { $status ->
        [cancelled] Su canal ya no existe, así que este torneo se ha cancelado.
       *[playing] Su canal ya no existe, así que las partidas siguen por mensaje directo. `/torneo clasificación` funciona en cualquier otro canal.
    }
entrant-walkover = **{ $stage }**: no te queda rival, así que pasas sin jugar.
entrant-through = **{ $stage }**: ¡pasas de ronda! Te enviaré tus próximas cartas.
entrant-starts = ⏰ { $game }, con { $time }, empieza el { $at } ({ $soon }).
entrant-terms = Es de { $game }, con { $time }.
entrant-result = Tu resultado (**{ $stage }**): { $outcomes }.
entrant-place =
    Vas en el puesto { $place } de { $count }, con { $points } { $amount ->
        [1] punto
       *[other] puntos
    }.
entrant-final-place = **Tu puesto final: { $place } de { $count }.**
entrant-champion = 🏆 Gana el torneo **{ $name }**.
entrant-changed = ✏️ La organización ha hecho cambios en el torneo desde que te apuntaste.
entrant-may-return = Con **Apuntarme** vuelves en la próxima ronda.
seat-bank = { $note }, tiempo restante: { $time }
table-on-hold = ⏸️ La organización ha pausado el torneo.
withdraw-sure = Si te retiras, pierdes tu partida actual. Tus resultados anteriores se mantienen.
news-out-of-time = ⏰ Se te ha acabado el tiempo de esta partida. Un bot jugará por ti salvo que planees tus jugadas, y si hace más de la mitad, pierdes la partida.
outcome-won = victoria
outcome-lost = derrota
outcome-draw = empate
outcome-forfeit = derrota por abandono
outcome-bye = victoria sin jugar, por no tener rival
outcome-walkover = victoria sin jugar, porque no te quedaba rival
