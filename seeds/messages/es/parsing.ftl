## Lo que no se entiende

refusal-which-unit = ¿{ $number } segundos, minutos, horas o días? Añade la unidad, como en `{ $number }m` o `{ $number }h`.
refusal-unclear-duration = ¿Cuánto es «{ $typed }»? Prueba con algo como `90s`, `1h30` o `2 días`.
refusal-turn-time-range = Un turno puede durar entre 10 segundos y 7 días.
refusal-unclear-quiet-hours = ¿Cuándo es «{ $typed }»? Prueba con algo como `23:00-07:30`, `de 22 a 7` o `no`.
refusal-unknown-city = No conozco «{ $typed }». Empieza a escribir una ciudad grande cercana y elígela de la lista.
refusal-round-time-range = Elige un tiempo entre 1 minuto y 60 días.
refusal-zone-needed = ¿En qué zona horaria? Añade una ciudad, como en `viernes 20:00 Madrid`, o guarda la tuya con `/ajustes zona_horaria:`.
refusal-unclear-moment = ¿Cuándo es «{ $typed }»? Indica un momento de aquí a un año, como `20:00`, `mañana a las 21` o `3 de abril 19:30`.
refusal-moment-past = «{ $typed }» ya ha pasado. Indica un momento futuro.

## Preguntas. Lo que proponen debe poder escribirse como respuesta.

refusal-which-units = ¿Horas y minutos, o minutos y segundos? Escribe `{ $larger }h{ $smaller }` o `{ $larger }m{ $smaller }`.
refusal-which-quiet-hours = ¿Quieres decir **{ $first }** o **{ $second }**? Escríbelo de una de esas formas.
refusal-which-zone = «{ $typed }» puede ser cualquiera de estas zonas: **{ $zones }**. Escribe cuál de ellas es, o una ciudad grande de allí.
refusal-hour-needed = ¿«{ $typed }» a qué hora? Añádela, como en `19:30` o `a las 8 de la tarde`.
refusal-which-half = ¿Quieres decir **{ $first }** o **{ $second }**? Escríbelo de una de esas formas, o añade `de la mañana` o `de la tarde`.
refusal-which-twelve = ¿A mediodía o a medianoche? Escribe `mediodía`, o `24:00` para el final del día.
refusal-which-midnight = ¿La medianoche con la que empieza el { $day } de { $month }, o con la que termina? Escribe `00:00` para la primera, o `24:00` para la segunda.
refusal-which-day = ¿El **{ $day } de { $month }** o el **{ $other_day } de { $other_month }**? Escribe la fecha de una de esas formas, con la hora.
refusal-wrong-weekday = El { $day } de { $month } es { $weekday }, no { $other_weekday }. ¿Quieres decir el **{ $weekday } { $day } de { $month }** o el **{ $other_weekday } { $other_day } de { $other_month }**? Escríbelo de una de esas formas, con la hora.
refusal-time-or-wait = ¿«{ $typed }» es una hora del día o una espera? Escribe **{ $time }** para la hora, o **en { $wait }** para la espera.
refusal-time-skipped = Esa noche se adelanta el reloj, así que no existe la hora { $time }. ¿Quieres decir **{ $first }** o **{ $second }**? Escribe una de esas.
refusal-time-twice = Esa noche se atrasa el reloj, así que la hora { $time } se repite. Escribe **{ $first }** para la primera, o **{ $second }** para la segunda.

## Sugerencias al escribir, de 60 caracteres como mucho. Las tres primeras debemos poder leerlas de vuelta.

suggest-moment = { $day }, { $time } ({ $zone })
suggest-wait = en { $length }
suggest-later = { $length } después
hint-moment = Prueba «viernes 20:00», «3 de abril 19:30» o «en 2 horas»
hint-zone-needed = Añade la zona, como «20:00 UTC», o pon la tuya en /ajustes
hint-hour-needed = Añade la hora, como «19:30» o «a las 8 de la tarde»
hint-moment-past = Eso ya ha pasado
hint-duration = Prueba «90s», «1h30» o «2 días»
hint-range = Elige entre { $shortest } y { $longest }

## Nombres que salen en las preguntas

weekday-monday = lunes
weekday-tuesday = martes
weekday-wednesday = miércoles
weekday-thursday = jueves
weekday-friday = viernes
weekday-saturday = sábado
weekday-sunday = domingo
month-january = enero
month-february = febrero
month-march = marzo
month-april = abril
month-may = mayo
month-june = junio
month-july = julio
month-august = agosto
month-september = septiembre
month-october = octubre
month-november = noviembre
month-december = diciembre
