## La tabla de una temporada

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
season-line =
    { $place }. **{ $name }** · { season-points } en { $cups } { $cups ->
        [one] torneo
       *[other] torneos
    }{ $wins ->
        [0] { "" }
       *[other] { " " }· ganó { $wins }
    }
season-champion = 👑 ¡**{ $winner }** gana la temporada { $season } de **{ $name }**!
season-field = Temporada { $season } · torneos jugados: { $cups }
season-rule-title = Cómo se puntúa una temporada
season-rule =
    Cada torneo te da 1 punto por jugar, 1 por cada persona que quede por detrás de ti y { $bonus } más si lo ganas. No cuenta quien no llegó a sentarse a ninguna partida.

    Solo cuentan tus mejores resultados: se descarta más o menos un torneo de cada cuatro. Así puedes faltar una semana, o tener un mal día.

    Por ejemplo, de cuatro torneos cuentan los tres mejores. Ganas entre 8 ({ $first } puntos), faltas a uno, quedas en el puesto 3 de 12 ({ $third }) y en el 5 de 6 ({ $fifth }). Sumas **{ $total }**.

    Desempata quien ganó más torneos, luego quien suma más contando todos, y luego quien quedó mejor en el último.
season-csv-header = Puesto, Participante, Puntos, Torneos, Torneos ganados
season-csv-cup = Torneo { $number }
season-attached = Aquí tienes la tabla de la temporada, con los puntos de cada torneo.
season-to-come = Aún no se ha jugado ningún torneo. Cada temporada tiene { $cups }.
season-expired = Esta temporada terminó, y su tabla ya no se guarda. En **Palmarés** está quién la ganó.
season-picture = { $name } · temporada { $season } · puntos
season-numbered = Temporada { $season }
past-winners-title = 🏆 { $name }: palmarés
past-champions = 👑 Temporadas:
past-cups = 🏆 Torneos:
past-seasons-pick = Ver la tabla de una temporada…
button-season-rule = Cómo se puntúa
button-past-winners = Palmarés
button-season-csv = CSV
button-this-season = Esta temporada
button-season-table = Tabla completa

## Una serie

repeat-weekly = Cada semana
repeat-fortnightly = Cada dos semanas
repeat-monthly = Cada mes
tournament-repeats = 🔁 { $repeat }, a la misma hora de { $zone }. Cuenta para la `/temporada`.
tournament-may-overlap = ⚠️ Podría seguir en juego cuando empiece el siguiente. Se evita con un `modelo` o un `fin`.
skip-sure = ¿Saltar **{ $name }** del { $at }? Se anulan las inscripciones de esa fecha, y la serie sigue.
button-skip = Sí, saltarlo
button-stop-series = Sí, terminar la serie
skipped = No habrá **{ $name }** el { $at }. La serie sigue.
stop-sure = ¿Terminar **{ $name }** para siempre? Se anula la inscripción abierta, se acaba de jugar el torneo en curso, y gana la temporada quien vaya en cabeza.
series-ended = **{ $name }** ha terminado. Con `/torneo copiar` puedes abrir otro torneo igual.
bulletin-edited-one = ✏️ { $by } ha cambiado { $what }, solo en este torneo. Con `toda_la_serie` cambian también los siguientes.
bulletin-edited-series = ✏️ { $by } ha cambiado { $what }, en todos los torneos de la serie que aún no han empezado.
moved-start = Nuevo inicio: { $at }.
moved-end = Nuevo final: { $at }.
bulletin-dates-missed =
    No hubo torneo en { $dates ->
        [one] la última fecha
       *[other] las últimas { $dates } fechas
    }. Ya está abierta la inscripción del próximo.
bulletin-passed-late = Yo no estaba en marcha cuando debía empezar este torneo, así que no se juega. ¡Lo siento!
bulletin-passed-few = Había menos de cuatro participantes, así que este torneo no se juega.
bulletin-passed-unable = Este torneo no podía empezar tal como estaba configurado, así que no se juega. Con mucha gente necesito poder abrir hilos aquí.
bulletin-series-empty = Los últimos { $dates } torneos no se han podido jugar, así que esta serie termina. Con `/torneo copiar` se puede abrir otro igual.
bulletin-series-stopped = ⚖️ { $by } ha terminado esta serie. No habrá más torneos.
bulletin-date-skipped = ⚖️ { $by } ha suspendido el torneo del { $at }. La serie sigue.
refusal-no-series = No encuentro ninguna serie aquí. Se empieza una con `/torneo crear` y `frecuencia`.
refusal-series-stopped = Esa serie ya ha terminado.
refusal-already-skipped = Esa fecha ya se saltó o ya pasó. La siguiente está en `/temporada`.
refusal-repeat-needs-start = Una serie necesita `frecuencia` y una hora de `inicio`, como `viernes 20:00 Madrid`.
refusal-too-many-series = Este servidor tiene { $most } series en marcha, que es el máximo. Haz sitio con `/torneo terminar-serie`.
call-off-one = Es un torneo de una serie. Para terminar la serie, usa `/torneo terminar-serie`.
