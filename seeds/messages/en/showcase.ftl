## A cup among the server's Events

event-sign-up =
    A { $game } tournament. To play, press Sign up here:
    { $link }
event-playing =
    A { $game } tournament, under way. Follow it here:
    { $link }

## The champion's role

button-page-champion = Champion's role
button-no-champion-role = No role
server-pick-champion = Give the champion this role…
server-champion-role = **Champion's role:** { $role }
server-champion-role-waits = ⚠️ I can't give it just now. { $why }
server-note-champion = Whoever won the latest tournament wears it, until someone else wins. Pick a role that is only for show: a name and a colour.
refusal-role-gone = That role no longer exists. Pick another.
refusal-role-is-everyone = Everyone has that role already. Make one just for the champion in Server Settings → Roles, and pick it.
refusal-role-is-managed = That role belongs to an app or to Discord, so I can't hand it out. Make one just for the champion in Server Settings → Roles.
refusal-role-is-organisers = The champion and the organisers can't share a role, or winning would let someone run tournaments. Pick a different one.
refusal-role-has-powers = That role has permissions that others lack, and winning must bring no powers. Clear them in Server Settings → Roles, or pick another role.
refusal-role-has-channels = That role has permissions of its own in { $channels }, and winning must not change what someone may do. Take it off their permissions, or pick another role.
refusal-role-needs-permission = I need the Manage Roles permission for that. Give it to my role in Server Settings → Roles. Everything else works without it.
refusal-role-above-bot = I can only hand out roles below my own. Drag that one under mine in Server Settings → Roles.
refusal-role-above-you = You can only pick a role below your own highest. Pick a lower one, or ask the server's owner.
