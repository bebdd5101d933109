"""Play: choosing when, and then a game and how many will play it."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from bot.screens.buttons import learn_button, practise_button
from bot.screens.games import SCREENS, game_heading
from bot.screens.lists import linked_title
from bot.screens.lobbies.lengths import brief_length_line, length_line
from bot.screens.lobbies.open_tables import seats_and_pace
from bot.screens.parts import (
    BUTTONS_PER_ROW,
    Button,
    Option,
    Pick,
    Row,
    Screen,
    control_id,
    in_groups,
    paragraphs,
    small,
)
from bot.screens.table_text import pitches, preset_name
from bot.screens.times import time_for_a_turn
from bot.screens.words import Words
from bot.services.lobbies import lengths
from bot.services.lobbies.lengths import PRINTED, Estimate
from bot.services.lobbies.links import Listed
from bot.services.lobbies.play_choices import Mine, Offer, What, When
from engine.clock import Pace, Timing
from engine.games import GAMES

SIZES_OFFERED = 3
ROWS_FOR_GAMES = 3  # Of a message's five, beside the waiting tables and the way back.
PACE_EMOJI = {Pace.LIVE: "⚡", Pace.DAY: "☀️", Pace.RELAXED: "🐢"}


def which_game_screen(words: Words, question: str, *control: object, games: Iterable[str] | None = None) -> Screen:
    """Each game's button is that control, with the game as its last part."""
    pitch = dict(zip(SCREENS, pitches(words), strict=True))
    games = list(games or GAMES)
    buttons = [
        Button(words(f"{game}-name"), control_id(*control, game), SCREENS[game].emoji, "primary") for game in games
    ]
    rows = in_groups(buttons, BUTTONS_PER_ROW)
    return Screen(content="\n".join([question, *(pitch[game] for game in games)]), rows=rows)


def when_screen(words: Words, when: When, mine: Mine) -> Screen:
    extras = [Button(words("button-daily"), control_id("daily"), "📅"), *_learn_and_more(words, mine)]
    rows = [
        pace_buttons(words, when, "find-pace"),
        _my_buttons(words, mine),
        _join_buttons(words, when.waiting),
        extras,
    ]
    return Screen(
        content=paragraphs(
            [words("when-question")],
            *about_paces(words, when),
            [_my_turns(words, mine)],
            _waiting_lines(words, when.waiting),
        ),
        rows=[row for row in rows if row],
    )


def on_your_own_screen(words: Words, mine: Mine, why: str) -> Screen:
    """Play, where no table can be opened for other people."""
    rows = [_my_buttons(words, mine), [practise_button(words), *_learn_and_more(words, mine)]]
    return Screen(
        content=paragraphs([_my_turns(words, mine)], [words("when-alone")], [why]), rows=[row for row in rows if row]
    )


def what_screen(words: Words, what: What) -> Screen:
    """Whatever changes the terms comes above the buttons that commit to them. So do those who are waiting already."""
    back = Button(words("button-another-time"), control_id("find-when"))
    other = other_rules(words, what, "find-pace")
    rows = [[back, *other], _join_buttons(words, what.waiting), *_games_and_sizes(words, what)]
    games = [line for lines in about_games(words, what) for line in lines]
    lines = [pace_heading(words, what.pace), *_waiting_lines(words, what.waiting), *games, words("find-question")]
    return Screen(
        content=paragraphs(lines),  # A phone has no room for blank lines.
        rows=[row for row in rows if row],
    )


def pace_buttons(words: Words, when: When, *control: object) -> list[Button]:
    """Each is that control, with the pace as its last part."""
    return [
        Button(words(f"when-{pace}"), control_id(*control, pace), PACE_EMOJI[pace], "primary") for pace in when.offers
    ]


def pace_heading(words: Words, pace: Pace) -> str:
    return f"{_pace_name(words, pace)} · {time_for_a_turn(words, Timing.of(pace))}"


def about_paces(words: Words, when: When) -> list[list[str]]:
    return [_about_pace(words, pace, offers) for pace, offers in when.offers.items()]


def _pace_name(words: Words, pace: Pace) -> str:
    return f"{PACE_EMOJI[pace]} **{words(f'when-{pace}')}**"


def _about_pace(words: Words, pace: Pace, offers: Sequence[Offer]) -> list[str]:
    """With one length for all the games. Each has its own on the next screen."""
    lines = [f"{_pace_name(words, pace)}: {words(f'when-{pace}-means')}"]
    if estimates := [offer.estimate for offer in offers if offer.estimate]:
        lines.append(length_line(words, _average(estimates)))
    return lines


def _average(estimates: Sequence[Estimate]) -> Estimate:
    planned = [one.with_plans for one in estimates if one.with_plans]
    usual = fmean(one.usual for one in estimates)
    return estimates[0]._replace(usual=usual, with_plans=fmean(planned) if planned else None)


def about_games(words: Words, what: What) -> list[list[str]]:
    """A phone has room for a game's rules or its pitch. Many games get only their rules, to fit in one message."""
    is_brief = len(what.offers) > ROWS_FOR_GAMES

    def about(offer: Offer) -> list[str]:
        rules, name = _rules(words, what, offer), game_heading(words, offer.game)
        if is_brief:
            return [f"{name} {rules}"]
        length = small(brief_length_line(words, offer.estimate)) if offer.estimate else ""
        return [f"{name} · {rules}", length] if rules else [name, small(words(f"{offer.game}-pitch")), length]

    return [about(offer) for offer in what.offers]


def _rules(words: Words, what: What, offer: Offer) -> str:
    if offer.preset == PRINTED:
        return words("find-printed") if what.pace is Pace.DAY else ""
    key = "find-house-rule" if what.pace is Pace.DAY else "find-servers-rules"
    return words(key, rules=words(f"preset-{offer.preset}"))


def other_rules(words: Words, what: What, *control: object) -> list[Button]:
    if what.pace is not Pace.DAY or all(lengths.rules_for_a_day(game) == PRINTED for game in GAMES):
        return []
    if what.is_printed:
        return [Button(words("button-fit-a-day"), control_id(*control, what.pace), "☀️")]
    return [Button(words("button-printed-rules"), control_id(*control, what.pace, PRINTED), "📦")]


def _my_turns(words: Words, mine: Mine) -> str:
    return words("when-turns", count=mine.turns) if mine.turns else ""


def _my_buttons(words: Words, mine: Mine) -> list[Button]:
    buttons = []
    if mine.turns:
        buttons.append(Button(words("button-my-turns", count=mine.turns), control_id("next-game"), "▶️", "success"))
    if mine.tables:
        buttons.append(Button(words("button-my-games"), control_id("games"), "🗂️"))
    return buttons


def _learn_and_more(words: Words, mine: Mine) -> list[Button]:
    """More has Learn too, which is enough for someone with turns to take."""
    more = Button(words("button-more"), control_id("help"), "🔎")
    return [more] if mine.turns else [learn_button(words), more]


def _waiting_lines(words: Words, waiting: Sequence[Listed]) -> list[str]:
    def line(one: Listed) -> str:
        rules = preset_name(words, GAMES[one.table.game], one.table.switches)
        return " · ".join(filter(None, [linked_title(words, one), seats_and_pace(words, one.table), rules]))

    lines = [line(one) for one in waiting]
    return [words("find-waiting"), *lines] if lines else []


def _join_buttons(words: Words, waiting: Sequence[Listed]) -> list[Button]:
    ids = [one.table.id for one in waiting]
    return [Button(words("button-join-table", table=str(id_)), control_id("sit", id_), "🪑", "success") for id_ in ids]


def _games_and_sizes(words: Words, what: What) -> list[Row]:
    """A row of buttons for each game, or one menu if there are too many games for that."""

    def label(offer: Offer, seats: int) -> str:
        return words("button-find", game=words(f"{offer.game}-name"), seats=seats)

    def sizes(offer: Offer) -> Sequence[int]:
        return GAMES[offer.game].seats[:SIZES_OFFERED]

    def button(offer: Offer, seats: int) -> Button:
        control = control_id("find", offer.game, seats, what.pace, *what.rules_asked(offer))
        return Button(label(offer, seats), control, SCREENS[offer.game].emoji, "primary")

    def option(offer: Offer, seats: int) -> Option:
        return Option(
            label(offer, seats), ".".join([offer.game, str(seats), *what.rules_asked(offer)]), SCREENS[offer.game].emoji
        )

    if len(what.offers) <= ROWS_FOR_GAMES:
        return [[button(offer, seats) for seats in sizes(offer)] for offer in what.offers]
    options = [option(offer, seats) for offer in what.offers for seats in sizes(offer)]
    return [Pick(words("find-pick"), control_id("find-picked", what.pace), options)]
