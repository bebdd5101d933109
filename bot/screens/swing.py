"""How a game swung, as a picture and as a line of bars. Its scale is not a chance, so neither has a figure on it."""

from bot.pictures.swing import Mark, SwingPicture
from bot.screens.parts import Picture, read_aloud, small
from bot.screens.words import Words
from engine.review import Review, Turning

NUMERALS, BARS = "①②③", "▁▂▃▄▅▆▇█"
MOST_BARS = 14  # With the moments' own and their numerals, one line of a phone.
LEVEL = 0.1  # A smaller lead is not called one.


def swing_picture(words: Words, review: Review) -> Picture | None:
    if len(review.swing) < 2:
        return None
    turns = [lead.number for lead in review.swing]
    marks = tuple(
        Mark(turns.index(moment.number), is_welcome=moment.turning in (Turning.GOOD, Turning.LUCKY))
        for moment in review.moments
    )
    title, note = words("swing-title"), words("swing-hindsight")
    edges = words("swing-ahead"), words("swing-behind"), words("swing-start"), words("swing-end")
    drawing = SwingPicture(tuple(lead.size for lead in review.swing), marks, title, note, *edges)
    return Picture(drawing, read_aloud([title, note, *_told(words, review)]))


def _told(words: Words, review: Review) -> list[str]:
    sizes = dict(review.swing)

    def standing(size: float) -> str:
        return words("swing-standing", side="level" if abs(size) < LEVEL else "ahead" if size > 0 else "behind")

    at_moments = (
        words("swing-at-moment", number=number, standing=standing(sizes[moment.number]))
        for number, moment in enumerate(review.moments, 1)
    )
    return [
        words("swing-at-start", standing=standing(review.swing[0].size)),
        *at_moments,
        words("swing-at-end", standing=standing(review.swing[-1].size)),
    ]


def swing_in_text(words: Words, review: Review) -> list[str]:
    """Each moment's numeral follows its bar."""
    if (last := len(review.swing) - 1) < 1:
        return []
    numerals = {moment.number: numeral for moment, numeral in zip(review.moments, NUMERALS, strict=False)}
    evenly = {round(step * last / (MOST_BARS - 1)) for step in range(MOST_BARS)}
    bars = (
        BARS[round((size + 1) / 2 * (len(BARS) - 1))] + numerals.get(number, "")
        for index, (number, size) in enumerate(review.swing)
        if index in evenly or number in numerals
    )
    key = words("swing-key", behind=BARS[0], ahead=BARS[-1])
    return [f"**{words('swing-title')}**", "".join(bars), small(words("swing-hindsight")), small(key)]
