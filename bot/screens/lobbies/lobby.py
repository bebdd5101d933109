"""The lobby: one message, which becomes the table."""

from bot.pictures.drawing import printable
from bot.pictures.portrait import PortraitPicture
from bot.screens.buttons import fill_button, rules_button, start_button
from bot.screens.computers import strength
from bot.screens.games import SCREENS
from bot.screens.kinds import worded_for
from bot.screens.languages import language_offer, with_language_offer
from bot.screens.lobbies.closed import closed_lobby_screen
from bot.screens.lobbies.invitations import guest_name, invited_lines
from bot.screens.lobbies.lengths import length_line
from bot.screens.parts import Button, Picture, Row, Screen, control_id, paragraphs, read_aloud
from bot.screens.table_text import player_names, rules_line, table_title
from bot.screens.words import Words
from bot.services.lobbies import lengths
from bot.services.lobbies.lengths import Estimate
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.scenes import Scene
from db.customs import SERVER, Custom
from db.lobby_facts import Standing, TableTerm
from db.table_facts import Player


def lobby_screen(words: Words, scene: Scene) -> Screen:
    table = scene.table
    title, colour = table_title(words, table), SCREENS[table.game].colour
    if table.lobby is None:
        return with_language_offer(closed_lobby_screen(words, table), words, scene.locales, "table", table.id)
    lobby, estimate = Lobby.of(table), lengths.estimate(table)
    own = next((custom for custom in table.customs if custom.owner_id != SERVER), None)
    own_line = SCREENS[table.game].custom_line(words, own) if own else ""
    pitch = f"{words(f'{table.game}-pitch')} {worded_for(words, table, 'lobby-how-to-play')}".strip()
    terms = [
        words("lobby-house-rule") if lengths.has_house_rule_for_a_day(table) else "",
        words("lobby-private") if table.kind.is_private else "",
        "" if table.kind.is_rated else words("lobby-unrated"),
    ]
    return Screen(
        content=words("lobby-reserved" if table.kind.is_private else "lobby-invite", game=words(f"{table.game}-name")),
        title=title,
        body=paragraphs(
            [pitch, own_line],
            [rules_line(words, scene), *terms, _length_line(words, estimate) if estimate else ""],
            _players(words, scene, lobby),
            [_next_step(words, lobby)],
        ),
        footer=worded_for(words, table, "lobby-footer"),
        colour=colour,
        rows=_controls(words, scene, lobby),
        picture=(lambda: _portrait(scene, own, own_line)) if own and scene.photos else None,
    )


def _portrait(scene: Scene, own: Custom, line: str) -> Picture:
    alt = read_aloud([line.partition(",")[0]])
    return Picture(PortraitPicture(printable(own.name, ""), own.slot, scene.photos[0]), alt)


def _players(words: Words, scene: Scene, lobby: Lobby) -> list[str]:
    table, seats = scene.table, scene.game.seats

    def line(player: Player, name: str) -> str:
        if player.user_id is None:
            return f"• {name} · {strength(words, player.level)}"
        name = words("lobby-host", name=name) if player.user_id == table.host_id else name
        return f"• {words('lobby-asked', name=name) if lobby.is_silent(player.user_id) else name}"

    if table.seats:
        count = words("lobby-seats", count=len(table.players), seats=table.seats)
    else:
        count = words("lobby-players", count=len(table.players), least=seats[0], most=seats[-1])
    return [count, *map(line, table.players, player_names(words, table)), *invited_lines(words, lobby)]


def _when_it_deals(words: Words, lobby: Lobby) -> str:
    awaited = [guest_name(guest) for guest in lobby.facts.those(Standing.INVITED)]
    if awaited and len(awaited) == lobby.empty_seats:
        return words("lobby-deals-on-accept", names=words.listing(awaited), count=len(awaited))
    return words("lobby-deals-itself", count=lobby.empty_seats)


def _next_step(words: Words, lobby: Lobby) -> str:
    if lobby.facts.roll_call:
        return words("lobby-roll-call")
    is_all_held = lobby.empty_seats > 0 and lobby.free_seats == 0
    lines = [
        _when_it_deals(words, lobby) if lobby.table.seats else "",
        words("lobby-start-fills") if lobby.start_fills_it(lobby.table.host_id) else "",
        words("lobby-seats-held", count=lobby.empty_seats) if is_all_held and lobby.table.kind.is_open_to_all else "",
        words("lobby-anyone-may-start") if lobby.anyone_may_start else "",
    ]
    return paragraphs(lines)


def _length_line(words: Words, estimate: Estimate) -> str:
    line = length_line(words, estimate)
    if estimate.shorter_preset:
        return f"{line} {words('length-shorter', rules=words(f'preset-{estimate.shorter_preset}'))}"
    return line


def _most_useful(words: Words, scene: Scene, lobby: Lobby) -> Button:
    """There is room for one beside the usual four. The rest are behind Host options, or `/rules`."""
    table, wanted = lobby.table, language_offer(words, scene.locales, "table", lobby.table.id)
    if lobby.empty_seats and table.seats:
        wanted.append(fill_button(words, table))
    if lobby.free_seats and len(table.people) == 1:
        computers = len(table.players) - len(table.people)
        wanted.append(Button(words("button-add-easy"), control_id("computers", table.id, computers + 1, "easy"), "🤖"))
    return wanted[0] if wanted else rules_button(words, table)


def _other_game(words: Words, lobby: Lobby) -> list[Row]:
    """In a chat, where `/play` asks nothing. With more than two games, each tap leads to the next."""
    table, games = lobby.table, [*SCREENS]
    other = games[(games.index(table.game) + 1) % len(games)]
    if not table.kind.is_reached_by_tokens or lobby.holds(TableTerm.RULES, against=table.host_id):
        return []
    label = words("chat-button-other-game", game=words(f"{other}-name"))
    return [[Button(label, control_id("chat-game", table.id, other), SCREENS[other].emoji)]]


def _join(words: Words, lobby: Lobby) -> list[Button]:
    """In a chat the invitation is just below, so if only invitees can sit down, its Accept is the one way in."""
    if lobby.table.kind.is_reached_by_tokens and lobby.invited and not lobby.free_seats:
        return []
    return [Button(words("button-join"), control_id("join", lobby.table.id), "🐾", "primary")]


def _start(words: Words, scene: Scene, lobby: Lobby) -> list[Button]:
    """A host who waits alone for invitees has nothing to start, and a green button would vie with their Accept."""
    table = lobby.table
    is_too_few = len(table.players) < scene.game.seats[0] and not lobby.start_fills_it(table.host_id)
    return [] if is_too_few and lobby.invited and not lobby.free_seats else [start_button(words, table)]


def _controls(words: Words, scene: Scene, lobby: Lobby) -> list[Row]:
    table = lobby.table
    return [
        [
            *_join(words, lobby),
            Button(words("button-leave"), control_id("leave-lobby", table.id)),
            *_start(words, scene, lobby),
        ],
        [_most_useful(words, scene, lobby), Button(words("button-host-options"), control_id("host", table.id), "⚙️")],
        *_other_game(words, lobby),
    ]
