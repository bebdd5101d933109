"""What the shared screens say about a table of any game."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from bot.pictures.drawing import printable
from bot.pictures.faces import SIGNS
from bot.pictures.seats import SeatCard
from bot.pictures.table import TablePicture
from bot.screens.computers import computer_name, twin_letter
from bot.screens.faces import seat_faces
from bot.screens.former_players import former_player
from bot.screens.game import Backdrop, Customs, GameScreen, blank_title
from bot.screens.games import SCREENS, game_heading
from bot.screens.kinds import rules_and_clock
from bot.screens.names import escaped, told_apart
from bot.screens.parts import LONGEST_CONTENT, Picture, Screen, latest_that_fit, read_aloud, units
from bot.screens.times import length, stamp
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.log import Entry
from db.table_facts import Player, Table
from engine.contract import AnyGame, View

ROOM_FOR_STORY, ROOM_FOR_A_REMARK = 900, 100


def _name(words: Words, table: Table, player: Player) -> str:
    name = escaped(player.name) + (f" ({player.namesake})" if player.namesake else "")
    if player.user_id:
        return name
    if player.name:
        return words("player-left", name=name)
    if player.robot:
        return computer_name(words, player.level, twin_letter(table.players, player))
    former = former_player(words, player.entrant)
    return former if table.ended_at else words("player-left-forgotten", name=former)


def player_names(words: Words, table: Table) -> list[str]:
    return told_apart([_name(words, table, player) for player in table.players])


def people_names(words: Words, table: Table) -> dict[int, str]:
    """Of those who have a seat now, by their ids."""
    named = zip(table.players, player_names(words, table), strict=True)
    return {player.user_id: name for player, name in named if player.user_id}


def host_name(words: Words, table: Table) -> str:
    """Of a lobby, whose host always has a seat."""
    return next(name for person, name in people_names(words, table).items() if person == table.host_id)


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
    return rules_and_clock(words, scene.table, rules)


def memory_line(words: Words, scene: Scene) -> str:
    """Beside a picture, nothing else says why there are no reminders."""
    return words("from-memory") if scene.game.tests_memory and scene.table.status == "playing" else ""


def with_deadline(words: Words, text: str, scene: Scene) -> str:
    return words("with-deadline", text=text, deadline=stamp(scene.deadline)) if scene.deadline else text


def round_warning(words: Words, table: Table) -> str:
    return (
        words("round-ending", deadline=stamp(table.kind.round_ends_at))
        if table.kind.round_ends_at and not table.kind.is_on_hold
        else ""
    )


def game_screen(words: Words, scene: Scene) -> GameScreen[Any, Any]:
    names, faces = player_names(words, scene.table), partial(seat_faces, scene.table.players, scene.avatars)
    backdrop = Backdrop(scene.table.id, scene.recent, scene.history, scene.voices)
    return SCREENS[scene.table.game](
        words, scene.game, scene.view, names, customs_of(scene.table), scene.photos, backdrop, faces
    )


def board_picture(screen: GameScreen[Any, Any], scene: Scene, *, captioned: bool = True) -> Picture:
    public = [event for entry in scene.recent[-1:] for event in entry.events if event.audience is None]
    stickers = screen.stickers(public)

    def seat_card(seat: int, player: Player) -> SeatCard:
        return SeatCard(
            screen.faces[seat],
            screen.lettered(seat),
            screen.holding(seat),
            screen.view.hand_sizes[seat],
            is_to_move=scene.table.status == "playing" and seat == screen.view.turn,
            is_away=player.user_id is not None and player.is_absent(scene.now),
            sticker=stickers.get(seat, ""),
        )

    seats = tuple(seat_card(seat, player) for seat, player in enumerate(scene.table.players))
    last_play, told = (_last_play(screen, scene), last_play_told(screen, scene)) if captioned else ("", "")
    secrets = [] if screen.view.seat is None else screen.secrets()
    seated = seats_line(screen, scene, aloud=True)
    by_computer = any(_was_made_for_them(scene, entry) for entry in scene.recent[-1:])
    if told and by_computer:
        told = screen.words("picture-by-computer", move=told)
    alt = read_aloud([*secrets, told, *screen.board(), seated])
    return Picture(TablePicture(screen.drawing_after(public), seats, last_play, by_computer), alt)


def _last_play(screen: GameScreen[Any, Any], scene: Scene) -> str:
    """In letters that the pictures' font has."""
    if not scene.recent:
        return ""
    names = [escaped(screen.in_caption(seat)) for seat in range(len(screen.names))]
    lettered = type(screen)(screen.words, screen.game, screen.view, names, screen.customs, screen.photos)
    entry = scene.recent[-1]
    told = (lettered.tell_briefly(event, entry.number) for event in entry.events if event.audience is None)
    text = printable(read_aloud([next(filter(None, told), "")]), "", SIGNS)
    return screen.words("picture-by-computer", move=text) if text and _was_made_for_them(scene, entry) else text


def last_play_told(screen: GameScreen[Any, Any], scene: Scene) -> str:
    """What the picture's caption says, as text. It tells the play by itself, with no word of what follows from it."""
    alone = type(screen)(screen.words, screen.game, screen.view, screen.names, screen.customs, screen.photos)
    public = ((event, entry.number) for entry in scene.recent[-1:] for event in entry.events if event.audience is None)
    return next(filter(None, (alone.tell_briefly(*one) for one in public)), "")


def table_title(words: Words, table: Table) -> str:
    return words(
        "table-title", emoji=str(SCREENS[table.game].emoji), game=words(f"{table.game}-name"), table=str(table.id)
    )


def turn_number(scene: Scene, view: View) -> int:
    """That of the turn under way, or of the last."""
    return view.turns + 1 if scene.table.status == "playing" else view.turns


def title_and_turn(words: Words, scene: Scene, view: View) -> str:
    return words("table-title-turn", title=table_title(words, scene.table), turn=str(turn_number(scene, view)))


def pitches(words: Words) -> list[str]:
    """A line on what each game is."""
    return [f"{game_heading(words, game)}: {words(f'{game}-pitch')}" for game in SCREENS]


def link_to(guild_id: int | None, channel_id: int | None, message_id: int | None) -> str:
    message = f"/{message_id}" if message_id else ""
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}{message}"


def story(screen: GameScreen[Any, Any], scene: Scene, *, briefly: bool = False, in_colour: int = 1) -> list[str]:
    """The recent moves, a line each. Told briefly, only the latest `in_colour` keep their colour."""
    plain = scene.recent[: len(scene.recent) - in_colour] if briefly else ()

    def line(entry: Entry) -> str:
        tell = screen.tell_briefly if entry in plain else screen.tell
        text = " ".join(filter(None, (tell(event, entry.number) for event in entry.events)))
        if _was_made_for_them(scene, entry):
            return screen.words(f"told-{entry.made_by}", move=text, **screen.target(entry.seat))
        return text

    return [line(entry) for entry in scene.recent]


def _was_made_for_them(scene: Scene, entry: Entry) -> bool:
    """Whether the move needs a mark. A seat that has no person is named as a computer's already."""
    return entry.made_by == "timeout" or (entry.made_by == "computer" and bool(scene.table.players[entry.seat].user_id))


def seats_line(screen: GameScreen[Any, Any], scene: Scene, *, aloud: bool = False) -> str:
    """`aloud` is for alt text, which has no arrows."""

    def seat_text(seat: int, name: str) -> str:
        to_move = scene.table.status == "playing" and seat == screen.view.turn
        player, note = scene.table.players[seat], screen.holding(seat)
        if player.robot:
            note = screen.words("seat-level", level=screen.words(f"level-{player.level}"), note=note)
        if player.user_id and player.bank is not None and not scene.table.ended_at:
            note = screen.words("seat-bank", note=note, time=length(screen.words, max(player.bank // 60 * 60, 0)))
        if player.user_id and player.is_absent(scene.now):
            note = screen.words("seat-away", note=note)
        if to_move and aloud:
            note = screen.words("seat-to-play", note=note)
        return f"▶️ **{name}** ({note})" if to_move else f"{name} ({note})"

    names = [screen.subject(seat)["name"] for seat in range(len(screen.names))]
    return (", " if aloud else screen.order_of_play()).join(seat_text(seat, name) for seat, name in enumerate(names))


def with_story(lines: Sequence[str], build: Callable[[list[str]], Screen]) -> Screen:
    """A screen with as many of the latest lines as let it do without an embed."""
    screen = build(kept := latest_that_fit(lines, ROOM_FOR_STORY))
    excess = units(screen.as_text()) + ROOM_FOR_A_REMARK - LONGEST_CONTENT
    return build(latest_that_fit(kept, units("\n".join(kept)) - excess) or kept[-1:]) if excess > 0 else screen


def under_house_rules(words: Words, scene: Scene, key: str) -> str:
    """A message, or its variant for a house rule that is on, such as `mascotas-rules-tense`."""
    return words(next((variant for switch in scene.table.switches if words.has(variant := f"{key}-{switch}")), key))
