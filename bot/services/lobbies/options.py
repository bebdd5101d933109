"""What someone has asked for in `/play`, and the table that it describes."""

from dataclasses import dataclass
from typing import Self

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies.invitations import Invitee
from db import servers
from db.table_facts import Table
from db.table_kinds import InChat, InServer, Kind, Practice
from engine.clock import MINUTE, Pace, Timing
from engine.games import GAMES

LONGEST_LIVE_TURN = 15 * MINUTE
PRACTICE_SEATS = 3


@dataclass(frozen=True, slots=True)
class TableOptions:
    """None leaves the choice to the defaults."""

    game: str
    rules: str | None = None
    pace: Pace | None = None
    turn_time: int | None = None
    computers: int | None = None
    level: str = "easy"
    players: int | None = None  # Seats, at which the table deals by itself.
    opponent: Invitee | None = None
    rated: bool | None = None

    @property
    def seats(self) -> int | None:
        """A challenge with no size named has just enough."""
        if self.opponent and self.players is None:
            return 2 + (self.computers or 0)
        return self.players

    @property
    def practice_computers(self) -> int:
        if self.players:
            return self.players - 1
        return self.computers or GAMES[self.game].nearest_size(PRACTICE_SEATS) - 1

    def packed(self) -> str:
        """All but the game, as one part of a control's id."""
        opponent_id = self.opponent.id if self.opponent else None
        rated = None if self.rated is None else int(self.rated)
        parts = (self.rules, self.pace, self.level, self.turn_time, self.computers, self.players, opponent_id, rated)
        return ".".join("" if part is None else str(part) for part in parts)

    @classmethod
    def unpacked(cls, game: str, packed: str) -> Self:
        try:
            rules, pace, level, *numbers = packed.split(".")
            turn_time, computers, players, opponent_id, rated = (int(part) if part else None for part in numbers)
            return cls(
                game=game,
                rules=rules or None,
                pace=Pace(pace) if pace else None,
                turn_time=turn_time,
                computers=computers,
                level=level,
                players=players,
                opponent=Invitee(opponent_id) if opponent_id else None,
                rated=None if rated is None else bool(rated),
            )
        except ValueError:
            raise RefusalError("old-control") from None

    def kind_for(self, caller: Caller) -> Kind:
        """Of the table that these open where the caller is."""
        if caller.is_alone_with_bot:
            return Practice()
        is_private, is_rated = self.opponent is not None, self.rated is not False
        if caller.is_in_a_chat:
            return InChat(caller.guild_id, caller.parent_id, is_private)
        return InServer(caller.require_server(), caller.parent_id, is_private, is_rated)

    def fit(self, table: Table) -> bool:
        """Whatever was left unsaid may be anything, except that nobody is given an unusual clock unasked."""
        computers = [player.level for player in table.players if player.robot]
        return (
            self.game == table.game
            and (self.rules is None or set(table.switches) == set(GAMES[table.game].presets[self.rules]))
            and self.pace in (None, table.pace)
            and table.timing.renewed == Timing.of(table.pace, self.turn_time)
            and self.rated in (None, table.kind.is_rated)
            and (self.computers is None or computers == [self.level] * self.computers)
        )

    def require_known_rules(self) -> None:
        known = GAMES[self.game].presets
        if self.rules and self.rules not in known:
            presets = tuple(f"preset-{name}" for name in known)
            raise RefusalError("no-such-preset", rules=(f"preset-{self.rules}",), presets=presets)

    def require_possible(self, caller: Caller, kind: Kind) -> None:
        self.require_known_rules()
        game = GAMES[self.game]
        if self.players is not None and self.players not in game.seats:
            raise RefusalError("table-size", least=game.seats[0], most=game.seats[-1])
        if self.opponent and kind.is_solo:
            raise RefusalError("servers-only")
        if self.rated and kind.is_reached_by_tokens:
            raise RefusalError("chats-are-unrated")
        if self.opponent and self.opponent.id == caller.id:
            raise RefusalError("not-yourself")
        people = 2 if self.opponent else 1
        least = game.seats[0] - 1 if kind.is_solo else 0
        most = (self.players or game.seats[-1]) - people
        if self.computers is not None and not least <= self.computers <= most:
            raise RefusalError("computers", least=least, most=most)

    def new_table(self, tx: Transaction, caller: Caller, kind: Kind) -> Table:
        """With nobody at it yet, and the server's defaults for whatever was left unsaid."""
        presets, server = GAMES[self.game].presets, servers.get(tx.db, kind.guild_id)
        switches = presets.get(self.rules or server.rules, presets["standard"])
        table = Table(self.game, kind, None, caller.id, list(switches), [], tx.now)
        table.timing = Timing.of(self.pace or self._implied_pace() or server.pace, self.turn_time)
        if not kind.is_solo:
            table.channel_id, table.seats = caller.channel_id, self.seats
        return table

    def _implied_pace(self) -> Pace | None:
        if self.turn_time is None:
            return None
        return Pace.LIVE if self.turn_time <= LONGEST_LIVE_TURN else Pace.DAY
