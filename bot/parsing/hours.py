"""Times of day, and quiet hours: "22-8", "10pm to 7:30am", "de 23 a 7"."""

import re

from bot.parsing import simplified
from bot.runtime.refusal import RefusalError

TIME = r"(?:noon|midnight|mediodia|medianoche|\d{1,2}(?:[:.h]?\d{2})? ?(?:[ap]\.? ?m\.?|h)?)"
NAMED = {"noon": 720, "mediodia": 720, "midnight": 0, "medianoche": 0}
OFF = ("off", "none", "no", "never", "nunca", "ninguna")


def time_of_day(text: str) -> int | None:
    """Minutes after midnight, for text that matches `TIME`."""
    found = re.fullmatch(r"(\d{1,2}?)(?:[:.h]?(\d{2}))? ?(?:([ap]).*|h)?", text.strip())
    if found is None:
        return NAMED.get(text.strip())
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if minute > 59 or hour * 60 + minute > 1440 or (half and not 1 <= hour <= 12):
        return None
    return (hour % 12 + 12 * (half == "p") if half else hour % 24) * 60 + minute


def quiet_hours(typed: str) -> tuple[int, int]:
    """The start and the end. They are equal for no quiet hours."""
    text = simplified(typed)
    if text in OFF:
        return 0, 0
    found = re.fullmatch(rf"(?:from |de )?({TIME}) ?(?:[-–—]|to|until|a|hasta) ?({TIME})", text)
    start, end = map(time_of_day, found.groups()) if found else (None, None)
    if start is None or end is None or start == end:
        raise RefusalError("unclear-quiet-hours", typed=typed)
    return start, end
