"""The organiser's screen: where a tournament stands, its next step, and the rest behind More."""

from collections.abc import Iterator, Sequence

from bot.screens.parts import BUTTONS_ACROSS_A_PHONE, Button, Screen, control_id, in_groups, paragraphs, small
from bot.screens.table_text import link_to
from bot.screens.times import stamp
from bot.screens.tournaments.naming import round_name, title
from bot.screens.words import Words
from bot.services.tournaments import rulings
from bot.services.tournaments.desk import Action, Desk
from bot.services.tournaments.entry import FEWEST_ENTRANTS
from db.tournament_facts import Tournament

EMOJI = {
    Action.START: "▶️",
    Action.SET_UP: "🧩",
    Action.WHEN: "📅",
    Action.REPEAT: "🔁",
    Action.INVITE: "💌",
    Action.PAUSE: "⏸️",
    Action.RESUME: "▶️",
    Action.EXTEND: "⏰",
    Action.LET_FINISH: "⏳",
    Action.CORRECT: "⚖️",
    Action.REPLAY: "🔄",
    Action.REMOVE: "🚪",
    Action.EXPORT: "📄",
    Action.SERIES: "🔁",
    Action.SKIP: "⏭️",
    Action.STOP: "⏹️",
    Action.CANCEL: "🗑️",
}
USUAL = {
    "sign-up": (Action.START, Action.WHEN, Action.INVITE),
    "playing": (Action.START, Action.RESUME, Action.PAUSE, Action.EXTEND, Action.CORRECT),
    "finished": (Action.EXPORT, Action.CORRECT),
    "cancelled": (Action.EXPORT,),
}
OF_A_SERIES = (Action.REPEAT, Action.SKIP, Action.STOP)


def heading(words: Words, desk: Desk) -> list[str]:
    return [f"**{title(words, desk.tournament)}**"]


def back_button(words: Words, desk: Desk, label: str = "button-desk-back") -> Button:
    return Button(words(label), control_id("desk", desk.tournament.id))


def start_step(tournament: Tournament) -> str:
    """What Start would do now."""
    if tournament.status == "playing":
        return "final" if tournament.is_final(tournament.round) else "round"
    return "check-in" if rulings.awaits_check_in(tournament) else "cup"


def action_button(words: Words, desk: Desk, action: Action, *, is_next: bool = False) -> Button:
    label = words(f"button-desk-{action}", step=start_step(desk.tournament))
    control = control_id("desk-do", desk.tournament.id, action)
    return Button(label, control, EMOJI[action], "primary" if is_next else "secondary")


def in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return in_groups(buttons, BUTTONS_ACROSS_A_PHONE)


def _starts_by_itself(desk: Desk) -> bool:
    return (desk.board.starts_at or 0) > desk.board.now


def _next_step(desk: Desk) -> Action | None:
    """None if the tournament needs nothing."""
    tournament, actions = desk.tournament, desk.actions
    if desk.awaits_picks:
        return Action.RESUME if Action.RESUME in actions else None
    if tournament.status != "sign-up":
        return next((one for one in (Action.RESUME, Action.START) if one in actions), None)
    if len(tournament.active) < FEWEST_ENTRANTS:
        return Action.INVITE if Action.INVITE in actions else None
    return None if _starts_by_itself(desk) else Action.START


def _state(words: Words, desk: Desk) -> Iterator[str]:
    tournament, board = desk.tournament, desk.board
    if tournament.status == "sign-up":
        count = len(tournament.active)
        yield words("desk-signed-up", count=count, missing=max(FEWEST_ENTRANTS - count, 0), least=FEWEST_ENTRANTS)
        if tournament.checking_in:
            yield words("desk-checked-in", count=sum(tournament.entrants[one].checked_in for one in tournament.active))
        at = stamp(board.starts_at or 0, "F")
        yield words("desk-starts", at=at) if _starts_by_itself(desk) else words("desk-starts-on-word")
    elif tournament.status == "playing":
        stage = round_name(words, tournament, max(tournament.round, 1))
        yield words(f"desk-round-{_round_state(desk)}", stage=stage, deadline=stamp(board.deadline or 0))
    else:
        yield words(f"desk-{tournament.status}")
    if desk.series:
        yield words("desk-repeats", repeat=words(f"repeat-{desk.series.repeat}"))


def _round_state(desk: Desk) -> str:
    tournament = desk.tournament
    if tournament.paused_at:
        return "paused"
    if tournament.closed_round >= tournament.round:
        return "waiting" if rulings.awaits_the_word(tournament) else "seating"
    return "unlimited" if desk.board.deadline is None else "on"


def _usual(desk: Desk) -> list[Action]:
    """A tournament that will start by itself is seldom started early, unless people are already checking in."""
    tournament, offered = desk.tournament, desk.actions
    if tournament.status == "sign-up" and _starts_by_itself(desk) and not tournament.checking_in:
        offered -= {Action.START}
    if tournament.status == "playing" and _round_state(desk) == "seating" and not tournament.terms.let_finish:
        offered |= {Action.EXTEND}  # Its time will be running before anyone can tap.
    return [action for action in USUAL[tournament.status] if action in offered]


def _less_usual(desk: Desk) -> list[Action]:
    """Letting games finish is one answer to More time, so it waits there."""
    offered = desk.actions - {*_usual(desk), Action.LET_FINISH, *(OF_A_SERIES if desk.series else ())}
    return [action for action in Action if action in offered]


def desk_screen(words: Words, desk: Desk, news: str = "") -> Screen:
    """`news` is what the last tap did."""
    tournament, step = desk.tournament, _next_step(desk)
    usual = sorted(_usual(desk), key=lambda one: one is not step)
    buttons = [action_button(words, desk, one, is_next=one is step) for one in usual]
    if desk.series and desk.series.cup_id not in (None, tournament.id):
        buttons.append(Button(words("button-desk-next-cup"), control_id("desk", desk.series.cup_id), "🔁"))
    if _less_usual(desk):
        buttons.append(Button(words("button-more"), control_id("desk-more", tournament.id), "🔎"))
    stake = small(words("desk-has-stake")) if desk.is_barred_by_stake else ""
    return Screen(content=paragraphs(heading(words, desk), [news], _state(words, desk), [stake]), rows=in_rows(buttons))


def more_screen(words: Words, desk: Desk) -> Screen:
    buttons = [*(action_button(words, desk, one) for one in _less_usual(desk)), back_button(words, desk)]
    typed = small(words("desk-other-options")) if desk.tournament.status == "sign-up" else ""
    return Screen(content=paragraphs(heading(words, desk), _state(words, desk), [typed]), rows=in_rows(buttons))


def series_screen(words: Words, desk: Desk) -> Screen:
    buttons = [action_button(words, desk, one) for one in OF_A_SERIES if one in desk.actions]
    content = paragraphs(heading(words, desk), _state(words, desk))
    return Screen(content=content, rows=in_rows([*buttons, back_button(words, desk)]))


def elsewhere_screen(words: Words, tournament: Tournament, message_id: int | None) -> Screen:
    """For a DM."""
    link = link_to(tournament.guild_id, tournament.channel_id, message_id)
    where = words("desk-in-server", link=link) if tournament.channel_id else words("desk-in-server-no-channel")
    return Screen(content=paragraphs([f"**{title(words, tournament)}**", where]))
