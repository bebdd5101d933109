## De un torneo de una serie al siguiente

button-sign-up-next = Apuntarme al próximo
button-not-this-time = Esta vez no
button-not-next-time = Saltarme el próximo
button-every-time = Apúntame siempre
button-stop-entering = Deja de apuntarme
button-ask-me-again = Vuelve a avisarme
next-cup =
    { $spot ->
        [in] ✅ Estás dentro del próximo, el { $at }.
        [promised] ✅ Te apuntaré al próximo, el { $at }.
        [waiting] El próximo, el { $at }, está completo, así que quedas en lista de espera.
        [removed] La organización te ha expulsado del próximo, el { $at }.
       *[none] 📅 El próximo es el { $at }. ¿Te vienes?
    }
too-late-for-this-cup = Lo siento, ya es tarde para entrar en ese.
refusal-no-next-cup = Esta serie ha terminado: no hay más torneos, y no volveré a apuntarte ni a avisarte.
refusal-cup-hidden = Este torneo se juega en un canal que no puedes ver. Pide acceso a la organización.
refusal-too-many-regulars = Ya hay { $most } personas apuntadas a esta serie. Aún puedes usar **Apuntarme** en la hoja de cada torneo.
refusal-too-many-standing-entries = Ya te apunto a { $most } series. Pulsa antes **Deja de apuntarme** en alguna.

## Inscripción fija

standing-begun = ¡Hecho! Te avisaré cada vez, y puedes saltarte cualquier fecha.
standing-stopped = Hecho. A partir de ahora solo te apuntaré cuando me lo pidas.
standing-on = 🔁 Te apunto a todos los torneos de esta serie.
standing-away = Cae en tus días de ausencia, así que te he dejado fuera. Volveré a apuntarte cuando regreses.
standing-full = Lo siento, ese torneo y su lista de espera estaban completos.
standing-lapsed = Te hemos echado de menos en los dos últimos torneos, así que dejo de apuntarte. No pasa nada: ¡vuelve cuando quieras!
entered-in = Te he apuntado, como pediste. { $game } empieza el { $at } ({ $soon }).
entered-waiting = Está completo, así que te he puesto en lista de espera. { $game } empieza el { $at } ({ $soon }).
entered-none = Esta vez no estás dentro. { $game } empieza el { $at } ({ $soon }).
entered-check-in = Poco antes te pediré que confirmes.

## Avisar a quienes jugaron la última vez

asking-back = ¿Repites? { $game } empieza el { $at } ({ $soon }).
asking-company =
    { $needed ->
        [0] Ya se han apuntado { $count } personas.
        [one] Solo falta una persona.
       *[other] Faltan { $needed } personas.
    }
asking-full = Está completo, pero hay lista de espera.
asking-off = De acuerdo, no volveré a avisarte de **{ $name }**. Puedes seguir apuntándote en su canal.
asking-on = Cuando juegues en **{ $name }**, te avisaré un día antes del siguiente.

## La hoja de inscripción

sheet-nobody-yet = **¡Estrena la lista!** Hacen falta { $needed } para jugar.
sheet-needs-more =
    { $needed ->
        [one] ¡Una persona más y se juega!
       *[other] ¡{ $needed } más y se juega!
    }
sheet-places-left =
    { $left ->
        [0] Está completo, pero puedes entrar en la lista de espera.
        [one] Queda una plaza.
       *[other] Quedan { $left } plazas.
    }
sheet-last-winner = 🏆 La última vez ganó **{ $name }**.
