## Tras una partida, /estadísticas y /ranking
after-rating = 📈 Tu puntuación: **{ $score }** ({ $change })
after-record = Partidas contra { $name }: quedaste por delante en { $ahead }, a la par en { $level } y por detrás en { $behind }
after-too-short = Se jugó demasiado poco para que esta partida cuente en tu puntuación.
rank = puesto { $rank }
form-won = ⭐
form-other = ⚪
stats-form = Forma (⭐ es victoria): { $form } · victorias seguidas: { $streak }, récord reciente { $best }
stats-trend =
    Puntuación: de { $first } a { $last } en { $games ->
        [one] la última partida
       *[other] las últimas { $games } partidas
    }
stats-daily = 🔥 Retos diarios seguidos: **{ $days }** (récord { $best })
stats-trophies = 🏆 Trofeos: **{ $count }**
stats-note = N.º { $rank } · ganó { $wins } de { $games }
stats-footer = La puntuación es provisional durante las primeras { $games } partidas. Las victorias seguidas se cuentan en las últimas { $latest } partidas.
badge-daily = Racha diaria: { $days }
badge-trophies = Trofeos: { $count }
trophy-cup = { $title }, { $at }
trophy-season = { $title }, temporada { $season }, { $at }
leaderboard-all = 🏅 Ranking del servidor
leaderboard-month = 🏅 Ranking del mes
leaderboard-own = ➡️ Tú: puesto { $place } · { $figures }
leaderboard-no-more = No hay nadie más.
rating-month = victorias: { $wins } de { $games }
month-footer = Por victorias en partidas puntuadas de este mes, y después por menos partidas.
button-all = De siempre
button-month = Este mes
button-share = Compartir
shared-by = -# Lo comparte { $name }
refusal-just-shared = Acabas de compartirlo. Espera un minuto.
refusal-cannot-share-here = No puedes escribir en este canal, así que no puedo compartirlo aquí por ti.
refusal-nothing-to-share = Termina primero el reto diario, y compártelo en su propio servidor.

## El reto diario
daily-title = { $emoji } Reto diario de { $game } · { $day }
daily-rules = 📅 Hoy todo el servidor tiene este mismo reparto, y un solo intento. Gana en los menos turnos que puedas. No hay reloj: vuelves con `/diario`.
daily-turn = **Te toca** en el reto de hoy de { $game }.
daily-result =
    { $result ->
        [won] 🏆 victoria en
        [shared] 🤝 victoria compartida en
        [lost] derrota tras
       *[gave_up] sin terminar, tras
    } { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
daily-own = **{ $result }** · puesto { $place } de { $count } · 🔥 racha: { $streak }
daily-nobody = Nadie lo ha terminado.
daily-opens = El día acaba { $at }. Entonces habrá otro reparto, y se podrán ver la mejor partida y las repeticiones de este.
daily-best = **La mejor partida**, de { $name }: { $result }
daily-best-found = **La mejor partida** la encontré yo: { $result }
daily-hard = 🧠 El bot difícil: { $result }
daily-invite = ¿Lo superas? `/diario`
button-daily-board = Resultados del día
button-daily-before = El reto anterior
ending-day-over = El día se acabó antes que este intento.
refusal-daily-still-open = Es un reto diario, y no se puede ver hasta el { $at }.
refusal-daily-had = Ya has usado tu intento en este reto. Habrá otro el { $at }.
refusal-daily-gone = Guardo los retos diarios { $days } días, y ese ya no está. El de hoy está en `/diario`.
refusal-daily-busy = No he podido preparar el reto de hoy. Vuelve a probar en un minuto.

## Series y temporadas
repeat-weekly = Cada semana
repeat-fortnightly = Cada dos semanas
repeat-monthly = Cada mes
tournament-repeats = 🔁 { $repeat }, a la misma hora de { $zone }. Cuenta para la `/temporada`.
season-title = 📆 { $name } · temporada { $season }
season-progress =
    Torneos jugados: **{ $held } de { $cups }**. Por ahora { $counting ->
        [one] cuenta el mejor resultado
       *[other] cuentan los { $counting } mejores resultados
    } de cada cual.
season-over = 👑 **{ $name }** gana esta temporada. Torneos jugados: { $held }.
season-next = El próximo torneo empieza el { $at }.
season-stopped = Esta serie ha terminado.
season-empty = No hay resultados que mostrar.
season-points =
    { $points } { $points ->
        [one] pto.
       *[other] ptos.
    }
season-line = { $place }. **{ $name }** · { season-points } · torneos { $cups } · ganados { $wins }
season-champion = 👑 ¡**{ $winner }** gana la temporada { $season } de **{ $name }**!
season-field = Temporada { $season } · torneos jugados: { $cups }
season-rule-title = Cómo se puntúa una temporada
season-rule =
    Cada torneo te da 1 punto por jugar, 1 por cada persona que quede por detrás de ti y { $bonus } más si lo ganas. No cuenta quien no llegó a sentarse a ninguna partida.

    Solo cuentan tus mejores resultados: se descarta más o menos un torneo de cada cuatro. Así, faltar una semana o tener una mala puede no costarte nada.

    Por ejemplo, de cuatro torneos cuentan los tres mejores. Ganas entre 8 ({ $first } puntos), faltas a uno, quedas en el puesto 3 de 12 ({ $third }) y en el 5 de 6 ({ $fifth }). Sumas **{ $total }**.

    Desempata quien ganó más torneos, luego quien suma más contando todos, y luego quien quedó mejor en el último.
season-csv-header = Puesto, Participante, Puntos, Torneos, Torneos ganados
season-csv-cup = Torneo { $number }
season-attached = Aquí tienes la tabla de la temporada, con los puntos de cada torneo.
past-winners-title = 🏆 { $name }: palmarés
button-season-rule = Cómo se puntúa
button-past-winners = Palmarés
button-season-csv = CSV
skip-sure = ¿Saltar **{ $name }** del { $at }? Se anulan las inscripciones de esa fecha, y la serie sigue.
button-skip = Sí, saltarlo
skipped = No habrá **{ $name }** el { $at }. La serie sigue.
stop-sure = ¿Terminar **{ $name }** para siempre? Se anula la inscripción abierta, se acaba de jugar el torneo en curso, y gana la temporada quien vaya en cabeza.
button-stop-series = Sí, terminar la serie
series-ended = **{ $name }** ha terminado. Con `/torneo copiar` puedes abrir otro igual.
bulletin-edited-one = ✏️ { $by } ha cambiado { $what }, solo en este torneo. Con `toda_la_serie` cambian también los siguientes.
bulletin-edited-series = ✏️ { $by } ha cambiado { $what }, en todos los torneos de la serie que aún no han empezado.
bulletin-dates-missed =
    No hubo torneo en { $dates ->
        [one] la última fecha, así que se salta
       *[other] las últimas { $dates } fechas, así que se saltan
    }. Ya está abierta la inscripción del próximo.
bulletin-passed-late = No estaba cuando debía empezar este torneo, así que se salta. ¡Lo siento!
bulletin-passed-few = Había menos de cuatro participantes, así que este torneo se salta.
bulletin-passed-unable = Este torneo no podía empezar con sus condiciones, así que se salta. Con mucha gente necesito poder abrir hilos aquí.
bulletin-series-empty = Los últimos { $dates } torneos no se han podido jugar, así que esta serie termina. Con `/torneo copiar` se puede abrir otro igual.
bulletin-series-stopped = ⚖️ { $by } ha terminado esta serie. No habrá más torneos.
refusal-no-series = No encuentro esa serie aquí. Se empieza una con `/torneo crear` y `repetir`.
refusal-series-stopped = Esa serie ya ha terminado.
refusal-already-skipped = Esa fecha ya se saltó o ya pasó. La siguiente está en `/temporada`.
refusal-repeat-needs-start = Una serie necesita `repetir` y una hora de `inicio`, como `viernes 20:00`.
refusal-too-many-series = Este servidor tiene { $most } series en marcha, que es el máximo. Haz sitio con `/torneo terminar-serie`.
daily-rules-line = Reglas: { $rules } · sin reloj
daily-pick-replay = Ver la repetición de…
season-to-come = Aún no se ha jugado ningún torneo. Cada temporada tiene { $cups }.
season-expired = Esta temporada terminó, y su tabla ya no se guarda. En **Palmarés** está quién la ganó.
season-picture = { $name } · temporada { $season } · puntos
season-numbered = Temporada { $season }
past-champions = 👑 Temporadas:
past-cups = 🏆 Torneos:
past-seasons-pick = Ver la tabla de una temporada…
button-this-season = Esta temporada
button-season-table = Tabla completa
bulletin-date-skipped = ⚖️ { $by } ha saltado el torneo del { $at }. La serie sigue.
entrant-series-goes-on = La serie sigue: la próxima fecha está en `/temporada`.
call-off-one = Es un torneo de una serie. Para terminar la serie, usa `/torneo terminar-serie`.
