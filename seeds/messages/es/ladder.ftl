## Los cinco bots

computer-gentle = Bip
computer-easy = Pixel
computer-medium = Radar
computer-tricky = Turbo
computer-hard = Giga
level-gentle = muy fácil
level-easy = fácil
level-medium = medio
level-tricky = astuto
level-hard = difícil
computer-choice-gentle = { computer-gentle } ({ level-gentle })
computer-choice-easy = { computer-easy } ({ level-easy })
computer-choice-medium = { computer-medium } ({ level-medium })
computer-choice-tricky = { computer-tricky } ({ level-tricky })
computer-choice-hard = { computer-hard } ({ level-hard })
manner-gentle = Va a lo suyo, se despista y nunca te frena.
manner-easy = Va a por lo más cercano y no recuerda nada.
manner-medium = Se fija en lo que acaba de pasar, y luego lo olvida.
manner-tricky = Adivina lo que quieres, pero no sabe esperar.
manner-hard = Lo recuerda todo y piensa por adelantado.
seat-level = { $level }, { $note }
button-choose-computer = Elegir bot
host-add-computer = Añadir un bot

## La escalera

ladder-next = Tu próximo rival: **{ $name }** · { $strength }
ladder-again = 👑 ¡Has ganado a los cinco! ¿Otra? **{ $name }** · { $strength }
ladder-another = O elige otro bot
ladder-beaten = 🎉 **¡Has ganado a { $name }!** Llevas { $count } de { $all }.
ladder-all-beaten = 🎉👑 **¡Has ganado a { $name }, y ya son los cinco!**
button-climb = Jugar contra { $name }
button-climb-next = Siguiente: { $name }
ladder-title = Prácticas contra los bots
ladder-record = { $name }: has ganado { $wins } de { $games }
ladder-none = Aún no has terminado ninguna. Te esperan cinco bots.
stats-in-a-server = Para ver tus puntuaciones, usa `/estadísticas` en un servidor.
