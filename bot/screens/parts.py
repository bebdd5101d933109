"""A message, described without Discord's library."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from bot.pictures.drawing import Drawing
from bot.pictures.notice import WithNotice, can_letter
from bot.screens.names import unescaped

BUTTONS_PER_ROW, OPTIONS_PER_PICK = 5, 25
BUTTONS_ACROSS_A_PHONE = 2
LONGEST_CONTENT, LONGEST_BODY = 2000, 4096
ROOM_BESIDE_A_PICTURE = 1400  # For a `brief`, which shares the content's limit.
NEEDS_DISCORD = re.compile(r"[<`→]|\]\(")  # Times, mentions, commands and links, and an arrow that the font lacks.
CONFIRM = "confirm"  # Before the id of a control whose question has been answered with a yes.
T = TypeVar("T")
Style = Literal["primary", "secondary", "success", "danger", "link"]


@lru_cache(maxsize=2048)
def label(text: str, longest: int) -> str:
    """Plain text that fits a limit, which Discord counts in UTF-16 units."""
    text = unescaped(text)
    if units(text) <= longest:
        return text
    while units(text) >= longest:
        text = text[:-1]
    return f"{text}…"


def read_aloud(lines: Iterable[str]) -> str:
    """Lines of a message as alt text: sentences, without Markdown or emoji. A medal is read as its place."""
    lines = (re.sub("^[🥇-🥉]", lambda medal: f"{'🥇🥈🥉'.index(medal[0]) + 1}.", line) for line in lines)
    plain = (re.sub(r"\\(.)|\*\*|[\u2190-\u2bff\ufe0f\U0001f000-\U0001ffff] ?", r"\1", line) for line in lines if line)
    return " ".join(re.sub(r"(?<![.!?])$", ".", line.replace(" · ", ", ").strip()) for line in plain)


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def control_id(*parts: object) -> str:
    return ":".join([str(part) for part in parts])


def confirmed_id(*parts: object) -> str:
    return control_id(CONFIRM, *parts)


class Pressed(NamedTuple):
    """A control's id, read back."""

    name: str
    parts: list[str]
    is_confirmed: bool

    @classmethod
    def of(cls, custom_id: str) -> "Pressed":
        asked = custom_id.removeprefix(f"{CONFIRM}:")
        name, *parts = asked.split(":")
        return cls(name, parts, is_confirmed=asked != custom_id)


@dataclass(frozen=True, slots=True)
class Icon:
    """One of our drawings, by its path in `seeds/art`, and the standard emoji that stands in for it, as in text."""

    art: str
    standard: str

    def __str__(self) -> str:
        return self.standard


Emoji = Icon | str | None


class Button(NamedTuple):
    label: str
    id: str  # For a link, its address.
    emoji: Emoji = None
    style: Style = "secondary"


class Option(NamedTuple):
    label: str
    value: str
    emoji: Emoji = None
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Pick:
    """A select menu. With `many`, any number of its options may be on."""

    placeholder: str
    id: str
    options: Sequence[Option]
    many: bool = False


@dataclass(frozen=True, slots=True)
class ChannelPick:
    placeholder: str
    id: str
    chosen: Sequence[int]
    most: int = OPTIONS_PER_PICK


@dataclass(frozen=True, slots=True)
class MemberPick:
    placeholder: str
    id: str
    most: int


@dataclass(frozen=True, slots=True)
class RolePick:
    """One role, or none."""

    placeholder: str
    id: str
    chosen: int | None


Menu = Pick | ChannelPick | MemberPick | RolePick
Row = Sequence[Button] | Menu


class Form(NamedTuple):
    """A modal with one line to type, which may be left empty. Sending it reaches the control `id`."""

    title: str
    id: str
    label: str
    note: str
    longest: int


class Upload(NamedTuple):
    name: str
    data: bytes


class Picture(NamedTuple):
    drawing: Drawing
    alt: str


@dataclass(frozen=True, slots=True)
class Screen:
    """`content` is what a phone shows as the notification. With `title`, `body` and `footer` it says everything.

    Beside a picture, `brief` takes the place of those three. `prompt` stays next to the controls.
    """

    content: str = ""
    title: str = ""
    body: str = ""
    footer: str = ""
    brief: Callable[[], str] | None = field(default=None, repr=False, compare=False)  # Made if a picture goes.
    prompt: str = ""
    is_plain: bool = False  # For someone who wants no pictures, and may see no embeds.
    colour: int = 0xF4A261
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    picture: Callable[[], Picture | None] | None = field(default=None, repr=False, compare=False)  # Made if wanted.
    uploads: Sequence[Upload] = ()
    # Bold names in `body`, and their icons. Not for a message that notifies: its preview would spell them out.
    illustrated: Sequence[tuple[str, Icon]] = ()

    def with_emoji(self, instead: Callable[[Emoji], Emoji]) -> "Screen":
        """Changes those on the controls, where one that Discord does not know fails the whole message."""

        def changed(row: Row) -> Row:
            if isinstance(row, Pick):
                return replace(row, options=[option._replace(emoji=instead(option.emoji)) for option in row.options])
            return row if isinstance(row, Menu) else [button._replace(emoji=instead(button.emoji)) for button in row]

        return replace(self, rows=[changed(row) for row in self.rows])

    def pictured(self, wanted: bool) -> "Screen":
        return self if wanted else replace(self, picture=None, is_plain=True)

    def remarked(self, remark: str) -> "Screen":
        return replace(self, content=f"{remark}\n{self.content}") if remark else self

    def noticed(self, notice: str) -> "Screen":
        """With something that must be read, next to the controls. A phone may not show a message's top."""
        return replace(self.captioned(notice), body=paragraphs([self.body], [notice])) if notice else self

    def captioned(self, notice: str) -> "Screen":
        """Like `noticed`, for what `body` says already. It goes in the picture, since many people see no embeds."""
        if not notice or (brief := self.brief) is None or (describe := self.picture) is None:
            return self
        text = "\n".join(read_aloud([line]) for line in notice.splitlines())
        if NEEDS_DISCORD.search(notice) or not can_letter(text):
            return replace(self, brief=lambda: paragraphs([brief(), notice]))

        def picture() -> Picture | None:
            found = describe()
            return found and Picture(WithNotice(found.drawing, text), f"{read_aloud(text.splitlines())} {found.alt}")

        return replace(self, picture=picture)

    @property
    def has_moves(self) -> bool:
        ids = (row.id if isinstance(row, Menu) else row[0].id for row in self.rows)
        return any(id_.startswith("move:") for id_ in ids)

    def as_text(self) -> str:
        """All of it, for a message without an embed."""
        title = f"**{self.title}**" if self.title else ""
        return paragraphs([self.content], [title, self.body], [self.prompt], [small(self.footer)])

    def in_parts(self) -> list["Screen"]:
        """As several messages, if it is plain and too long for one."""
        if not self.is_plain or units(self.as_text()) <= LONGEST_CONTENT:
            return [self]
        lines, parts = self.as_text().splitlines(), []
        while lines:
            fitting = first_that_fit(lines, LONGEST_CONTENT) or [lines[0][: LONGEST_CONTENT // 2]]
            parts.append(Screen(content="\n".join(fitting).strip()))
            del lines[: len(fitting)]
        return [*parts[:-1], replace(parts[-1], rows=self.rows, uploads=self.uploads)]


def paragraphs(*blocks: Iterable[str]) -> str:
    """Join each block's lines, and the blocks with a blank line. Empty ones are left out."""
    return "\n\n".join(filter(None, ("\n".join(filter(None, block)) for block in blocks)))


def in_groups(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Buttons as rows, or options as pages. The last may be short."""
    return [items[first : first + size] for first in range(0, len(items), size)]


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines() if line)


def latest_that_fit(lines: Sequence[str], room: int) -> list[str]:
    return first_that_fit(lines[::-1], room)[::-1]


def first_that_fit(lines: Sequence[str], room: int) -> list[str]:
    kept: list[str] = []
    for line in lines:
        room -= units(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept
