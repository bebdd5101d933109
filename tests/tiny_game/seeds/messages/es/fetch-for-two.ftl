fetch-for-two-name = Busca
fetch-for-two-pitch = Lanza juguetes por turnos, y sé quien agote al perro.
fetch-for-two-goal = ¿Primera vez en Busca? Lanza un juguete por turno. ¡Si la última vuelta del perro es tuya, ganas!
fetch-for-two-rules = Lanza un juguete y roba otro. Gana quien lleve al perro a 21 vueltas.
fetch-for-two-rules-young-pup = Lanza un juguete y roba otro. Gana quien lleve al cachorro a 11 vueltas.
fetch-for-two-rulings = Un lanzamiento puede pasarse de la última vuelta.
fetch-for-two-lesson-1 = Deja cuatro vueltas: ningún juguete vale tanto.
fetch-for-two-lesson-2 = Quedan tres vueltas, ¡y mira lo que has robado!
fetch-for-two-lesson-3 = 🎉 El perro se ha dormido, ¡así que ganas!
preset-young-pup = Cachorro (se cansa antes)
switch-young-pup = Cachorro
house-rule-young-pup = Regla de la casa: un cachorro se cansa antes.
fetch-for-two-toy =
    { $toy ->
        [old-stick] Palo
        [old-slipper] Zapatilla
       *[old-frisbee] Disco
    }
fetch-for-two-card = Vueltas por lanzamiento: { $laps }.
fetch-for-two-run = Vueltas: { $laps } de { $most }
fetch-for-two-threw =
    { $you ->
        [yes] Has lanzado
       *[no] { $name } ha lanzado
    } { $toy }.
