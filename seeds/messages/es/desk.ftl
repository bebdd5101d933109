## La pantalla de la organización

button-organise = Organizar
button-desk-start =
    { $step ->
        [round] Siguiente ronda
        [final] Repartir la final ya
        [check-in] Abrir confirmación
       *[cup] Empezar ya
    }
button-desk-set-up = Modalidad
button-desk-when = Día y hora
button-desk-repeat = Frecuencia
button-desk-invite = Invitar
button-desk-pause = Pausar
button-desk-resume = Reanudar
button-desk-extend = Más tiempo
button-desk-let-finish = Dejar terminar
button-desk-correct = Corregir
button-desk-replay = Repetir partida
button-desk-remove = Expulsar
button-desk-export = Exportar
button-desk-series = La serie
button-desk-skip = Saltar una fecha
button-desk-stop = Parar la serie
button-desk-cancel = Cancelar torneo
button-desk-next-cup = Siguiente torneo
button-desk-draw = Fue empate
button-desk-back = Volver
desk-signed-up =
    { $count ->
        [0] Aún no se ha apuntado nadie.
        [one] Se ha apuntado **1** persona.
       *[other] Se han apuntado **{ $count }** personas.
    }{ $missing ->
        [0] { "" }
       *[other] { " " }Hacen falta { $least } para jugar.
    }
desk-checked-in = Han confirmado: **{ $count }**.
desk-starts = Empieza automáticamente el { $at }.
desk-starts-on-word = Empieza cuando tú digas. **Organizar**, en su hoja, te trae de vuelta aquí.
desk-round-on = **{ $stage }**: en juego, y acaba como muy tarde { $deadline }.
desk-round-unlimited = **{ $stage }**: en juego, sin hora límite.
desk-round-paused = **{ $stage }**: en pausa.
desk-round-waiting = **{ $stage }**: ronda terminada. La siguiente empieza cuando tú digas.
desk-round-seating = Está en marcha.
desk-finished = Ha terminado.
desk-cancelled = Se canceló.
desk-repeats = 🔁 { $repeat }.
desk-has-stake = Como juegas en él, corregir, repetir partidas, expulsar y cancelar le toca a otra persona de la organización o a quien gestione el servidor.
desk-other-options = `/torneo editar` tiene todas las demás opciones.
desk-moved-on = Las cosas han cambiado desde entonces, así que no he tocado nada. Así está ahora.
desk-in-server = Solo en el servidor puedo comprobar que eres de la organización. [Ve al torneo]({ $link }) y pulsa allí **Organizar**.
desk-in-server-no-channel = Solo en el servidor puedo comprobar que eres de la organización. Usa allí `/torneo clasificación` y pulsa **Organizar**.

## Prepararlo

set-up-question = **¿Qué tipo de torneo es?**
about-set-up-evening =
    { "" }**Copa de una tarde**: en directo, { $final ->
        [1] tres rondas y final en 2¼ horas
       *[0] { $format }, hasta 45 minutos por ronda
    }. Reglas: { $rules }.
about-set-up-week =
    { "" }**Liga de una semana**: durante el día, { $final ->
        [1] dos rondas y final en 7 días
       *[0] { $format }, hasta 56 horas por ronda
    }. Reglas: { $rules }.
set-up-whole-series = Cambia todos los torneos de la serie que aún no han empezado.
set-up-as-is =
    Tal como está, con { $time }, { $rounds ->
        [one] su única ronda podría
       *[other] { $rounds } rondas podrían
    } alargarse hasta el { $at }.
button-keep-set-up = Dejarlo así
starting-question = **¿Cuándo empieza?**
button-pick-start = Elegir día
button-start-on-word = Ya, o cuando diga
button-move-cup = Mover solo este
button-move-series = Mover todos
starting-zone = **Antes, ¿dónde estás?** Lo recordaré.
starting-zone-elsewhere = Si la tuya no aparece, `/ajustes zona_horaria:` acepta cualquier ciudad.
starting-which-day = **¿Qué día?**
starting-hour = **¿A qué hora?**
starting-in-zone = Las horas son de { $zone }.
starting-day =
    { $ahead ->
        [0] Hoy · { $day }
        [1] Mañana · { $day }
       *[other] { $day }
    }
starting-pick-day = Elige un día…
starting-pick-late = Por la tarde o la noche…
starting-pick-early = Por la mañana…
button-other-zone = Cambiar de zona
repeat-question = **¿Se repite?** Si es así, yo abro cada inscripción y llevo la tabla de la temporada.
button-just-once = Solo una vez

## Elegir a quién o qué

desk-pick-page = Ir a…
desk-pick-player = Elige a alguien…
desk-pick-game = Elige una partida…
desk-pick-winners = Elige quién o quiénes ganaron…
desk-pick-time = Añadir…
desk-pick-guest = Elige a alguien…
desk-whom-to-invite = **¿A quién quieres invitar?** Le avisaré con una mención en el canal.
desk-invited = ✅ { $guest } ya tiene su invitación.
desk-whom-to-remove = **¿A quién hay que expulsar?**
desk-whose-game = **¿De quién es la partida?** Vale cualquiera de esa mesa.
desk-which-to-correct = **¿Qué partida tiene mal el resultado?**
desk-which-to-replay = **¿Qué partida hay que repetir?**
desk-who-won = **¿Quién ganó?**
desk-how-much = **{ $stage }**: ¿cuánto tiempo quieres añadir?
desk-game = Mesa { $table } · { $stage } · { $names }: { $outcome }.
desk-game-under-way = en juego
desk-game-result =
    { $count ->
        [0] empate
       *[other] victoria de { $names }
    }

## La pregunta antes de una decisión

desk-sure-start =
    { $step ->
        [round] ¿Empezar la siguiente ronda?
        [final] ¿Repartir la final ya? Los pronósticos se cierran con la primera jugada.
        [check-in] ¿Abrir ya la confirmación? Avisaré por mensaje directo a quienes se han apuntado.
       *[cup] ¿Empezar ya? Después no se podrán cambiar las reglas.{ $check_in ->
            [1] { " " }Solo jugará quien haya confirmado.
           *[0] { "" }
        }
    }
desk-sure-pause = ¿Pausar el torneo? Las mesas y los relojes se paran hasta que lo reanudes.
desk-sure-resume = ¿Reanudar el torneo? Los relojes vuelven a correr.
desk-sure-extend = **{ $stage }**: ¿añadir { $time }?
desk-sure-let-finish = **{ $stage }**: ¿quitar definitivamente la hora límite? Cada turno sigue teniendo su tiempo.
desk-sure-remove =
    ¿Expulsar a **{ $names }** definitivamente? { $status ->
        [sign-up] No podrá volver a apuntarse.
       *[playing] Pierde la partida que esté jugando y queda en último lugar.
    }
desk-sure-replay = ¿Anular esta partida definitivamente y repartirla de nuevo?
desk-sure-correct =
    { $count ->
        [0] ¿Dejarla en empate?
       *[other] ¿Dar la victoria a **{ $names }**?
    } Cambian también la clasificación y las puntuaciones.
button-sure-start =
    { $step ->
        [check-in] Sí, abrirla
       *[other] Sí, empezar
    }
button-sure-pause = Sí, pausar
button-sure-resume = Sí, reanudar
button-sure-extend = Sí, añadir
button-sure-let-finish = Sí, quitarla
button-sure-remove = Sí, expulsar
button-sure-replay = Sí, repetirla
button-sure-correct = Sí, corregir

## Motivos

button-give-reason = Sí, con un motivo
reason-title = Explica por qué
reason-label = Motivo
reason-note = Lo verá todo el mundo. Al enviarlo se aplica la decisión.
ruling-reason = Motivo: { $reason }
form-too-slow = He tardado demasiado en abrirlo. Vuelve a pulsar, por favor.
export-rulings-header = Hora (UTC), Decisión, Ronda, Mesa, Participantes, Motivo
export-ruling =
    { $kind ->
        [paused] pausa
        [resumed] reanudación
        [extended] ronda alargada
        [let-finish] sin hora límite
        [removed] expulsión
        [corrected] corrección
        [replayed] partida repetida
        [ended] terminada por la moderación
        [date-skipped] fecha saltada
        [series-stopped] serie parada
       *[cancelled] cancelación
    }
