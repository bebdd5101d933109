## Watch a table.
button-keep-watching = Seguir mirando
watch-live = 👀 En directo (hora de fin: { $until }). Si se detiene, pulsa Actualizar.
watch-play-off = **Desempate**
watch-game-next = 👀 No te vayas: empieza su siguiente partida.
watch-play-off-next = 👀 ¡Hay empate! No te vayas, que empieza el desempate.
watch-over = Esta mesa ha terminado su ronda.
watch-crowded = Hay tanta gente mirando que no puedo darte el directo. Prueba otra vez en un momento.
