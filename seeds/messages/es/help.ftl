rules-title = Cómo se juega a { $game }
help-title = 🐾 Pawlor
help-start = Pulsa **{ button-play }** para empezar. Yo reparto y me ocupo de las reglas. Tu mano te llega por mensaje directo y la mesa se queda en el canal.
help-start-alone = Pulsa **{ button-practise }** para jugar aquí contra un bot. Yo reparto y me ocupo de las reglas.
button-more-help = Más ayuda
help-commands =
    { "**" }Para jugar**
    Con `/jugar` basta.
    `/mano` muestra tus cartas, y `/partidas` todas tus mesas.
    `/mesa` vuelve a publicar la mesa.
    `/salir` le cede tu sitio a un bot.
    `/terminar` acaba una partida.
    `/reglas` explica un juego o una carta.
    `/repetición` repasa una partida.
    `/diario` es el reto del día.
    `/torneo crear` abre un torneo.
    `/temporada`, `/estadísticas` y `/ranking` muestran quién va ganando.

    { "**" }A tu gusto**
    `/ajustes` tiene horas de descanso, días fuera, idioma y un modo de solo texto.
    `/personalizar perro` añade al tuyo.
    `/bloquear` aparta a alguien de tus mesas.
    `/privacidad` muestra o borra tus datos.
    La administración tiene `/servidor` y `/panel`, y la moderación `/mod vetar` y más.
help-any-chat = `/jugar` también va en grupos y otros servidores: basta con que alguien pulse **Añadir a mis apps**.
button-add-to-my-apps = Añadir a mis apps
help-contact = ¿Algo va mal? Avisa a { $contact }
help-no-contact = ¿Algo va mal? Avisa a la moderación del servidor, que sabrá quién me administra.
help-no-contact-or-server = ¿Algo va mal? Avisa a quien nos presentó, que quizá sepa quién me administra.
help-fans = Pawlor es un proyecto de fans no oficial, sin relación con las editoriales de los juegos. Emojis: Twemoji, CC BY 4.0.

## /privacidad

privacy-title = 🔒 Tus datos
privacy-kept = Guardo tu id de Discord, tu nombre en cada mesa, qué avatar usas (para mostrarlo en tu sitio), tus jugadas y reacciones, tus puntuaciones, resultados, rachas y trofeos, cómo te ha ido contra los bots, tus ajustes y tu idioma, el perro que añadas, los motivos de las decisiones de torneo que tomes o te afecten, a qué series te apunto o de cuáles te aviso, a quién bloqueas, de qué quieres avisos, si has respondido a mi último aviso y si has dejado un servidor. No puedo leer los mensajes de nadie.
privacy-counts = Mesas: **{ $tables }** · Torneos: **{ $tournaments }** · Series: **{ $series }** · Puntuaciones: **{ $ratings }** · Perros: **{ $dogs }** · Bloqueos: **{ $blocks }** · Avisos: **{ $notify_me }**
privacy-retention =
    { $days ->
        [0] Las partidas terminadas se guardan hasta que borres tus datos.
        [one] Las partidas terminadas se borran al cabo de un día.
       *[other] Las partidas terminadas se borran a los { $days } días.
    }
privacy-policy = La política completa: { $link }
privacy-attached = Esto es lo que guardo sobre ti. Las jugadas de cada partida terminada están en `/repetición`.
privacy-sure = No se puede deshacer. Dejarás tus partidas y torneos, y perderás tus ajustes, puntuaciones, rachas, trofeos, victorias contra bots, perros y bloqueos. Los resultados del resto se conservan, sin tu nombre. Los vetos se mantienen, igual que los mensajes ya publicados en Discord.
privacy-forgotten = Hecho: te he olvidado, y las copias de seguridad también lo harán al caducar. Vuelve cuando quieras.
button-export-me = Exportar mis datos
button-forget = Borrar mis datos
button-forget-sure = Sí, borrarlo todo
privacy-outlives = Si un servidor te ha vetado o alguien te ha bloqueado, de eso guardo solo tu id, y se mantiene aunque borres tus datos.
