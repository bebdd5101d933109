## Terminar una partida, abandonarla y volver

end-sure = ¿Terminar { $table } para siempre? Aún en juego: { $names }.
button-end-sure = Sí, terminar la partida
give-up-sure = ¿Abandonar este reto diario de { $game }? Es tu único intento, y no podrás retomarlo.
button-give-up = Sí, abandonarlo
refusal-entered-before = Ya estabas en este torneo antes de borrar tus datos, y nadie puede apuntarse dos veces. Te esperamos en el próximo.
