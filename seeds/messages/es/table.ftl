list-empty = nada

## Botones

button-join = Unirme
button-leave = Salir
button-start = Empezar
button-add-easy = Añadir bot
button-remove-computer = Quitar bot
button-my-hand = Mi mano
button-rules = Reglas
button-refresh = Actualizar
button-rematch = Revancha
button-dms-open = Ya puedes escribirme
button-more = Más
button-my-language = En mi idioma
button-next-game =
    { $count ->
        [one] Siguiente partida
       *[other] Siguiente partida (quedan { $count })
    }
button-text-only = Solo texto, por favor
button-pictures = Ver imágenes

## Quién juega

seat-cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
player-computer = 🤖 { $name }
player-left = 🤖 ex-{ $name }
player-forgotten = Exparticipante
you = Tú
to-you = ti
player-left-forgotten = 🤖 { $name }

## La sala de espera

lobby-invite = ¿Quién se apunta a **{ $game }**?
lobby-players = **En la mesa: { $count }** (de { $least } a { $most })
lobby-host = { $name } (organiza)
lobby-footer = Si te unes, te enviaré tus cartas y tus turnos por mensaje directo.
practice-started = Ya he repartido en la mesa de práctica { $table }. ¡A jugar!
rematch-opened = La revancha es en la mesa { $table }, en { $channel }.
rematch-asked = He invitado a { $names }, y repartiré cuando se llene.
rematch-nobody-asked = No he podido invitar a nadie de la última partida. Allí puedes invitar a alguien, o llenarla con bots.
rematch-dealing = Tus cartas van de camino.
rematch-joined = Ya estás en la revancha: mesa { $table }, en { $channel }.

## La mesa

table-title = { $emoji } { $game } · mesa { $table }
table-title-turn = { $title } · turno { $turn }
table-turn = Le toca a **{ $name }**.
table-piles = Mazo: { $deck } · Descartes: { $discards }
table-end-votes =
    { $votes } de { $people } { $votes ->
        [one] quiere
       *[other] quieren
    } dejarlo aquí. Usa `/terminar` si estás de acuerdo.
table-reposted = La mesa { $table } va de camino a { $channel }.
left-table = Has dejado la mesa { $table }.
ended-table = La mesa { $table } está cerrada.
end-vote =
    Anotado. La mesa { $table } terminará cuando { $missing ->
        [one] una persona más esté
       *[other] { $missing } personas más estén
    } de acuerdo. Para irte ya, usa `/salir`.
leave-sure = ¿Dejar { $table }? Cuenta como derrota en tu puntuación, un bot ocupa tu sitio y no podrás volver.
leave-sure-tournament = ¿Dejar { $table }? Pierdes esta partida del torneo, cuenta como derrota en tu puntuación y no podrás volver a ella.
button-leave-sure = Sí, dejar la partida
told-computer = 🤖 Un bot jugó por { $other }: { $move }
picture-by-computer = Jugó un bot: { $move }
round-ending = ⏳ La ronda acaba { $deadline }. Si esta partida sigue, la terminarán los bots.

## La mano

ping-turn = { $mention }, te toca en la mesa { $table }.
ping-dealt = { $mention }, ya tienes cartas en la mesa { $table }.
ping-open-dms = No puedo enviarte mensajes directos, así que te avisaré aquí y podrás jugar desde **Mi mano**. Para recibir mis mensajes, abre el menú del servidor, elige **Ajustes de privacidad** y permite los **mensajes directos**.
dms-trying = ¡Gracias! Vuelvo a probar. Si no te llega nada, permite los **mensajes directos** en la privacidad de este servidor.
hand-your-turn = **Te toca** en { $game }, { $place }.
hand-waiting =
    { $game }, { $place }: esperando { $count ->
        [one] a { $name }
       *[other] al resto
    }.
hand-over = { $game }, mesa { $table }: { $ending }
hand-since = **Desde tu último turno**
hand-cards = **Tus cartas:** { $cards }
hand-place = mesa { $table }
hand-jump = [Ir a la mesa]({ $link })
hand-many-wait = 📬 **Te esperan { $count } partidas.**
hand-stale = Ese turno ya se jugó. Así están las cosas.
pictures-off = Hecho: ahora verás tus pantallas en texto, sin imágenes ni recuadros.
pictures-on = Hecho: tendrás imágenes donde el servidor las permita.
hand-so-far = **Hasta ahora**
hand-bank = Para todos tus turnos: { $time }
hand-no-cards = ¿No ves tus cartas? Pulsa Más.

## Listas de mesas

games-title =
    { $waiting ->
        [0] Tus partidas
        [one] Tus partidas: una te espera
       *[other] Tus partidas: { $waiting } te esperan
    }
games-option = { $game }, mesa { $table }
games-with = con { $names }
games-your-turn = te toca
games-waiting = esperando a { $name }
games-away = 💤 un bot juega por ti
games-going = en juego
games-lobby = sin empezar, { $count } en la mesa
games-more = Y { $count } más. Escribe su número en `/mano` para abrir una.
games-open-hand = Abrir una mano…
which-table = Elige una mesa…
which-leave = ¿Qué mesa quieres dejar?
which-end = ¿Qué mesa quieres terminar?
which-repost = ¿Qué mesa vuelvo a publicar?
games-deadline = { $state }, vence { $deadline }
refusal-nothing-waiting = Eso es todo por ahora: no te espera ninguna partida.

## Cómo acabó una partida

closing-thanks =
    { $turns ->
        [0] ¡Hasta la próxima mesa!
        [one] Un turno jugado. ¡Gracias por venir!
       *[other] { $turns } turnos jugados. ¡Gracias por venir!
    }
ending-won =
    { $count ->
        [0] 🤝 Empate.
        [one] 🏆 { $you ->
            [yes] ¡**Has ganado**!
           *[no] ¡Gana { $names }!
        }
       *[other] 🏆 ¡Victoria compartida! { $names }.
    }
ending-cancelled = Esta mesa se ha cancelado.
ending-expired = Esta mesa no llegó a empezar, y se cerró tras seis horas sin actividad.
ending-empty = Ya no queda nadie, así que esta mesa se cierra.
ending-agreed = La mesa acordó terminar esta partida.
ending-moderator = La moderación terminó esta partida.
ending-abandoned = Nadie ha vuelto en una semana, así que esta mesa se cierra.
ending-no-channel = Esta mesa se cerró porque su canal ya no existe.
ending-no-server = Esta partida terminó porque ya no estoy en su servidor.
ending-replayed = La organización ha pedido repetir esta partida.
ending-damaged = No puedo leer lo guardado de esta partida, así que he tenido que cerrarla. Lo siento. Abre otra con `/jugar`.
ending-nobody = Todo el mundo abandonó, así que no gana nadie.
ending-no-tie = Una corrección ha deshecho el empate, así que este desempate no cuenta.
finish-deadline = ⏳ La ronda se acabó tras { $before } de { $moves } jugadas, y los bots hicieron el resto.
finish-walkover = Tras { $before } de { $moves } jugadas solo quedaba una persona, así que los bots hicieron el resto.
finish-corrected = ⚖️ La organización ha corregido este resultado.
finish-by-default = Habría ganado alguien que abandonó, así que la victoria es de quien se quedó.
finish-forfeited-win = Habría ganado alguien que abandonó.
forfeit-left =
    { $you ->
        [yes] Abandonaste
       *[no] { $name } abandonó
    } la partida: cuenta como derrota.
forfeit-timed-out =
    { $you ->
        [yes] Faltaste a la mayoría de tus turnos
       *[no] { $name } faltó a la mayoría de sus turnos
    }, y eso cuenta como abandono.
finish-stopped = La partida se dejó sin terminar.
