refusal-fault = Algo ha fallado por mi parte, lo siento. Mira tu mano y vuelve a intentarlo.
refusal-storage = No he podido guardarlo, así que nada ha cambiado. Prueba otra vez en un momento.
refusal-old-control = Ese botón o menú ya no funciona. Con `/partidas` vuelves a tus mesas.
refusal-unreadable = No puedo leer lo que hay guardado de eso, lo siento. Lo he dejado como está y he avisado a quien me administra.

## Torneos

refusal-organisers-only = Eso es cosa de la administración o de quienes organizan torneos. La administración elige ese rol en `/servidor`.
refusal-no-tournament = No encuentro ese torneo aquí. `/torneo crear` abre uno.
refusal-which-tournament = ¿Qué torneo? Pon su número en la opción `torneo`: { $choices }.
refusal-tournament-sign-up = Ese torneo aún no ha empezado. Empiézalo con `/torneo empezar`.
refusal-tournament-playing = Ya hay una ronda en juego. La siguiente podrá empezar cuando acaben sus partidas.
refusal-tournament-finished = Ese torneo ya terminó. `/torneo clasificación` muestra cómo quedó.
refusal-tournament-cancelled = Ese torneo se canceló. `/torneo crear` abre otro.
refusal-table-size = En este juego caben de { $least } a { $most } por mesa. Elige un número entre esos.
refusal-round-robin-pairs = El todos contra todos se juega en mesas de dos. Deja `plazas_por_mesa` vacío o elige el suizo.
refusal-rounds-follow-field = En este formato las rondas dependen de cuánta gente juega. Deja `rondas` vacío o elige el suizo.
refusal-cut-needs-format = Para hacer un corte, elige el formato «Suizo con eliminatoria».
refusal-time-has-passed = Esa hora de inicio ya ha pasado. Pon un `inicio` posterior.
refusal-ends-too-soon = Las rondas no caben antes de ese final. Pon en `fin` el { $end } o más tarde, o `ninguno`.
refusal-entry-closed = Ya es tarde para apuntarse a este, lo siento. No pierdas de vista el canal para el próximo.
refusal-tournament-full = Este torneo está completo. Vuelve a probar si alguien se retira.
refusal-not-entered = No estás en este torneo. Entra con **Apuntarme**.
refusal-too-few-entrants = Un torneo necesita { $least } participantes, y este tiene { $count }. Espera a que se apunte más gente, y a que confirme si hace falta.
refusal-needs-threads = Con más de { $most } participantes hacen falta hilos. Dame Crear hilos públicos y Enviar mensajes en hilos en este canal de texto, y vuelve a empezar.
refusal-already-paused = Ya está en pausa. Continúa con `/torneo reanudar`.
refusal-not-paused = No está en pausa, así que no hay nada que reanudar.
refusal-on-hold = La organización ha pausado el torneo. Te avisaré cuando siga.
refusal-not-in-tournaments = En un torneo no se puede hacer eso. Habla con la organización, o abandona con `/salir`.
refusal-no-such-entrant = Esa persona no está en este torneo. `/torneo clasificación` muestra quién sí.
refusal-not-its-table = La mesa { $table } no es de este torneo. Usa el número del título de la partida.
refusal-no-result-yet = La mesa { $table } sigue en juego. La moderación puede dejarla en empate con `/terminar`, y luego podrás corregirla.
refusal-not-at-that-table = Solo puede ganar quien jugó en la mesa { $table }.
refusal-round-is-closed = La siguiente ronda ya ha empezado, así que esa partida no se puede repetir. `/torneo corregir` cambia su resultado.
refusal-later-game = Esas personas ya han empezado otra partida. Espera a que acabe, y repite antes el desempate si lo hay.
refusal-too-many-tournaments = Este servidor tiene { $most } torneos abiertos, que es el máximo. Termina o cancela alguno antes.
refusal-no-round-open = Ahora no se está jugando ninguna ronda, así que no hay nada que alargar.
refusal-was-removed = La organización te ha expulsado de este torneo, así que no puedes volver a apuntarte.
refusal-thread-coming = La mesa { $table } aparecerá en cuanto Discord le dé un hilo. Mientras, quienes juegan tienen `/mano`.
refusal-void-in-tournament = Esa partida es de un torneo. La organización puede usar `/torneo corregir` o `/torneo repetir`.
refusal-edit-too-late = Ese torneo ya ha empezado, así que no se puede cambiar. `/torneo alargar` da más tiempo a una ronda.
refusal-nothing-to-edit = Eso no cambia nada. Rellena las opciones que quieras cambiar; `nada` borra una hora o la descripción.
refusal-finish-or-deadline = Con `sin_límite` no hay horas límite, así que deja vacíos `fin` y `tiempo_por_ronda`.
refusal-no-deadline = Esta ronda no tiene hora límite: sus partidas ya se juegan hasta el final.
refusal-cannot-invite-entrant = No puedo invitar a esa persona a este torneo. Puede que ya participe o tenga invitación.
refusal-too-many-guests = Un torneo admite { $most } invitaciones como mucho. Cualquiera puede pulsar **Apuntarme**.

## Cartas y perros propios

refusal-unknown-effect = Elige uno o dos efectos de la lista.
refusal-same-effect = Es el mismo efecto dos veces. Elige dos distintos, o solo uno.
refusal-two-choices = Los dos efectos piden elegir, y una carta solo puede pedirlo una vez. Combina uno con otro que no pida nada, como «{ blank-rule-reverse }»
refusal-not-an-emoji = Necesito un solo emoji estándar, como 🦄. No sirven los del servidor ni las teclas numéricas.
refusal-needs-name = Ese nombre no tiene nada que pueda mostrar. Prueba con alguna letra.
refusal-blank-name-taken = Ese nombre podría confundirse con **{ $name }**. Elige uno que no tenga ninguna carta ni mascota, en español o en inglés.
refusal-no-such-custom = Ahí no hay nada que quitar. `/personalizar lista` muestra lo que tiene este servidor.
refusal-own-dogs-off = Aquí no se admiten perros propios. La administración puede permitirlos con `/servidor`.
refusal-photo-too-heavy = Ese archivo pasa de { $most } MB. Prueba con una copia más pequeña o una captura.
refusal-photo-too-large = Esa foto pasa de { $most } megapíxeles. Prueba con una copia más pequeña o una captura.
refusal-photo-too-long = Esa imagen pasa de { $most } píxeles de largo. Recórtala o prueba con una captura.
refusal-photo-too-costly = Esa foto es demasiado grande para abrirla en ese formato. Prueba con una copia más pequeña o una captura.
refusal-photo-failed = No he podido terminar de abrir esa foto. Prueba con una copia más pequeña en JPEG o una captura.
refusal-photo-on-its-way = Todavía estoy con tu última foto. Espera mi respuesta antes de enviar otra.
refusal-photos-busy = Ahora mismo tengo demasiadas fotos por abrir. Vuelve a enviar la tuya dentro de un minuto.
refusal-not-a-photo = No consigo leer eso como foto. Envíame un JPEG, PNG, WebP o HEIC.
refusal-download-failed = No he podido descargar ese archivo de Discord. Vuelve a intentarlo.

## Horas de descanso y esperas

refusal-zone-first = Para las horas de descanso necesito tu zona horaria. Rellena también `zona_horaria`.
refusal-night-too-long = El descanso puede durar 12 horas como mucho. Para la noche, escribe `23:00` u `11pm`.
refusal-nobody-to-wait-for = La mesa ya no espera a esa persona.
refusal-asleep = Está en sus horas de descanso. Le avisaré cuando terminen.
refusal-too-soon = Su turno acaba de empezar. Dale un poco más de tiempo.
refusal-no-nudges = Tiene los toques desactivados. Si se acaba su tiempo, jugará un bot en su lugar.
refusal-already-nudged = Ya ha recibido un toque. Si se acaba su tiempo, jugará un bot en su lugar.

## Límites

refusal-too-many-tables = Ya estás en { $most } mesas, que es el máximo. Termina alguna o déjala con `/salir`.
refusal-too-many-lobbies = Tienes { $most } mesas sin empezar, que es el máximo. Empieza o cancela alguna; las verás en `/partidas`.
refusal-server-full = Este servidor ha llegado a su límite de { $tables } mesas o { $lobbies } sin empezar. Únete a una, o prueba cuando terminen algunas.
too-busy = Ahora mismo no doy abasto, así que no lo he hecho. Vuelve a probar en un momento.
too-fast = ¡Vas más rápido que yo! Espera unos segundos y vuelve a probar.
refusal-too-many-invitations = Una mesa admite { $most } invitaciones como mucho. Si está abierta, puede unirse cualquiera.
refusal-too-many-lobbies-here = Tienes { $most } mesas sin empezar en este canal, que es el máximo. Empieza o cancela alguna; las verás en `/partidas`.
refusal-opening-too-fast =
    Has abierto muchas mesas aquí últimamente. Únete a una, o vuelve a probar en { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }.
refusal-too-many-notify-me = Puedo guardarte { $most } avisos entre todos los servidores. Desmarca alguno, o bórralos todos con No más avisos.
refusal-too-many-blocks = Puedes bloquear a { $most } personas como mucho. Haz sitio con `/desbloquear`.
refusal-too-many-bans = Este servidor tiene { $most } vetos, que es el máximo. Haz sitio con `/mod readmitir`.

## Permisos y moderación

refusal-permissions = Me faltan permisos en este canal: { $missing }. Avisa a la moderación o prueba en otro canal.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-embed-links = Insertar enlaces
refusal-managers-only = Eso es cosa de la administración. Pídeselo a alguien con el permiso Gestionar servidor.
refusal-wrong-channel = En este servidor las partidas empiezan en { $channels }.
refusal-banned = La moderación de este servidor no te permite jugar aquí. Puedes practicar con `/jugar` si me escribes un mensaje directo.
refusal-moderators-only = Eso es cosa de la moderación. Pídeselo a alguien con el permiso Gestionar mensajes.
refusal-not-at-the-table = Esa persona no juega en esa mesa. `/mod historial` muestra sus partidas.
refusal-not-at-any-table = Esa persona no tiene sitio en ninguna mesa de este servidor.
refusal-no-such-table-here = Este servidor no tiene una mesa { $table }. `/mod historial` muestra las mesas de alguien.
refusal-not-blocked = No has bloqueado a esa persona. `/bloquear`, sin más, muestra a quién sí.
refusal-not-banned = Esa persona no tiene ningún veto aquí.
refusal-nothing-to-void = En la mesa { $table } no se llegó a repartir, o ya está anulada.
refusal-nothing-to-reset = Esa persona no tiene aquí ninguna puntuación que reiniciar.
refusal-cannot-post-there = No puedo escribir en { $channels }. Dame allí Ver canal y Enviar mensajes, o elige otro.

## Mesas

refusal-no-such-table = No existe la mesa { $table }. `/partidas` muestra las tuyas.
refusal-no-games = No estás en ninguna mesa. Abre una con `/jugar`.
refusal-no-games-here = Aquí no hay ninguna mesa. Abre una con `/jugar`.
refusal-not-seated = No tienes sitio en la mesa { $table }. Abre la tuya con `/jugar`.
refusal-not-started = La mesa { $table } aún no ha empezado. Tendrás cartas cuando empiece.
refusal-closed = La mesa { $table } está cerrada. Abre otra con `/jugar`.
refusal-already-started = La mesa { $table } ya ha empezado. Si juegas en ella, `/mano` muestra tus cartas y `/salir` cede tu sitio.
refusal-already-seated = Ya tienes sitio en la mesa { $table }.
refusal-not-your-turn = No te toca en la mesa { $table }. Te avisaré cuando sea tu turno.
refusal-illegal-move = Esa jugada no es posible ahora. `/mano` muestra las que sí.
refusal-host-only = Eso solo puede hacerlo { $host }, que organiza la mesa.
refusal-full = La mesa está llena, con { $most } plazas. Quien organiza puede quitar un bot. Puedes abrir otra mesa con `/jugar`.
refusal-too-few = Hacen falta al menos { $least } en la mesa. Espera a alguien o añade un bot.
refusal-computers = Elige entre { $least } y { $most } bots para este juego.
refusal-may-not-end = La mesa { $table } solo la pueden terminar quienes juegan en ella o la moderación de su servidor.
refusal-table-elsewhere = La mesa { $table } no es de este servidor. Si juegas en ella, la verás con `/mano`.
refusal-no-such-preset = { $rules } no es de este juego. Elige entre: { $presets }.
refusal-sat-here-before = Dejaste esta mesa, así que no puedes volver a ella. Abre una nueva con `/jugar`.
refusal-no-vacant-seat = Alguien acaba de ocupar ese sitio. Abre otra mesa con `/jugar`.
refusal-unknown-card = No conozco ninguna carta llamada «{ $typed }». Empieza a escribir y elige una de la lista.
refusal-not-your-replay = La mesa { $table } se jugó en otro sitio, así que solo pueden verla quienes jugaron.
refusal-still-running = La mesa { $table } aún no ha terminado. Sus cartas son secretas hasta el final.
refusal-never-dealt = La mesa { $table } se cerró antes de repartir, así que no hay nada que ver.
refusal-no-replays = Todavía no has terminado ninguna partida. Abre una mesa con `/jugar`.
refusal-left-server = Esa mesa es de un servidor que has dejado. Recuperarás tu sitio cuando vuelvas.
refusal-invite-only = Esa mesa es solo con invitación. Abre la tuya con `/jugar`.
refusal-not-open-to-you = No puedo sentarte en esa mesa. Busca o abre otra con `/jugar`.
refusal-servers-only = Para eso hace falta más gente: prueba en un canal de un servidor.
refusal-not-yourself = ¡Eres tú! Elige a otra persona.
refusal-already-waiting = Ya estás esperando en la mesa { $table }. Repartiré en cuanto se llene.
refusal-cannot-invite = No puedo invitar a esa persona a esta mesa. Prueba con otra, o usa `/jugar` con quien venga.
refusal-invitee-cannot-see = Esa persona no ve este canal, así que no le llegaría la invitación. Prueba en un canal compartido.
refusal-invitee-seated = Ya tiene sitio aquí.
refusal-invitee-invited = Ya tiene invitación, y aún no ha respondido.
refusal-invitee-declined = Dijo que no, así que no insisto. Si cambia de idea, aún puede pulsar **Unirme**.
refusal-invitee-asked-before = Ya tuvo una invitación a esta mesa, y no invito dos veces. Prueba en una mesa nueva.
refusal-accepted-already = Ya has aceptado. Con **Salir**, en la mesa { $table }, dejas tu sitio.
refusal-seats-held-for-others = Los sitios que quedan están reservados para quienes tienen invitación. `/jugar` busca o abre otra mesa.
refusal-terms-hold = Alguien se unió a esta mesa tal como está, así que eso ya no puede cambiar. `/jugar` abre otra a tu gusto.
refusal-computers-hold = Alguien de esta mesa eligió con cuántos bots jugar, así que eso no puede cambiar. Espera a más gente, o abre otra con `/jugar`.
refusal-channel-hidden = Esa mesa está en un canal que no puedes ver. `/jugar` abre una donde estés.
refusal-about-to-deal = Estoy a punto de repartir en esa mesa, y no admite a nadie más. Si falta alguien, vuelve a abrirse en dos minutos.
refusal-no-channel-for-rematch = Ya no puedo escribir en el canal de esa partida. `/jugar` abre una mesa en otro.
refusal-not-invited = Esa invitación es para otra persona. Abre tu propia mesa con `/jugar`.
refusal-stays-unrated = Hay gente que se unió porque era amistosa, así que sigue sin puntuar. Abre una que puntúe con `/jugar`.
