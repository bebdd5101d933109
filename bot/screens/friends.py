"""Friends' records against each other in chats."""

from collections.abc import Sequence

from bot.screens.names import escaped
from bot.screens.parts import Screen, paragraphs, small
from bot.screens.table_text import people_names
from bot.screens.words import Words
from bot.services.results.friends import Record
from bot.services.tables.scenes import Scene


def record_line(words: Words, record: Record) -> str:
    name = escaped(record.name) or f"<@{record.friend_id}>"
    return words("after-record", name=name, ahead=record.ahead, behind=record.behind)


def wins_line(words: Words, scene: Scene) -> str:
    if not any(scene.chat_wins.values()):
        return ""
    tally = [f"{name} **{scene.chat_wins[person]}**" for person, name in people_names(words, scene.table).items()]
    return words("chat-wins", tally=" · ".join(tally))


def records_lines(words: Words, records: Sequence[Record], invite_link: str) -> list[str]:
    lines = [record_line(words, record) for record in records] or [words("chat-record-none")]
    return [f"**{words('chat-record-title')}**", *lines, small(words("chat-record-footer", link=f"<{invite_link}>"))]


def records_screen(words: Words, records: Sequence[Record], invite_link: str) -> Screen:
    return Screen(content=paragraphs(records_lines(words, records, invite_link)))
