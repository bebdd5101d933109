"""What the five computers are called, and how several of one level are told apart."""

from collections.abc import Sequence
from string import ascii_uppercase

from bot.screens.words import Words
from db.table_facts import Player
from engine.ladder import LADDER


def twin_letter(players: Sequence[Player], computer: Player) -> str:
    """Empty if it is the only one of its level. A number would read as its strength, or as its cards."""
    alike = sorted(player.robot for player in players if player.robot and player.level == computer.level)
    return ascii_uppercase[alike.index(computer.robot) % len(ascii_uppercase)] if len(alike) > 1 else ""


def computer_name(words: Words, level: str, twin: str = "") -> str:
    return words("player-computer", name=f"{words(f'computer-{level}')} {twin}".strip())


def strength(words: Words, level: str) -> str:
    """With as many stars as its face has."""
    return f"{'★' * (LADDER.index(level) + 1)} {words(f'level-{level}')}"


def introduction(words: Words, level: str) -> str:
    return f"{words(f'computer-{level}')} · {strength(words, level)}"
