"""The lobby: one message, which becomes the table."""

from bot.screens.buttons import language_button
from bot.screens.games import SCREENS
from bot.screens.parts import Button, Option, Pick, Row, Screen, control_id, paragraphs
from bot.screens.table_text import player_names, rules_line, switch_names, table_title
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.tables import Player


def lobby_screen(words: Words, scene: Scene) -> Screen:
    table, seats = scene.table, scene.game.seats
    title, colour = table_title(words, table), SCREENS[table.game].colour
    if table.status != "lobby":
        return Screen(
            title=title,
            body=words(f"ending-{table.ending}"),
            colour=colour,
            rows=[[language_button(words, "table", table.id)]],
        )

    def line(player: Player, name: str) -> str:
        if player.user_id is None:
            return f"• {name} ({words(f'level-{player.level}')})"
        return f"• {words('lobby-host', name=name) if player.user_id == table.host_id else name}"

    count = words("lobby-players", count=len(table.players), least=seats[0], most=seats[-1])
    return Screen(
        content=words("lobby-invite", game=words(f"{table.game}-name")),
        title=title,
        body=paragraphs(
            [words(f"{table.game}-pitch")],
            [rules_line(words, scene)],
            [count, *map(line, table.players, player_names(words, table))],
        ),
        footer=words("lobby-footer"),
        colour=colour,
        rows=_controls(words, scene),
    )


def _controls(words: Words, scene: Scene) -> list[Row]:
    table = scene.table
    computers = len(table.players) - len(table.people)
    extras = []
    if len(table.players) < scene.game.seats[-1]:
        for level, emoji in (("easy", "🤖"), ("hard", "🧠")):
            extras.append(
                Button(words(f"button-add-{level}"), control_id("computers", table.id, computers + 1, level), emoji)
            )
    if computers:
        extras.append(Button(words("button-remove-computer"), control_id("computers", table.id, computers - 1, "easy")))
    return [
        [
            Button(words("button-join"), control_id("join", table.id), "🐾", "primary"),
            Button(words("button-leave"), control_id("leave-lobby", table.id)),
            Button(words("button-start"), control_id("start", table.id), "▶️", "success"),
            language_button(words, "table", table.id),
        ],
        [
            *extras,
            Button(words("button-rules"), control_id("rules", table.id), "📖"),
            Button(words("button-cancel"), control_id("cancel", table.id), style="danger"),
        ],
        *_host_picks(words, scene),
    ]


def _host_picks(words: Words, scene: Scene) -> list[Pick]:
    table, picks = scene.table, []
    if names := switch_names(words, scene):
        options = [Option(name, switch, chosen=switch in table.switches) for switch, name in names.items()]
        picks.append(Pick(words("lobby-switches"), control_id("switches", table.id), options, many=True))
    if scene.game.host_may_name_starter:
        options = [
            Option(words("lobby-starter", name=name), str(p.user_id), chosen=p.user_id == table.starter_id)
            for p, name in zip(table.players, player_names(words, table), strict=True)
            if p.user_id
        ]
        anyone = Option(words("lobby-anyone-starts"), "0", "🎲", chosen=table.starter_id not in table.people)
        picks.append(Pick(words("lobby-anyone-starts"), control_id("starter", table.id), [anyone, *options]))
    return picks
