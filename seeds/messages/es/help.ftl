rules-title = Cómo se juega a { $game }
help-title = 🐾 Pawlor
help-body =
    Yo reparto y vigilo las reglas. Tu mano te llega por mensaje directo y la mesa se queda en el canal.

    { "**" }Para jugar**
    `/jugar` abre una mesa. Si me lo escribes por privado, empieza una partida de práctica.
    `/mano` muestra tus cartas, y `/partidas` todas tus mesas.
    `/mesa` vuelve a publicar la mesa.
    `/salir` le cede tu sitio a un bot. `/terminar` acaba una partida.
    `/tutorial` enseña un juego en dos minutos, y `/reglas` explica el juego o una carta.
    `/repetición` repasa una partida terminada.
    `/torneo` organiza un torneo. `/estadísticas` y `/ranking` muestran las puntuaciones.

    { "**" }A tu gusto**
    `/ajustes` guarda tus horas de descanso, recordatorios, días fuera, idioma e imágenes.
    `/personalizar` añade a tu perro o una carta inventada.
    `/servidor` cambia los ajustes de un servidor.
help-contact = ¿Algo va mal? Avisa a { $contact }
help-no-contact = ¿Algo va mal? Avisa a la moderación del servidor, que sabrá quién me administra.
help-fans = Pawlor es un proyecto de fans no oficial, sin relación con las editoriales de los juegos. Emojis: Twemoji, CC BY 4.0.
