format-swiss = Suizo
format-knockout = Eliminatoria
format-round-robin = Todos contra todos (hasta 16, en mesas de dos)
format-swiss-cut = Suizo con eliminatoria
button-sign-up = Apuntarme
button-withdraw = Retirarme
button-check-in = Confirmar
button-my-table = ¿Dónde juego?
button-previous = Anterior
button-next = Siguiente
tournament-title = 🏆 { $name } · torneo { $number }
tournament-is-sign-up = ¡Un torneo de **{ $game }**! ¿Quién se apunta?
tournament-is-playing = El torneo de **{ $game }** está en marcha.
tournament-is-finished = Clasificación final de este torneo de **{ $game }**.
tournament-is-cancelled = Este torneo de **{ $game }** se canceló.
tournament-format =
    { $format } · mesas de hasta { $size } · { $games ->
        [one] una partida
       *[other] { $games } partidas
    } por ronda
tournament-rounds = Rondas: { $rounds } por ahora, { $most } como mucho. Cada una dura hasta { $time }.
tournament-starts = Empieza el { $at }.
tournament-starts-on-word = Empieza cuando la organización use `/torneo empezar`.
tournament-latest-finish = Termina como muy tarde el { $at }.
tournament-latest-finish-if-now = Si empezara ahora, terminaría como muy tarde el { $at }.
tournament-check-in = Habrá que confirmar poco antes de empezar. Te avisaré por mensaje directo.
tournament-check-in-open = ✅ **Ya puedes confirmar.** Solo jugará quien confirme.
tournament-tight = ⚠️ Las partidas lentas quizá no quepan en una ronda, y las terminarían los bots. Ayudarían rondas más largas, más ritmo o las reglas rápidas.
tournament-no-threads = Aquí no puedo abrir hilos, así que se jugará en este canal, con hasta { $most } participantes. Para más necesito Crear hilos públicos y Enviar mensajes en hilos.
tournament-entrants = **Participantes: { $count } de { $cap }**
tournament-waiting-list = En lista de espera: { $count }
tournament-round =
    { "**" }Ronda { $round } de { $rounds }** · { $state ->
        [paused] en pausa
        [over] terminada
       *[on] partidas en juego: { $playing } · acaba como muy tarde { $deadline }
    }
tournament-page = Página { $page } de { $pages }
tournament-footer-league = Ganar vale un punto por cada persona de la mesa, a repartir si se comparte. Desempatan los rivales más fuertes, las victorias en solitario y el orden inicial.
standing-line =
    { $place }. **{ $name }** · { $points } { $count ->
        [1] pto.
       *[other] ptos.
    } · rivales { $opposition } · victorias { $wins }{ $status ->
        [in] { "" }
        [removed] { " " }· expulsión
       *[other] { " " }· se retiró
    }
entrant-number = N.º { $number }
pairing = Ronda { $round }, grupo { $number }: { $names }
pairing-thread = Ronda { $round }, grupo { $number } · { $name }
seat-bank = { $note }, tiempo restante: { $time }
table-on-hold = ⏸️ La organización ha pausado el torneo.
bulletin-check-in = ¡Ya se puede confirmar! Pulsa **Confirmar** para conservar tu plaza.
bulletin-round = ¡Empieza la ronda { $round }! Tus cartas van de camino por mensaje directo. Acaba como muy tarde { $deadline }.
bulletin-round-over = La ronda { $round } ha terminado. La organización empieza la siguiente con `/torneo empezar`.
bulletin-held-too-few-entrants = Es la hora, pero hay menos de cuatro participantes. La organización puede usar `/torneo empezar` cuando haya más.
bulletin-held-needs-threads = Es la hora, pero con tanta gente hacen falta hilos. Necesito Crear hilos públicos y Enviar mensajes en hilos; después, `/torneo empezar`.
bulletin-held-ends-too-soon = No he vuelto hasta después del final de este torneo, así que no ha empezado. La organización puede cancelarlo y crear otro.
bulletin-paused = ⚖️ { $by } ha pausado el torneo. Todos los relojes están parados.
bulletin-resumed = ⚖️ { $by } ha reanudado el torneo.
bulletin-extended = ⚖️ { $by } ha alargado { $time } la ronda { $round }.
bulletin-removed = ⚖️ { $by } ha expulsado a { $names } del torneo.
bulletin-corrected =
    ⚖️ { $by } ha corregido la mesa { $table } de la ronda { $round }: { $count ->
        [0] empate
       *[other] victoria de { $names }
    }. Las rondas ya formadas no cambian.
bulletin-replayed = ⚖️ { $by } ha anulado la mesa { $table }, que se jugará de nuevo.
bulletin-cancelled = ⚖️ { $by } ha cancelado el torneo.
bulletin-podium = 🏆 ¡**{ $winner }** gana **{ $name }**! Gracias por jugar.
ruling-done = Hecho. Se verá en el canal en un momento.
entrant-signed-up = ¡Estás dentro! Te enviaré tus cartas cuando empiece.
entrant-waiting-list = Está completo, así que quedas en lista de espera. Te avisaré si se libera una plaza.
entrant-check-in = Ya puedes confirmar. Pulsa el botón para conservar tu plaza.
entrant-next-round = Juegas a partir de la próxima ronda. Te enviaré tus cartas.
entrant-playing = En la ronda { $round } estás en el grupo { $number }: { $place }.
entrant-by-dm = tus cartas llegan por mensaje directo
entrant-between-rounds = Has terminado la ronda { $round }. Si vuelves a jugar, te enviaré tus cartas.
entrant-bye = En la ronda { $round } descansas, y cuenta como victoria.
entrant-knocked-out = Hasta aquí has llegado. ¡Gracias por jugar!
entrant-withdrawn = No estás en este torneo.
entrant-no-show = No jugaste en tu última ronda, así que te he retirado. Mientras se admita gente, vuelves con **Apuntarme**.
entrant-removed = La organización te ha expulsado de este torneo.
entrant-left-out = Ha empezado sin ti, porque estaba completo o no habías confirmado.
entrant-finished = Ya ha terminado. `/torneo clasificación` muestra cómo quedó.
withdraw-sure = Si te retiras, pierdes tu partida actual. Tus resultados anteriores se mantienen.
export-attached = Aquí tienes la clasificación y todos los resultados.
export-standings-header = Puesto, Participante, Puntos, Rivales, Victorias, Partidas, Descansos, Estado
export-results-header = Ronda, Grupo, Mesa, Sitio, Participante, Resultado, Puntos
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
stats-title = 📊 { $name }
leaderboard-title = 🏅 Lo mejor del servidor
leaderboard-empty = Aún no hay nadie. ¡Termina una partida con alguien!
rating =
    { $state ->
        [unrated] aún sin partidas puntuadas
        [provisional] { $score } (provisional) · victorias: { $wins } de { $games }
       *[settled] { $score } · victorias: { $wins } de { $games }
    }
ratings-footer = Cuentan las partidas entre personas, y abandonar es perder. La puntuación es provisional durante las primeras { $games } partidas.
tournament-footer-sign-up = Si te apuntas, te enviaré tus cartas y tus turnos por mensaje directo.
tournament-footer-knockout = Los puestos los decide la eliminatoria, no los puntos. Pasa quien más puntúe en cada mesa. Un empate se juega a una partida más, y si sigue, pasa quien partía por delante.
tournament-manual = La organización empieza cada ronda, así que hay que sumar las esperas entre rondas.
tournament-blank-cards = Se juega con las cartas propias del servidor.
bulletin-nobody-played = Nadie ha jugado, así que esta vez no gana nadie.
bulletin-ended = ⚖️ La moderación ha terminado la mesa { $table }, que cuenta como empate.
entrant-cancelled = Este torneo se ha cancelado.
news-out-of-time = ⏰ Se te ha acabado el tiempo de esta partida. Un bot jugará por ti salvo que planees tus jugadas, y si hace más de la mitad, cuenta como abandono.
entrant-no-channel =
    { $status ->
        [cancelled] Su canal ya no existe, así que este torneo se ha cancelado.
       *[playing] Su canal ya no existe, así que las partidas siguen por mensaje directo. La clasificación se puede pedir en cualquier otro canal.
    }
sheet-reposted = El torneo vuelve enseguida a este canal.
call-off-sure = ¿Cancelar **{ $name }** para siempre? Participantes que siguen: { $players }. Partidas que acabarían sin resultado: { $games }. No habrá podio.
button-call-off = Sí, cancelarlo
