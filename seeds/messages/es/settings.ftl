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
settings-any-city = ¿No está en la lista? `/ajustes` admite cualquier ciudad y cualquier horario.
settings-night-cleared = He borrado tu zona horaria. Las horas de descanso la necesitan, así que también las he quitado.
server-note-home = El menú limita dónde se puede jugar. Déjalo vacío para permitir cualquier canal.
server-note-tables = Las mesas nuevas empiezan así, pero **Jugar** pregunta el ritmo, y A lo largo del día trae sus reglas. Las abiertas no cambian.
server-note-zone = El reto diario y la clasificación del mes siguen esta zona. ¿No está en la lista? `/servidor zona_horaria:` admite cualquier ciudad.
server-note-more = El primer menú es el rol de organización, y el segundo, el registro de moderación. Vacía uno para desactivarlo.
server-pick-organisers = Dejar que este rol organice torneos…

## Días fuera. Bajo cada línea sobre partidas van sus nombres.

away-offer = 🧳 ¿Te vas unos días? Un bot puede jugar tus partidas lentas hasta que vuelvas. No cuenta como abandono: el resultado lo deciden las cartas.
away-pick = ¿Cuántos días, desde ahora?
away-no-games = 🧳 No tienes partidas que un bot deba jugar por ti. ¡Disfruta de estos días!
away-limits = Los días fuera no cubren las partidas en directo, los torneos ni la racha diaria.
away-kept =
    💤 **Un bot juega { $count ->
        [one] esta partida
       *[other] estas partidas
    } por ti.** No es un abandono: ganes o pierdas, el resultado lo deciden las cartas, y si la partida puntúa, cuenta.
away-behind =
    💤 **Un bot juega { $count ->
        [one] esta partida
       *[other] estas partidas
    } por ti**, pero los turnos que ya has perdido siguen contando para el abandono. Cada jugada suya compensa uno.
away-waits = ⏸️ **En pausa hasta que alguien vuelva**, porque no queda nadie más para jugar:
away-tournament = ⚠️ **Sin cubrir: un torneo no puede esperar.** Tu reloj corre, y pierdes si faltas a la mayoría de tus jugadas:
away-live = ⚠️ **Sin cubrir: el directo sigue.** Tu reloj corre, y pierdes si faltas a la mayoría de tus jugadas:
away-daily = ⚠️ **Sin cubrir: el reto diario** termina con su día:
away-uncovered =
    ⚠️ **Aún sin cubrir**, así que tu reloj corre. Vuelve a elegir tus días aquí abajo para { $count ->
        [one] cubrirla
       *[other] cubrirlas
    }:
