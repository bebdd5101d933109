## Cambiar /ajustes y /servidor con botones

button-page-home = Listo
button-page-away = Días fuera
button-page-more = Más
button-page-tables = Mesas nuevas
button-page-zone = Zona horaria
button-clear-zone = Borrar zona horaria
button-switch-reminders =
    { $wanted ->
        [0] Quitar recordatorios
       *[1] Activar recordatorios
    }
button-switch-pictures =
    { $wanted ->
        [0] Quitar imágenes
       *[1] Activar imágenes
    }
button-switch-own-dogs =
    { $wanted ->
        [0] No admitir perros propios
       *[1] Admitir perros propios
    }
setting-language = Idioma: { $name }
setting-rules = Reglas: { $name }
setting-pick-language = Idioma…
setting-no-zone = Sin zona horaria
settings-night = 🌙 En tus horas de descanso tu reloj se para y no te aviso, salvo en las partidas en directo.
settings-any-city = Si no está en la lista, `/ajustes` admite cualquier ciudad y cualquier horario.
settings-night-cleared = He borrado tu zona horaria. Las horas de descanso la necesitan, así que también las he quitado.
server-note-home = El menú limita dónde se puede jugar. Déjalo vacío para permitir cualquier canal.
server-note-tables = Las mesas nuevas empiezan así. **Jugar** sigue preguntando cuándo, y **A lo largo del día** usa reglas más cortas. Las mesas abiertas no cambian.
server-note-zone = El reto diario y el ranking del mes siguen esta zona. Si la tuya no aparece, `/servidor zona_horaria:` admite cualquier ciudad.
server-note-more = El primer menú es el rol de organización, y el segundo, el registro de moderación. Vacía uno para desactivarlo.
server-pick-organisers = Dejar que este rol organice torneos…

## Días fuera. Bajo cada línea sobre partidas van sus nombres.

away-offer = 🧳 ¿Te vas unos días? Un bot puede jugar por ti hasta que vuelvas. Sigues en tus partidas, y aún puedes ganar.
away-pick = ¿Cuántos días, desde ahora?
away-no-games = 🧳 Ahora mismo ninguna partida te necesita. ¡Disfruta de estos días!
away-limits = Las partidas en directo, los torneos y tu racha diaria no te esperan.
away-kept =
    💤 **Un bot juega { $count ->
        [one] esta partida
       *[other] estas partidas
    } por ti.** Gane o pierda, el resultado es tuyo, y si la partida puntúa, cuenta.
away-behind =
    💤 **Un bot juega { $count ->
        [one] esta partida
       *[other] estas partidas
    } por ti**, pero ya habías perdido turnos, y perder la mayoría cuenta como abandono. Cada jugada suya compensa uno.
away-waits = ⏸️ **En pausa hasta que alguien vuelva**, porque no queda nadie más para jugar:
away-tournament = ⚠️ **Un torneo no puede esperar.** Tu reloj corre, y pierdes si faltas a la mayoría de tus turnos:
away-live = ⚠️ **Las partidas en directo siguen.** Tu reloj corre, y pierdes si faltas a la mayoría de tus turnos:
away-daily = ⚠️ **El reto diario no espera**, y termina con su día:
away-uncovered =
    ⚠️ **Aquí aún no juega un bot por ti**, así que tu reloj corre. Vuelve a elegir tus días aquí abajo para { $count ->
        [one] incluirla
       *[other] incluirlas
    }:
