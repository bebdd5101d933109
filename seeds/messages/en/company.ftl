## Reactions

button-react = React
button-reaction-good-move = Good move
button-reaction-oh-no = Oh no
button-reaction-good-game = Good game
button-reaction-bark = Bark
button-reactions-close = Back
button-voice-and-mute = Voice & mute
reaction-good-move = Good move!
reaction-oh-no = Oh no!
reaction-good-game = Good game!
reaction-said = { $emoji } { $names }: “{ $text }”
reactions-too-soon = Easy, pup! Give it a few seconds, then react again.
reactions-enough = That's plenty of barking for now! You can react again after your next move.
reactions-enough-after = You've said your goodbyes here. Save the rest for the next game!
reactions-noisy = This table is noisy just now. Try again in a minute.
reactions-too-late = This game ended over a day ago, so reactions are closed.
reactions-alone = There's nobody else at this table to hear you.

## Their settings

button-page-company = Voice & reactions
button-switch-reactions =
    { $wanted ->
        [0] Mute reactions
       *[1] Unmute reactions
    }
voice-pick = Choose your dog voice…
voice-option = Voice: { $name }
voice-any = Surprise me
voice-any-about = A different voice from table to table
company-title = 🐶 Voice and reactions
company-voice = Your voice is how you bark, and how you ask and answer in Diggity Dogs.
company-heard = Other players' reactions show in your hand. They never ring your phone.
company-muted = 🔇 Reactions are muted: you see nobody else's, in your hand or at your tables.

## An ask in Diggity Dogs, in two voices

diggity-told-dialogue = { $name }: “{ $ask }” { $other }: “{ $answer }” { $result }
diggity-dialogue-result =
    { $result ->
        [given] { $emoji } { $to_you ->
            [yes] { $name } took yours.
           *[no] { $name } got it!
        }
        [refused] { $you ->
            [yes] No luck.
           *[no] { $name } drew a card.
        }
       *[other] Nothing left to draw.
    }

## Big moments in Mascotas

mascotas-moment-nearly =
    ⭐ **{ $mine ->
        [yes] Your
       *[no] The
    } { mascotas-pet } needs only { mascotas-card }!**
mascotas-moment-ready =
    ✨ **{ $mine ->
        [yes] Your
       *[no] The
    } { mascotas-pet } is ready!**
mascotas-moment-swap = { $name } played { mascotas-card }, which swaps pets.
