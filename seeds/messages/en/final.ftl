## The announcement, and picking a winner

bulletin-final = 🏆 The final of **{ $name }**: { $names }!
final-title = The final
final-outdated = ⚖️ **{ $name }**: a correction has changed the finalists, so I've announced them again.
final-route-points =
    { $wins ->
        [0] { $points }
        [one] { $points }, 1 win
       *[other] { $points }, { $wins } wins
    }
final-route-won = { $stage } winner
final-route-free = through on a free win
final-route-straight = straight into the final
final-deals = Everyone can watch. I deal { $at }.
final-on = The cards are dealt.
final-on-until = The cards are dealt. It ends { $deadline } at the latest.
final-over = The final is over.
final-pick = 🔮 Not playing? **Tap who you think will win**, before the first move.
final-picked = 🔮 You've picked **{ $name }**. If you're right, you get a mention with the podium. Until the first move, tap another name to change your mind.
button-pick-winner = Pick a winner
entrant-finalist = 🏆 You're in the **final**! Everyone can watch it, and I'll DM you your cards once they've had time to pick a winner.
entrant-in-the-final = 🏆 You're playing the **final**: { $place }.
bulletin-play-off = 🤝 The final is tied! { $names } play one more game for the title.
entrant-play-off = 🤝 The final is tied, so you have a **play-off** for the title: { $place }.
entrant-missed-the-final = You didn't make the final this time. Thanks for playing!
entrant-missed-the-cut = You didn't make the knockout this time. Thanks for playing!
entrant-won-the-cup = 🏆 **You're the champion!** Well played.
run-finalist = finalist
table-is-final = 🏆 **The final**
final-may-run-over = Only a tied final can run later.
refusal-picks-closed = Picks are closed: they run from a final's announcement to its first move.
refusal-pick-by-finalist = You're in the final, so the picking is for everyone else. Good luck!
refusal-pick-not-a-finalist = They're no longer in the final. Pick someone from the newest announcement.
refusal-picks-full = { $most } people have picked already, which is all that I can take. Enjoy the final!

## How it was won

won-on-points = Won with { $points }.
won-on-points-by = Won with { $points }, { $lead } clear of the rest.
won-with-play = The last play: { $play }
won-play-off = The final was tied, and went to a play-off against { $names }.
won-over-games = Won with { $points } from the final's { $games } games.
won-by-walkover = A free win: nobody else was left in the final.
won-by-deadline = ⏳ Time ran out, so computers finished the game.
won-by-stopped = The game was stopped before its end.
won-by-unplayed = ⏳ Time ran out before the last game was dealt.
won-by-ruling = ⚖️ The organiser's ruling decided the game.
won-after-ruling = ⚖️ The organiser corrected one of the final's games.
won-by-staying =
    { $names } { $count ->
        [one] was
       *[other] were
    } no longer in the tournament, so the title passed on.
won-by-tie-break = Still level with { $names }, the champion takes it { $why }.
podium-pickers = 🔮 Called it: { $names }
podium-more-pickers = { $count } more

## Tie-breaks

points-counted =
    { $points } { $count ->
        [1] point
       *[other] points
    }
tie-points =
    Level on { $points }, { $you ->
        [upper] you're ahead of { $lower }
        [lower] { $upper } is ahead of you
       *[no] { $upper } is ahead of { $lower }
    } { $why }.
tie-cut =
    Level on { $points }, { $upper } made the cut ahead of { $you ->
        [lower] you
       *[no] { $lower }
    } { $why }.
tie-table =
    Still level at the table ({ $stage }), { $you ->
        [upper] you beat { $lower }
        [lower] { $upper } beat you
       *[no] { $upper } beat { $lower }
    } { $why }.
tie-knockout =
    With the same result ({ $stage }), { $you ->
        [upper] you're ahead of { $lower }
        [lower] { $upper } is ahead of you
       *[no] { $upper } is ahead of { $lower }
    } { $why }.
tie-several =
    { $names } had the same result ({ $stage }), so they're placed { $by ->
        [earlier-rounds] as they stood before the knockout
       *[starting-order] by the starting order
    }.
tie-why-opponents = for having faced opponents who scored more
tie-why-wins = for having won more games outright
tie-why-starting-order = by the starting order
tie-why-earlier-rounds = for standing higher before the knockout
tie-why-earlier-points = for having more points before the knockout
tie-brief-opponents = tougher opponents
tie-brief-wins = more outright wins
tie-brief-starting-order = by starting order
tie-brief-earlier-rounds = higher before the knockout
