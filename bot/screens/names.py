"""Whatever people type stays plain text: it pings nobody, breaks no formatting and makes no link."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

LONGEST = 32
_BREAK = "\u200b"
_JOINER = "\u200d"  # Holds some emoji together, so it is the one invisible character that stays.
_BRACKETS = str.maketrans("<>[]", "‹›()")


def tidy(typed: str, longest: int = LONGEST) -> str:
    """One short line without invisible characters: the form in which a name is stored."""
    spaced = " ".join(typed.split())
    visible = "".join(c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return visible[:longest].strip(f" {_JOINER}")


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """The form in which a name goes into a message."""
    text = re.sub(r"([\\*_~`|#]|^[-+])", r"\\\1", name.translate(_BRACKETS))
    return re.sub(r"([@:.])(?=\S)|(?<=^\d)(\.)|(?<=^\d\d)(\.)", lambda found: found[0] + _BREAK, text) or "?"


def unescaped(text: str) -> str:
    """For labels and alt text, which Discord shows as they are."""
    return re.sub(r"\\(.)", r"\1", text)


def told_apart(names: Sequence[str]) -> list[str]:
    """Number those that read the same, in order: Alex (1), Alex (2)."""
    counts = Counter(name.casefold() for name in names)
    taken = {name.casefold() for name in names}
    distinct = []
    for name in names:
        if counts[name.casefold()] > 1:
            name = next(new for n in count(1) if (new := f"{name} ({n})").casefold() not in taken)
            taken.add(name.casefold())
        distinct.append(name)
    return distinct
