discord-locales = es-ES es-419
language-name = Español
language-auto = Automático
setting-on = sí
setting-off = no
cldr-locale = es
doctor-notice = Solo compruebo que todo funciona. Esto desaparecerá enseguida.

## Reglas en vigor

rules-line = Reglas: { $rules } · { $time }
preset-standard = Normal
preset-beginner = Iniciación (sin cartas de acción)
preset-quick = Rápida (cualquier cuidado en cualquier mascota)
preset-tense = Tensa (ganas al empezar tu turno)
preset-short = Corta (gana quien adopte dos perros)
switch-kid = Niño Travieso
switch-police = Policía
switch-shop = Tienda de Mascotas
switch-scientist = Científico Loco
switch-tornado = Tornado
switch-quick = Cuidados para cualquier mascota
switch-tense = Solo ganas al empezar tu turno
switch-short = Gana quien adopte dos perros
house-rule-quick = Regla de la casa: Comida, Casa, Juego y Aseo valen para cualquier mascota a la que le falten.
house-rule-tense = Regla de la casa: solo ganas al empezar tu turno, así que tu mascota debe aguantar lista una ronda entera.
house-rule-short = Regla de la casa: gana quien primero adopte a dos perros.
lobby-switches = Cambiar las reglas…
lobby-starter = Empieza { $name }
lobby-anyone-starts = Empieza alguien al azar
button-rematch-adding = Revancha, con { $card }

## /servidor

server-title = ⚙️ Ajustes de este servidor
server-settings =
    Reglas de { $games }: **{ $rules }**
    Ritmo: **{ $pace }**
    Idioma de las mesas: **{ $language }**
    Imágenes: **{ $pictures }**
    Perros propios: **{ $own_dogs }**
    Organiza torneos, además de la administración: **{ $organisers }**
    Se puede jugar en: **{ $channels }**
    Zona horaria: **{ $zone }**
    Registro de moderación: **{ $log }**
server-anywhere = cualquier canal
server-pick-channels = Limitar las partidas a estos canales…
server-pick-log = Anotar lo que hace la moderación en…

## /personalizar

custom-title = 🎨 Cartas y perros de este servidor
custom-none = Aún no hay nada. `/personalizar perro` añade al tuyo, y la administración puede inventar cartas con `/personalizar carta`.
custom-blank1 = Primera carta en blanco
custom-blank2 = Segunda carta en blanco
custom-card-saved =
    ¡Guardada! { $card }
    Quien organice una mesa de Mascotas puede activarla.
custom-card-removed = Esa carta vuelve a estar en blanco. Las partidas en curso la conservan.
custom-dog-line = 🐶 **{ $name }**, en lugar de { $dog }, con { $owner }
custom-dog-saved = ¡La manada crece! { $dog }. Saldrá cuando organices una partida de Diggity Dogs.
custom-dog-removed = He quitado ese perro y su foto.
blank-rule-take-care = Quítale un cuidado a una mascota.
blank-rule-clear-states = Quítale a una mascota la Pulga, el Veterinario, el Gato y los Mimos.
blank-rule-peek-target = Mira la mascota secreta de alguien.
blank-rule-peek-hand = Mira la mano de alguien.
blank-rule-skip = Quien va después pierde el turno, y no puede ganar en él.
blank-rule-reverse = Invierte el orden de juego.
blank-rule-again = Roba y vuelve a jugar.
blank-rule-redraw = Descarta tu mano y roba una nueva.
