## El anuncio y los pronósticos

bulletin-final = 🏆 La final de **{ $name }**: ¡{ $names }!
final-title = La final
final-outdated = ⚖️ **{ $name }**: una corrección ha cambiado quién juega la final, así que la he vuelto a anunciar.
final-route-points =
    { $wins ->
        [0] { $points }
        [one] { $points }, 1 victoria
       *[other] { $points }, { $wins } victorias
    }
final-route-won = { $stage }: ganó su mesa
final-route-free = pasó sin jugar
final-route-straight = pase directo a la final
final-deals = Todo el mundo puede verla. Reparto { $at }.
final-on = Las cartas están repartidas.
final-on-until = Las cartas están repartidas. Acaba { $deadline } como muy tarde.
final-over = La final ha terminado.
final-pick = 🔮 ¿No juegas? **Pulsa quién crees que ganará**, antes de la primera jugada.
final-picked = 🔮 Has elegido a **{ $name }**. Si aciertas, te menciono con el podio. Hasta la primera jugada, pulsa otro nombre para cambiar de idea.
button-pick-winner = ¿Quién ganará?
entrant-finalist = 🏆 ¡Estás en la **final**! Todo el mundo podrá verla, y te mandaré tus cartas cuando hayan tenido tiempo de hacer su pronóstico.
entrant-in-the-final = 🏆 Estás jugando la **final**: { $place }.
bulletin-play-off = 🤝 ¡Empate en la final! { $names } se juegan el título en una partida más.
entrant-play-off = 🤝 La final ha acabado en empate, así que te juegas el título en un **desempate**: { $place }.
entrant-missed-the-final = Esta vez no llegas a la final. ¡Gracias por jugar!
entrant-missed-the-cut = Esta vez no llegas a las eliminatorias. ¡Gracias por jugar!
entrant-won-the-cup = 🏆 **¡Has ganado el torneo!** Bien jugado.
run-finalist = finalista
table-is-final = 🏆 **La final**
final-may-run-over = Solo un empate en la final puede alargarlo.
refusal-picks-closed = Los pronósticos están cerrados: van desde el anuncio de la final hasta su primera jugada.
refusal-pick-by-finalist = Juegas la final, así que los pronósticos son para el resto. ¡Suerte!
refusal-pick-not-a-finalist = Esa persona ya no está en la final. Elige a alguien del último anuncio.
refusal-picks-full = Ya hay { $most } pronósticos, y no me caben más. ¡Disfruta de la final!

## Cómo se ganó

won-on-points = Gana con { $points }.
won-on-points-by = Gana con { $points } y { $lead } de ventaja.
won-with-play = La última jugada: { $play }
won-play-off = La final acabó en empate, y hubo partida de desempate contra { $names }.
won-over-games = Gana con { $points } en las { $games } partidas de la final.
won-by-walkover = Gana por abandono: no quedaba nadie más en la final.
won-by-deadline = ⏳ Se acabó el tiempo, y los bots terminaron la partida.
won-by-stopped = La partida se detuvo antes de acabar.
won-by-unplayed = ⏳ Se acabó el tiempo antes de repartir la última partida.
won-by-ruling = ⚖️ La partida se resolvió por decisión de la organización.
won-after-ruling = ⚖️ La organización corrigió una de las partidas de la final.
won-by-staying =
    { $names } ya no { $count ->
        [one] estaba
       *[other] estaban
    } en el torneo, así que el título cambió de manos.
won-by-tie-break = Sigue el empate con { $names }, y se lleva el título { $why }.
podium-pickers = 🔮 Lo vieron venir: { $names }
podium-more-pickers = { $count } más

## Desempates

points-counted =
    { $points } { $count ->
        [1] punto
       *[other] puntos
    }
tie-points =
    Con empate a { $points }, { $you ->
        [upper] quedas por delante de { $lower }
        [lower] { $upper } queda por delante de ti
       *[no] { $upper } queda por delante de { $lower }
    } { $why }.
tie-cut =
    Con empate a { $points }, { $upper } pasó el corte por delante de { $you ->
        [lower] ti
       *[no] { $lower }
    } { $why }.
tie-table =
    Al seguir el empate en la mesa ({ $stage }), { $you ->
        [upper] ganaste a { $lower }
        [lower] te ganó { $upper }
       *[no] { $upper } ganó a { $lower }
    } { $why }.
tie-knockout =
    Con el mismo resultado ({ $stage }), { $you ->
        [upper] quedas por delante de { $lower }
        [lower] { $upper } queda por delante de ti
       *[no] { $upper } queda por delante de { $lower }
    } { $why }.
tie-several =
    { $names } tuvieron el mismo resultado ({ $stage }), así que quedan { $by ->
        [earlier-rounds] como iban antes de la eliminatoria
       *[starting-order] por orden inicial
    }.
tie-why-opponents = por haber tenido rivales que puntuaron más
tie-why-wins = por haber ganado más partidas en solitario
tie-why-starting-order = por el orden inicial
tie-why-earlier-rounds = por ir mejor antes de la eliminatoria
tie-why-earlier-points = por tener más puntos antes de la eliminatoria
tie-brief-opponents = rivales más fuertes
tie-brief-wins = más victorias en solitario
tie-brief-starting-order = por orden inicial
tie-brief-earlier-rounds = mejor antes de la eliminatoria
