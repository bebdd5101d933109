## Por mensaje directo

invitation-dm = ✉️ **{ $host }** te invita a **{ $game }** en { $channel }, con { $time }.
invitation-dm-unsigned = ✉️ Tienes una invitación para jugar a **{ $game }** en { $channel }, con { $time }.

## Cuando no vino nadie

ending-expired-slow = Esta mesa no llegó a empezar, y se cerró tras tres días sin actividad.
ending-gave-way = Esta mesa llevaba tiempo sin actividad, así que la cerré para hacer sitio a otra.
invitation-missed = ✉️ Tu invitación a **{ $game }** con **{ $names }** ha caducado. ¿Aún quieres jugar?
button-ask-again = Volver a invitar
asked-again = He abierto la mesa { $table } en { $channel }.
asked-again-names = He invitado a { $names }.
asked-again-seated = Tienes sitio en la nueva mesa, la { $table }, en { $channel }.
refusal-nobody-to-ask = Ahora no puedo invitar a nadie de esa mesa. Abre otra con `/jugar`.
