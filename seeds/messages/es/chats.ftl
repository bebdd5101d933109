## Partidas en chats donde no está el bot

chat-lobby-footer = Nadie tiene que instalar nada: pulsa Unirme y juega desde Mi mano.
chat-button-other-game = Mejor { $game }
chat-turn-waits = { $text } El reloj espera hasta que abra **Mi mano**.
ending-unheard = Nadie ha jugado en una semana, así que esta mesa se cierra.
chat-needs-a-server = Para eso hace falta un servidor del que yo sea miembro. Alguien con el permiso Gestionar servidor puede añadirme con este enlace: { $link }
chat-record-title = Partidas en chats
chat-record-none = Aún no hay nada. Abre una partida con `/jugar` en un chat con alguien.
chat-record-footer = Las partidas en chats son amistosas. Para puntuar hace falta un servidor del que yo sea miembro: { $link }
refusal-chats-are-off = No puedo empezar partidas en este chat. `/jugar` funciona en un servidor del que yo sea miembro.
refusal-opponent-in-my-dm = Nadie más ve este chat. Abre tu chat con esa persona, o un canal en común, y usa `/jugar` allí. Si no aparece, en **Más ayuda**, dentro de `/ayuda`, verás cómo añadirme.
refusal-opponent-needs-a-server = Nadie más ve este chat. Usa `/jugar` en un canal de un servidor en el que también esté esa persona.
refusal-table-in-a-chat = La mesa { $table } es de otro chat. Si juegas en ella, la verás con `/mano`.
refusal-rematch-in-its-chat = Solo puedo escribir en ese chat cuando alguien pulsa algo allí. Pulsa el botón en el chat.
refusal-chats-are-unrated = Las partidas en chats son amistosas. Para puntuar hace falta un servidor del que yo sea miembro.
refusal-too-many-chat-tables = Estás en { $most } mesas de chats, que es el máximo. Antes termina o deja alguna.
refusal-chat-full = Este chat tiene { $most } mesas abiertas, que es el máximo. Únete a una, o termina una antes.
refusal-chats-full = Ahora mismo no me caben más partidas en chats. Vuelve a probar más tarde.
refusal-too-many-for-that-game = Ese juego es para entre { $least } y { $most } personas, así que no encaja en esta mesa.
refusal-too-many-chat-tables-today = Has estado en { $most } mesas de chats desde ayer a esta hora, que es el máximo. Vuelve a probar más tarde.
chat-wins = 🏅 Victorias en este chat: { $tally }
chat-play-here = Para jugar con la gente de este chat, escribe `/jugar` aquí.
chat-play-elsewhere = Para jugar con alguien, usa `/jugar` en tu chat con esa persona o en un canal de un servidor. En **Más ayuda**, dentro de `/ayuda`, verás cómo añadirme.
chat-new-table = Ya tienes sitio en la nueva mesa, la { $table }, en este chat.
chat-seated = Tienes sitio en { $table }, con { $time }. Cuando reparta, pulsa allí **Mi mano**.
chat-invitation-footer = No hay que instalar nada: acepta y juega desde Mi mano.
chat-your-turn = { $mention }, te toca. Tu reloj empieza cuando abras **Mi mano**.
chat-host-call =
    🐾 { $mention }, **{ $names }** { $count ->
        [one] se ha unido
       *[other] se han unido
    } a { $table }.
chat-invitation-dm = ✉️ **{ $host }** te invita a **{ $game }**, con { $time }.
chat-invitation-dm-unsigned = ✉️ Tienes una invitación para jugar a **{ $game }**, con { $time }.

## Para quien no tiene comandos

chat-end-votes =
    { $votes } de { $people } { $votes ->
        [one] quiere
       *[other] quieren
    } dejarlo aquí. Si estás de acuerdo, pulsa **Más** y **Dejar de jugar**.
chat-stop = ¿Quieres dejar { $table }? Si te vas, un bot ocupa tu sitio y no podrás volver. O vota por terminar: la partida acaba cuando haya votado todo el mundo.
chat-button-stop = Dejar de jugar
chat-button-leave = Dejar la partida
chat-button-end = Votar por terminar
chat-button-help = Ayuda
chat-button-privacy = Mis datos
chat-button-add-to-server = Añadir a un servidor
chat-help = Yo reparto y me ocupo de las reglas. La mesa se queda en este chat, y **Mi mano** te enseña tus cartas solo a ti. En **Más**, bajo la mesa, están las reglas y cómo dejar de jugar.
chat-help-commands =
    `/jugar` abre una mesa aquí.
    `/mano` muestra tus cartas, y `/partidas` todas tus mesas.
    `/estadísticas` tiene tu marcador contra cada persona.
    `/bloquear` aparta a alguien de tus mesas.
chat-help-install = Para unirte no hace falta nada. Con **Añadir a mis apps** puedes abrir tus propias mesas en cualquier chat.
chat-help-server = Los torneos, las puntuaciones y el reto diario necesitan un servidor del que yo sea miembro.
