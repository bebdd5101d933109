pace-live = En directo (2 minutos por turno)
pace-day = De un día (2 horas por turno y 8 de margen)
pace-relaxed = Tranquilo (24 horas por turno)
length-days =
    { $count ->
        [one] 1 día
       *[other] { $count } días
    }
length-hours =
    { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
length-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
length-seconds =
    { $count ->
        [one] 1 segundo
       *[other] { $count } segundos
    }
turn-time = { $time } por turno
turn-time-with-reserve = { $time } por turno y { $reserve } de margen
with-deadline = { $text } El tiempo se acaba { $deadline }.

## Recordatorios y ausencias

reminder =
    ⏰ { $count ->
        [one] Sigue siendo tu turno.
       *[other] Te esperan { $count } partidas.
    }
reminder-nudged = 👋 Tu mesa te da un toque: ¡es tu turno!
reminder-line = { $table }: el tiempo se acaba { $deadline }
button-nudge = Dar un toque
nudged = Le he dado un toque con cariño.
button-cover =
    Seguir sin { $name }{ $votes ->
        [0] { "" }
       *[other] { " " }({ $votes })
    }
cover-vote =
    { $missing ->
        [0] Hecho. Un bot juega en su lugar hasta que vuelva.
        [one] Tomo nota. Si una persona más está de acuerdo, un bot jugará en su lugar.
       *[other] Tomo nota. Si { $missing } personas más están de acuerdo, un bot jugará en su lugar.
    }
button-back = He vuelto
button-take-seat = Ocupar el sitio libre
welcome-back = ¡Qué bien que vuelvas!
seat-to-play = { $note }, en turno
seat-away = { $note }, 💤 ausente
told-timeout = ⏰ Un bot jugó por { $other }: { $move }
table-paused = 💤 No hay nadie, así que la partida está en pausa. Se cierra si nadie vuelve en una semana.
hand-away = 💤 { $game }, { $place }: un bot juega por ti hasta que vuelvas.
news-missed = ⏰ Se te acabó el tiempo, así que un bot jugó ese turno por ti.
refusal-too-soon-to-go-on = Todavía tiene tiempo. La partida puede seguir sin esa persona desde el { $at }.
refusal-its-your-turn = ¡La mesa te espera a ti! Pulsa **Mi mano** para jugar.

## /ajustes

settings-offer = 🌙 Estas partidas pueden seguir de noche. Con horas de descanso, tu reloj se para y no te aviso mientras duermes. Si tu zona no está en la lista, `/ajustes` admite cualquier ciudad.
settings-title = ⚙️ Tus ajustes
settings-body =
    Zona horaria: **{ $zone }**
    Horas de descanso: **{ $quiet }**
    Recordatorios: **{ $reminders }**
    Días fuera: **{ $away }**
    Idioma: **{ $language }**
    Imágenes: **{ $pictures }**
settings-not-set = sin elegir
settings-away-until = hasta el { $until }
button-quiet-hours = Horas de descanso
quiet-pick-place = ¿Qué hora es donde estás?
quiet-pick-hours = ¿Cuándo duermes?
quiet-none = Sin horas de descanso
quiet-set = 🌙 ¡Que descanses! Tus horas de descanso son **{ $hours }**. Puedes cambiarlas aquí.
quiet-off = No tienes horas de descanso, y no volveré a preguntar. Si las quieres, están aquí y en `/ajustes`.
