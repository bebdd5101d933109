## Calling the organiser: the player's side.
button-call-organiser = Call the organiser
button-call-now = Call them
call-sure =
    Call the organiser to table { $table }? I'll send them your name and a link. If I can't DM them, I'll ask in the tournament's channel.
    The clocks keep running, so play on meanwhile.
call-already = You've already called.
call-for-dm = 🙋 Your call is on its way to the organiser.
call-for-channel =
    { $organiser ->
        [gone] 🙋 The organiser isn't here any more, so I'm about to ask for help in { $channel }.
       *[here] 🙋 I can't DM the organiser, so I'm about to call them in { $channel }.
    }
call-held = It goes out on { $at }, since organisers need their rest too.
call-by-dm = 🙋 The organiser has your call in their DMs, with a link to your table.
call-in-channel =
    { $organiser ->
        [gone] 🙋 The organiser isn't here any more, so I've asked for help in { $channel }. That rings nobody, so tell a manager too.
       *[here] 🙋 I couldn't DM the organiser, so I've called them in { $channel }.
    }
call-failed = Sorry, I couldn't reach the organiser by DM or in the channel. Please tell them or a server manager yourself.
refusal-calling-yourself = You're this tournament's organiser. For a second opinion, ask a server manager.
refusal-too-late-to-call = This tournament is over, so I can't call its organiser. You can still write to them yourself.
refusal-calling-too-often = You've called the organiser lately. You can call again on { $at }.

## The organiser's side.
called-dm =
    { $count ->
        [one] 🙋 A player is calling you in **{ $cup }**.
       *[other] 🙋 Players are calling you in **{ $cup }**.
    }
called-mention = 🙋 { $mention }, you're wanted in **{ $cup }**, and I can't DM you.
called-anyone = 🙋 **{ $cup }** has lost its organiser. Could a manager or another organiser take a look?
call-line = • **{ $name }** · { $table } · { $at }
call-table = Table { $table }
called-more =
    { $count ->
        [one] One more call follows shortly.
       *[other] { $count } more calls follow shortly.
    }
button-watch-called = Watch the table
