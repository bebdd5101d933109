"""Every command and control: the situation that it is for, what it is given, and who may use it in a server."""

from dataclasses import replace

from bot.services import chat_switch
from bot.services.community import customs, servers
from bot.services.lobbies import blocking, dealing, departures, hosting, invitations, opening
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.options import TableOptions
from bot.services.moderation import moderating
from bot.services.tables import referee
from bot.services.tournaments import entry, organising, repeating, rulings
from engine.clock import DAY, HOUR, MINUTE
from engine.tournament.seasons import Repeat
from tests.clicking import in_dm
from tests.cups import cup_options
from tests.parlour import ANA, BEN, BOSS, DEE, MOD, ORGANISER, START, person

HOST, GUEST, MEMBER, MANAGER = ANA, BEN, DEE, BOSS
STRANGER = person(80, "Far", guild_id=800, channel_id=801, is_manager=True, is_moderator=True)  # Of another server.

PLAYERS, MODERATORS, ORGANISERS = {HOST, GUEST}, {MOD, MANAGER}, {ORGANISER, MANAGER}
MEMBERS = PLAYERS | MODERATORS | {MEMBER, ORGANISER}
ANYONE = MEMBERS | {STRANGER}


async def a_server(parlour):
    await parlour.do(servers.change, MANAGER, organiser_role=7)


async def an_opponent(parlour):
    parlour.user(person(11))


async def lobby(parlour, host=HOST, guest=GUEST):
    await parlour.open(host, guest)


async def chats_lobby(parlour, host=HOST, guest=GUEST):
    """Opened before the server added the bot."""
    await parlour.do(chat_switch.turn, on=True)
    await parlour.open(replace(host, in_server_without_bot=True), guest)
    await parlour.press(host, "help")  # Any tap posts a lobby that is still owed, even one that is refused.


async def game(parlour, host=HOST, guest=GUEST):
    """The host is to move, and has kept the guest waiting."""
    table = await parlour.open(host, guest)
    await parlour.do(hosting.set_starter, host, table, host.id)
    await parlour.do(dealing.start, host, table)
    await parlour.rig(table, lambda state: replace(state, hands=(("vet",), ("vet",))))
    await parlour.wait(121 * MINUTE)


async def practice(parlour):
    await parlour.do(opening.open_table, in_dm(HOST), TableOptions("mascotas"))


async def invited(parlour, host=HOST, guest=GUEST):
    await parlour.do(invitations.invite, host, await parlour.open(host), [Invitee(guest.id)])


async def expired(parlour, host=HOST, guest=GUEST):
    await parlour.open(host, opponent=Invitee(parlour.user(guest).id), pace="live")
    await parlour.wait(7 * HOUR)


async def queue(parlour, host=HOST, guest=GUEST):
    await parlour.open(host, guest, players=4)


async def blocked(parlour):
    await parlour.do(blocking.block, HOST, GUEST.id)


async def banned(parlour):
    await parlour.do(moderating.ban, MOD, 11)


async def rated(parlour, host=HOST, guest=GUEST):
    await vacancy(parlour, host, guest)
    await parlour.do(referee.play_out, await parlour.match(1))


async def vacancy(parlour, host=HOST, guest=GUEST):
    await game(parlour, host, guest)
    await parlour.do(departures.leave, guest, 1)


async def ended(parlour, host=HOST, guest=GUEST):
    await game(parlour, host, guest)
    for caller in (host, guest) if host.is_in_a_chat else (MOD,):
        await parlour.do(departures.end, caller, 1)


async def played_out(parlour, host=HOST, guest=GUEST):
    """The host made the first move."""
    table = await parlour.open(host, guest)
    await parlour.do(hosting.set_starter, host, table, host.id)
    await parlour.do(dealing.start, host, table)
    await parlour.finish(table)


async def customised(parlour):
    await parlour.do(customs.save_card, MANAGER, "blank1", "Nap", "💤", ("skip",))
    await parlour.do(customs.save_dog, HOST, "lola", "Rex", None)


async def sheet(parlour):
    await a_server(parlour)
    await parlour.do(organising.create, MANAGER, cup_options(manual=True))
    for caller in (HOST, GUEST, person(11), person(12)):
        await parlour.do(entry.sign_up, caller, 1)


async def series(parlour):
    await a_server(parlour)
    await parlour.do(repeating.create, MANAGER, cup_options(start=START + DAY, repeat=Repeat.WEEKLY))


async def attempt(parlour):
    await parlour.slash(HOST, "daily")
    await parlour.do(departures.leave, HOST, 1)


async def cup(parlour):
    await sheet(parlour)
    await parlour.do(rulings.start, MANAGER, 1)


async def final(parlour):
    """The host and the guest are in it."""
    await a_server(parlour)
    await parlour.do(organising.create, MANAGER, cup_options(format="knockout"))
    for caller in (HOST, GUEST, person(11), person(12)):
        await parlour.do(entry.sign_up, caller, 1)
    await parlour.do(rulings.start, MANAGER, 1)


async def paused(parlour):
    await cup(parlour)
    await parlour.do(rulings.set_paused, MANAGER, 1, paused=True)


async def result(parlour):
    await cup(parlour)
    await parlour.do(departures.end, MOD, 1)


AT_ANY_TABLE = (lobby, invited, expired, queue, game, vacancy, rated, ended, played_out)  # Also in a chat.
CARD = {"slot": "blank1", "name": "Nap", "emoji": "💤", "effect": "skip"}
COMMANDS = {
    "play": (a_server, {"game": "mascotas"}, ANYONE),
    "hand": (game, {"table": 1}, PLAYERS),
    "games": (game, {}, ANYONE),
    "table": (game, {"table": 1}, MEMBERS),
    "leave": (game, {"table": 1}, PLAYERS),
    "end": (game, {"table": 1}, PLAYERS | MODERATORS),
    "replay": (ended, {"table": 1}, MEMBERS),
    "rules": (a_server, {}, ANYONE),
    "help": (a_server, {}, ANYONE),
    "tutorial": (a_server, {"game": "mascotas"}, ANYONE),
    "settings": (a_server, {"reminders": False}, ANYONE),
    "privacy": (a_server, {}, ANYONE),
    "stats": (a_server, {"player": HOST}, ANYONE),
    "leaderboard": (a_server, {}, ANYONE),
    "server": (a_server, {"pace": "live"}, {MANAGER, STRANGER}),
    "custom card": (a_server, CARD, {MANAGER, STRANGER}),
    "custom remove-card": (customised, {"slot": "blank1"}, {MANAGER}),
    "custom dog": (a_server, {"name": "Rex", "over": "lola"}, ANYONE),
    "custom remove-dog": (customised, {"member": HOST}, {HOST} | MODERATORS),
    "custom list": (customised, {}, ANYONE),
    "panel": (a_server, {}, {MANAGER, STRANGER}),
    "block": (a_server, {"member": person(11)}, ANYONE),
    "unblock": (blocked, {"member": GUEST}, {HOST}),
    "mod ban": (a_server, {"member": GUEST}, MODERATORS | {STRANGER}),
    "mod unban": (banned, {"member": person(11)}, MODERATORS),
    "mod unseat": (game, {"member": GUEST, "table": 1}, MODERATORS),
    "mod history": (game, {"member": GUEST}, MODERATORS | {STRANGER}),
    "mod void": (rated, {"table": 1}, MODERATORS),
    "mod reset": (rated, {"member": GUEST}, MODERATORS),
    "tournament create": (a_server, {"name": "Cup", "game": "mascotas"}, ORGANISERS | {STRANGER}),
    "tournament edit": (sheet, {"name": "Vase", "tournament": 1}, ORGANISERS),
    "tournament invite": (sheet, {"player": person(13), "tournament": 1}, ORGANISERS),
    "tournament copy": (cup, {"tournament": 1}, ORGANISERS),
    "tournament skip": (series, {"series": 1}, ORGANISERS),
    "tournament stop": (series, {"series": 1}, ORGANISERS),
    "season": (series, {"series": 1}, MEMBERS),
    "daily": (a_server, {}, ANYONE),
    "tournament start": (sheet, {"tournament": 1}, ORGANISERS),
    "tournament pause": (cup, {"tournament": 1}, ORGANISERS),
    "tournament resume": (paused, {"tournament": 1}, ORGANISERS),
    "tournament extend": (cup, {"by": "1h", "tournament": 1}, ORGANISERS),
    "tournament remove": (cup, {"player": GUEST, "tournament": 1}, ORGANISERS),
    "tournament correct": (result, {"table": 1, "winner": HOST, "tournament": 1}, ORGANISERS),
    "tournament replay": (result, {"table": 1, "tournament": 1}, ORGANISERS),
    "tournament cancel": (cup, {"tournament": 1}, ORGANISERS),
    "tournament standings": (cup, {"tournament": 1}, MEMBERS),
    "tournament export": (cup, {"tournament": 1}, MEMBERS),
}
# Only a server's members can reach its controls.
CONTROLS = {
    "join:1": (lobby, [], MEMBERS - PLAYERS),
    "leave-lobby:1": (lobby, [], PLAYERS),
    "chat-game:1:diggity-dogs": (chats_lobby, [], {HOST}),
    "computers:1:1:easy": (lobby, [], {HOST}),
    "switches:1": (lobby, ["kid"], {HOST}),
    "starter:1": (lobby, ["2"], {HOST}),
    "start:1": (lobby, [], {HOST}),
    "cancel:1": (lobby, [], {HOST} | MODERATORS),
    "host:1": (lobby, [], {HOST} | MODERATORS),
    "host-computers:1:1": (lobby, [], {HOST}),
    "invite:1": (lobby, [person(11)], {HOST}),
    "remove-guest:1": (lobby, ["2"], {HOST}),
    "private:1:1": (lobby, [], {HOST}),
    "rated:1:0": (lobby, [], {HOST}),
    "fit-a-day:1": (lobby, [], {HOST}),
    "printed-rules:1": (lobby, [], {HOST}),
    "pace:1": (lobby, ["live"], {HOST}),
    "host-again:1": (lobby, [], {HOST} | MODERATORS),
    "host-remove:1": (lobby, [], {HOST} | MODERATORS),
    "fill:1": (queue, [], PLAYERS),
    "here:1": (queue, [], PLAYERS),
    "sit:1": (lobby, [], MEMBERS - PLAYERS),
    "accept:1": (invited, [], {GUEST}),
    "ask-again:1": (expired, [], PLAYERS),
    "decline:1": (invited, [], {GUEST}),
    "challenge-when:11": (an_opponent, [], MEMBERS),
    "challenge-pace:11:day": (an_opponent, [], MEMBERS),
    "challenge:11:mascotas": (an_opponent, [], MEMBERS),
    "find-pace": (a_server, [], MEMBERS),
    "find:mascotas:2:day": (a_server, [], MEMBERS),
    "find-picked:day": (a_server, ["mascotas.2"], MEMBERS),
    "find-when": (a_server, [], MEMBERS),
    "play:.live.easy.....:mascotas": (a_server, [], MEMBERS),
    "help": (a_server, [], MEMBERS),
    "more-help": (a_server, [], MEMBERS),
    "games": (game, [], MEMBERS),
    "daily:mascotas": (a_server, [], MEMBERS),
    "learn": (a_server, [], MEMBERS),
    "practise:mascotas": (a_server, [], MEMBERS),
    "ladder:mascotas": (a_server, [], MEMBERS),
    "climb:mascotas:gentle": (a_server, [], MEMBERS),
    "open-tables": (lobby, [], MEMBERS),
    "alerts": (a_server, [], MEMBERS),
    "choose-alerts": (a_server, ["mascotas.day"], MEMBERS),
    "stop-alerts": (a_server, [], MEMBERS),
    "ban:2": (game, [], MODERATORS),
    "unseat:2": (game, ["1"], MODERATORS),
    "void:1": (rated, [], MODERATORS),
    "reset:2": (rated, [], MODERATORS),
    "log-channel": (a_server, ["901"], {MANAGER}),
    "set-up:1:evening": (sheet, [], ORGANISERS),
    "organise:1": (cup, [], ORGANISERS),
    "desk:1": (cup, [], ORGANISERS),
    "desk-more:1": (cup, [], ORGANISERS),
    "desk-next:1": (sheet, [], ORGANISERS),
    "desk-do:1:cancel": (cup, [], ORGANISERS),
    "desk-games:1:replay": (cup, ["0"], ORGANISERS),
    "desk-invite:1": (sheet, [person(13)], ORGANISERS),
    "propose:1:remove": (cup, ["2"], ORGANISERS),
    "propose-winners:1:1": (result, ["0"], ORGANISERS),
    "rule:1:remove:2::": (cup, [], ORGANISERS),
    "reason:confirm/call-off/1": (cup, [], ORGANISERS),
    "start-days:1:0": (sheet, [], ORGANISERS),
    "start-zone:1:0": (sheet, ["Europe/Madrid"], ORGANISERS),
    "start-day:1:0": (sheet, ["2026-03-03"], ORGANISERS),
    "start-at:1:0": (sheet, [str(int(START + DAY))], ORGANISERS),
    "start-early:1:0": (sheet, [str(int(START + DAY))], ORGANISERS),
    "repeat:1:monthly": (series, [], ORGANISERS),
    "let-finish:1:1": (cup, [], ORGANISERS),
    "open-standings:1": (cup, [], MEMBERS),
    "watch": (cup, ["1"], MEMBERS),
    "call-organiser:1": (cup, [], PLAYERS),
    "watch-again:1": (cup, [], MEMBERS),
    f"skip-cup:1:{int(START + DAY)}": (series, [], ORGANISERS),
    "stop-series:1": (series, [], ORGANISERS),
    "share-season:1:1": (series, [], MEMBERS),
    "season:1:0:1": (series, [], MEMBERS),
    "this-cup:1:1": (series, [], MEMBERS),
    "next-cup:1:1": (series, [], MEMBERS),
    "every-cup:1:1": (series, [], MEMBERS),
    "ask-back:1:0": (series, [], MEMBERS),
    "season-rule": (series, [], MEMBERS),
    "season-csv:1:1": (series, [], MEMBERS),
    "past-winners:1:0": (series, [], MEMBERS),
    "daily-board:1": (attempt, [], MEMBERS),
    "share-daily:1": (attempt, [], {HOST}),
    "share-stats": (rated, [], MEMBERS),
    "leaderboard::month:0": (rated, [], MEMBERS),
    "share-leaderboard:mascotas:all:0": (rated, [], MEMBERS),
    "call-off:1": (cup, [], ORGANISERS),
    "rules:1": (lobby, [], MEMBERS),
    "hand:1": (game, [], PLAYERS),
    "refresh:1": (game, [], PLAYERS),
    "move:1:0:vet.dog": (game, [], {HOST}),
    "plan:1:0:vet.dog": (game, [], PLAYERS),
    "unplan:1:0": (game, [], PLAYERS),
    "nudge:1": (game, [], {GUEST}),
    "cover:1:0": (game, [], {GUEST}),
    "back:1": (game, [], PLAYERS),
    "take-seat:1": (vacancy, [], MEMBERS - PLAYERS),
    "repost": (game, ["1"], MEMBERS),
    "leave": (game, ["1"], PLAYERS),
    "end": (game, ["1"], PLAYERS | MODERATORS),
    "hint:1": (practice, [], {HOST}),
    "rematch:1": (ended, [], PLAYERS),
    "retry:1:0": (played_out, [], {HOST}),
    "replay:1": (ended, [], MEMBERS),
    "replay-step:1:0:first": (ended, [], MEMBERS),
    "review:1": (ended, [], PLAYERS),
    "review-page:1:1": (ended, [], PLAYERS),
    "record:1": (ended, [], MEMBERS),
    "tutorial:mascotas:1:vet.dog": (a_server, [], MEMBERS),
    "reactions:1": (game, [], PLAYERS),
    "fold-reactions:1": (game, [], PLAYERS),
    "react:1:bark": (game, [], PLAYERS),
    "voices": (a_server, [], MEMBERS),
    "set-voice": (a_server, ["poodle"], MEMBERS),
    "set-reactions:0": (a_server, [], MEMBERS),
    "planner:1": (game, [], PLAYERS),
    "more:1": (game, [], MEMBERS),
    "fair-deal:1": (game, [], MEMBERS),
    "read:table:1": (game, [], MEMBERS),
    "next-game": (game, [], {HOST}),
    "quiet": (a_server, [], MEMBERS),
    "quiet-zone": (a_server, ["Europe/Madrid"], MEMBERS),
    "quiet-hours:0-0": (a_server, [], MEMBERS),
    "pictures:0": (a_server, [], MEMBERS),
    "dms-open": (a_server, [], MEMBERS),
    "channels": (a_server, ["901"], {MANAGER}),
    "server:more": (a_server, [], {MANAGER}),
    "server-zone": (a_server, ["Europe/Madrid"], {MANAGER}),
    "server-pace": (a_server, ["live"], {MANAGER}),
    "server-rules": (a_server, ["quick"], {MANAGER}),
    "server-language": (a_server, ["es"], {MANAGER}),
    "server-pictures:0": (a_server, [], {MANAGER}),
    "server-own-dogs:0": (a_server, [], {MANAGER}),
    "server-organisers": (a_server, ["8"], {MANAGER}),
    "server-champion": (a_server, ["0"], {MANAGER}),
    "settings:more": (a_server, [], MEMBERS),
    "set-place": (a_server, ["Europe/Madrid"], MEMBERS),
    "set-night": (a_server, ["0-0"], MEMBERS),
    "set-away": (game, ["2"], MEMBERS),
    "set-zone:none": (a_server, [], MEMBERS),
    "set-language": (a_server, ["es"], MEMBERS),
    "set-reminders:0": (a_server, [], MEMBERS),
    "set-pictures:0": (a_server, [], MEMBERS),
    "privacy": (game, [], MEMBERS),
    "stop-playing:1": (game, [], PLAYERS),
    "export-me": (game, [], MEMBERS),
    "ask-forget": (game, [], MEMBERS),
    "forget": (game, [], MEMBERS),
    "sign-up:1": (sheet, [], MEMBERS),
    "check-in:1": (sheet, [], PLAYERS),
    "ask-withdraw:1": (cup, [], MEMBERS),
    "withdraw:1": (cup, [], PLAYERS),
    "final:1": (final, [], MEMBERS),
    "pick-winner:1:0": (final, [], MEMBERS - PLAYERS),
    "my-table:1": (cup, [], MEMBERS),
    "standings:1:0": (cup, [], MEMBERS),
}
SITUATIONS = dict.fromkeys(situation for situation, *_ in (*COMMANDS.values(), *CONTROLS.values()))

# In a chat that does not have the bot, these are refused to everyone. The rest are as in a server, with no ranks.
NOT_IN_CHATS = (
    {"alerts", "choose-alerts", "challenge", "challenge-pace", "challenge-when", "find", "find-picked", "play"}
    | {"open-tables", "rated", "repost", "leaderboard", "share-leaderboard", "share-stats", "daily", "share-daily"}
    | {"sign-up", "check-in", "ask-withdraw", "withdraw", "my-table", "standings", "open-standings", "final"}
    | {"pick-winner", "watch", "watch-again", "season", "season-csv", "share-season", "past-winners"}
    | {"this-cup", "next-cup", "every-cup", "ask-back"}
)
# No chat is ever shown these. In a private chat they reach only what is the presser's own, or known to all.
ONLY_IN_PRIVATE_CHATS = {
    "find-when": MEMBERS,
    "season-rule": MEMBERS,
    "daily-board": {HOST},
    "call-organiser": PLAYERS,
}
