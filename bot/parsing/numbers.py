"""Numbers in words, up to 99: "five", "forty-five", "treinta y cinco"."""

import re

_FROM_ONE = (
    """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen""",
    """uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete
    dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis veintisiete
    veintiocho veintinueve""",
)
_FROM_TWENTY = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
)
_SMALL = {word: value for words in _FROM_ONE for value, word in enumerate(words.split(), 1)}
_TENS = {word: 10 * value for words in _FROM_TWENTY for value, word in enumerate(words.split(), 2)}
_VALUES = _SMALL | _TENS | {"un": 1, "una": 1, "veintiun": 21, "veintiuna": 21}
_UNITS = [word for word, value in _VALUES.items() if value < 10]
_COMPOUND = re.compile(rf"\b({'|'.join(_TENS)})(?: y |[ -])({'|'.join(_UNITS)})\b")


def in_digits(text: str) -> str:
    """The simplified text, with its numbers written as digits."""
    text = _COMPOUND.sub(lambda found: str(_VALUES[found[1]] + _VALUES[found[2]]), text)
    return re.sub(r"[a-z]+", lambda found: str(_VALUES.get(found[0], found[0])), text)
