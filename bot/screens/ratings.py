"""A person's ratings: what a game did for them, and `/stats`."""

from collections.abc import Iterator, Sequence

from bot.pictures.drawing import printable
from bot.pictures.profile import FORM_SHOWN, Panel, ProfilePicture
from bot.screens.buttons import practise_button, share_button
from bot.screens.faces import people_faces
from bot.screens.friends import record_line, records_lines
from bot.screens.games import SCREENS, game_heading
from bot.screens.ladder import climb_lines, first_win_line
from bot.screens.names import escaped
from bot.screens.parts import Icon, Picture, Screen, paragraphs, read_aloud, small
from bot.screens.table_text import people_names
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.results.friends import Record
from bot.services.results.ladder import Climb
from bot.services.results.profiles import CHARTED, Career, Profile
from bot.services.results.ratings import why_unrated
from bot.services.tables.scenes import Scene
from db.trophies import Trophy
from engine.tournament.ratings import PROVISIONAL_GAMES, WON, Rating


def rating_text(words: Words, rating: Rating) -> str:
    state = "provisional" if rating.is_provisional else "settled"
    if not rating.games:
        state = "unrated"
    return words("rating", state=state, score=str(rating.score), games=rating.games, wins=rating.wins)


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def aftermath_lines(words: Words, scene: Scene) -> list[str]:
    if scene.first_win:
        return [first_win_line(words, scene.first_win)]
    if scene.records:
        return [record_line(words, record) for record in scene.records if record.ahead or record.behind]
    after = scene.aftermath
    if after is None:
        reason = why_unrated(scene.table, scene.verdict, scene.view.me) if scene.verdict and scene.view else None
        return [words(f"after-{reason}")] if reason else []
    names = people_names(words, scene.table)
    rating = words("after-rating", score=str(after.rating.score), change=_signed(after.change))
    return [
        f"{rating} · {words('rank', rank=after.rank)}" if after.rank else rating,
        words("after-no-computers") if any(player.robot for player in scene.table.players) else "",
        *(
            words("after-record", name=names[other], ahead=ahead, behind=behind)
            for other, (ahead, behind) in after.records.items()
            if ahead or behind
        ),
    ]


def trophy_name(words: Words, trophy: Trophy) -> str:
    return words(
        f"trophy-{trophy.kind}", title=escaped(trophy.title), season=trophy.season or 0, at=stamp(trophy.at, "D")
    )


def _career_lines(words: Words, game: str, career: Career, *, aloud: bool = False) -> Iterator[str]:
    """`aloud` is for alt text, which has no emoji."""
    rank = f" · {words('rank', rank=career.rank)}" if career.rank else ""
    yield f"{game_heading(words, game)}: {rating_text(words, career.rating)}{rank}"
    if career.places:
        won, other = ("form-aloud-won", "form-aloud-other") if aloud else ("form-won", "form-other")
        marks = (words(won if place == WON else other) for place in career.places[-FORM_SHOWN:])
        form, message = (", ".join(marks), "stats-form-aloud") if aloud else (" ".join(marks), "stats-form")
        yield words(message, form=form, streak=career.streak, best=career.best_streak)
        if (first := career.scores[0]) != (last := career.scores[-1]):
            yield words("stats-trend", first=str(first), last=str(last), games=len(career.places))


def _note(words: Words, career: Career) -> str:
    won = {"wins": career.rating.wins, "games": career.rating.games}
    return words("stats-note", rank=career.rank, **won) if career.rank else words("stats-note-unranked", **won)


def stats_screen(words: Words, name: str, profile: Profile) -> Screen:
    careers = [[*_career_lines(words, game, career)] for game, career in profile.careers.items()]
    daily = (
        words("stats-daily", days=profile.daily_streak, best=profile.best_daily_streak)
        if profile.best_daily_streak
        else ""
    )
    trophies = [
        words("stats-trophies", count=profile.trophy_count),
        *(f"• {trophy_name(words, one)}" for one in profile.trophies),
    ]
    extras = [daily, *(trophies if profile.trophies else [])]

    def picture() -> Picture | None:
        panels = tuple(
            Panel(
                str(icon := SCREENS[game].emoji),
                icon.art if isinstance(icon, Icon) else "",
                words(f"{game}-name"),
                str(one.rating.score),
                _note(words, one),
                tuple(one.scores),
                tuple(place == WON for place in one.places),
            )
            for game, one in profile.careers.items()
            if one.rating.games
        )
        badges = [("🔥", words("badge-daily", days=profile.daily_streak))] if profile.daily_streak else []
        badges += [("🏆", words("badge-trophies", count=profile.trophy_count))] if profile.trophy_count else []
        spoken = (_career_lines(words, game, career, aloud=True) for game, career in profile.careers.items())
        alt = read_aloud([escaped(name), *(line for lines in spoken for line in lines), *extras[:2]])
        (face,) = people_faces([profile.user_id], profile.avatars)
        return (
            Picture(ProfilePicture(face, printable(name, ""), panels, tuple(badges)), alt) if panels or badges else None
        )

    return Screen(
        title=words("stats-title", name=escaped(name)),
        body=paragraphs(*careers, extras, climb_lines(words, profile.climbs) if profile.climbs else []),
        footer=words("stats-footer", games=PROVISIONAL_GAMES, latest=CHARTED),
        picture=picture,
        rows=[[share_button(words, "share-stats")]],
    )


def serverless_stats_screen(
    words: Words, climbs: Sequence[Climb], records: Sequence[Record], invite_link: str, *, in_a_chat: bool
) -> Screen:
    """One's own, where there are no ratings. The bot's DM tells of chats only to someone who has played in one."""
    chats = records_lines(words, records, invite_link) if records or in_a_chat else [small(words("stats-in-a-server"))]
    return Screen(body=paragraphs(climb_lines(words, climbs), chats), rows=[[practise_button(words)]])
