"""Review, as players meet it. tests/engine/ has how moves are judged."""

import asyncio
import re

import pytest

from bot.pictures.drawing import png
from bot.runtime import workers
from bot.screens.hand import hand_screen
from bot.screens.review import review_screen
from bot.screens.table_text import game_screen
from bot.screens.words import words_in
from bot.services import limits
from bot.services.lobbies import departures, vacancies
from bot.services.privacy import forgetting
from bot.services.tables import plans, reviews
from engine.clock import DAY, MINUTE
from engine.judging import Grade, Judgement
from engine.review import Case, Moment, Play, Turning
from tests.chats import PLACES
from tests.clicking import in_dm
from tests.helpers import labels, moves_on, refused, said, text_of
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, CY, MOD, made_by, person
from tests.setups import every_game

WORDS = words_in("en")


@pytest.fixture
def harsh_judge(monkeypatch):
    """It takes no time, and finds every move costly."""

    def judge(game, coach, view, history, played):
        better = next((move for move in game.moves(view) if move != played), None)
        return better and Judgement(Grade.COSTLY, 0.2, better, None, coach.merits(view, history, better)[0])

    monkeypatch.setattr("engine.review.judge", judge)


@pytest.fixture
def kind_judge(monkeypatch):
    monkeypatch.setattr("engine.review.judge", lambda *_: Judgement(Grade.SOUND))


@pytest.fixture
def slow_worker(monkeypatch, kind_judge):
    """A review takes two seconds. Returns the cases that were begun."""
    cases, really = [], asyncio.to_thread

    async def to_thread(ask, *args):
        if args and isinstance(case := getattr(args[0], "__self__", None), Case):
            cases.append(case)
            await asyncio.sleep(2)
        return await really(ask, *args)

    monkeypatch.setattr(workers.asyncio, "to_thread", to_thread)
    return cases


async def played(parlour, *callers, rounds=4, winner=None, **wishes):
    table = await parlour.start(*callers, **wishes)
    for _ in range(rounds * len(callers)):
        await parlour.move(table)
    await parlour.finish(table, winner)
    return table


async def stopped(parlour, *callers):
    """Each has made a move."""
    table = await parlour.start(*callers)
    for _ in callers:
        await parlour.move(table)
    await parlour.do(departures.end, MOD, table)
    return table


async def review_of(parlour, caller, table):
    return parlour.discord.latest((await parlour.press(caller, f"review:{table}")).message)


async def tap(parlour, caller, message, button):
    await parlour.click(caller, message, button)
    return parlour.discord.latest(message)


@every_game
async def test_the_last_hand_leads_to_a_private_verdict_with_one_picture(pictured, name, brief_reviews):
    await played(pictured, ANA, BEN, game=name)
    last = pictured.dms(ANA)[-1]
    assert labels(last)[0] == "Rematch"
    assert "Replay" not in labels(last)
    verdict = pictured.discord.latest((await pictured.click(ANA, last, "Review")).message)
    assert verdict.ephemeral
    assert verdict.embeds == []
    assert "I looked at your last 2 moves" in verdict.text
    (picture,) = verdict.attachments
    assert picture.description.startswith("How the game swung. In hindsight, with every card showing. At the start")
    assert "%" not in text_of(verdict)
    assert "The deal." in said(await pictured.click(ANA, verdict, "Replay"))


async def test_moments_turn_in_place_and_each_offers_a_second_try(parlour, harsh_judge):
    table = await played(parlour, ANA, BEN)
    page, numbers = await review_of(parlour, ANA, table), []
    assert re.search("^[▁-█]+①[▁-█]+②[▁-█]+③[▁-█]+$", page.text, re.MULTILINE)
    for button, numeral in (("See the moments", "①"), ("Next", "②"), ("Next", "③")):
        page = await tap(parlour, ANA, page, button)
        assert page.text.startswith(numeral)
        assert "Your cards" in page.text
        (retry,) = moves_on(page, f"retry:{table}:")
        numbers.append(int(retry.custom_id.rpartition(":")[2]))
    assert numbers == sorted(set(numbers))
    assert set(numbers) <= (await parlour.store.read(reviews.require_reviewable, ANA, table)).own
    assert (await tap(parlour, ANA, page, "Back")).text.startswith("②")
    assert "Your review" in said_in_place(parlour, await parlour.press(ANA, f"review-page:{table}:9"))


def said_in_place(parlour, interaction):
    return parlour.discord.latest(interaction.message).text


@every_game
async def test_a_moment_shows_what_their_hand_showed_then(parlour, name, kind_judge):
    table, hands = await parlour.start(ANA, BEN, CY, game=name), {}
    for _ in range(12):
        if await parlour.mover(table) == ANA:
            hand = await parlour.hand(ANA, table)
            hands[hand.table.moves] = hand
        await parlour.move(table)
    await parlour.finish(table)
    case = (await parlour.store.read(reviews.request, ANA, table)).case
    assert len(hands) > 2
    for number, hand in hands.items():
        review = case.review()._replace(moments=(Moment(Turning.GOOD, number, case.moves[number]),))
        shown = await parlour.store.read(reviews.to_show, ANA, table, review)
        assert shown.moments[0].view == hand.view
        assert shown.moments[0].recent == hand.recent
        assert review_screen(WORDS, shown, 1).picture() == hand_screen(WORDS, hand).picture()


@pytest.mark.parametrize(("turning", "other"), [(Turning.COSTLY, "Better was"), (Turning.GOOD, "It beat")])
async def test_each_move_has_its_own_reason_and_hindsight_is_marked(parlour, harsh_judge, monkeypatch, turning, other):
    table = await stopped(parlour, ANA, BEN)
    review = (await parlour.store.read(reviews.request, ANA, table)).case.review()
    moment = review.moments[0]._replace(turning=turning, against="Bad.", in_favour="Fine.", hindsight="Hidden.")
    shown = await parlour.store.read(reviews.to_show, ANA, table, review._replace(moments=(moment,)))
    screen = game_screen(WORDS, shown.moments[0])
    monkeypatch.setattr(type(screen), "explain", lambda _, fact: fact)
    own, others = ("Bad.", "Fine.") if turning is Turning.COSTLY else ("Fine.", "Bad.")
    page = review_screen(WORDS, shown, 1)
    for text in (page.brief(), page.body):
        assert f"You played “**{screen.option_for(moment.played).label}**”. {own}\n" in text
        assert f"{other} “**{screen.option_for(moment.other).label}**”. {others}\n" in text
        assert text.endswith("**In hindsight:** Hidden.")


@every_game
async def test_every_page_fits_at_the_largest_table_with_the_longest_names(parlour, name, harsh_judge):
    seats = {"mascotas": 8, "diggity-dogs": 4}[name]
    callers = [person(number, "*_" * 15 + "😀😀") for number in range(1, seats + 1)]
    table = await played(parlour, *callers, game=name, rounds=2)
    review = (await parlour.store.read(reviews.request, callers[0], table)).case.review()
    shown = await parlour.store.read(reviews.to_show, callers[0], table, review)
    assert review.moments
    for language in ("en", "es"):
        for page in range(len(review.moments) + 1):
            assert_fits(review_screen(words_in(language), shown, page))
    assert len(png(review_screen(WORDS, shown, 0).picture().drawing)) < 60_000


async def test_good_play_is_praised_whether_it_won_or_lost(parlour, kind_judge):
    table = await played(parlour, ANA, BEN, winner=BEN)
    assert "You played well! This one just didn't go your way." in (await review_of(parlour, ANA, table)).text
    assert "You played well, and you won." in (await review_of(parlour, BEN, table)).text


async def test_a_game_that_was_stopped_is_neither_won_nor_lost(parlour, kind_judge):
    table = await stopped(parlour, ANA, BEN)
    review = (await parlour.store.read(reviews.request, ANA, table)).case.review()
    shown = await parlour.store.read(reviews.to_show, ANA, table, review._replace(play=Play.WELL))
    assert review_screen(WORDS, shown, 0).content.endswith("\nYou played well!")


async def test_a_game_with_no_moves_has_nothing_to_judge_but_leads_to_its_replay(pictured):
    table = await pictured.start(ANA, BEN)
    await pictured.do(departures.end, MOD, table)
    verdict = await review_of(pictured, ANA, table)
    assert "nothing to judge" in verdict.text
    assert labels(verdict) == ["Replay"]


async def test_timeouts_and_planned_moves_are_not_theirs(parlour, kind_judge):
    table = await parlour.start(ANA, BEN, rules="beginner", turn_time=60)
    first = await parlour.mover(table)
    second = BEN if first == ANA else ANA
    hand = await parlour.hand(second, table)
    await parlour.do(plans.change, second, table, 0, min(hand.game.moves(hand.view)))
    await parlour.move(table, max)
    await parlour.wait(65)
    await parlour.move(table)
    await parlour.do(departures.end, MOD, table)
    assert await made_by(parlour, table) == ["person", "plan", "timeout", "person"]
    assert (await parlour.store.read(reviews.request, first, table)).case.own == {0}
    assert (await parlour.store.read(reviews.request, second, table)).case.own == {3}
    assert "One move was made for you" in (await review_of(parlour, first, table)).text
    assert "the move that you planned" in (await review_of(parlour, second, table)).text


async def test_a_seat_that_changed_hands_gives_each_person_their_own_moves(parlour, kind_judge):
    table = await parlour.start(ANA, BEN)
    leaver = await parlour.mover(table)
    await parlour.move(table)
    await parlour.do(departures.leave, leaver, table)
    with refused("still-running"):
        await parlour.store.read(reviews.request, leaver, table)
    await parlour.do(vacancies.take_seat, CY, table)
    await parlour.move(table)
    await parlour.move(table)
    await parlour.do(departures.end, MOD, table)
    assert (await parlour.store.read(reviews.request, leaver, table)).case.own == {0}
    assert (await parlour.store.read(reviews.request, CY, table)).case.own == {2}
    assert "Your review" in (await review_of(parlour, leaver, table)).text


async def test_a_moment_names_someone_as_they_were_before_they_left(parlour, monkeypatch):
    monkeypatch.setattr("engine.review.judge", lambda *_: Judgement(Grade.GOOD))
    table = await parlour.start(ANA, BEN, CY)
    first = await parlour.mover(table)
    await parlour.move(table)
    await parlour.do(departures.leave, await parlour.mover(table), table)
    await parlour.do(departures.end, MOD, table)
    review = (await parlour.store.read(reviews.request, first, table)).case.review()
    shown = await parlour.store.read(reviews.to_show, first, table, review)
    assert len(shown.end.table.people) == 2
    assert len(shown.moments[0].table.people) == 3


async def test_replay_offers_it_only_to_those_who_played(parlour):
    table = await stopped(parlour, ANA, BEN)
    await parlour.wait(10)
    assert {"Replay", "Review"} & set(labels(parlour.public()[-1])) == {"Replay"}
    assert "Review" in labels((await parlour.press(ANA, f"replay:{table}")).message)
    assert "Review" not in labels((await parlour.press(CY, f"replay:{table}")).message)


async def test_a_daily_attempt_waits_for_the_end_of_its_day(parlour, kind_judge):
    await parlour.slash(ANA, "daily")
    await parlour.finish(1)
    assert "Review" not in labels((await parlour.press(ANA, "daily-board:1")).message)
    for control in ("review:1", "review-page:1:1"):
        await parlour.press(ANA, control)
    assert parlour.refusals == ["daily-still-open"] * 2
    await parlour.wait(DAY)
    assert "Review" not in labels((await parlour.press(BEN, "daily-board:1")).message)
    board = (await parlour.press(ANA, "daily-board:1")).message
    assert "Your review" in said_in_place(parlour, await parlour.click(ANA, board, "Review"))


@pytest.mark.parametrize("place", PLACES)
async def test_it_works_without_the_bot(anywhere, place, harsh_judge):
    ana, ben = place(anywhere, ANA, BEN)
    page = await review_of(anywhere, ben, await played(anywhere, ana, ben, rounds=1))
    page = await tap(anywhere, ben, page, "See the moments")
    assert page.ephemeral
    assert "You played" in page.text


async def test_it_works_for_practice_in_a_dm(parlour, harsh_judge):
    await parlour.slash(in_dm(ANA), "play", game="mascotas")
    await parlour.finish(1)
    answer = await parlour.click(in_dm(ANA), parlour.dms(ANA)[-1], "Review")
    assert "Your review" in said_in_place(parlour, answer)


async def test_a_second_try_is_reviewed_from_where_it_began(parlour, harsh_judge):
    page = await review_of(parlour, ANA, await played(parlour, ANA, BEN))
    for button in ("See the moments", "Next"):
        page = await tap(parlour, ANA, page, button)
    await parlour.wait(1)
    await parlour.click(ANA, page, "Try again from here")
    first_hand = await parlour.hand(ANA, 2)
    await parlour.finish(2)
    case = (await parlour.store.read(reviews.request, ANA, 2)).case
    review = case.review()._replace(moments=(Moment(Turning.GOOD, 0, case.moves[0]),))
    (scene,) = (await parlour.store.read(reviews.to_show, ANA, 2, review)).moments
    assert case.heard
    assert scene.view == first_hand.view
    assert scene.recent == first_hand.recent
    assert "Your review" in (await review_of(parlour, ANA, 2)).text


async def test_a_sign_comes_at_once_and_two_taps_share_the_work(parlour, slow_worker):
    table = await stopped(parlour, ANA, BEN)
    signs = [await review_of(parlour, ANA, table) for _ in range(4)]
    assert ["Looking over your game" in sign.text for sign in signs] == [True, True, True, False]
    assert parlour.refusals == ["answer-is-coming"]
    await parlour.wait(2.1)
    assert all("Your review" in parlour.discord.latest(sign).text for sign in signs[:3])
    assert "Your review" in (await review_of(parlour, ANA, table)).text
    assert len(slow_worker) == 1


async def test_no_move_waits_for_a_review(parlour, slow_worker):
    parlour.bot.workers = workers.WorkerPool(most=1)
    sign = await review_of(parlour, ANA, await stopped(parlour, ANA, BEN))
    await parlour.slash(in_dm(CY), "play", game="mascotas")
    assert "I'd play" in text_of((await parlour.press(in_dm(CY), "hint:2")).message)
    assert "Looking over your game" in parlour.discord.latest(sign).text
    assert parlour.bot._load.unanswered == 0


async def test_an_old_page_is_worked_out_again_after_a_restart(parlour, harsh_judge):
    verdict = await review_of(parlour, ANA, await played(parlour, ANA, BEN))
    before = (await tap(parlour, ANA, verdict, "See the moments")).text
    await tap(parlour, ANA, verdict, "Back")
    await parlour.outage(60)
    assert (await tap(parlour, ANA, verdict, "See the moments")).text == before


async def test_past_the_limits_it_refuses_at_once(parlour, slow_worker, monkeypatch):
    monkeypatch.setattr("bot.services.tables.reviewer.REVIEWS_AT_ONCE", 1)
    monkeypatch.setattr("bot.services.tables.reviewer.REVIEWS_PER_PERSON", 1)
    first, second = await stopped(parlour, ANA, BEN), await stopped(parlour, ANA, BEN)
    await review_of(parlour, ANA, first)
    await review_of(parlour, BEN, first)
    await parlour.wait(3)
    await review_of(parlour, ANA, second)
    await review_of(parlour, ANA, first)
    assert parlour.refusals == ["reviews-busy", "too-many-reviews"]
    await parlour.wait(limits.REVIEW_WINDOW)
    await review_of(parlour, ANA, second)
    assert len(slow_worker) == 2


async def test_a_review_counts_among_a_persons_ten_for_ten_minutes(parlour, kind_judge):
    request = await parlour.store.read(reviews.request, ANA, await stopped(parlour, ANA, BEN))
    begin = parlour.bot.reviewer.begin
    await begin(request, ANA.id)
    await parlour.wait(10 * MINUTE - 1)
    for _ in range(9):
        await begin(request, ANA.id)
    with refused("too-many-reviews"):
        begin(request, ANA.id)
    await parlour.wait(2)
    assert await begin(request, ANA.id)
    with refused("too-many-reviews"):  # Only the first has lapsed.
        begin(request, ANA.id)


async def test_whoever_is_forgotten_gets_neither_a_kept_review_nor_one_under_way(parlour, slow_worker):
    table = await stopped(parlour, ANA, BEN)
    sign = await review_of(parlour, ANA, table)
    await parlour.do(forgetting.forget, ANA)
    await parlour.wait(3)
    assert parlour.discord.latest(sign).text.startswith("Only those who played")
    assert (await review_of(parlour, ANA, table)).text.startswith("Only those who played")


async def test_a_worker_that_fails_is_answered_kindly_and_the_next_try_works(parlour, kind_judge, monkeypatch):
    def fail(_):
        raise EOFError

    table = await stopped(parlour, ANA, BEN)
    with monkeypatch.context() as broken:
        broken.setattr(Case, "review", fail)
        sorry = await review_of(parlour, ANA, table)
    assert "couldn't finish your review" in sorry.text
    assert "Your review" in said_in_place(parlour, await parlour.click(ANA, sorry, "Review"))
