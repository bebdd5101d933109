"""Same time next week? The way from one cup of a series to the next."""

from typing import NamedTuple

from bot.screens.names import escaped
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from bot.services.tournaments.entry import FEWEST_ENTRANTS
from bot.services.tournaments.returning import Outlook, Spot
from db.regulars import Reply, Wish
from db.tournament_facts import Tournament


class Offer(NamedTuple):
    lines: list[str]
    buttons: list[Button]


def for_this_cup(words: Words, cup: Tournament, outlook: Outlook) -> Offer:
    """While it takes sign-ups."""
    if outlook.spot is Spot.REMOVED:
        return Offer([], [])
    if outlook.spot in (Spot.NONE, Spot.PROMISED):
        first = Button(words("button-sign-up"), control_id("this-cup", cup.id, 1), "🐾", "primary")
    else:
        first = Button(words("button-not-this-time"), control_id("this-cup", cup.id, 0))
    return Offer([_wish_line(words, outlook)], [first, _standing_button(words, cup, outlook)])


def for_the_next(words: Words, cup: Tournament, outlook: Outlook) -> Offer:
    """Once their part in this one is over."""
    spot, buttons = outlook.spot, []
    if spot is Spot.NONE:
        buttons.append(Button(words("button-sign-up-next"), control_id("next-cup", cup.id, 1), "🐾", "primary"))
    elif spot in (Spot.IN, Spot.WAITING) or outlook.wish is Wish.NEXT:
        buttons.append(Button(words("button-not-next-time"), control_id("next-cup", cup.id, 0)))
    line = words("next-cup", spot=spot.value, at=stamp(outlook.starts_at, "F"))
    return Offer([line, _wish_line(words, outlook)], [*buttons, _standing_button(words, cup, outlook)])


def _wish_line(words: Words, outlook: Outlook) -> str:
    if outlook.wish is Wish.LAPSED:
        return words("standing-lapsed")
    if outlook.wish is not Wish.EVERY:
        return ""
    is_passed_by = outlook.reply in (Reply.AWAY, Reply.FULL)
    return words(f"standing-{outlook.reply}") if is_passed_by else words("standing-on")


def _standing_button(words: Words, cup: Tournament, outlook: Outlook) -> Button:
    if outlook.wish is Wish.EVERY:
        return Button(words("button-stop-entering"), control_id("every-cup", cup.id, 0))
    return Button(words("button-every-time"), control_id("every-cup", cup.id, 1), "🔁")


def _heading(words: Words, cup: Tournament, key: str, starts_at: float) -> str:
    when = {"at": stamp(starts_at, "F"), "soon": stamp(starts_at)}
    return f"**{escaped(cup.terms.name)}** · {words(key, game=words(f'{cup.terms.game}-name'), **when)}"


def asking_screen(words: Words, board: Board, outlook: Outlook) -> Screen:
    """To one of last time's players, a day before."""
    cup = board.tournament
    count = len(cup.active)
    company = words("asking-company", count=count, needed=max(FEWEST_ENTRANTS - count, 0))
    lines = [
        _heading(words, cup, "asking-back", outlook.starts_at),
        words("asking-full") if count >= cup.terms.cap else company,
    ]
    sign_up, _ = for_this_cup(words, cup, outlook).buttons
    stop = Button(words("button-stop"), control_id("ask-back", cup.id, 0))
    return Screen(content=paragraphs(lines), rows=[[sign_up, stop]])


def entered_screen(words: Words, board: Board, outlook: Outlook) -> Screen:
    """What has come of their wish, now that sign-up is open."""
    cup, offer = board.tournament, for_this_cup(words, board.tournament, outlook)
    lines = [_heading(words, cup, f"entered-{outlook.spot}", outlook.starts_at)]
    if cup.terms.check_in and outlook.spot is not Spot.NONE:
        lines.append(words("entered-check-in"))
    if outlook.reply is Reply.FULL and outlook.wish is not Wish.EVERY:
        lines.append(words("standing-full"))
    return Screen(content=paragraphs([*lines, *offer.lines]), rows=[offer.buttons])


def asking_choice_screen(words: Words, cup: Tournament, *, wanted: bool) -> Screen:
    label = words("button-stop" if wanted else "button-ask-me-again")
    text = words("asking-on" if wanted else "asking-off", name=escaped(cup.terms.name))
    return Screen(content=text, rows=[[Button(label, control_id("ask-back", cup.id, int(not wanted)))]])
