"""What a series tells someone about its coming cup, before they have done anything about it."""

from bot.delivery.letter import REPLACING, Letter, Mode, Place, composes
from bot.runtime.transaction import Transaction
from bot.screens.tournaments.returning import asking_screen, entered_screen
from bot.screens.words import words_in
from bot.services.tables import ringing
from bot.services.tournaments import board, recruiting, returning
from bot.services.tournaments.returning import Spot
from bot.services.upkeep import deliveries
from db import people
from db.outbox import OutboxRow
from db.regulars import Reply
from db.screen_kinds import ScreenKind
from engine.clock import waking


@composes(ScreenKind.NEXT_CUP)
def next_cup(tx: Transaction, row: OutboxRow) -> Letter | None:
    """That they are entered asks nothing of them, so it is silent. The question rings, and waits for their morning."""
    found, person = board.by_id(tx, row.key.subject), people.get(tx.db, row.key.user_id)
    cup, words = found.tournament, words_in(person.speaks)
    outlook = returning.outlook(tx, cup, person.id) if cup.status == "sign-up" and row.alert else None
    if outlook is None or outlook.reply is None or outlook.spot is Spot.REMOVED or tx.now >= outlook.starts_at:
        return None
    if outlook.reply is not Reply.ASKED:
        return Letter(entered_screen(words, found, outlook), person, Mode.REPOST)
    if not recruiting.may_be_asked(tx, cup, person.id):
        return None
    way = ringing.once(person, tx.now)
    return Letter(
        asking_screen(words, found, outlook),
        person,
        REPLACING[way],
        waking(person.quiet, max(tx.now, outlook.starts_at - recruiting.ASKING_LEAD)),
        deliveries.noting_a_ring(way, cup.pace),
        only_if_in=Place(cup.guild_id, cup.channel_id),
    )
