"""`/block` and `/mod`."""

from collections.abc import Mapping, Sequence

from bot.screens.buttons import are_you_sure
from bot.screens.former_players import former_players
from bot.screens.names import escaped
from bot.screens.parts import LONGEST_BODY, Screen, first_that_fit, paragraphs
from bot.screens.table_text import player_names, table_title
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.moderation.moderating import Forfeits, History, PastGame
from db.moderation import Act
from db.table_facts import Table
from engine.tournament.ratings import FORFEITED, LOST, WON, Rating

RESULTS = {WON: "won", LOST: "lost", FORFEITED: "forfeited"}


def blocks_screen(words: Words, user_ids: Sequence[int]) -> Screen:
    if not user_ids:
        return Screen(content=words("blocks-none"))
    return Screen(
        title=words("blocks-title"), body=paragraphs([" ".join(f"<@{one}>" for one in user_ids)], [words("blocks-how")])
    )


def _named(user_id: int | None, name: str) -> str:
    """A mention that pings nobody shows as a bare id to a client that has not loaded that person."""
    return f"<@{user_id}> ({escaped(name)})" if name else f"<@{user_id}>"


def act_screen(words: Words, act: Act) -> Screen:
    game = words(f"{act.game}-name") if act.game else ""
    people = {
        "moderator": _named(act.moderator_id, act.moderator_name),
        "member": _named(act.member_id, act.member_name),
    }
    return Screen(content=words(f"act-{act.kind}", table=str(act.table_id), game=game, **people))


def history_screen(words: Words, user_id: int, history: History) -> Screen:
    former = former_players(words, (one for played in history.games for one in played.opponents if one <= 0))

    def line(played: PastGame) -> str:
        table = played.table
        result = "void" if table.is_void else "playing" if table.ended_at is None else "unrated"
        result = result if played.place is None else RESULTS[played.place]
        opponents = [f"<@{one}>" if one > 0 else former[one] for one in played.opponents]
        return words(
            "history-line",
            table=table_title(words, table),
            when=stamp(table.opened_at),
            result=words(f"history-{result}"),
            moves=table.moves,
            count=len(opponents),
            names=words.listing(opponents),
        )

    lines = first_that_fit([line(played) for played in history.games], LONGEST_BODY) or [words("history-none")]
    heading = words("history-of-banned" if history.is_banned else "history-of", member=f"<@{user_id}>")
    return Screen(content=heading, body="\n".join(lines))


def ban_screen(words: Words, user_id: int, forfeits: Forfeits) -> Screen:
    lost = []
    if forfeits.games:
        lost.append(words("ban-games", count=len(forfeits.games)))
    if forfeits.tournaments:
        lost.append(words("ban-tournaments", count=len(forfeits.tournaments)))
    question = words("ban-sure", member=f"<@{user_id}>", lost=words.listing(lost))
    return are_you_sure(question, words("button-ban"), "ban", user_id)


def void_screen(words: Words, table: Table) -> Screen:
    about = {"table": table_title(words, table), "names": words.listing(player_names(words, table))}
    question = words("void-sure" if table.ended_at else "void-sure-running", **about)
    return are_you_sure(question, words("button-void"), "void", table.id)


def reset_screen(words: Words, user_id: int, ratings: Mapping[str, Rating]) -> Screen:
    lost = (
        words("reset-rating", game=words(f"{game}-name"), score=str(rating.score), games=rating.games)
        for game, rating in ratings.items()
    )
    question = words("reset-sure", member=f"<@{user_id}>", ratings=words.listing(lost))
    return are_you_sure(question, words("button-reset"), "reset", user_id, *(ratings if len(ratings) == 1 else ()))
