refusal-nothing-to-share = Termina primero el reto diario, y compártelo en su propio servidor.
refusal-daily-still-open = Es un reto diario, y aún hay quien puede jugarlo. Es secreto hasta el { $at }.
refusal-daily-had = Ya has usado tu intento en este reto. Habrá otro el { $at }.
refusal-daily-gone = Guardo los retos diarios { $days } días, y ese ya no está. El de hoy está en `/diario`.
refusal-daily-busy = No he podido preparar el reto de hoy. Vuelve a probar en un minuto.
refusal-clock-in-doubt = No sé con certeza qué día es, así que los torneos y el reto diario esperan a que quien me administra revise mi reloj. Tu racha está a salvo, y puedes seguir usando `/jugar`.
daily-title = { $emoji } Reto diario de { $game } · { $day }
daily-rules = 📅 Hoy todo el servidor tiene este mismo reparto, y un solo intento. Gana en el menor número de turnos. Los turnos no tienen límite de tiempo: vuelves con `/diario`.
daily-ends = Termina antes de esta hora: { $at } ({ $left }). Entonces acaba el día, y con él los intentos sin terminar.
daily-ends-soon = ⏳ **El día acaba { $left } ({ $at }), y con él este intento, lo hayas terminado o no.**
daily-turn = **Te toca** en el reto de hoy de { $game }.
daily-over = Tu reto diario de { $game } ha terminado. { $ending }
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
daily-days-running =
    🔥 { $streak ->
        [0] aún sin racha
        [one] racha de 1 día
       *[other] racha de { $streak } días
    }
daily-own = **{ $result }** · puesto { $place } de { $count } · { daily-days-running }
daily-own-unplaced = **{ $result }** · no tiene puesto · { daily-days-running }
daily-nobody = Nadie lo ha terminado.
daily-trail-legend = { $nearer } avance · { $level } sin cambios · { $back } retroceso
daily-trail-plain-legend = { $played } unos turnos
daily-opens = El día acaba { $at }. Entonces habrá otro reparto, y podrás ver cómo jugó cada cual este.
daily-best = **La mejor partida**, de { $name }: { $result }
daily-best-found = **La mejor partida** la encontré yo: { $result }
daily-hard = 🤖 { computer-hard }, el bot difícil: { $result }
daily-invite = ¿Lo superas? `/diario`
daily-rules-line = Reglas: { $rules } · sin reloj de turno · acaba con el día del servidor
daily-pick-replay = Ver la repetición de…
button-daily-board = Resultados del día
button-daily-before = El reto anterior
ending-day-over = El día se acabó antes que este intento.
