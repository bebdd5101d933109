"""What a table's screens say and offer because of its kind."""

from bot.screens.buttons import daily_board_button, my_table_button, replay_button, review_button, standings_button
from bot.screens.ladder import next_computer_button
from bot.screens.parts import Button, control_id
from bot.screens.retry import once_more_button
from bot.screens.times import stamp, time_for_a_turn
from bot.screens.words import Words, without_commands
from bot.services.tables.scenes import Scene
from db.table_facts import Table
from db.table_kinds import DailyAttempt, Retry, TournamentGame
from engine.clock import MINUTE

NEARLY_OVER = 30 * MINUTE
# In a chat we can promise no DM, mention no channel, and expect nobody to have our commands.
IN_A_CHAT = {
    "lobby-footer": "chat-lobby-footer",
    "invitation-footer": "chat-invitation-footer",
    "invitation-dm": "chat-invitation-dm",
    "invitation-dm-unsigned": "chat-invitation-dm-unsigned",
    "seated": "chat-seated",
    "seated-for-start": "chat-seated",
    "table-end-votes": "chat-end-votes",
    "rematch-opened": "chat-new-table",
    "rematch-joined": "chat-new-table",
    "asked-again": "chat-new-table",
    "asked-again-seated": "chat-new-table",
}


def worded_for(words: Words, table: Table, key: str, /, **details: str | float) -> str:
    """A message as it is put at this table. A chat has its own version, or else loses what names a command."""
    if table.kind.is_reached_by_tokens:
        return without_commands(words)(IN_A_CHAT.get(key, key), **details)
    return words(key, **details)


def _named(words: Words, table: Table) -> dict[str, str]:
    return {"game": words(f"{table.game}-name"), "table": str(table.id)}


def your_turn(words: Words, table: Table, place: str) -> str:
    key = "daily-turn" if isinstance(table.kind, DailyAttempt) else "hand-your-turn"
    if isinstance(table.kind, Retry) and not table.moves:
        key = "retry-first-turn"
    return words(key, place=place, **_named(words, table))


def game_over(words: Words, table: Table, ending: str) -> str:
    key = "daily-over" if isinstance(table.kind, DailyAttempt) else "hand-over"
    return words(key, ending=ending, **_named(words, table))


def rules_and_clock(words: Words, table: Table, rules: str) -> str:
    if table.kind.has_clock:
        return words("rules-line", rules=rules, time=time_for_a_turn(words, table.timing))
    return words("daily-rules-line", rules=rules)


def closing_time(words: Words, scene: Scene) -> str:
    """A daily attempt has no turn clock, but stops with its day."""
    if scene.closes_at is None:
        return ""
    key = "daily-ends-soon" if scene.closes_at - scene.now <= NEARLY_OVER else "daily-ends"
    return words(key, at=stamp(scene.closes_at, "t"), left=stamp(scene.closes_at))


def shows_proof(table: Table) -> bool:
    """Unasked. Elsewhere the hashes wait behind a button."""
    return isinstance(table.kind, TournamentGame)


def shows_proof_on_hand(table: Table) -> bool:
    """If no shared message does."""
    return shows_proof(table) and table.channel_id is None


def turn_buttons(words: Words, table: Table) -> list[Button]:
    if isinstance(table.kind, DailyAttempt):
        return [daily_board_button(words, table.kind.daily_id)]
    if table.kind.gives_hints:
        return [Button(words("button-hint"), control_id("hint", table.id), "💡")]
    return []


def after_game_buttons(words: Words, scene: Scene) -> list[Button]:
    """On a hand, Review takes the place of Replay, and leads on to it."""
    table, is_a_hand = scene.table, scene.view is not None and scene.view.seat is not None
    look_back = (review_button if is_a_hand and scene.game.coach() else replay_button)(words, table.id)
    match table.kind:
        case DailyAttempt(daily_id=daily_id):
            return [daily_board_button(words, daily_id)._replace(style="success")]
        case Retry():
            return [once_more_button(words, table), look_back]
        case TournamentGame(tournament_id=tournament_id, is_final=True):
            return [standings_button(words, tournament_id), look_back]
        case TournamentGame(tournament_id=tournament_id):
            return [my_table_button(words, tournament_id), look_back]
    rematch = Button(words("button-rematch"), control_id("rematch", table.id), "🔁", "success")
    buttons = [next_computer_button(words, scene.first_win) or rematch]
    if switch := scene.game.next_step(table.switches):
        text = words("button-rematch-adding", card=words(f"switch-{switch}"))
        buttons.append(Button(text, control_id("rematch", table.id, switch), "🎓", "primary"))
    return [*buttons, look_back]
