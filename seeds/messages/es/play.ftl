## Jugar: cuándo

when-question = **¿Cuándo quieres jugar?**
when-live = Ahora
when-day = A lo largo del día
when-relaxed = En varios días
when-live-means = en directo, de principio a fin.
when-day-means = juegas cuando mires el teléfono.
when-relaxed-means = una o dos jugadas al día.
when-turns =
    📬 { $count ->
        [one] **Te toca en una partida.**
       *[other] **Te toca en { $count } partidas.**
    }
when-alone = 🐾 Aquí puedes practicar contra bots, o aprender un juego en dos minutos.
when-needs-a-server = Para jugar con más gente, o al reto diario, usa `/jugar` en un canal de un servidor.
button-my-turns =
    { $count ->
        [one] Jugar mi turno
       *[other] Jugar mis { $count } turnos
    }
button-my-games = Mis partidas
button-my-settings = Ajustes
button-daily = Reto diario
daily-question = 📅 Hoy todo el servidor tiene el mismo reparto, y un solo intento. ¿A qué juego?

## Jugar: a qué

length-slow-brief = ⏱️ Para { $players } personas: { $planned } si planean sus jugadas, o { $time } si no.
find-house-rule = 🏠 Regla de la casa: { $rules }
find-printed = 📦 Las reglas originales
find-servers-rules = Reglas de este servidor: { $rules }
button-printed-rules = Reglas originales
button-another-time = Atrás
play-which-game = ¿A qué juego? Conservo lo que has escrito.

## En la mesa

lobby-house-rule = 🏠 Es una regla de la casa, para que la partida quepa en un día.
host-pace = Cambiar el ritmo…
host-pace-holds = Alguien se unió por este ritmo, así que ya no se puede cambiar.
host-pace-only-live = Alguien se unió por este ritmo. Solo puedes cambiarlo a **Ahora**, una vez, y le preguntaré antes de repartir.
lobby-new-pace = ⏱️ Tu mesa ha cambiado de ritmo: **{ $pace }**, con { $time }.
refusal-guest-asleep = Alguien de esta mesa está en sus horas de descanso, y una partida en directo haría sonar su teléfono. Espera, quita a esa persona o abre otra mesa con `/jugar`.
