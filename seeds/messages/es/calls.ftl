## Calling the organiser: the player's side.
button-call-organiser = Llamar a quien organiza
button-call-now = Llamar
call-sure =
    ¿Llamo a quien organiza a la mesa { $table }? Le enviaré tu nombre y un enlace. Si no puedo escribirle por privado, avisaré en el canal del torneo.
    Los relojes no se paran, así que sigue jugando.
call-already = Ya has llamado.
call-for-dm = 🙋 Tu llamada va de camino a quien organiza.
call-for-channel =
    { $organiser ->
        [gone] 🙋 Quien organizaba ya no está, así que voy a pedir ayuda en { $channel }.
       *[here] 🙋 No puedo escribir por privado a quien organiza, así que voy a avisarle en { $channel }.
    }
call-held = Le llegará el { $at }: quien organiza también necesita descansar.
call-by-dm = 🙋 Quien organiza ya tiene tu llamada por privado, con un enlace a tu mesa.
call-in-channel =
    { $organiser ->
        [gone] 🙋 Quien organizaba ya no está, así que he pedido ayuda en { $channel }. A nadie le suena el aviso: díselo también a la administración.
       *[here] 🙋 No he podido escribir por privado a quien organiza, así que le he avisado en { $channel }.
    }
call-failed = Lo siento, no he podido avisar a quien organiza ni por privado ni en el canal. Escríbele tú, o díselo a la administración.
refusal-calling-yourself = Este torneo lo organizas tú. Si quieres otra opinión, pregunta a la administración.
refusal-too-late-to-call = Este torneo ya ha terminado, así que no puedo llamar a quien lo organizó. Puedes escribirle tú.
refusal-calling-too-often = Has llamado hace poco a quien organiza. Podrás volver a llamar el { $at }.

## The organiser's side.
called-dm =
    { $count ->
        [one] 🙋 Te llaman desde una mesa de **{ $cup }**.
       *[other] 🙋 Tienes varias llamadas en **{ $cup }**.
    }
called-mention = 🙋 { $mention }, te llaman en **{ $cup }** y no puedo escribirte por privado.
called-anyone = 🙋 **{ $cup }** se ha quedado sin nadie que lo organice. ¿Puede echar un vistazo alguien de la administración o de la organización?
call-line = • **{ $name }** · { $table } · { $at }
call-table = Mesa { $table }
called-more =
    { $count ->
        [one] Enseguida llega una llamada más.
       *[other] Enseguida llegan { $count } llamadas más.
    }
button-watch-called = Mirar la mesa
