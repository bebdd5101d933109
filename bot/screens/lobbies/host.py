"""The host's extras, which wait behind one button."""

from collections.abc import Iterator

from bot.screens.parts import Button, MemberPick, Option, Pick, Row, Screen, control_id, paragraphs
from bot.screens.table_text import player_names, rules_line, switch_names, table_title
from bot.screens.words import Words
from bot.services.lobbies import seating
from bot.services.tables.scenes import Scene
from db.table_facts import Table


def host_screen(words: Words, scene: Scene, user_id: int) -> Screen:
    """A moderator gets only Cancel."""
    table = scene.table
    title = f"**{table_title(words, table)}**"
    if table.status != "lobby":
        return Screen(content=paragraphs([title, words(f"ending-{table.ending}" if table.ending else "host-dealt")]))
    cancel = Button(words("button-cancel-table"), control_id("cancel", table.id), style="danger")
    if user_id != table.host_id:
        return Screen(content=title, rows=[[cancel]])
    invited = words.listing(f"<@{one}>" for one in table.invited)
    lines = [title, rules_line(words, scene), words.listing(player_names(words, table))]
    return Screen(
        content=paragraphs([*lines, words("host-invited", names=invited) if table.invited else ""]),
        rows=[*_picks(words, scene), [*_switches(words, table), cancel]],
    )


def _picks(words: Words, scene: Scene) -> Iterator[Row]:
    table = scene.table
    people = {p.user_id: name for p, name in zip(table.players, player_names(words, table), strict=True) if p.user_id}
    if room := seating.room(table):
        yield MemberPick(words("host-invite"), control_id("invite", table.id), room)
    if guests := [Option(name, str(user_id)) for user_id, name in people.items() if user_id != table.host_id]:
        yield Pick(words("host-remove"), control_id("remove-guest", table.id), guests)
    if names := switch_names(words, scene):
        options = [Option(name, switch, chosen=switch in table.switches) for switch, name in names.items()]
        yield Pick(words("lobby-switches"), control_id("switches", table.id), options, many=True)
    if scene.game.host_may_name_starter:
        options = [
            Option(words("lobby-starter", name=name), str(user_id), chosen=user_id == table.starter_id)
            for user_id, name in people.items()
        ]
        anyone = Option(words("lobby-anyone-starts"), "0", "🎲", chosen=table.starter_id not in table.people)
        yield Pick(words("lobby-anyone-starts"), control_id("starter", table.id), [anyone, *options])


def _switches(words: Words, table: Table) -> Iterator[Button]:
    private = table.kind.is_private
    rated = table.kind.is_rated
    computers = len(table.players) - len(table.people)
    yield Button(
        words("button-make-public" if private else "button-make-private"),
        control_id("private", table.id, int(not private)),
        "🔓" if private else "🔒",
    )
    yield Button(
        words("button-make-unrated" if rated else "button-make-rated"), control_id("rated", table.id, int(not rated))
    )
    if seating.room(table):
        yield Button(words("button-add-hard"), control_id("host-computers", table.id, computers + 1), "🧠")
    if computers:
        yield Button(words("button-remove-computer"), control_id("host-computers", table.id, computers - 1))
