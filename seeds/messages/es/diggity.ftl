diggity-dogs-name = Diggity Dogs
diggity-dogs-pitch = Pide lo que desean los perros, y adopta a todos los que puedas.

## Los perros

diggity-dog-chloe = Chloe
diggity-dog-junior = Junior
diggity-dog-lola = Lola
diggity-dog-maggie = Maggie
diggity-dog-mini = Mini
diggity-dog-tallulah = Tallulah
diggity-dog-whiskey = Whiskey
diggity-about-chloe = Dulce y paciente, solo quiere un regazo y una golosina.
diggity-about-junior = Adora su masaje matutino, los espaguetis, las zanahorias y su rana de juguete.
diggity-about-lola = Una cachorra que se mete en todo, nada y duerme con su elefante de juguete.
diggity-about-maggie = Grandota, cariñosa y siempre lista para ir a buscar la pelota.
diggity-about-mini = Amiga de todo el mundo. En el refugio, eligió a su familia con un abrazo.
diggity-about-tallulah = Es tímida: si truena se esconde en la bañera, y nunca devuelve la pelota.
diggity-about-whiskey = Le encanta jugar y nadar, y entrena para ser una estrella del agility.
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
diggity-item-card = Está entre los deseos de { $dogs }. Hay { $copies } en el juego.

## La mesa y la mano

diggity-wishes = desea { $wishes }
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
        [completes] ¡Lo único que te falta para adoptar a { $dogs }!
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

diggity-told-drew = **Te salió { diggity-an-item }.** { $emoji }
diggity-told-adopted = 🎉 **¡GUAU GUAU!** ¡{ $you ->
        [yes] Adoptaste
       *[no] { $name } adoptó
    } a **{ $dog }**!
diggity-another-turn = Eso da otro turno.
diggity-told-choosing = ¡Más de un perro quiere irse { $you ->
        [yes] contigo
       *[no] con { $name }
    }!
diggity-told-tug-of-war = ¡Cuánto tira y afloja! { $you ->
        [yes] Robaste
       *[no] { $name } robó
    } una carta del mazo para cortarlo.
diggity-told-empty-handed =
    { $you ->
        [yes] Te quedaste sin cartas y robaste
       *[no] { $name } se quedó sin cartas y robó
    } una.
diggity-told-reshuffle = Se acabó el mazo, así que se barajaron las cartas usadas para formar otro.
diggity-told-asked =
    { $you ->
        [yes] { $result ->
            [given] Conseguiste { diggity-an-item } de { $other }.
           *[other] Le pediste { diggity-an-item } a { $other }: sin suerte.
        }
       *[no] { $to_you ->
            [yes] { $result ->
                [given] { $name } te quitó { diggity-an-item }.
               *[other] { $name } te pidió { diggity-an-item }, pero no tenías.
            }
           *[no] { $result ->
                [given] { $name } consiguió { diggity-an-item } de { $other }.
               *[other] { $name } le pidió { diggity-an-item } a { $other }: sin suerte.
            }
        }
    }

## La última jugada, en la imagen: una línea corta sobre la carta o el perro, y otra debajo

diggity-last-move-asker =
    { $you ->
        [yes] { $result ->
            [given] Te llevaste
           *[other] Pediste
        }
       *[no] { $result ->
            [given] { $name } se llevó
           *[other] { $name } pidió
        }
    }
diggity-last-move-asked =
    { $to_you ->
        [yes] { $result ->
            [given] de tu mano
           *[other] No tenías
        }
       *[no] { $result ->
            [given] de { $other }
           *[other] { $other } no tenía
        }
    }
diggity-last-move-bow-wow = ¡GUAU GUAU!
diggity-last-move-adopter =
    { $you ->
        [yes] ¡Se va contigo!
       *[no] Se va con { $name }
    }

## Reglas

preset-memory = De memoria (sin recordatorios de quién tiene qué)
preset-short-memory = Corta y de memoria (dos perros, sin recordatorios)
switch-memory = Sin recordatorios de quién tiene qué
house-rule-memory = Regla de la casa: no hay recordatorios de quién tiene qué. Te cuento lo que ha pasado desde tu último turno, y lo demás depende de tu memoria.
from-memory = 🧠 Sin recordatorios: se juega de memoria.
diggity-dogs-rules =
    Siete perros desean tres objetos cada uno. **Cuando los siete tengan hogar, gana quien haya adoptado a más.**
    En tu turno, pídele cualquier objeto a quien quieras. Si lo tiene, es tuyo. Si no, robas una carta del mazo.
    ¿Tienes los tres deseos de un perro? ¡Guau Guau! Descártalos, adóptalo y vuelve a jugar.
diggity-dogs-rules-short =
    Siete perros desean tres objetos cada uno. **Gana quien primero adopte a dos.**
    En tu turno, pídele cualquier objeto a quien quieras. Si lo tiene, es tuyo. Si no, robas una carta del mazo.
    ¿Tienes los tres deseos de un perro? ¡Guau Guau! Descártalos, adóptalo y vuelve a jugar.
diggity-dogs-rulings =
    { "**" }La letra pequeña**
    • Hay cuatro cartas de cada objeto. El orden se sortea, salvo que quien organiza elija quién empieza.
    • Adoptar es obligatorio, un perro por petición. Si hay varios posibles, eliges, y toda la mesa ve que estás eligiendo.
    • Quien se queda sin cartas roba una al momento. Si se acaba el mazo, se barajan los descartes.
    • Tira y afloja: si 12 cartas seguidas cambian de mano sin que nadie robe del mazo ni adopte, quien pidió la última roba una.
    • Un empate es una victoria compartida. Tras 1000 turnos, la partida acaba y gana quien vaya por delante.
