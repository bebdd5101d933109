button-retry = Reintentar desde aquí
button-retry-once-more = Otro intento
retry-first-turn = **Te toca** en { $game }, { $place }: otro intento, con las cartas ocultas repartidas de nuevo.
refusal-retry-not-your-move = Solo puedes reintentar desde una jugada que elegiste tú. Escoge una en el repaso de esa partida.
refusal-retry-has-no-record = La mesa { $table } es un reintento que empezó a media partida, así que no tiene acta ni reparto que comprobar. En su repetición están todas las jugadas.
