"""Reactions: the line that shows them, the row that sends them, and their page of the settings."""

from collections.abc import Sequence
from typing import Any

from bot.screens import voices
from bot.screens.game import GameScreen
from bot.screens.parts import BUTTONS_PER_ROW, Button, Menu, Option, Pick, Row, Screen, control_id, paragraphs
from bot.screens.setting_menus import AUTOMATIC, switch_button
from bot.screens.voices import Speaker
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.people import Person
from db.reactions import ReactionKind
from db.voices import Voice

EMOJI = {ReactionKind.GOOD_GAME: "🤝", ReactionKind.GOOD_MOVE: "👏", ReactionKind.OH_NO: "🙀", ReactionKind.BARK: "🐶"}
IN_PLAY = (ReactionKind.GOOD_MOVE, ReactionKind.OH_NO, ReactionKind.BARK)
AFTERWARDS = (ReactionKind.GOOD_GAME, ReactionKind.OH_NO, ReactionKind.BARK)
MOST_SHOWN = 2


def reactions_line(screen: GameScreen[Any, Any], scene: Scene) -> str:
    """The latest few. Those who said the same thing share it."""
    words = screen.words
    speakers: dict[tuple[str, str], list[str]] = {}
    for seat, kind, earlier in scene.chatter.said:
        if kind is ReactionKind.BARK:
            speaker = screen.speaker(seat)
            saying = voices.EMOJI[speaker.voice], speaker.bark(words, earlier)
        else:
            saying = EMOJI[kind], words(f"reaction-{kind}")
        speakers[saying] = [*speakers.pop(saying, []), screen.subject(seat)["name"]]
    latest = [*speakers.items()][-MOST_SHOWN:]
    return " ".join(
        words("reaction-said", emoji=emoji, names=", ".join(names), text=text) for (emoji, text), names in latest
    )


def with_reactions(words: Words, scene: Scene, seat: int, rows: Sequence[Row]) -> list[Row]:
    """A hand's rows, with React in the last, or the reactions in its place. The moves stay where they are."""
    *moves, extras = rows
    if not scene.chatter.is_offered or isinstance(extras, Menu):
        return [*rows]
    if not scene.chatter.is_unfolded:
        return [*moves, _with_react(words, scene, seat, extras)]
    if scene.table.ended_at is None:
        return [*moves, _reaction_row(words, scene, IN_PLAY)]
    return [*rows, _reaction_row(words, scene, AFTERWARDS)]


def _with_react(words: Words, scene: Scene, seat: int, extras: Sequence[Button]) -> list[Button]:
    """It takes the place of Rules, which More has too. In a full row, it takes that of the least needed."""
    table, me = scene.table, scene.table.players[seat]
    if me.is_newcomer and not me.last_move and table.waiting_for == me.user_id:
        return [*extras]
    spare = ("rules", "refresh", "replay", "review") if len(extras) == BUTTONS_PER_ROW else ("rules",)
    *kept, more = (button for button in extras if button.id.partition(":")[0] not in spare)
    react = Button(words("button-react"), control_id("reactions", table.id), "💬")
    return [*kept[: BUTTONS_PER_ROW - 2], react, more]


def _reaction_row(words: Words, scene: Scene, kinds: Sequence[ReactionKind]) -> list[Button]:
    table_id = scene.table.id
    return [
        *(Button(words(f"button-reaction-{kind}"), control_id("react", table_id, kind), EMOJI[kind]) for kind in kinds),
        Button(words("button-voice-and-mute"), "voices", "⚙️"),
        Button(words("button-reactions-close"), control_id("fold-reactions", table_id), "↩️"),
    ]


def company_button(words: Words) -> Button:
    return Button(words("button-page-company"), "voices", "🐶")


def company_screen(words: Words, person: Person) -> Screen:
    def option(voice: Voice) -> Option:
        name = words("voice-option", name=words(f"voice-{voice}-name"))
        return Option(name, voice, voices.EMOJI[voice], Speaker(voice).bark(words, 1), chosen=voice == person.voice)

    any_name = words("voice-option", name=words("voice-any"))
    any_voice = Option(any_name, AUTOMATIC, "🎲", words("voice-any-about"), chosen=not person.voice)
    mute = switch_button(
        words, "reactions", "set-reactions", "🔇" if person.reactions else "💬", is_on=person.reactions
    )
    return Screen(
        title=words("company-title"),
        body=paragraphs([words("company-voice")], [words("company-heard" if person.reactions else "company-muted")]),
        rows=[Pick(words("voice-pick"), "set-voice", [*map(option, Voice), any_voice]), [mute]],
    )
