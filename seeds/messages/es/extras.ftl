## Planning, folded away.
plan-folded-invitation = 📝 Pulsa **Planear** para elegir ya tu próxima jugada, y la mesa se ahorra una espera de más o menos { $saved }.
button-plan-more = Planear otra

## Looking at more than the hand.
button-back-to-hand = Volver
snapshot-of-games = 📷 Así estaban tus partidas (hora: { $at }).
snapshot = 📷 Así estaba la mesa (hora: { $at }).

## What a lobby has no room for.
button-seats = Plazas
lobby-how-to-play = Cómo se juega: `/reglas`
