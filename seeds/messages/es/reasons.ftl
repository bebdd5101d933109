## Por qué una jugada es buena o mala, para pistas y repasos. Cada mensaje cuenta un hecho, y se entiende solo.

## Mascotas

mascotas-lack =
    { $count ->
        [0] no le falta nada
        [1] solo le falta la carta de { $cards }
        [2] solo le faltan { $cards }
       *[other] le faltan { $count } cartas
    }
mascotas-lacked =
    { $count ->
        [0] no le faltaba nada
        [1] solo le faltaba la carta de { $cards }
        [2] solo le faltaban { $cards }
       *[other] le faltaban { $count } cartas
    }
es-it =
    { $pet ->
        [turtle] la
       *[other] lo
    }
es-to-pet-first =
    { $pet ->
        [turtle] A la
       *[other] Al
    } { mascotas-pet }
mascotas-suspect =
    { $clue ->
        [known] sabes que { $rival } { es-it } quiere
        [cared] { $rival } { es-it } ha cuidado { $number ->
            [1] una vez
            [2] dos veces
           *[other] { $number } veces
        }
       *[none] puede que alguien { es-it } quiera
    }

mascotas-why-wins = Tu { mascotas-pet } queda list{ es-ending }, y ganas.
mascotas-why-wins-by-swap = Te trae una mascota que ya está lista, y ganas.
mascotas-why-stops = { es-to-pet-first } { mascotas-lack }, y { mascotas-suspect }. Así { es-it } frenas.
mascotas-why-unguards = { es-to-pet-first } { mascotas-lack }, y { mascotas-suspect }. Así le quitas su protección.
mascotas-why-readies = Tu { mascotas-pet } queda list{ es-ending }. Ganas si sigue así al empezar tu próximo turno.
mascotas-why-advances = Así a tu { mascotas-pet } { mascotas-lack }.
mascotas-why-finishes = Así a tu { mascotas-pet } { mascotas-lack }, que tienes en la mano.
mascotas-why-guards = Con { $cards }, tu { mascotas-pet } se libra de la próxima carta de { $opposite }.
mascotas-why-new-cards = Ninguna otra carta tuya le sirve a tu { mascotas-pet }, y quizá { $rival } tenga alguna.
mascotas-why-leaves-short = Te quedas con las cartas de { $rival }, que jugará su próximo turno sin la mano completa.
mascotas-why-takes = { es-to-pet-first } { mascotas-lack }, y { mascotas-suspect }. Así te quedas con su mascota.
mascotas-why-takes-spare = La primera mascota de reserva es { es-the-pet }, y { mascotas-lack }.
mascotas-why-may-take = Puede que te toque { es-the-pet }, y { mascotas-lack }.
mascotas-why-disarms = { es-to-pet-first } { mascotas-lack }, y { mascotas-suspect }. Así le quitas las cartas que estuviera guardando.
mascotas-why-leaves-far-pet = A tu { mascotas-pet } aún { mascotas-lack }, así que pierdes poco con el cambio.
mascotas-why-waits = No tienes nada de lo que le falta a tu mascota, y así te guardas la carta de { $cards } para después.
mascotas-why-keeps = Te guardas la carta de { $cards } para después.
mascotas-why-no-harm = No ayuda a ninguna otra mascota, y robas una carta nueva.
mascotas-why-new-card = Así haces sitio para una carta nueva.
mascotas-why-least-harm =
    { $number ->
        [0] Gastas una carta que tu { mascotas-pet } no necesita.
       *[other] Tu { mascotas-pet } no la necesita, y a las demás mascotas aún les faltan cartas: { $number } o más.
    }

mascotas-why-feeds = Después de eso, { es-to-pet } { mascotas-lack }, y { mascotas-suspect }.
mascotas-why-shares = Después de eso, a tu { mascotas-pet } { mascotas-lack }, pero { mascotas-suspect }, y podría adelantarse.
mascotas-why-leaves = { es-to-pet-first } { mascotas-lack }, y eso no { es-it } frena.
mascotas-why-hurts = Eso retrasa a tu { mascotas-pet }: ahora { mascotas-lack }.
mascotas-why-gives-away-pet = Con eso pierdes a tu { mascotas-pet }, cuando { mascotas-lack }. Ninguna mascota va mejor.
mascotas-why-gives-away-near-pet = Con eso pierdes a tu { mascotas-pet }, cuando { mascotas-lack }.
mascotas-why-gives-away-cards = Eso le da a { $rival } lo que tu { mascotas-pet } necesita: { $cards }.
mascotas-why-spends = Eso gasta tu carta de { $cards } en { es-the-pet }, y aún le faltan { $number } cartas.

mascotas-why-wanted = { $rival } quería { es-to-pet }, y después de tu jugada { mascotas-lacked }.
mascotas-why-wanted-and-won = { $rival } quería { es-to-pet }, y ganó antes de tu siguiente turno.
mascotas-why-found-ready = { $rival } quería { es-to-pet }, que estaba list{ es-ending } cuando llegó su turno.
mascotas-why-swapped-and-won = { $rival } tenía la carta de { $cards }, y ganó al quedarse con { es-the-pet }.
mascotas-why-drew-and-won = { $rival } quería { es-to-pet }, y acababa de robar la carta ganadora: { $cards }.
mascotas-why-held-and-won = { $rival } quería { es-to-pet }, y tenía la carta ganadora: { $cards }.
mascotas-why-was-taken = { $rival } tenía una carta que te quitó a tu { mascotas-pet }, cuando { mascotas-lacked }.
mascotas-why-was-set-back = { $rival } tenía la carta de { $cards }, y frenó a tu { mascotas-pet } cuando le faltaba poco.
mascotas-why-was-handed = Con un cambio de { $rival } te tocó { es-the-pet }, y { mascotas-lacked }.
mascotas-why-was-shared = { $rival } también quería { es-to-pet }, y con su ayuda { mascotas-lacked }.
mascotas-why-was-helped = { $rival } quería otra mascota, pero con su ayuda a tu { mascotas-pet } { mascotas-lacked }.
mascotas-why-drew = Te salió { $cards }, justo cuando le hacía falta a tu { mascotas-pet }.

## Diggity Dogs

diggity-could-be =
    { $number ->
        [1] una carta de { $rival } podría serlo
       *[other] { $number } cartas de { $rival } podrían serlo
    }
diggity-good-draws =
    { $number ->
        [0] {""}
        [1] {" "}Hay un objeto que te daría un perro.
       *[other] {" "}Hay { $number } objetos que te darían un perro.
    }

diggity-why-wins = Con eso ya nadie puede ganarte.
diggity-why-sure-adopts = { $rival } consiguió { diggity-an-item } a la vista de todos, y es lo único que te falta para { $dog }.
diggity-why-sure-helps = { $rival } consiguió { diggity-an-item } a la vista de todos, y te hace falta para { $dog }.
diggity-why-sure = { $rival } consiguió { diggity-an-item } a la vista de todos, así que es una carta segura.
diggity-why-blocks = Se sabe que { $rival } tiene { diggity-an-item } y { $rest }, deseos de { $dog }. Así se lo estropeas.
diggity-why-likely-adopts = Por lo que se ha pedido, es probable que { $rival } tenga { diggity-an-item }: lo único que te falta para { $dog }.
diggity-why-likely-helps = Por lo que se ha pedido, es probable que { $rival } tenga { diggity-an-item }, que te hace falta para { $dog }.
diggity-why-completes = Solo te falta { diggity-an-item } para { $dog }, y { diggity-could-be }.
diggity-why-helps = Necesitas { diggity-an-item } para { $dog }, y { diggity-could-be }.
diggity-why-draws = { $rival } no puede tener { diggity-an-item }, así que robas.{ diggity-good-draws }
diggity-why-takes-or-draws = O { $rival } pierde { diggity-an-item }, o tú robas.{ diggity-good-draws }
diggity-why-risks-nothing = No quedan cartas que robar, y por pedir no pierdes ninguna.
diggity-why-leaves-ready =
    { $count ->
        [0] Las cartas que te quedan bastan también para { $dog }.
       *[other] Con las cartas que te quedan, sigue { $dog }: necesitas { $cards }.
    }

diggity-why-cannot-have = Por lo que se ha pedido hasta ahora, { $rival } no puede tener { diggity-an-item }.
diggity-why-have-one = Ya tienes { diggity-an-item }, y ningún perro quiere dos.
diggity-why-unwanted = Ninguno de los perros que esperan desea { diggity-an-item }.
diggity-why-not-enough = Aun con { diggity-an-item }, necesitarías { $rest } para { $dog }.
diggity-why-unlikely = Por lo que se ha pedido, es difícil que { $rival } tenga { diggity-an-item }.
diggity-why-guess = No se sabe si { $rival } tiene { diggity-an-item }, así que es pedir a ciegas.

diggity-why-drew =
    { $you ->
        [yes] Te dijeron que no, y te salió
       *[no] A { $name } le dijeron que no, y le salió
    } { diggity-an-item }: justo la carta para { $dog }.
diggity-why-guessed =
    { $you ->
        [yes] Pediste { diggity-an-item } a ciegas, acertaste y adoptaste
       *[no] { $name } pidió { diggity-an-item } a ciegas, acertó y adoptó
    } a { $dog }.
diggity-why-had-it = Era { $rival } quien tenía { diggity-an-item }, lo único que te faltaba para { $dog }.
