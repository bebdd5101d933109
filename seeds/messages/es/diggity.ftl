diggity-dogs-name = Diggity Dogs
diggity-dogs-pitch = Pide a los demás lo que necesitan los perros, y adopta a todos los que puedas.

## Los perros

diggity-dog-chloe = Chloe
diggity-dog-junior = Junior
diggity-dog-lola = Lola
diggity-dog-maggie = Maggie
diggity-dog-mini = Mini
diggity-dog-tallulah = Tallulah
diggity-dog-whiskey = Whiskey
diggity-about-chloe = Duerme la siesta a jornada completa.
diggity-about-junior = Aún le quedan grandes las patas.
diggity-about-lola = Cree que todas las fiestas son en su honor.
diggity-about-maggie = Tiene algo enterrado en cada jardín del barrio.
diggity-about-mini = Dos kilos de pura valentía.
diggity-about-tallulah = Trae la pelota, pero solo si se lo pides por favor.
diggity-about-whiskey = Un viejo caballero que solo oye el refrigerador.
diggity-about-own-dog = No hay perro mejor, según quien organiza.
diggity-dog-card = { $about } Desea { $wishes }.

## Objetos

diggity-item =
    { $item ->
        [bed] cama
        [bone] hueso
        [ball] pelota
        [bowl] cuenco
        [teddy] peluche
        [carrot] zanahoria
       *[icecream] helado
    }
diggity-an-item =
    { $item ->
        [bed] una
        [ball] una
        [carrot] una
       *[other] un
    } { diggity-item }
diggity-item-card = Está entre los deseos de { $dogs }. Hay { $copies } en el mazo.

## La mesa y la mano

diggity-lacks =
    { $count ->
        [0] ✨ ¡tienes sus tres deseos!
        [1] **solo te falta { $lacking }** (tienes { $held })
        [2] te faltan { $lacking } (tienes { $held })
       *[other] te faltan { $lacking }
    }
diggity-home =
    { $count ->
        [0] 🏡 { $you ->
        [yes] No adoptaste
       *[no] { $name } no adoptó
    } a ninguno esta vez
       *[other] 🏡 { $you ->
        [yes] Adoptaste
       *[no] { $name } adoptó
    } a { $dogs }
    }
diggity-holding =
    { $dogs ->
        [one] 1 perro
       *[other] { $dogs } perros
    }, { $cards }
diggity-holding-towards = { $dogs }/{ $goal } perros, { $cards }
diggity-seen-has = tiene { $items }
diggity-seen-lacks = no tiene { $items }
diggity-pick = Pedirle a { $other }…
diggity-ask = Pedirle { diggity-an-item } a { $other }
diggity-use =
    { $use ->
        [completes] ¡Justo lo que le falta a { $dogs }!
        [helps] Para { $dogs }
       *[none] No te hace falta
    }
diggity-clue =
    { $clue ->
        [has] sabes que tiene
       *[lacks] sabes que no tiene
    }
diggity-pick-dog = Elige a quién adoptar…
diggity-adopt = Adoptar a { $dog }

## Lo que ha pasado

diggity-voice =
    { $voice ->
        [0] ¡Guau! ¿Tienes { diggity-an-item }?
        [1] ¡Guau, guau! ¡Dame { diggity-an-item }, porfa!
        [2] Snif, snif… ¿eso es { diggity-an-item }?
        [3] ¡Auuuu, lo que daría por { diggity-an-item }!
        [4] Grrr. Sé que escondes { diggity-an-item }. ¡Suelta!
        [5] ¡Yip, yip! ¿No hay { diggity-an-item } para quien se porta bien?
        [6] Qué día de perros. ¿Te sobra { diggity-an-item }?
        [7] Mira qué ojitos. Y ahora, hablemos de { diggity-an-item }…
        [8] ¡Me he sentado! ¡He dado la pata! ¿Y mi { diggity-item }?
        [9] ¡Mi cola dice que tienes { diggity-an-item }!
       *[10] Guau. Te cambio un lametón por { diggity-an-item }.
    }
diggity-told-drew = **Te salió { $card }.**
diggity-told-adopted = 🎉 **¡Guau Guau!** { $you ->
        [yes] Adoptaste
       *[no] { $name } adoptó
    } a **{ $dog }**.
diggity-told-choosing = ¡{ $you ->
        [yes] Puedes
       *[no] { $name } puede
    } elegir perro!
diggity-told-tug-of-war = ¡Basta de tira y afloja! { $you ->
        [yes] Robaste
       *[no] { $name } robó
    } una carta.
diggity-told-empty-handed =
    { $you ->
        [yes] Te quedaste sin cartas y robaste
       *[no] { $name } se quedó sin cartas y robó
    } una.
diggity-told-reshuffle = Los descartes se barajaron para formar otro mazo.
diggity-told-ask =
    { $you ->
        [yes] Le dijiste a { $other }
       *[no] { $to_you ->
            [yes] { $name } te dijo
           *[no] { $name } le dijo a { $other }
        }
    }: «{ $voice }» { $result }
diggity-result =
    { $result ->
        [given] { $emoji } ¡Premio!
        [refused] Sin suerte: { $you ->
        [yes] robaste
       *[no] robó
    } una carta.
       *[other] Sin suerte, y no queda nada que robar.
    }
diggity-told-asked =
    { $you ->
        [yes] { $result ->
            [given] Conseguiste { diggity-an-item } de { $other }.
           *[other] Le pediste { diggity-an-item } a { $other }: sin suerte.
        }
       *[no] { $to_you ->
            [yes] { $result ->
                [given] { $name } te quitó { diggity-an-item }.
               *[other] { $name } te pidió { diggity-an-item }: sin suerte.
            }
           *[no] { $result ->
                [given] { $name } consiguió { diggity-an-item } de { $other }.
               *[other] { $name } le pidió { diggity-an-item } a { $other }: sin suerte.
            }
        }
    }

## Reglas

diggity-dogs-rules =
    Siete perros desean tres objetos cada uno. **Cuando los siete tengan hogar, gana quien haya adoptado a más.**
    En tu turno, pídele cualquier objeto a quien quieras. Si lo tiene, es tuyo. Si no, robas una carta.
    ¿Tienes los tres deseos de un perro? ¡Guau Guau! Descártalos, adóptalo y vuelve a jugar.
diggity-dogs-rules-short =
    Siete perros desean tres objetos cada uno. **Gana quien primero adopte a dos.**
    En tu turno, pídele cualquier objeto a quien quieras. Si lo tiene, es tuyo. Si no, robas una carta.
    ¿Tienes los tres deseos de un perro? ¡Guau Guau! Descártalos, adóptalo y vuelve a jugar.
diggity-dogs-rulings =
    { "**" }Nuestras aclaraciones**
    • Hay cuatro cartas de cada objeto. Los sitios se sortean, o quien organiza dice quién empieza.
    • Adoptar es obligatorio, un perro por petición. Si hay varios posibles, eliges, y toda la mesa ve que estás eligiendo.
    • Quien se queda sin cartas roba una al momento. Si se acaba el mazo, se barajan los descartes.
    • Tira y afloja: tras 12 peticiones con éxito sin robos ni adopciones, quien pide roba una carta.
    • Un empate es una victoria compartida. Tras 1000 peticiones, la partida acaba con el marcador que haya.
