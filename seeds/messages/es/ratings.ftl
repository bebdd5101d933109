stats-title = 📊 { $name }
stats-form = Últimas partidas (⭐ es victoria): { $form } · victorias seguidas: { $streak } (récord { $best })
stats-form-aloud = Últimas partidas: { $form }. Victorias seguidas: { $streak } (récord { $best })
form-aloud-won = ganada
form-aloud-other = perdida
stats-trend =
    Puntuación: de { $first } a { $last } en { $games ->
        [one] la última partida
       *[other] las últimas { $games } partidas
    }
stats-daily = 🔥 Retos diarios seguidos: **{ $days }** (récord { $best })
stats-trophies = 🏆 Trofeos: **{ $count }**
stats-note = N.º { $rank } · ganó { $wins } de { $games }
stats-note-unranked = ganó { $wins } de { $games }
stats-footer = Una puntuación nueva tarda unas { $games } partidas en ajustarse. Las victorias seguidas se cuentan en las últimas { $latest }.
leaderboard-empty = Aún no hay nadie. ¡Termina una partida con alguien!
leaderboard-all = 🏅 Ranking del servidor
leaderboard-month = 🏅 Ranking del mes
leaderboard-own = ➡️ Tú: puesto { $place } · { $figures }
leaderboard-own-unplaced = ➡️ Tú: { $figures } · gana una partida para tener puesto
leaderboard-no-more = No hay nadie más.
rating =
    { $state ->
        [unrated] aún sin partidas puntuadas
        [provisional] { $score } (aún ajustándose) · victorias: { $wins } de { $games }
       *[settled] { $score } · victorias: { $wins } de { $games }
    }
rating-month = victorias: { $wins } de { $games }
ratings-footer = Cuentan las partidas entre personas, y abandonar es perder. Repetir con la misma gente cuenta menos. Una puntuación nueva tarda unas { $games } partidas en ajustarse.
after-rating = 📈 Tu puntuación: **{ $score }** ({ $change })
after-no-computers = Los bots no cuentan para la puntuación.
after-record = Tu marcador contra { $name }: **{ $ahead }–{ $behind }**
after-too-short = Esta partida fue demasiado corta para puntuar.
after-others-left = Tu puntuación no cambia: te quedaste sin rival antes de que la partida arrancara.
after-took-over = Ocupaste el sitio de otra persona, así que esta partida no cuenta en tu puntuación.
rank = puesto { $rank }
form-won = ⭐
form-other = ⚪
badge-daily = Racha diaria: { $days }
badge-trophies = Trofeos: { $count }
trophy-cup = { $title }, { $at }
trophy-season = { $title }, temporada { $season }, { $at }
month-footer = Más victorias en partidas puntuadas de este mes. Si hay empate, va delante quien jugó menos.
button-all = De siempre
button-month = Este mes
button-share = Compartir
shared-by = -# Lo comparte { $name }
refusal-just-shared = Acabas de compartirlo. Espera un minuto.
refusal-cannot-share-here = No puedes escribir en este canal, así que no puedo compartirlo aquí por ti.
