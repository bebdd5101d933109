## Looking back on one's own game.

refusal-not-your-review = Only those who played at table { $table } can go over it. You can still watch its replay.
refusal-no-reviews = This game has no reviews. You can still watch its replay.
