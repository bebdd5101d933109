stats-title = 📊 { $name }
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
leaderboard-empty = Aún no hay nadie. ¡Termina una partida con alguien!
leaderboard-all = 🏅 Ranking del servidor
leaderboard-month = 🏅 Ranking del mes
leaderboard-own = ➡️ Tú: puesto { $place } · { $figures }
leaderboard-own-unplaced = ➡️ Tú: { $figures } · gana una partida para tener puesto
leaderboard-no-more = No hay nadie más.
rating =
    { $state ->
        [unrated] aún sin partidas puntuadas
        [provisional] { $score } (provisional) · victorias: { $wins } de { $games }
       *[settled] { $score } · victorias: { $wins } de { $games }
    }
rating-month = victorias: { $wins } de { $games }
ratings-footer = Cuentan las partidas entre personas, y abandonar es perder. Repetir con la misma gente cuenta menos. La puntuación es provisional durante las primeras { $games } partidas.
after-rating = 📈 Tu puntuación: **{ $score }** ({ $change })
after-no-computers = Solo cuenta cómo quedaste frente a las demás personas, no frente a los bots.
after-record = Partidas contra { $name }: quedaste por delante en { $ahead }, a la par en { $level } y por detrás en { $behind }
after-too-short = Se jugó demasiado poco para que esta partida cuente en tu puntuación.
after-others-left = Tu puntuación no cambia: tus rivales se retiraron antes de que la partida arrancara.
after-took-over = Ocupaste el sitio de otra persona, así que esta partida no cuenta en tu puntuación.
rank = puesto { $rank }
form-won = ⭐
form-other = ⚪
badge-daily = Racha diaria: { $days }
badge-trophies = Trofeos: { $count }
trophy-cup = { $title }, { $at }
trophy-season = { $title }, temporada { $season }, { $at }
month-footer = Por victorias en partidas puntuadas de este mes, y después por menos partidas.
button-all = De siempre
button-month = Este mes
button-share = Compartir
shared-by = -# Lo comparte { $name }
refusal-just-shared = Acabas de compartirlo. Espera un minuto.
refusal-cannot-share-here = No puedes escribir en este canal, así que no puedo compartirlo aquí por ti.
