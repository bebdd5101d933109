"""The hashes that let anyone check a deal, and what they mean."""

from bot.screens.buttons import record_button
from bot.screens.parts import Screen, paragraphs
from bot.screens.words import Words
from db.table_facts import Table

GROUP = 8


def _grouped(digits: str) -> str:
    """So that it can wrap on a phone."""
    return " ".join(digits[start : start + GROUP] for start in range(0, len(digits), GROUP))


def proof(words: Words, table: Table) -> str:
    moves = words("proof-moves", digest=_grouped(table.moves_digest)) if table.moves_digest else ""
    return paragraphs([words("proof-deal", hash=_grouped(table.deal_hash)), moves])


def fair_deal_screen(words: Words, table: Table) -> Screen:
    record = record_button(words, table)
    how_to_check = words("proof-afterwards" if table.ended_at else "proof-in-play")
    return Screen(
        title=words("proof-title", table=str(table.id)),
        body=paragraphs([words("proof-explained"), how_to_check], [proof(words, table)]),
        rows=[[record]] if table.ended_at else [],
    )
