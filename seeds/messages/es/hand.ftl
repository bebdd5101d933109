## Líneas pequeñas sobre la imagen de una mano. Cada una debe caber en una línea del móvil: unos 50 caracteres.

hand-deadline = ⏳ Tu turno acaba { $deadline }.
hand-earlier-moves =
    { $count ->
        [one] Hay una jugada anterior
       *[other] Hay { $count } jugadas anteriores
    } en Más.
mascotas-their-pets =
    { $count ->
        [one] **Su mascota:**
       *[other] **Sus mascotas:**
    } { $pets }
