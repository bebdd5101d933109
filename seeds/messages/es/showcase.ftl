## Un torneo entre los eventos del servidor

event-sign-up =
    Un torneo de { $game }. Para jugar, pulsa Apuntarme aquí:
    { $link }
event-playing =
    Un torneo de { $game }, ya en juego. Síguelo aquí:
    { $link }

## El rol de campeón

button-page-champion = Rol de campeón
button-no-champion-role = Sin rol
server-pick-champion = Dar este rol a quien gane…
server-champion-role = **Rol de campeón:** { $role }
server-champion-role-waits = ⚠️ Ahora mismo no puedo darlo. { $why }
server-note-champion = Lo lleva quien ganó el último torneo, hasta que gane otra persona. Elige un rol que sea solo para lucirlo: un nombre y un color.
refusal-role-gone = Ese rol ya no existe. Elige otro.
refusal-role-is-everyone = Ese rol ya lo tiene todo el mundo. Crea uno solo para quien gane en Ajustes del servidor → Roles, y elígelo.
refusal-role-is-managed = Ese rol es de una aplicación o de Discord, así que no puedo darlo. Crea uno solo para quien gane en Ajustes del servidor → Roles.
refusal-role-is-organisers = El rol de campeón no puede ser el de organización, porque ganar permitiría dirigir torneos. Elige uno distinto.
refusal-role-has-powers = Ese rol tiene permisos que los demás no tienen, y ganar no debe dar poderes. Quítaselos en Ajustes del servidor → Roles, o elige otro rol.
refusal-role-has-channels = Ese rol tiene permisos propios en { $channels }, y ganar no debe cambiar lo que alguien puede hacer. Quítalo de esos permisos, o elige otro rol.
refusal-role-needs-permission = Para eso necesito el permiso Gestionar roles. Dáselo a mi rol en Ajustes del servidor → Roles. Todo lo demás funciona sin él.
refusal-role-above-bot = Solo puedo dar roles que estén por debajo del mío. Arrastra ese bajo el mío en Ajustes del servidor → Roles.
refusal-role-above-you = Solo puedes elegir un rol que esté por debajo del más alto que tienes. Elige uno más bajo, o pídeselo a quien sea dueño del servidor.
