## Looking back on one's own game.

button-review = Repaso
review-coming = 🔍 Estoy repasando tu partida…
review-if-lost = Si no llega nada, vuelve a pulsar Repaso.
review-failed = Lo siento, no he podido terminar tu repaso. Vuelve a pulsar **Repaso** dentro de un momento.

review-title = **Tu repaso** · { $title }
review-play-well =
    { $result ->
        [won] Jugaste bien y ganaste. ¡Enhorabuena!
        [lost] ¡Jugaste bien! Esta vez no pudo ser.
       *[other] ¡Jugaste bien!
    }
review-play-fair =
    { $result ->
        [won] ¡Ganaste! No veo ningún error serio, aunque alguna jugada se podía afinar.
       *[other] No veo ningún error serio, aunque alguna jugada se podía afinar.
    }
review-play-costly =
    { $result ->
        [won] ¡Ganaste! Aun así, se te escapó una jugada mejor.
       *[other] Se te escapó una jugada mejor. Échale un vistazo para la próxima.
    }
review-play-too-little =
    { $result ->
        [won] ¡Ganaste! Fueron muy pocas jugadas para valorar tu juego.
       *[other] Fueron muy pocas jugadas para valorar tu juego.
    }
review-no-moves = No hiciste ninguna jugada en tu turno, así que no hay nada que valorar.
review-no-moments = No destaca ningún momento en especial.
review-passed-over = Fue una partida larga, así que he mirado tus últimas { $count } jugadas.
review-made-for-you =
    { $count ->
        [1] Una jugada se hizo por ti, así que no la valoro.
       *[other] { $count } jugadas se hicieron por ti, así que no las valoro.
    }
review-planned =
    { $count ->
        [1] No valoro la jugada que dejaste planeada.
       *[other] No valoro las { $count } jugadas que dejaste planeadas.
    }

review-moment = { $numeral } **{ $what }** · turno { $turn }
review-costly = Un tropiezo
review-good = Una buena jugada
review-unlucky = Mala suerte
review-lucky = Buena suerte
review-played = Jugaste «**{ $move }**». { $why }
review-better = 💡 Era mejor «**{ $move }**». { $why }
review-beat = Fue mejor que «**{ $move }**». { $why }
review-hindsight = 🔮 **Visto ahora:** { $why }

review-first =
    { $count ->
        [1] Ver el momento
       *[other] Ver los momentos
    }
review-back = Atrás
review-next = Siguiente
review-summary = Resumen

swing-title = Los altibajos de la partida
swing-hindsight = Visto ahora, con todas las cartas boca arriba
swing-ahead = Por delante
swing-behind = Por detrás
swing-start = Inicio
swing-end = Final
swing-key = { $behind } Por detrás · { $ahead } Por delante
swing-standing =
    { $side ->
        [ahead] ibas por delante
        [behind] ibas por detrás
       *[level] la partida estaba igualada
    }
swing-at-start = Al principio, { $standing }.
swing-at-moment = En el momento { $number }, { $standing }.
swing-at-end = Al final, { $standing }.

refusal-not-your-review = Solo quienes jugaron en la mesa { $table } pueden repasarla. Aun así, puedes ver su repetición.
refusal-no-reviews = Este juego no tiene repaso. Aun así, puedes ver su repetición.
refusal-too-many-reviews = ¡Cuántos repasos! Pide el siguiente dentro de { $minutes } minutos.
refusal-reviews-busy = Ahora mismo estoy repasando varias partidas. Prueba otra vez dentro de un minuto.
refusal-answer-is-coming = Sigo con lo que me has pedido. Llega enseguida.
