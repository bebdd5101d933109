"""The host's extras, which wait behind one button."""

from collections.abc import Iterator

from bot.screens.lobbies.invitations import mentions
from bot.screens.parts import Button, MemberPick, Option, Pick, Row, Screen, control_id, paragraphs, small
from bot.screens.table_text import player_names, rules_line, switch_names, table_title
from bot.screens.words import Words
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.scenes import Scene
from db.lobby_facts import TableTerm


def host_screen(words: Words, scene: Scene, user_id: int) -> Screen:
    """A moderator gets only Cancel."""
    table = scene.table
    title = f"**{table_title(words, table)}**"
    if table.lobby is None:
        return Screen(content=paragraphs([title, words(f"ending-{table.ending}" if table.ending else "host-dealt")]))
    cancel = Button(words("button-cancel-table"), control_id("cancel", table.id), style="danger")
    if user_id != table.host_id:
        return Screen(content=title, rows=[[cancel]])
    lobby = Lobby.of(table)
    lines = [
        title,
        rules_line(words, scene),
        words.listing(player_names(words, table)),
        words("host-invited", names=mentions(words, lobby.invited)) if lobby.invited else "",
        small(words("host-terms-hold")) if lobby.holds(TableTerm.RULES, against=user_id) else "",
    ]
    return Screen(content=paragraphs(lines), rows=[*_picks(words, scene, lobby), [*_buttons(words, lobby), cancel]])


def _picks(words: Words, scene: Scene, lobby: Lobby) -> Iterator[Row]:
    table, starter_id = lobby.table, lobby.facts.starter_id
    people = {p.user_id: name for p, name in zip(table.players, player_names(words, table), strict=True) if p.user_id}
    if lobby.empty_seats:
        yield MemberPick(words("host-invite"), control_id("invite", table.id), lobby.empty_seats)
    if guests := [Option(name, str(user_id)) for user_id, name in people.items() if user_id != table.host_id]:
        yield Pick(words("host-remove"), control_id("remove-guest", table.id), guests)
    names = switch_names(words, scene)
    if names and not lobby.holds(TableTerm.RULES, against=table.host_id):
        options = [Option(name, switch, chosen=switch in table.switches) for switch, name in names.items()]
        yield Pick(words("lobby-switches"), control_id("switches", table.id), options, many=True)
    if scene.game.host_may_name_starter:
        options = [
            Option(words("lobby-starter", name=name), str(user_id), chosen=user_id == starter_id)
            for user_id, name in people.items()
        ]
        anyone = Option(words("lobby-anyone-starts"), "0", "🎲", chosen=starter_id not in table.people)
        yield Pick(words("lobby-anyone-starts"), control_id("starter", table.id), [anyone, *options])


def _buttons(words: Words, lobby: Lobby) -> Iterator[Button]:
    table = lobby.table
    if table.kind.is_private:
        yield Button(words("button-make-public"), control_id("private", table.id, 0), "🔓")
    else:
        yield Button(words("button-make-private"), control_id("private", table.id, 1), "🔒")
    if not table.kind.is_rated:
        yield Button(words("button-make-rated"), control_id("rated", table.id, 1))
    elif not lobby.holds(TableTerm.RATED, against=table.host_id):
        yield Button(words("button-make-unrated"), control_id("rated", table.id, 0))
    if lobby.holds(TableTerm.COMPUTERS, against=table.host_id):
        return
    computers = len(table.players) - len(table.people)
    if lobby.free_seats:
        yield Button(words("button-add-hard"), control_id("host-computers", table.id, computers + 1), "🧠")
    if computers:
        yield Button(words("button-remove-computer"), control_id("host-computers", table.id, computers - 1))
