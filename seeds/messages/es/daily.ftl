refusal-nothing-to-share = Termina primero el reto diario, y compártelo en su propio servidor.
refusal-daily-still-open = Es un reto diario, y no se puede ver hasta el { $at }.
refusal-daily-had = Ya has usado tu intento en este reto. Habrá otro el { $at }.
refusal-daily-gone = Guardo los retos diarios { $days } días, y ese ya no está. El de hoy está en `/diario`.
refusal-daily-busy = No he podido preparar el reto de hoy. Vuelve a probar en un minuto.
daily-title = { $emoji } Reto diario de { $game } · { $day }
daily-rules = 📅 Hoy todo el servidor tiene este mismo reparto, y un solo intento. Gana en los menos turnos que puedas. No hay reloj: vuelves con `/diario`.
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
daily-own = **{ $result }** · puesto { $place } de { $count } · 🔥 racha: { $streak }
daily-nobody = Nadie lo ha terminado.
daily-opens = El día acaba { $at }. Entonces habrá otro reparto, y se podrán ver la mejor partida y las repeticiones de este.
daily-best = **La mejor partida**, de { $name }: { $result }
daily-best-found = **La mejor partida** la encontré yo: { $result }
daily-hard = 🧠 El bot difícil: { $result }
daily-invite = ¿Lo superas? `/diario`
daily-rules-line = Reglas: { $rules } · sin reloj
daily-pick-replay = Ver la repetición de…
button-daily-board = Resultados del día
button-daily-before = El reto anterior
ending-day-over = El día se acabó antes que este intento.
