"""What the shared screens say about a table of any game."""

from collections.abc import Collection
from typing import Any

from bot.pictures.winner import WinnerPicture
from bot.screens.game import Customs, GameScreen, blank_title
from bot.screens.games import SCREENS
from bot.screens.names import escaped
from bot.screens.parts import Picture, read_aloud
from bot.screens.times import length, stamp
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.log import Entry
from db.tables import Player, Table
from engine.contract import AnyGame


def player_name(words: Words, player: Player) -> str:
    if player.user_id:
        return escaped(player.name)
    if player.name:
        return words("player-left", name=escaped(player.name))
    if not player.robot:
        return words("player-left", name=words("player-forgotten"))
    return words("player-computer", number=player.robot)


def customs_of(table: Table) -> Customs:
    return {custom.slot: custom for custom in table.customs}


def switch_names(words: Words, scene: Scene) -> dict[str, str]:
    """Every switch that this table has, on or off."""
    printed = {switch: words(f"switch-{switch}") for switch in scene.game.switches}
    return printed | {custom.slot: blank_title(custom) for custom in scene.table.customs if custom.effects}


def preset_name(words: Words, game: AnyGame | type[AnyGame], switches: Collection[str]) -> str | None:
    return next((words(f"preset-{name}") for name, its in game.presets.items() if set(its) == set(switches)), None)


def rules_line(words: Words, scene: Scene) -> str:
    """The preset, or else each switch that is on."""
    names = switch_names(words, scene)
    on = [switch for switch in names if switch in scene.table.switches]
    rules = preset_name(words, scene.game, on) or words.listing(names[switch] for switch in on)
    return words("rules-line", rules=rules, time=length(words, scene.table.turn_time))


def with_deadline(words: Words, text: str, scene: Scene) -> str:
    return words("with-deadline", text=text, deadline=stamp(scene.deadline)) if scene.deadline else text


def game_screen(words: Words, scene: Scene) -> GameScreen[Any, Any]:
    names = [player_name(words, player) for player in scene.table.players]
    return SCREENS[scene.table.game](words, scene.game, scene.view, names, customs_of(scene.table), scene.photos)


def board_picture(screen: GameScreen[Any, Any]) -> Picture:
    secrets = [] if screen.view.seat is None else screen.secrets()
    return Picture(screen.drawing(), read_aloud([*secrets, *screen.board()]))


def winner_picture(screen: GameScreen[Any, Any], scene: Scene) -> Picture | None:
    winners = screen.view.outcome.winners if screen.view.outcome else ()
    if not winners:
        return None
    caption = screen.words("picture-won", count=len(winners), names=screen.words.listing(map(screen.lettered, winners)))
    return Picture(WinnerPicture(caption, screen.prizes()), read_aloud([ending(screen, scene), *screen.reveal()]))


def table_title(words: Words, table: Table) -> str:
    return words("table-title", emoji=SCREENS[table.game].emoji, game=words(f"{table.game}-name"), table=str(table.id))


def table_link(table: Table, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}" + (
        f"/{message_id}" if message_id else ""
    )


def story(screen: GameScreen[Any, Any], scene: Scene) -> list[str]:
    """The recent moves, a line each."""

    def line(entry: Entry) -> str:
        text = " ".join(filter(None, (screen.tell(event, entry.number) for event in entry.events)))
        return (
            screen.words("told-timeout", name=screen.names[entry.seat], move=text)
            if entry.made_by == "timeout"
            else text
        )

    return [line(entry) for entry in scene.recent]


def seats_line(screen: GameScreen[Any, Any], scene: Scene) -> str:
    def seat_text(seat: int, name: str) -> str:
        to_move = scene.table.status == "playing" and seat == screen.view.turn
        player, note = scene.table.players[seat], screen.holding(seat)
        if player.user_id and player.bank is not None and not scene.table.ended_at:
            note = screen.words("seat-bank", note=note, time=length(screen.words, max(player.bank // 60 * 60, 0)))
        if player.user_id and player.is_absent(scene.now):
            note = screen.words("seat-away", note=note)
        return f"▶️ **{name}** ({note})" if to_move else f"{name} ({note})"

    return screen.order_of_play().join(seat_text(seat, name) for seat, name in enumerate(screen.names))


def ending(screen: GameScreen[Any, Any], scene: Scene) -> str:
    words, table = screen.words, scene.table
    if table.status == "cancelled":
        return words(f"ending-{table.ending}")
    winners = [f"**{screen.names[seat]}**" for seat in screen.view.outcome.winners]
    return words("ending-won", count=len(winners), names=words.listing(winners))
