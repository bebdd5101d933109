"""The host's extras, which wait behind one button."""

from collections.abc import Iterator, Sequence

from bot.screens.buttons import fill_button
from bot.screens.ladder import computer_options
from bot.screens.lobbies.closed import why_it_closed
from bot.screens.lobbies.invitations import mentions
from bot.screens.lobbies.lengths import brief_length_line
from bot.screens.lobbies.play import PACE_EMOJI
from bot.screens.parts import Button, MemberPick, Option, Pick, Row, Screen, control_id, paragraphs, small
from bot.screens.table_text import people_names, player_names, rules_line, switch_names, table_title
from bot.screens.times import time_for_a_turn
from bot.screens.words import Words
from bot.services.lobbies import lengths
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.scenes import Scene
from db.lobby_facts import TableTerm
from db.table_facts import Table
from engine.clock import Pace, Timing

ROWS_ABOVE_THE_LAST = 4  # Of a message's five.


def host_screen(words: Words, scene: Scene, user_id: int) -> Screen:
    """A moderator gets only Cancel."""
    table = scene.table
    title = f"**{table_title(words, table)}**"
    if table.lobby is None:
        return Screen(content=paragraphs([title, why_it_closed(words, table) if table.ending else words("host-dealt")]))
    cancel = Button(words("button-cancel-table"), control_id("cancel", table.id), style="danger")
    if user_id != table.host_id:
        return Screen(content=title, rows=[[cancel]])
    lobby, estimate = Lobby.of(table), lengths.estimate(table)
    lines = [
        title,
        rules_line(words, scene),
        small(brief_length_line(words, estimate)) if estimate else "",
        words.listing(player_names(words, table)),
        words("host-invited", names=mentions(words, lobby.invited)) if lobby.invited else "",
        small(words("host-terms-hold")) if lobby.holds(TableTerm.RULES, against=user_id) else "",
        _pace_note(words, lobby),
    ]
    who_goes, computers = _remove_guest(words, lobby), _computer_buttons(words, lobby, _quick_adds(words, lobby))
    invite, terms = _invite(words, lobby), [*_pace(words, lobby), *_rules(words, scene, lobby)]
    buttons = [*_other_rules(words, lobby), *_buttons(words, lobby)]
    if len([*invite, *who_goes, *terms, *computers]) > ROWS_ABOVE_THE_LAST:
        computers = []
        if len([*invite, *who_goes, *terms]) > ROWS_ABOVE_THE_LAST:
            who_goes = []
        buttons.append(Button(words("button-seats"), control_id("host-remove", table.id), "🪑"))
    return Screen(content=paragraphs(lines), rows=[*invite, *who_goes, *terms, *computers, [*buttons, cancel]])


def seats_screen(words: Words, scene: Scene) -> Screen:
    """Behind Choose a computer, or behind Seats when the host's options have no room for these."""
    lobby = Lobby.of(scene.table)
    back = Button(words("button-host-options"), control_id("host-again", scene.table.id), "⚙️")
    return Screen(
        content=paragraphs([f"**{table_title(words, scene.table)}**", words.listing(player_names(words, scene.table))]),
        rows=[*_remove_guest(words, lobby), *_computer_menu(words, lobby), *_computer_buttons(words, lobby), [back]],
    )


def _invite(words: Words, lobby: Lobby) -> list[Row]:
    if not lobby.empty_seats:
        return []
    return [MemberPick(words("host-invite"), control_id("invite", lobby.table.id), lobby.empty_seats)]


def _remove_guest(words: Words, lobby: Lobby) -> list[Row]:
    table = lobby.table
    guests = [
        Option(name, str(user_id)) for user_id, name in people_names(words, table).items() if user_id != table.host_id
    ]
    return [Pick(words("host-remove"), control_id("remove-guest", table.id), guests)] if guests else []


def _add_id(table: Table) -> str:
    """The level follows it."""
    return control_id("host-computers", table.id, len(table.players) - len(table.people) + 1)


def _quick_adds(words: Words, lobby: Lobby) -> list[Button]:
    return [
        Button(words("button-add-easy"), control_id(_add_id(lobby.table), "easy"), "🤖"),
        Button(words("button-choose-computer"), control_id("host-remove", lobby.table.id), "🧠"),
    ]


def _computer_menu(words: Words, lobby: Lobby) -> list[Row]:
    if not lobby.free_seats or lobby.holds(TableTerm.COMPUTERS, against=lobby.table.host_id):
        return []
    return [Pick(words("host-add-computer"), _add_id(lobby.table), computer_options(words))]


def _computer_buttons(words: Words, lobby: Lobby, adds: Sequence[Button] = ()) -> list[Row]:
    table = lobby.table
    if lobby.holds(TableTerm.COMPUTERS, against=table.host_id):
        return []
    count, buttons = len(table.players) - len(table.people), []
    if table.seats and lobby.free_seats:
        buttons.append(fill_button(words, table))
    if lobby.free_seats:
        buttons += adds
    if count:
        buttons.append(Button(words("button-remove-computer"), control_id("host-computers", table.id, count - 1)))
    return [buttons] if buttons else []


def _pace_note(words: Words, lobby: Lobby) -> str:
    if not lobby.holds(TableTerm.PACE, against=lobby.table.host_id):
        return ""
    return small(words("host-pace-only-live" if lobby.paces_on_offer else "host-pace-holds"))


def _pace(words: Words, lobby: Lobby) -> list[Row]:
    table = lobby.table
    if not lobby.paces_on_offer:
        return []

    def option(pace: Pace) -> Option:
        timing = Timing.of(pace)
        is_chosen = timing == table.timing.renewed
        return Option(words(f"when-{pace}"), pace, PACE_EMOJI[pace], time_for_a_turn(words, timing), is_chosen)

    return [Pick(words("host-pace"), control_id("pace", table.id), [option(pace) for pace in lobby.paces_on_offer])]


def _rules(words: Words, scene: Scene, lobby: Lobby) -> Iterator[Row]:
    table, starter_id = lobby.table, lobby.facts.starter_id
    names = switch_names(words, scene)
    if names and not lobby.holds(TableTerm.RULES, against=table.host_id):
        options = [Option(name, switch, chosen=switch in table.switches) for switch, name in names.items()]
        yield Pick(words("lobby-switches"), control_id("switches", table.id), options, many=True)
    if scene.game.host_may_name_starter:
        options = [
            Option(words("lobby-starter", name=name), str(user_id), chosen=user_id == starter_id)
            for user_id, name in people_names(words, table).items()
        ]
        anyone = Option(words("lobby-anyone-starts"), "0", "🎲", chosen=starter_id not in table.people)
        yield Pick(words("lobby-anyone-starts"), control_id("starter", table.id), [anyone, *options])


def _buttons(words: Words, lobby: Lobby) -> Iterator[Button]:
    table = lobby.table
    if table.kind.is_private:
        yield Button(words("button-make-public"), control_id("private", table.id, 0), "🔓")
    else:
        yield Button(words("button-make-private"), control_id("private", table.id, 1), "🔒")
    if table.kind.is_reached_by_tokens:
        return
    if not table.kind.is_rated:
        yield Button(words("button-make-rated"), control_id("rated", table.id, 1))
    elif not lobby.holds(TableTerm.RATED, against=table.host_id):
        yield Button(words("button-make-unrated"), control_id("rated", table.id, 0))


def _other_rules(words: Words, lobby: Lobby) -> list[Button]:
    """Through the day, one tap leads from its house rule to the printed game, and one leads back."""
    table = lobby.table
    if lobby.holds(TableTerm.RULES, against=table.host_id):
        return []
    if lengths.has_house_rule_for_a_day(table):
        return [Button(words("button-printed-rules"), control_id("printed-rules", table.id), "📦")]
    if lengths.could_fit_a_day(table):
        return [Button(words("button-fit-a-day"), control_id("fit-a-day", table.id), "☀️")]
    return []
