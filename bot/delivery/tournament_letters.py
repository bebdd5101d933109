"""Draws a tournament's owed screens."""

from bot.delivery.letter import Letter
from bot.screens.bulletins import bulletin_screen, entrant_screen, pairing_screen, thread_name
from bot.screens.parts import Screen
from bot.screens.tournament import tournament_screen
from bot.screens.words import words_in
from bot.services.tournaments import board, games, office
from bot.services.work import Work
from db import people, tournaments
from db.outbox import Slip
from engine.clock import waking


def standings(work: Work, slip: Slip) -> Letter | None:
    found = board.by_id(work, slip.key.subject)
    if found.tournament.channel_id is None:
        return None
    language, pictures = board.tastes(work, found.tournament)
    screen, channel_id = tournament_screen(words_in(language), found), found.tournament.channel_id
    return Letter.kept_current(screen, channel_id, slip, pictures=pictures)


def bulletin(work: Work, slip: Slip) -> Letter | None:
    news = tournaments.bulletin(work.db, slip.key.subject)
    found = board.by_id(work, news.tournament_id)
    language, pictures = board.tastes(work, found.tournament)
    screen, channel_id = bulletin_screen(words_in(language), found, news), found.tournament.channel_id
    return Letter(screen, channel_id, pictures=pictures) if channel_id else None


def pairing(work: Work, slip: Slip) -> Letter | None:
    """Its message, or the thread on that message."""
    found = tournaments.pairing(work.db, slip.key.subject)
    tournament = office.load(work, found.tournament_id)
    if tournament.channel_id is None or tournament.ended_at or found.round != tournament.round:
        return None
    words = words_in(board.tastes(work, tournament)[0])
    if slip.key.screen == "thread":
        name = Screen(title=thread_name(words, tournament, found))
        return Letter(name, tournament.channel_id, thread_on=games.message_of(work, found.id))
    return Letter(pairing_screen(words, tournament, found), tournament.channel_id, silent=True)


def entrant(work: Work, slip: Slip) -> Letter:
    found, person = board.by_id(work, slip.key.subject), people.get(work.db, slip.key.user_id)
    asleep = found.tournament.pace != "live" and waking(person.quiet, work.now) > work.now
    return Letter(entrant_screen(words_in(person.speaks), found, person.id), person, fresh=True, silent=asleep)
