# The Discord locales that this folder serves.
discord-locales = en-US en-GB
language-name = English
language-auto = Automatic
setting-on = on
setting-off = off
cldr-locale = en-GB
doctor-notice = Just checking that everything works. This will be gone in a moment.

## Rules in force

rules-line = Rules: { $rules } · { $time }
preset-standard = Standard
preset-beginner = Beginner (no action cards)
preset-quick = Quick (care cards fit any pet)
preset-tense = Tense (win as your turn begins)
preset-short = Short (first to two dogs wins)
switch-kid = Kid
switch-police = Police
switch-shop = Pet Shop
switch-scientist = Scientist
switch-tornado = Tornado
switch-quick = Care cards fit any pet
switch-tense = Win only as your turn begins
switch-short = First to two dogs wins
house-rule-quick = House rule: Food, Home, Play and Grooming go on any pet that lacks them.
house-rule-tense = House rule: you win only as your turn begins, so your pet must stay ready for a whole round.
house-rule-short = House rule: the first to adopt two dogs wins.
lobby-switches = Change the rules…
lobby-starter = { $name } starts
lobby-anyone-starts = A random player starts
button-rematch-adding = Rematch, adding { $card }

## /server

server-title = ⚙️ This server's settings
server-settings =
    { $games } rules: **{ $rules }**
    Pace: **{ $pace }**
    Tables' language: **{ $language }**
    Pictures: **{ $pictures }**
    Members' own dogs: **{ $own_dogs }**
    Tournament organisers, besides managers: **{ $organisers }**
    Games may start in: **{ $channels }**
    Time zone: **{ $zone }**
    Moderators' log: **{ $log }**
server-anywhere = any channel
server-pick-channels = Limit games to these channels…
server-pick-log = Note what moderators do in…

## /custom

custom-title = 🎨 This server's own cards and dogs
custom-none = None yet. `/custom dog` adds your dog, and managers can invent cards with `/custom card`.
custom-blank1 = First blank card
custom-blank2 = Second blank card
custom-card-saved =
    Saved! { $card }
    A host can switch it on before any game of Mascotas.
custom-card-removed = That card is blank again. Games under way keep it.
custom-dog-line = 🐶 **{ $name }**, in place of { $dog }, with { $owner }
custom-dog-saved = Welcome to the pack! { $dog }. Look out for them when you host Diggity Dogs.
custom-dog-removed = That dog and its photo are removed.
blank-rule-take-care = Take away a pet's Food, Home, Play or Grooming.
blank-rule-clear-states = Clear a pet's Flea, Vet, Cat and Cuddles.
blank-rule-peek-target = Look at a player's secret pet.
blank-rule-peek-hand = Look at a player's hand.
blank-rule-skip = The next player misses a turn, and can't win on it.
blank-rule-reverse = Reverse the order of play.
blank-rule-again = Draw, then play again.
blank-rule-redraw = Discard your hand and draw a new one.
