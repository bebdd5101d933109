"""Buttons that several screens share."""

from bot.screens.parts import Button, Screen, Style, confirmed_id, control_id
from bot.screens.words import Words
from db.table_facts import Table


def my_hand_button(words: Words, table: Table) -> Button:
    return Button(words("button-my-hand"), control_id("hand", table.id), "✋", "primary")


def next_game_button(words: Words, leaving: Table, waiting: int) -> Button:
    return Button(words("button-next-game", count=waiting), control_id("next-game", leaving.id), "➡️", "success")


def rules_button(words: Words, table: Table) -> Button:
    return Button(words("button-rules"), control_id("rules", table.id), "📖")


def nudge_button(words: Words, table: Table) -> Button:
    return Button(words("button-nudge"), control_id("nudge", table.id), "👋")


def back_button(words: Words, table: Table) -> Button:
    return Button(words("button-back"), control_id("back", table.id), "🙋", "success")


def more_button(words: Words, table: Table) -> Button:
    return Button(words("button-more"), control_id("more", table.id), "🔎")


def fair_deal_button(words: Words, table: Table) -> Button:
    return Button(words("button-fair-deal"), control_id("fair-deal", table.id), "🔐")


def quiet_hours_button(words: Words) -> Button:
    return Button(words("button-quiet-hours"), control_id("quiet"), "🌙")


def sit_button(words: Words, table: Table) -> Button:
    """Join, away from the lobby itself."""
    return Button(words("button-join"), control_id("sit", table.id), "🐾", "primary")


def start_button(words: Words, table: Table) -> Button:
    return Button(words("button-start"), control_id("start", table.id), "▶️", "success")


def play_button(words: Words) -> Button:
    return Button(words("button-play"), control_id("find-pace"), "🐾", "primary")


def practise_button(words: Words, game: str = "") -> Button:
    return Button(words("button-practise"), control_id("ladder", game) if game else "practise", "🤖")


def learn_button(words: Words) -> Button:
    return Button(words("button-learn"), control_id("learn"), "🎓")


def more_help_button(words: Words) -> Button:
    return Button(words("button-more-help"), control_id("more-help"), "❓")


def open_tables_button(words: Words) -> Button:
    return Button(words("button-open-tables"), control_id("open-tables"), "🪑")


def notify_me_button(words: Words) -> Button:
    return Button(words("button-notify-me"), control_id("alerts"), "🔔")


def are_you_sure(question: str, yes: str, *control: object, style: Style = "danger") -> Screen:
    """The control's handler finds `call.is_confirmed` set."""
    return Screen(content=question, rows=[[Button(yes, confirmed_id(*control), style=style)]])


def share_button(words: Words, *control: object) -> Button:
    return Button(words("button-share"), control_id(*control), "📣")


def page_buttons(words: Words, page: int, pages: int, *control: object) -> list[Button]:
    """Previous and Next, which go round. The page is the control's last part."""
    turns = {"button-previous": page - 1, "button-next": page + 1} if pages > 1 else {}
    return [Button(words(key), control_id(*control, to)) for key, to in turns.items()]


def replay_button(words: Words, table_id: int) -> Button:
    return Button(words("button-replay"), control_id("replay", table_id), "🎞️")


def review_button(words: Words, table_id: int) -> Button:
    return Button(words("button-review"), control_id("review", table_id), "📈")


def record_button(words: Words, table: Table) -> Button:
    return Button(words("button-record"), control_id("record", table.id), "📄")


def check_in_button(words: Words, tournament_id: int) -> Button:
    return Button(words("button-check-in"), control_id("check-in", tournament_id), "✅", "success")


def organise_button(words: Words, tournament_id: int) -> Button:
    return Button(words("button-organise"), control_id("organise", tournament_id))


def standings_button(words: Words, tournament_id: int) -> Button:
    return Button(words("button-standings"), control_id("open-standings", tournament_id), "🏆")


def my_table_button(words: Words, tournament_id: int) -> Button:
    return Button(words("button-my-table"), control_id("my-table", tournament_id), "📍", "success")


def fill_button(words: Words, table: Table) -> Button:
    return Button(words("button-fill"), control_id("fill", table.id), "🤖")


def stop_notifying_button(words: Words) -> Button:
    return Button(words("button-stop"), control_id("stop-alerts"), "🔕")


def daily_board_button(words: Words, daily_id: int) -> Button:
    return Button(words("button-daily-board"), control_id("daily-board", daily_id), "📅")


def install_offer(words: Words, account_link: str) -> list[Button]:
    """The link is empty unless chat games are on."""
    return [Button(words("button-add-to-my-apps"), account_link, style="link")] if account_link else []
