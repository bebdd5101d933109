## Las frases de cada voz. En la partida se dice un sonido y luego una frase, así que todos deben combinar entre sí.
## Han de ser cortas, sin nada que concuerde con el objeto, y cada respuesta debe dejar claro si se entrega la carta.

voice-puppy-name = Cachorro
voice-puppy-sound =
    { $line ->
        [0] ¡Yip!
        [1] ¡Yip, yip!
        [2] ¡Guau!
        [3] ¡Uy, uy!
        [4] ¡Guau, guau!
        [5] ¡Yap!
       *[6] ¡Ay!
    }
voice-puppy-ask =
    { $line ->
        [0] ¿Tienes { diggity-an-item }? ¿Eh?
        [1] ¿Me das { diggity-an-item }?
        [2] ¿Eso es { diggity-an-item }?
        [3] ¡Di la pata! ¿Y mi { diggity-item }?
        [4] ¡Quiero { diggity-an-item }, porfi!
        [5] ¿Has visto { diggity-an-item }?
        [6] ¡Lánzame { diggity-an-item }!
        [7] ¿Me he ganado { diggity-an-item }?
        [8] ¡Me pido { diggity-an-item }!
       *[9] ¿Me prestas { diggity-an-item }?
    }
voice-puppy-give =
    { $line ->
        [0] ¡Toma, toma!
        [1] ¡Para ti!
        [2] ¡Ahí te va!
        [3] Jo… toma.
        [4] ¡Aquí tienes!
       *[5] ¡Sí, atrapa!
    }
voice-puppy-refuse =
    { $line ->
        [0] ¡No tengo!
        [1] ¡No, no, no!
        [2] ¡Aquí no hay!
        [3] ¡Nada de nada!
        [4] ¡No, perdón!
       *[5] ¡Yo no!
    }
voice-puppy-bark =
    { $line ->
        [0] ¡Yip, yip, yip, yip!
        [1] ¡Guau! ¡A correr!
        [2] ¡Yap! ¡Atrapé mi cola!
        [3] ¡Guau! ¿Te asusté?
       *[4] ¡Yip! ¡Otra, otra!
    }

voice-poodle-name = Caniche elegante
voice-poodle-sound =
    { $line ->
        [0] Ejem.
        [1] Uaf.
        [2] Le guau.
        [3] Tesoro.
        [4] Oh là là.
        [5] Cielos.
       *[6] Uf.
    }
voice-poodle-ask =
    { $line ->
        [0] ¿Tendría usted { diggity-an-item }?
        [1] Tráigame { diggity-an-item }.
        [2] Preciso { diggity-an-item }.
        [3] Su mejor { diggity-item }, por favor.
        [4] Se me antoja { diggity-an-item }.
        [5] Tenga a bien darme { diggity-an-item }.
        [6] ¿Sirven aquí { diggity-an-item }?
        [7] Mi pedigrí exige { diggity-an-item }.
        [8] Desearía { diggity-an-item }.
       *[9] Tomaré { diggity-an-item }, gracias.
    }
voice-poodle-give =
    { $line ->
        [0] Tenga usted.
        [1] Sírvase.
        [2] Un obsequio.
        [3] Aquí tiene.
        [4] Para usted.
       *[5] Tome, tome.
    }
voice-poodle-refuse =
    { $line ->
        [0] No dispongo.
        [1] Me temo que no.
        [2] En absoluto.
        [3] No me queda.
        [4] Lo siento, no.
       *[5] No tengo de eso.
    }
voice-poodle-bark =
    { $line ->
        [0] Guau, tesoro. Guau.
        [1] Yo no ladro. Guau.
        [2] ¡Le guau, le guau!
        [3] Ejem. Guau, con perdón.
       *[4] Uaf. Qué ordinariez.
    }

voice-hound-name = Viejo gruñón
voice-hound-sound =
    { $line ->
        [0] Grrr.
        [1] Bah.
        [2] Buf.
        [3] Hum.
        [4] Grmf.
        [5] Gruf.
       *[6] En fin.
    }
voice-hound-ask =
    { $line ->
        [0] Suelta { diggity-an-item }.
        [1] ¿Tienes { diggity-an-item } o no?
        [2] Huelo { diggity-an-item }.
        [3] Venga, { diggity-an-item }.
        [4] Día de perros. ¿Hay { diggity-an-item }?
        [5] Me debes { diggity-an-item }.
        [6] Dame { diggity-an-item }, y rápido.
        [7] Madrugué por { diggity-an-item }.
        [8] ¿Dónde está mi { diggity-item }?
       *[9] A mi edad, merezco { diggity-an-item }.
    }
voice-hound-give =
    { $line ->
        [0] Toma y calla.
        [1] Ahí tienes.
        [2] Toma y largo.
        [3] Para ti, pelma.
        [4] Ten, anda.
       *[5] Tú ganas. Toma.
    }
voice-hound-refuse =
    { $line ->
        [0] No tengo.
        [1] Que no.
        [2] Aquí no hay.
        [3] Ni rastro.
        [4] No. A escarbar.
       *[5] Ni una miga.
    }
voice-hound-bark =
    { $line ->
        [0] Guau. Ya está, lo dije.
        [1] Grrr. Fuera de mi jardín.
        [2] Gruf. Vuelvo a mi siesta.
        [3] Bah. Estos cachorros…
       *[4] Guau. Ay, mi lomo.
    }

voice-howler-name = Aullador dramático
voice-howler-sound =
    { $line ->
        [0] ¡Auuu!
        [1] ¡Auuuuu!
        [2] ¡Ay de mí!
        [3] ¡Aúúú!
        [4] ¡Oh, luna!
        [5] ¡Ay, dolor!
       *[6] ¡Au, auu!
    }
voice-howler-ask =
    { $line ->
        [0] ¡Mi reino por { diggity-an-item }!
        [1] ¡Suspiro por { diggity-an-item }!
        [2] ¡Concédeme { diggity-an-item }!
        [3] ¡Me desmayo sin { diggity-an-item }!
        [4] ¡Soñé con { diggity-an-item }!
        [5] ¡O { diggity-an-item } o la muerte!
        [6] ¿Nadie me da { diggity-an-item }?
        [7] ¡Mi alma pide { diggity-an-item }!
        [8] ¿Es { diggity-an-item } lo que veo?
       *[9] ¡Te imploro { diggity-an-item }!
    }
voice-howler-give =
    { $line ->
        [0] ¡Toma, cruel!
        [1] ¡Toma y vete!
        [2] ¡Ten, y mi alma!
        [3] ¡Para ti, ay!
        [4] ¡Toma mi tesoro!
       *[5] ¡Ten, sin piedad!
    }
voice-howler-refuse =
    { $line ->
        [0] ¡No tengo!
        [1] ¡Nada, nada!
        [2] ¡No, qué drama!
        [3] ¡Nada me queda!
        [4] ¡Patas vacías!
       *[5] ¡Ojalá tuviera!
    }
voice-howler-bark =
    { $line ->
        [0] ¡Auuuuuuuuuu!
        [1] ¡Auuu! ¡Qué tragedia!
        [2] ¡Auuu! ¡Óyeme, luna!
        [3] ¡Au, au, ay de mí!
       *[4] ¡Auuu! Y… telón.
    }

voice-sleuth-name = Sabueso detective
voice-sleuth-sound =
    { $line ->
        [0] Snif.
        [1] ¡Ajá!
        [2] Mmm.
        [3] Snif, snif.
        [4] Guau.
        [5] Vaya, vaya.
       *[6] Chist.
    }
voice-sleuth-ask =
    { $line ->
        [0] ¿Escondes { diggity-an-item }?
        [1] Rastreo { diggity-an-item }.
        [2] ¿Viste pasar { diggity-an-item }?
        [3] Deduzco que hay { diggity-an-item }.
        [4] ¡Alto! ¿Llevas { diggity-an-item }?
        [5] Hablemos de tu { diggity-item }…
        [6] Sospecho de { diggity-an-item }.
        [7] Se busca { diggity-an-item }.
        [8] Mi olfato dice: { diggity-an-item }.
       *[9] Confiesa: ¿tienes { diggity-an-item }?
    }
voice-sleuth-give =
    { $line ->
        [0] Confieso. Toma.
        [1] Culpable. Ten.
        [2] Tú ganas. Toma.
        [3] Toma la prueba.
        [4] Me rindo. Ten.
       *[5] Bien visto. Toma.
    }
voice-sleuth-refuse =
    { $line ->
        [0] No llevo nada.
        [1] No, pista falsa.
        [2] No, frío, frío.
        [3] No tengo.
        [4] No, soy inocente.
       *[5] Aquí no hay.
    }
voice-sleuth-bark =
    { $line ->
        [0] Snif, snif… ¡guau!
        [1] Guau. Elemental.
        [2] ¡Guau! Esto se complica.
        [3] Grr. Hay gato encerrado.
       *[4] Guau. Caso cerrado.
    }
