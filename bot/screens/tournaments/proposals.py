"""Choosing whom or what a ruling is about, by name, and the question before it is made."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.parsing import simplified
from bot.screens.buttons import are_you_sure, page_buttons
from bot.screens.parts import (
    OPTIONS_PER_PICK,
    Button,
    MemberPick,
    Option,
    Pick,
    Screen,
    control_id,
    in_groups,
    paragraphs,
)
from bot.screens.times import length
from bot.screens.tournaments.desk import action_button, back_button, heading, start_step
from bot.screens.tournaments.naming import names, round_name
from bot.screens.tournaments.reasons import with_reason_offer
from bot.screens.words import Words
from bot.services.tournaments.desk import Action, Desk, Game
from bot.services.tournaments.proposals import Proposal
from engine.clock import DAY, HOUR, MINUTE

LIVE_EXTENSIONS = (5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR)
SLOW_EXTENSIONS = (HOUR, 3 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
CANNOT_BE_UNDONE = (Action.REMOVE, Action.REPLAY, Action.CORRECT, Action.LET_FINISH)


def _menu_screen(words: Words, desk: Desk, question: str, menu: Pick, page: int, *turning: object) -> Screen:
    """With more options than a menu holds, another leads to any page. `turning` is its id, less the page."""
    pages = in_groups(menu.options, OPTIONS_PER_PICK)
    page %= len(pages)
    menus = [replace(menu, options=pages[page])]
    if len(pages) > 1:
        spans = [
            Option(f"{one[0].label} – {one[-1].label}", str(number), chosen=number == page)
            for number, one in enumerate(pages)
        ]
        first = max(min(page - OPTIONS_PER_PICK // 2, len(pages) - OPTIONS_PER_PICK), 0)
        menus.insert(0, Pick(words("desk-pick-page"), control_id(*turning), spans[first : first + OPTIONS_PER_PICK]))
    buttons = [*page_buttons(words, page, len(pages), *turning), back_button(words, desk)]
    return Screen(content=paragraphs(heading(words, desk), [question]), rows=[*menus, buttons])


def _by_name(words: Words, desk: Desk, values: dict[int, int]) -> list[Option]:
    """`values` has each entrant's."""
    named = zip(names(words, desk.tournament, values), values.values(), strict=True)
    return sorted((Option(name, str(value)) for name, value in named), key=lambda one: simplified(one.label))


def remove_screen(words: Words, desk: Desk, page: int = 0) -> Screen:
    tournament = desk.tournament
    options = _by_name(words, desk, {player: tournament.entrants[player].user_id for player in desk.removable})
    menu = Pick(words("desk-pick-player"), control_id("propose", tournament.id, Action.REMOVE), options)
    return _menu_screen(words, desk, words("desk-whom-to-remove"), menu, page, "desk-do", tournament.id, Action.REMOVE)


def _outcome(words: Words, winners: Sequence[str] | None) -> str:
    if winners is None:
        return words("desk-game-under-way")
    return words("desk-game-result", count=len(winners), names=words.listing(winners))


def _games_menu(words: Words, desk: Desk, action: Action, games: Iterable[Game]) -> Pick:
    tournament = desk.tournament
    named = names(words, tournament, range(len(tournament.entrants)))

    def option(game: Game) -> Option:
        outcome = _outcome(words, None if game.winners is None else [named[one] for one in game.winners])
        stage = round_name(words, tournament, game.pairing.round)
        about = words("game-option", table=str(game.table_id), stage=stage, names=outcome)
        return Option(", ".join(named[one] for one in game.seats), str(game.table_id), description=about)

    return Pick(words("desk-pick-game"), control_id("propose", tournament.id, action), [*map(option, games)])


def games_screen(words: Words, desk: Desk, action: Action, page: int = 0) -> Screen:
    """The games to correct or replay. If they overflow a menu, it asks for one of the players first."""
    games, number = [*desk.games_to(action)], desk.tournament.id
    if len(games) <= OPTIONS_PER_PICK:
        question, menu = words(f"desk-which-to-{action}"), _games_menu(words, desk, action, games)
    else:
        players = _by_name(words, desk, {player: player for game in games for player in game.seats})
        question = words("desk-whose-game")
        menu = Pick(words("desk-pick-player"), control_id("desk-games", number, action), players)
    return _menu_screen(words, desk, question, menu, page, "desk-do", number, action)


def their_games_screen(words: Words, desk: Desk, action: Action, player: int, page: int = 0) -> Screen:
    games = [game for game in desk.games_to(action) if player in game.seats]
    if not games:
        return games_screen(words, desk, action)
    question, menu = words(f"desk-which-to-{action}"), _games_menu(words, desk, action, games)
    return _menu_screen(words, desk, question, menu, page, "desk-games", desk.tournament.id, action, player)


def _about(words: Words, desk: Desk, game: Game) -> str:
    tournament = desk.tournament
    stage, seated = round_name(words, tournament, game.pairing.round), names(words, tournament, game.seats)
    outcome = _outcome(words, None if game.winners is None else names(words, tournament, game.winners))
    return words("desk-game", table=str(game.table_id), stage=stage, names=words.listing(seated), outcome=outcome)


def winners_screen(words: Words, desk: Desk, table_id: int) -> Screen:
    tournament, game = desk.tournament, desk.game(table_id)
    control = ("propose-winners", tournament.id, table_id)
    options = _by_name(words, desk, {one: one for one in game.seats if tournament.entrants[one].user_id})
    menus = [Pick(words("desk-pick-winners"), control_id(*control), options, many=True)] if options else []
    draw = Button(words("button-desk-draw"), control_id(*control, "draw"), "🤝")
    return Screen(
        content=paragraphs(heading(words, desk), [_about(words, desk, game)], [words("desk-who-won")]),
        rows=[*menus, [draw, back_button(words, desk)]],
    )


def extend_screen(words: Words, desk: Desk) -> Screen:
    tournament = desk.tournament
    lengths = SLOW_EXTENSIONS if tournament.pace.is_slow else LIVE_EXTENSIONS
    options = [Option(length(words, seconds), str(seconds)) for seconds in lengths]
    menu = Pick(words("desk-pick-time"), control_id("propose", tournament.id, Action.EXTEND), options)
    question = words("desk-how-much", stage=round_name(words, tournament, tournament.round))
    buttons = [action_button(words, desk, Action.LET_FINISH), back_button(words, desk)]
    return Screen(content=paragraphs(heading(words, desk), [question]), rows=[menu, buttons])


def invite_screen(words: Words, desk: Desk, news: str = "") -> Screen:
    menu = MemberPick(words("desk-pick-guest"), control_id("desk-invite", desk.tournament.id), most=1)
    return Screen(
        content=paragraphs(heading(words, desk), [news], [words("desk-whom-to-invite")]),
        rows=[menu, [back_button(words, desk, "button-page-home" if news else "button-desk-back")]],
    )


def with_way_back(words: Words, desk: Desk, question: Screen) -> Screen:
    return replace(question, rows=[*question.rows, [back_button(words, desk)]])


def proposal_screen(words: Words, desk: Desk, proposal: Proposal) -> Screen:
    tournament, (action, subject, winners, seen) = desk.tournament, proposal
    removed = tournament.player_of(subject) if action is Action.REMOVE else None
    question = words(
        f"desk-sure-{action}",
        step=start_step(tournament),
        stage=round_name(words, tournament, tournament.round),
        time=length(words, subject) if action is Action.EXTEND else "",
        names=words.listing(names(words, tournament, winners if removed is None else [removed])),
        count=len(winners),
        status=tournament.status,
        check_in=int(tournament.checking_in),
    )
    game = _about(words, desk, desk.game(subject)) if action in (Action.CORRECT, Action.REPLAY) else ""
    screen = are_you_sure(
        paragraphs(heading(words, desk), [game], [question]),
        words(f"button-sure-{action}", step=start_step(tournament)),
        *("rule", tournament.id, action, subject, ".".join(map(str, winners)), seen),
        style="danger" if action in CANNOT_BE_UNDONE else "primary",
    )
    return with_way_back(words, desk, screen if action is Action.START else with_reason_offer(words, screen))
