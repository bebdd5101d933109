## Reacciones

button-react = Reaccionar
button-reaction-good-move = Bien jugado
button-reaction-oh-no = Oh, no
button-reaction-good-game = Buena partida
button-reaction-bark = Ladrar
button-reactions-close = Volver
button-voice-and-mute = Voz y silencio
reaction-good-move = ¡Bien jugado!
reaction-oh-no = ¡Oh, no!
reaction-good-game = ¡Buena partida!
reaction-said = { $emoji } { $names }: «{ $text }»
reactions-too-soon = ¡Con calma! Espera unos segundos y vuelve a reaccionar.
reactions-enough = ¡Cuánto ladrido! Podrás reaccionar otra vez después de tu próxima jugada.
reactions-enough-after = Aquí ya te despediste. ¡Guarda el resto para la próxima partida!
reactions-noisy = Hay mucho alboroto en esta mesa. Prueba dentro de un minuto.
reactions-too-late = Esta partida terminó hace más de un día, y ya no admite reacciones.
reactions-alone = En esta mesa no hay nadie más que pueda oírte.

## Sus ajustes

button-page-company = Voz y reacciones
button-switch-reactions =
    { $wanted ->
        [0] Silenciar reacciones
       *[1] Mostrar reacciones
    }
voice-pick = Elige tu voz perruna…
voice-option = Voz: { $name }
voice-any = Sorpréndeme
voice-any-about = Una voz distinta según la mesa
company-title = 🐶 Voz y reacciones
company-voice = Con tu voz ladras, y también pides y respondes en Diggity Dogs.
company-heard = Las reacciones del resto salen en tu mano. Nunca hacen sonar tu teléfono.
company-muted = 🔇 Reacciones silenciadas: no ves las de nadie más, ni en tu mano ni en tus mesas.

## Una petición en Diggity Dogs, a dos voces

diggity-told-dialogue = { $name }: «{ $ask }» { $other }: «{ $answer }» { $result }
diggity-dialogue-result =
    { $result ->
        [given] { $emoji } { $you ->
            [yes] ¡Te llevas su carta!
           *[no] { $to_you ->
                [yes] { $name } se lleva tu carta.
               *[no] { $name } se lleva la carta.
            }
        }
        [refused] { $you ->
            [yes] Sin suerte.
           *[no] { $name } robó del mazo.
        }
       *[other] El mazo está vacío.
    }

## Grandes momentos en Mascotas

mascotas-moment-nearly =
    ⭐ **¡Solo le falta { es-the-card } { $mine ->
        [yes] a tu { mascotas-pet }
       *[no] { es-to-pet }
    }!**
mascotas-moment-ready =
    ✨ **¡Ya está list{ es-ending } { $mine ->
        [yes] tu { mascotas-pet }
       *[no] { es-the-pet }
    }!**
mascotas-moment-swap =
    { $you ->
        [yes] Jugaste
       *[no] { $name } jugó
    } { es-the-card }, que intercambia mascotas.
