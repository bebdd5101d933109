## Looking back on one's own game.

button-review = Review
review-coming = 🔍 Looking over your game…
review-if-lost = If nothing comes, press Review again.
review-failed = Sorry, I couldn't finish your review. Please press **Review** again in a moment.

review-title = **Your review** · { $title }
review-play-well =
    { $result ->
        [won] You played well, and you won. Nicely done!
        [lost] You played well! This one just didn't go your way.
       *[other] You played well!
    }
review-play-fair =
    { $result ->
        [won] You won! I found no costly move, though a few could have been sharper.
       *[other] I found no costly move, though a few could have been sharper.
    }
review-play-costly =
    { $result ->
        [won] You won! Even so, there was a better move to find.
       *[other] There was a better move to find. Have a look, for next time.
    }
review-play-too-little =
    { $result ->
        [won] You won! That was too few moves for me to judge your play.
       *[other] That was too few moves for me to judge your play.
    }
review-no-moves = You made no move on your turn, so there's nothing to judge.
review-no-moments = No single moment stood out.
review-passed-over = It was a long game, so I looked at your last { $count } moves.
review-made-for-you =
    { $count ->
        [1] One move was made for you, so I didn't judge it.
       *[other] { $count } moves were made for you, so I didn't judge them.
    }
review-planned =
    { $count ->
        [1] I didn't judge the move that you planned ahead.
       *[other] I didn't judge the { $count } moves that you planned ahead.
    }

review-moment = { $numeral } **{ $what }** · turn { $turn }
review-costly = A costly move
review-good = A good move
review-unlucky = Bad luck
review-lucky = Good luck
review-played = You played “**{ $move }**”. { $why }
review-better = 💡 Better was “**{ $move }**”. { $why }
review-beat = It beat “**{ $move }**”. { $why }
review-hindsight = 🔮 **In hindsight:** { $why }

review-first =
    { $count ->
        [1] See the moment
       *[other] See the moments
    }
review-back = Back
review-next = Next
review-summary = Summary

swing-title = How the game swung
swing-hindsight = In hindsight, with every card showing
swing-ahead = Ahead
swing-behind = Behind
swing-start = Start
swing-end = End
swing-key = { $behind } Behind · { $ahead } Ahead
swing-standing =
    { $side ->
        [ahead] you were ahead
        [behind] you were behind
       *[level] it was level
    }
swing-at-start = At the start, { $standing }.
swing-at-moment = At moment { $number }, { $standing }.
swing-at-end = At the end, { $standing }.

refusal-not-your-review = Only those who played at table { $table } can go over it. You can still watch its replay.
refusal-no-reviews = This game has no reviews. You can still watch its replay.
refusal-too-many-reviews = That's a lot of reviews! Please ask for the next in { $minutes } minutes.
refusal-reviews-busy = I'm looking over several games just now. Please try again in a minute.
refusal-answer-is-coming = I'm still working on what you asked for. It will be here in a moment.
