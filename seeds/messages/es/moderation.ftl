## /bloquear

blocked = Hecho. No compartirás mesa con { $member }, salvo en torneos, y no se lo diré. Las partidas empezadas siguen. Se deshace con `/desbloquear`.
unblocked = Hecho: ya puedes volver a jugar con { $member }.
blocks-title = Personas que has bloqueado
blocks-how = Con `/desbloquear` puedes volver a jugar con cualquiera de ellas.
blocks-none = No has bloqueado a nadie. Para no coincidir con alguien, indícalo en `/bloquear`.

## /mod

mod-banned = { $member } ya no puede jugar ni tener perro en este servidor, y ha salido de sus mesas y torneos. Se deshace con `/mod readmitir`.
mod-unbanned = { $member } puede volver a jugar aquí.
mod-unseated = { $member } ya no tiene sitio en la mesa { $table }.
mod-voided = La mesa { $table } queda anulada. Recalculo las puntuaciones sin ella.
mod-reset = { $member } vuelve a empezar sin puntuación.
which-unseat = ¿De qué mesa?
void-sure = ¿Anular { $table }, que jugaron { $names }? Su resultado desaparece de todas las puntuaciones, para siempre.
void-sure-running = ¿Anular { $table }? La partida termina ya y no cuenta para nadie. Aún en juego: { $names }.
button-void = Sí, anularla
ending-void = La moderación ha anulado esta partida, así que no cuenta para nadie.
reset-sure = ¿Reiniciar a { $member }? Pierde para siempre { $ratings }.
reset-rating =
    sus { $score } puntos de { $game }, de { $games ->
        [one] una partida
       *[other] { $games } partidas
    }
button-reset = Sí, reiniciar
history-of = Las últimas partidas de { $member } en este servidor
history-of-banned = Las últimas partidas de { $member }, que tiene un veto en este servidor
history-none = No guardo ninguna.
history-line =
    { $table } · { $when } · **{ $result }** · jugadas: { $moves } · { $count ->
        [0] solo con bots
       *[other] con { $names }
    }
history-won = victoria
history-lost = derrota
history-forfeited = abandono
history-void = anulada
history-playing = en juego
history-unrated = no puntuó
ban-sure = ¿Vetar a { $member }? Pierde { $lost }, y levantar el veto no lo deshace.
ban-games =
    { $count ->
        [one] la partida que está jugando
       *[other] las { $count } partidas que está jugando
    }
ban-tournaments =
    { $count ->
        [one] su plaza en un torneo en curso
       *[other] sus plazas en { $count } torneos en curso
    }
button-ban = Sí, vetar
refusal-already-banned = Ya tiene un veto aquí. Se levanta con `/mod readmitir`.
refusal-own-results = Eso afecta a tu propia partida, torneo o puntuación, así que debe hacerlo la administración o alguien que no se juegue nada.
refusal-outranked = Eso afectaría a alguien con más rango que tú en este servidor, así que debe hacerlo la administración.
refusal-ranks-unknown = Discord no me ha dicho si eso afectaría a alguien con más rango que tú, así que no he hecho nada. Prueba dentro de un minuto, o pídeselo a la administración.

## El canal de registro

act-ban = 🚫 { $moderator } ha vetado a { $member } en las partidas.
act-unban = ✅ { $moderator } ha readmitido a { $member }.
act-unseat = 🪑 { $moderator } ha sacado a { $member } de la mesa { $table }.
act-history = 🔎 { $moderator } ha consultado las partidas de { $member }.
act-void = 🧹 { $moderator } ha anulado la mesa { $table }.
act-reset = 🔄 { $moderator } ha reiniciado la puntuación de { $member } en { $game }.
act-end = ⏹️ { $moderator } ha cerrado la mesa { $table }.
act-ruling = { $moderator } ha tomado una decisión en un torneo.
act-remove-dog = 🐶 { $moderator } ha quitado el perro de { $member }.
