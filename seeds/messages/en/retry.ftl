button-retry = Try again from here
button-retry-once-more = Try again
retry-first-turn = **Your turn** in { $game }, { $place }: a second try, with the unseen cards dealt afresh.
refusal-retry-not-your-move = You can only try again from a move that you chose yourself. Pick one in that game's review.
refusal-retry-has-no-record = Table { $table } is a second try, which began in the middle of a game, so it has no record and no deal to check. Its replay shows every move.
