"""One of every kind of screen, drawn from games played in a scratch database."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bot.delivery.installing import invite_link, user_install_link
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.screens import (
    chats,
    customs,
    friends,
    hand,
    leaderboard,
    lists,
    moderation,
    panel,
    privacy,
    refusals,
    replay,
    review,
    rules,
    server,
    settings,
    table,
    tutorial,
)
from bot.screens import ratings as rating_screens
from bot.screens.daily import daily_screen, daily_share_screen
from bot.screens.departures import end_screen, leave_screen
from bot.screens.games import SCREENS
from bot.screens.ladder import ladder_screen
from bot.screens.lobbies import challenge, closed, notify_me, open_tables, play, seat
from bot.screens.lobbies.host import host_screen, seats_screen
from bot.screens.lobbies.invitations import (
    asked_again_screen,
    challenge_screen,
    give_up_seats_screen,
    invitation_dm_screen,
    invitation_screen,
    practice_dealt_screen,
    rematch_screen,
)
from bot.screens.lobbies.notify_me import notice_screen
from bot.screens.more import more_screen
from bot.screens.parts import Menu, Row, Screen
from bot.screens.proof import fair_deal_screen
from bot.screens.quiet_hours import quiet_hours_screen
from bot.screens.reactions import company_screen
from bot.screens.tournaments import bulletins, entrant, final, proposals, returning, setting_up, sheet
from bot.screens.tournaments import desk as desk_screens
from bot.screens.tournaments import seasons as season_screens
from bot.screens.tournaments.calls import ask_to_call_screen, called_screen, receipt_screen
from bot.screens.tournaments.exports import exports
from bot.screens.tournaments.watching import Watcher, watching_screen
from bot.screens.words import Words, words_in
from bot.services.daily.daily_board import DayBoard
from bot.services.lobbies import days_away, dealing, invitations, links, opening, play_choices, seating, which_table
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.links import Listed
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.rematches import Rematch
from bot.services.moderation import moderating
from bot.services.privacy import personal_data
from bot.services.results import ladder, leaderboards, profiles
from bot.services.results.friends import Record
from bot.services.results.leaderboards import Period
from bot.services.tables import learning, moves, referee, replays, reviews, scenes
from bot.services.tables.match import load_seat
from bot.services.tournaments import (
    board,
    calls,
    desk,
    draws,
    entry,
    lookup,
    organising,
    repeating,
    rounds,
    rulings,
    seasons,
    watching,
)
from bot.services.tournaments.desk import Action
from bot.services.tournaments.final_scenes import FinalScene
from bot.services.tournaments.options import TournamentOptions
from bot.services.tournaments.proposals import Proposal
from bot.services.tournaments.returning import Outlook, Spot
from db import people, servers
from db.dailies import Attempt
from db.database import connect, snapshot
from db.moderation import Act
from db.outbox import Key
from db.people import Person
from db.regulars import Reply, Wish
from db.schema import migrate
from db.screen_kinds import ScreenKind
from db.table_facts import Ending
from db.table_kinds import DailyAttempt
from db.tournament_facts import BulletinKind
from engine.clock import HOUR, Pace, day_at
from engine.daily import Result
from engine.games import GAMES
from engine.review import Moment, Turning
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat
from engine.trail import stretches

PLAYERS = [
    Caller(number, name, guild_id=1, channel_id=1, is_moderator=True, is_manager=True)
    for number, name in enumerate("ABCD", 1)
]


def samples(scratch: Path, language: str) -> dict[str, Screen]:
    """By name. Their controls do nothing, in case someone presses one."""
    migrate(scratch)
    with closing(connect(scratch)) as db:
        tx, words = Transaction(snapshot(db), time.time()), words_in(language)
        screens = {f"{game}, {name}": screen for game in GAMES for name, screen in _game(tx, words, game)}
        screens.update([*_tournament(tx, words), *_final(tx, words), *_others(tx, words)])
    return {name: _inert(screen) for name, screen in screens.items()}


def _inert(screen: Screen) -> Screen:
    def inert(row: Row) -> Row:
        if isinstance(row, Menu):
            return replace(row, id=f"sample-{row.id}")
        return [one if one.style == "link" else one._replace(id=f"sample-{one.id}") for one in row]

    return replace(screen, rows=[inert(row) for row in screen.rows], pings=())


def _game(tx: Transaction, words: Words, game: str) -> Iterator[tuple[str, Screen]]:
    host, guest = PLAYERS[:2]
    table_id = opening.open_table(tx, host, TableOptions(game)).id
    invitations.invite(tx, host, table_id, [Invitee(guest.id, guest.name)])
    yield "give up held seats", give_up_seats_screen(words, table_id, [guest.id])
    yield "invitation", invitation_screen(words, scenes.public(tx, table_id).table)
    found = links.locate(tx, host.id, seating.join(tx, guest, table_id))
    yield "challenge", challenge_screen(words, found, guest.id, is_new=True)
    yield "rematch", rematch_screen(words, Rematch(found.table))
    yield "practice dealt", practice_dealt_screen(words, found.table)
    yield "invitation by DM", invitation_dm_screen(words, found)
    expired = replace(found.table, ending=Ending.EXPIRED)
    yield "closed lobby", closed.closed_lobby_screen(words, expired)
    yield "expired", closed.lobby_has_closed_screen(words, expired)
    yield "missed invitation", closed.missed_invitation_screen(words, expired)
    yield "asked again", asked_again_screen(words, Rematch(found.table))
    yield "lobby", table.table_screen(words, scenes.public(tx, table_id))
    yield "host's options", host_screen(words, scenes.public(tx, table_id), host.id)
    yield "seats", seats_screen(words, scenes.public(tx, table_id))
    yield "open tables", open_tables.open_tables_screen(words, [found])
    yield "a table has opened", notice_screen(words, found)
    yield "another table", seat.other_table_screen(words, found, has_a_seat_free=True)
    yield "seated", seat.seat_screen(words, found, guest.id)
    yield "someone has joined", seat.lobby_news_screen(words, found, host.id)
    dealt = scenes.public(tx, dealing.start(tx, host, table_id).id)
    yield "leave", leave_screen(words, dealt.table)
    yield "give up", leave_screen(words, replace(dealt.table, kind=DailyAttempt(1, 1)))
    yield "end", end_screen(words, dealt.table)
    yield "ban", moderation.ban_screen(words, guest.id, moderating.bannable(tx, host, guest.id))
    yield "void", moderation.void_screen(words, dealt.table)
    mover, other = (host, guest) if dealt.table.waiting_for == host.id else (guest, host)
    yield "table", table.table_screen(words, dealt)
    turn = scenes.hand(tx, mover, table_id)
    yield "turn", hand.hand_screen(words, turn)
    yield "waiting", hand.hand_screen(words, scenes.hand(tx, other, table_id))
    yield "call", table.ping_screen(words, dealt.table, Person(mover.id, dms_closed=True), explain=True)
    yield "reminder", lists.reminder_screen(words, [(dealt.table, tx.now)])
    yield "games", lists.games_screen(words, which_table.listed(tx, mover), mover.id, tx.now, in_server=True)
    yield "which table", lists.which_table_screen(words, "leave", [dealt.table], mover.id, tx.now)
    yield "rules", rules.rules_screen(words, dealt)
    yield "card", rules.card_screen(words, dealt, next(iter(SCREENS[game].cards(words, dealt.game, {}))))
    yield "stop playing", chats.stop_playing_screen(words, turn.table)
    yield (
        "a chat's call to its host",
        chats.host_call_screen(words, Listed(turn.table, None), turn.table.people[0]),
    )
    yield "more", more_screen(words, turn, pictures=True)
    yield "fair deal", fair_deal_screen(words, dealt.table)
    yield "text only", hand.hand_screen(words, turn).pictured(False)
    yield "left", seat.left_screen(words, dealt.table)
    played = moves.play(tx, mover, table_id, 0, turn.game.moves(turn.view)[0])
    yield "played", hand.hand_screen(words, played.scene)
    referee.play_out(tx, load_seat(tx, mover, table_id)[0])
    yield "closing", table.closing_screen(words, scenes.public(tx, table_id))
    yield "replay", replay.replay_screen(words, *replays.at_move(tx, host, table_id, 1))
    yield "ladder", ladder_screen(words, ladder.climb(tx, host, game))
    yield from _review(tx, words, mover, table_id)
    yield "tutorial", tutorial.lesson_screen(words, learning.lesson(host, game, 1))


def _review(tx: Transaction, words: Words, player: Caller, table_id: int) -> Iterator[tuple[str, Screen]]:
    """Their one move may be no moment, so it is made into one."""
    case = reviews.request(tx, player, table_id).case
    found = case._replace(own=frozenset()).review()._replace(moments=(Moment(Turning.GOOD, 0, case.moves[0]),))
    shown = reviews.to_show(tx, player, table_id, found)
    yield "review on its way", review.coming_screen(words)
    yield "review that failed", review.failed_screen(words, table_id)
    yield "review", review.review_screen(words, shown, 0)
    yield "review's moment", review.review_screen(words, shown, 1)


def _tournament(tx: Transaction, words: Words) -> Iterator[tuple[str, Screen]]:
    organiser, game = PLAYERS[0], next(iter(GAMES))
    options = TournamentOptions(name="Pawlor", game=game, rounds=1, start=tx.now + HOUR, repeat=Repeat.WEEKLY)
    cup = repeating.create(tx, organiser, options)[0].id
    for player in PLAYERS:
        entry.sign_up(tx, player, cup)
    yield "sign-up sheet", sheet.tournament_screen(words, board.by_id(tx, cup))
    yield from _setting_up(tx, words, cup)
    coming = Outlook(tx.now + HOUR, Spot.NONE, Wish.EVERY, Reply.AWAY)
    yield "asking back", returning.asking_screen(words, board.by_id(tx, cup), coming)
    yield "entered", returning.entered_screen(words, board.by_id(tx, cup), coming)
    yield "asking stopped", returning.asking_choice_screen(words, lookup.load(tx, cup), wanted=False)
    yield "ruling", bulletins.ruling_screen(words, *rulings.start(tx, organiser, cup))
    if draw := draws.next_draw(tx, cup):
        rounds.open_round(tx, cup, draw, draw.seat())
    rounds.play(tx, lookup.load(tx, cup))
    playing, news = board.with_bulletins(tx, organiser, cup)
    yield "standings", sheet.tournament_screen(words, playing)
    yield "bulletin", bulletins.bulletin_screen(words, playing, 1, news[0])
    watched = playing.pairings[0].table_id or 0
    watcher = Watcher(organiser.id, words, pictures=True, live_until=tx.now + HOUR)
    yield "watching", watching_screen(watcher, watching.begin(tx, organiser, watched))
    caller = PLAYERS[1]
    yield "call the organiser", ask_to_call_screen(words, watched)
    calls.call(tx, caller, watched)
    yield "call's receipt", receipt_screen(words, calls.receipt(tx, caller.id, watched))
    called = calls.waiting_for(tx, Key(ScreenKind.ORGANISER_DM, cup))
    yield "organiser called", called_screen(words, playing.tournament, called, organiser.id, by_dm=True)
    yield "pairing", bulletins.pairing_screen(words, playing.tournament, playing.pairings[0])
    yield "entrant", entrant.entrant_screen(words, playing, organiser.id)
    yield from _organising(tx, words, cup, watched)
    yield "withdraw", entrant.withdraw_screen(words, cup)
    yield "cancel", bulletins.cancel_screen(words, playing.tournament, 1)
    yield "export", Screen(content=words("export-attached"), uploads=exports(words, playing, news, words.language))
    referee.play_out(tx, load_seat(tx, organiser, watched)[0])
    rounds.play(tx, lookup.load(tx, cup))
    yield (
        "podium",
        bulletins.bulletin_screen(words, board.by_id(tx, cup), 1, replace(news[0], kind=BulletinKind.PODIUM)),
    )
    seasons.record(tx, board.by_id(tx, cup))
    season = seasons.table(tx, organiser, None)
    yield "season", season_screens.season_screen(words, season, organiser.id)
    yield "champion", season_screens.champion_screen(words, season)
    yield "season's rule", season_screens.rule_screen(words)
    yield (
        "past winners",
        season_screens.past_winners_screen(words, seasons.past_winners(tx, organiser, season.series.id)),
    )
    yield "skip", season_screens.skip_screen(words, season)
    yield "stop", season_screens.stop_screen(words, season.series)


def _setting_up(tx: Transaction, words: Words, cup: int) -> Iterator[tuple[str, Screen]]:
    found = replace(desk.opened(tx, PLAYERS[0], cup), zone="UTC")
    tomorrow = datetime.fromtimestamp(tx.now + 24 * HOUR, UTC).date()
    yield "set-ups", setting_up.set_up_screen(words, found)
    yield "when to start", setting_up.when_screen(words, found)
    yield "organiser's time zone", setting_up.zone_screen(words, found, whole_series=False)
    yield "day and hour", setting_up.day_screen(words, found, whole_series=False, day=tomorrow)
    yield "repeat", setting_up.repeat_screen(words, found)
    yield "the series", desk_screens.series_screen(words, found)
    yield "set up", setting_up.next_question_screen(words, found)
    yield "invite to a tournament", proposals.invite_screen(words, found)


def _organising(tx: Transaction, words: Words, cup: int, table_id: int) -> Iterator[tuple[str, Screen]]:
    found = desk.opened(tx, PLAYERS[0], cup)
    yield "organise", desk_screens.desk_screen(words, found)
    yield "organise, more", desk_screens.more_screen(words, found)
    yield "organise from a DM", desk_screens.elsewhere_screen(words, *desk.sheet_of(tx, PLAYERS[0], cup))
    yield "extend", proposals.extend_screen(words, found)
    yield "remove", proposals.remove_screen(words, found)
    yield "which game to replay", proposals.games_screen(words, found, Action.REPLAY)
    yield "a player's games", proposals.their_games_screen(words, found, Action.REPLAY, 0)
    yield "winners", proposals.winners_screen(words, found, table_id)
    yield "before a ruling", proposals.proposal_screen(words, found, Proposal(Action.REPLAY, table_id))


def _final(tx: Transaction, words: Words) -> Iterator[tuple[str, Screen]]:
    organiser = PLAYERS[0]
    options = TournamentOptions(name="Pawlor", game=next(iter(GAMES)), format=Format.KNOCKOUT)
    cup = organising.create(tx, organiser, options)[0].id
    for player in PLAYERS[:4]:
        entry.sign_up(tx, player, cup)
    rulings.start(tx, organiser, cup)
    if draw := draws.next_draw(tx, cup):
        rounds.open_round(tx, cup, draw, draw.seat())
    seated = board.by_id(tx, cup)
    yield "final", final.final_screen(words, seated, FinalScene(seated.pairings[0], takes_picks=True))
    yield "picked", final.picked_screen(words, seated.tournament, 0)


def _others(tx: Transaction, words: Words) -> Iterator[tuple[str, Screen]]:
    caller = PLAYERS[0]
    yield "welcome", panel.welcome_screen(words)
    yield "panel", panel.panel_screen(words)
    yield "help in a chat", chats.chat_help_screen(words, "")
    yield (
        "more help in a chat",
        chats.chat_more_help_screen(words, account_link=user_install_link(1), server_link=invite_link(1)),
    )
    yield "help", panel.help_screen(words, "", in_server=True)
    yield "more help", panel.more_help_screen(words, user_install_link(1))
    yield "when to play", play.when_screen(words, play_choices.when(tx, caller), play_choices.Mine(3, 2))
    yield "on your own", play.on_your_own_screen(words, play_choices.Mine(3, 2), words("when-needs-a-server"))
    yield "what to play", play.what_screen(words, play_choices.what(tx, caller, Pace.DAY, is_printed=False))
    yield "when to challenge", challenge.when_to_challenge_screen(words, play_choices.when(tx, caller), caller.id)
    what = play_choices.what(tx, caller, Pace.DAY, is_printed=False)
    yield "what to challenge to", challenge.what_to_challenge_screen(words, what, caller.id)
    yield "which game", play.which_game_screen(words, words("learn-question"), "learn")
    yield "notify me", notify_me.notify_me_screen(words, [])
    yield "blocks", moderation.blocks_screen(words, [caller.id])
    yield "log", moderation.act_screen(words, Act(1, "ban", caller.id, caller.id, None, None, "A", "A"))
    yield "history", moderation.history_screen(words, caller.id, moderating.history(tx, caller, caller.id))
    own = Attempt(caller.id, caller.name, 1, Result.WON, 9)
    day = DayBoard(
        1,
        next(iter(GAMES)),
        day_at(tx.now, "UTC"),
        tx.now,
        False,
        [own],
        own,
        1,
        None,
        stretches([0, 1, 2, 2, 2, 1, 1, 3, 3, 4]),
    )
    yield "daily deal", daily_screen(words, day)
    yield "daily result", daily_share_screen(words, day)
    yield "reset", moderation.reset_screen(words, caller.id, moderating.resettable(tx, caller, caller.id, None))
    yield "refusal", refusals.refusal_screen(words, RefusalError("no-games"))
    for own_page in settings.SettingsPage:
        yield f"settings, {own_page}", settings.settings_screen(words, days_away.outlook(tx, caller), tx.now, own_page)
    yield "voice and reactions", company_screen(words, people.get(tx.db, caller.id))
    yield "quiet hours", quiet_hours_screen(words, people.get(tx.db, caller.id), tx.now)
    yield "privacy", privacy.privacy_screen(words, personal_data.counts(tx, caller), 365, "")
    yield "delete my data", privacy.forget_screen(words)
    for page in server.ServerPage:
        yield f"server, {page}", server.server_screen(words, servers.get(tx.db, caller.guild_id), tx.now, page)
    yield "customs", customs.customs_screen(words, [])
    yield "records in chats", friends.records_screen(words, [Record(caller.id, caller.name, 3, 1)], invite_link(1))
    yield "stats", rating_screens.stats_screen(words, caller.name, profiles.profile(tx, caller, caller.id))
    yield "stats in a DM", rating_screens.serverless_stats_screen(words, [], [], invite_link(1), in_a_chat=False)
    yield "leaderboard", leaderboard.leaderboard_screen(words, leaderboards.pages(tx, caller, None), Period.ALL, 0)
