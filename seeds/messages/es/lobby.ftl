## Al llegar

welcome = 🐾 ¡Hola! Soy Pawlor y llevo juegos de cartas con animales: { $games }. Pulsa un botón para empezar, o mira `/ayuda`. La administración puede fijar estos botones con `/panel`.
panel = 🐾 **¿Una partida?** Yo reparto, y tus cartas te llegan por mensaje directo.
button-play = Jugar
button-learn = Aprender
button-practise = Practicar
button-open-tables = Mesas abiertas
button-notify-me = Avísame
learn-question = ¿Qué juego te enseño? Son dos minutos.
practise-question = ¿A qué juego? Jugarás contra un bot, en privado.
find-question = Elige mesa. Reparto cuando se llene.
button-find = { $game } para { $seats }
find-pick = Elige juego y número de plazas…

## Buscar mesa

seated =
    Tienes sitio en { $table }, con { $time }. { $count ->
        [0] Ya está llena: recibirás tus cartas por mensaje directo en cuanto no falte nadie.
        [one] Repartiré cuando llegue una persona más.
       *[other] Repartiré cuando lleguen { $count } personas más.
    }
seated-for-start = Tienes sitio en { $table }, con { $time }. Recibirás tus cartas por mensaje directo cuando empiece.
seated-dealt = Ya he repartido en { $table }. ¡A jugar!
also-open = **{ $host }** ya espera gente en { $table }. Si lo prefieres, puedes unirte allí.
also-open-no-more = Ya no queda sitio para ti en { $table }, así que quédate en tu mesa.
open-title = 🪑 Mesas abiertas
open-none = Ahora mismo ninguna mesa espera gente. Abre una, o te aviso cuando alguien lo haga.
open-lobby = { $host } · { $count } de { $seats } plazas · { $time }
open-vacancy = un sitio en una partida empezada, { $time }
open-more = Y { $count } más.
open-pick = Sentarme en…
notify-me-off = 🔔 Elige a qué te gusta jugar y te escribiré cuando alguien abra una mesa así en este servidor: como mucho una vez por hora, y nunca en tus horas de descanso.
notify-me-on = 🔔 Te escribiré cuando alguien abra aquí una mesa así: como mucho una vez por hora, y nunca en tus horas de descanso. Dejaré de avisarte si pasas { $days } días sin jugar.
notify-me-pick = Juegos y ritmos…
notify-me-stopped = 🔕 Hecho: no más avisos de mesas nuevas, de ningún servidor. Puedes reactivarlos con **Avísame**, en `/ayuda`.
notify-me-notice = 🔔 **{ $host }** busca gente para **{ $game }** en { $channel }, con { $time }.
button-stop = No más avisos
button-join-table = Unirme a la mesa { $table }
find-waiting = **Ya esperan aquí**

## En la sala

lobby-reserved = Hay una mesa privada de **{ $game }**.
lobby-private = 🔒 Solo con invitación
lobby-unrated = 🤝 Amistosa: no puntúa
lobby-seats = **En la mesa: { $count } de { $seats }**
lobby-asked = { $name }, ¿sigues ahí?
lobby-invited = { $name } tiene invitación
lobby-seats-held =
    { $count ->
        [one] El último sitio está reservado.
       *[other] Los sitios que quedan están reservados.
    }
lobby-deals-itself =
    { $count ->
        [0] Barajando…
        [one] Repartiré cuando llegue una persona más.
       *[other] Repartiré cuando lleguen { $count } personas más.
    }
lobby-deals-on-accept =
    Repartiré cuando { $names } { $count ->
        [one] acepte.
       *[other] acepten.
    }
lobby-start-fills = Con **Empezar**, los sitios libres son para bots.
lobby-roll-call = Antes de repartir, compruebo que no falte nadie.
lobby-anyone-may-start = Quien organiza no está, así que cualquiera de la mesa puede pulsar Empezar.
length-sitting = ⏱️ Con { $players } en la mesa, alrededor de { $time }.
length-slow = ⏱️ Alrededor de { $planned } más las noches, si { $players } personas miran { $looks } veces al día y planean sus jugadas. Si no planean, { $time }.
length-shorter = ¿Con prisa? Prueba { $rules }.
button-fill = Completar con bots
button-fit-a-day = Que quepa en un día
button-host-options = Opciones de la mesa
host-invite = Invitar a…
host-remove = Quitar de la mesa a…
host-invited = Con invitación: { $names }
host-terms-hold = Alguien se unió por estas reglas, así que ya no se pueden cambiar.
fill-sure =
    { $count ->
        [one] { $names } aún no ha respondido. ¿Doy su sitio a un bot
       *[other] { $names } aún no han respondido. ¿Doy sus sitios a bots
    } y reparto?
host-dealt = Ya he repartido. ¡A jugar!
button-make-private = Cerrar al resto
button-make-public = Abrir a cualquiera
button-make-unrated = Que no puntúe
button-make-rated = Que puntúe
lobby-news =
    🐾 { $count ->
        [0] Esperas gente para { $game }.
        [one] **{ $names }** está en tu mesa de { $game }.
       *[other] **{ $names }** están en tu mesa de { $game }.
    }
roll-call = 🙋 Tu partida en directo está lista. ¿Sigues ahí? Si no, tu sitio quedará libre { $deadline }.
roll-call-busy = 🙋 Tienes lista otra partida en directo. ¿Quieres jugar también esta? Si no, tu sitio quedará libre { $deadline }.
button-here = Aquí estoy
no-seat-now = Ya no tienes sitio en la mesa { $table }.
button-cancel-table = Cancelar la mesa
lobby-you-host = Esta mesa la organizas tú.

## Amistades

invitation =
    { $names }, **{ $host }** { $count ->
        [one] te invita a
       *[other] propone jugar a
    } **{ $game }**, con { $time }.
invitation-unsigned = { $names }: hay sitio reservado para jugar a **{ $game }**, con { $time }.
invitation-declined =
    { $names } no { $count ->
        [one] puede
       *[other] pueden
    } esta vez.
invitation-over = Esa invitación ya no vale. Busca otra partida con `/jugar`.
button-accept = Aceptar
button-decline = Rechazar
declined = No pasa nada. ¡Otra vez será!
ending-declined = La invitación se rechazó, así que esta mesa se cierra.
ending-withdrawn = La persona invitada ya no puede venir, así que esta mesa se cierra.
challenge-when = **¿Cuándo quieres jugar con { $member }?**
challenge-question = ¿A qué juego invito a { $member }?
challenge-sent = He invitado a { $member } aquí, y repartiré cuando acepte.
challenge-stands = { $member } ya tiene tu invitación, en { $table }.
invitation-footer = Si aceptas, te enviaré tus cartas y tus turnos por mensaje directo.
refusal-host-gives-held-seats = Esos sitios están reservados para quienes tienen invitación. Solo puede llenarlos quien organiza.
