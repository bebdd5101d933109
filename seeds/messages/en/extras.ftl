## Planning, folded away.
plan-folded-invitation = 📝 Press **Plan** to pick your next move now, and save a wait of about { $saved }.
button-plan-more = Plan another

## Looking at more than the hand.
button-back-to-hand = Back
snapshot-of-games = 📷 Your games as they were at { $at }.
snapshot = 📷 The table as it was at { $at }.

## What a lobby has no room for.
button-seats = Seats
lobby-how-to-play = How to play: `/rules`
