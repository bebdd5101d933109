## A season's table

season-title = 📆 { $name } · season { $season }
season-progress =
    Cups played: **{ $held } of { $cups }**. So far, each player's { $counting ->
        [one] best result counts
       *[other] best { $counting } results count
    }.
season-over = 👑 **{ $name }** is this season's champion. Cups played: { $held }.
season-next = The next cup starts { $at }.
season-stopped = This series has stopped.
season-empty = No results to show.
season-points =
    { $points } { $points ->
        [one] pt
       *[other] pts
    }
season-line =
    { $place }. **{ $name }** · { season-points } from { $cups } { $cups ->
        [one] cup
       *[other] cups
    }{ $wins ->
        [0] { "" }
       *[other] { " " }· won { $wins }
    }
season-champion = 👑 **{ $winner }** is the champion of **{ $name }**, season { $season }!
season-field = Season { $season } · cups played: { $cups }
season-rule-title = How a season is scored
season-rule =
    Each cup, or tournament of the series, gives you 1 point for playing, 1 for each player who finishes below you, and { $bonus } more if you win it. Those who never sat down to a game don't count.

    Your worst results are dropped, about one cup in four. So you can miss a week, or have a bad one.

    For example, over four cups your best three count. You win among 8 ({ $first } points), miss one, come 3rd of 12 ({ $third }) and 5th of 6 ({ $fifth }). That makes **{ $total }**.

    A tie goes to whoever won more cups, then to more points from all cups, then to the better latest cup.
season-csv-header = Place, Player, Points, Cups, Cups won
season-csv-cup = Tournament { $number }
season-attached = Here's the season's table, with each cup's points.
season-to-come = No cup has been played yet. A season has { $cups }.
season-expired = This season is over, and its table is no longer kept. **Past winners** has its champion.
season-picture = { $name } · season { $season } · points
season-numbered = Season { $season }
past-winners-title = 🏆 { $name }: past winners
past-champions = 👑 Season champions:
past-cups = 🏆 Cup winners:
past-seasons-pick = See a season's table…
button-season-rule = How points work
button-past-winners = Past winners
button-season-csv = CSV
button-this-season = This season
button-season-table = Full table

## A series

repeat-weekly = Weekly
repeat-fortnightly = Fortnightly
repeat-monthly = Monthly
tournament-repeats = 🔁 { $repeat }, at the same time in { $zone }. It counts towards the `/season`.
tournament-may-overlap = ⚠️ It could still be going when the next cup starts. To prevent that, set its `setup` or `end` option.
skip-sure = Skip **{ $name }** on { $at }? Any sign-ups for that date are cancelled, and the series goes on.
button-skip = Yes, skip it
button-stop-series = Yes, stop the series
skipped = **{ $name }** on { $at } is skipped. The series goes on.
stop-sure = Stop **{ $name }** for good? An open sign-up is cancelled, a cup under way is finished, and the season ends with its leader as champion.
series-ended = **{ $name }** has stopped. `/tournament copy` can open another cup like it.
bulletin-edited-one = ✏️ { $by } changed { $what }, for this cup only. `whole_series` changes later cups too.
bulletin-edited-series = ✏️ { $by } changed { $what }, for every cup of the series that has yet to start.
moved-start = New start: { $at }.
moved-end = New end: { $at }.
bulletin-dates-missed =
    No cup was held on { $dates ->
        [one] the last date, so it's
       *[other] the last { $dates } dates, so they're
    } skipped. Sign-ups for the next cup are open.
bulletin-passed-late = I was away when this cup was due to start, so it's skipped. Sorry!
bulletin-passed-few = Fewer than four players were ready, so this cup is skipped.
bulletin-passed-unable = This cup couldn't start as it was set up, so it's skipped. With many players, I need to be able to open threads here.
bulletin-series-empty = The last { $dates } cups couldn't be played, so this series has stopped. `/tournament copy` can open another like it.
bulletin-series-stopped = ⚖️ { $by } stopped this series. There will be no more cups.
bulletin-date-skipped = ⚖️ { $by } skipped the cup of { $at }. The series goes on.
refusal-no-series = I can't find a series here. `/tournament create` with `repeat` starts one.
refusal-series-stopped = That series has stopped already.
refusal-already-skipped = That date has been skipped or has passed. `/season` shows the next.
refusal-repeat-needs-start = A series needs both `repeat` and a `start` time, such as `friday 8pm Madrid`.
refusal-too-many-series = This server has { $most } series running, which is the most I allow. `/tournament stop` makes room.
call-off-one = This is one cup of a series. `/tournament stop` ends the series.
