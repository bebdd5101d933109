"""Which of a chat game's timed-out turns the crash campaign must object to."""

from collections import Counter

MISSES_BEFORE_AWAY = 2  # As the manual says, whatever the bot does.


def lost_unseen(table_id, entries, told):
    """Their numbers. Once a player has let enough turns run out, a computer plays for them without showing them any."""
    lost, misses, away = [], Counter(), set()
    for entry in entries:
        seat = entry.seat
        if entry.made_by == "person":
            misses[seat] = 0
            away.discard(seat)
        elif entry.made_by == "plan":
            misses[seat] = 0
        elif entry.made_by == "timeout" and seat not in away:
            if (table_id, entry.number - 1) not in told:
                lost.append(entry.number)
            misses[seat] += 1
            if misses[seat] >= MISSES_BEFORE_AWAY:
                away.add(seat)
    return lost
