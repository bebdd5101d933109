"""Every control and command, in every kind of place: nothing private reaches a message that someone else can see.

tests/bot/test_screens.py proves that a shared screen holds no secret. This proves that a private one is never shared.
test_permissions.py sees to it that tests/who_may.py lists them all.

In each place a player uses everything on a lasting message, where a leak would land. The other ways (an onlooker, an
ephemeral message, a table that is the chat's own) take turns among the places. With `IN_FULL` they go everywhere.
"""

from dataclasses import replace
from functools import partial

import pytest

from bot.delivery.call import Call
from bot.demo.standin.commands import is_offered
from bot.demo.standin.message import EPHEMERAL, Message
from bot.runtime.caller import Caller
from bot.screens.table_text import game_screen
from bot.screens.words import words_in
from bot.services.community import preferences
from bot.services.lobbies import blocking
from bot.services.tables import plans
from db import people, tables
from db.people import Person
from engine.contract import Move
from tests.chats import friends_dm, group_dm, server_without_the_bot
from tests.clicking import in_dm
from tests.depth import IN_FULL
from tests.parlour import person
from tests.rewinding import bookmark
from tests.who_may import AT_ANY_TABLE, COMMANDS, CONTROLS, GUEST, HOST, MEMBER, SITUATIONS, a_server, game

# A private screen is known by any control that is not here, so a new one is private until someone says otherwise.
FOR_EVERYONE = (
    {"join", "leave-lobby", "computers", "start", "fill", "host", "rules", "chat-game"}
    | {"accept", "decline", "ask-again"}
    | {"hand", "more", "take-seat", "cover", "nudge", "back", "rematch", "replay", "read", "fair-deal"}
    | {"sign-up", "withdraw", "ask-withdraw", "organise", "my-table", "watch", "open-standings"}
    | {"find-pace", "learn", "practise", "open-tables", "alerts"}
)
NEVER_SHARED = ("Your cards", "Your pet", "Your plan", "You know", "Your data")
ZONES = {HOST.id: "Kathmandu", GUEST.id: "Ulaanbaatar"}
BLOCKED = person(7007)
STILL_PLAYING = "SELECT 1 FROM tables WHERE id = 1 AND status = 'playing'"
STORED_DMS = """
    SELECT id, json_extract(facts, '$.dm_channel_id') FROM people
    UNION SELECT user_id, channel_id FROM outbox WHERE screen IN ('hand', 'reminder', 'invitation-dm', 'notify-me')
"""
CHATS = ("a friend's DM", "a group DM", "a server without the bot", "answers forced private")


class LeakError(AssertionError):
    pass


def places(parlour):
    """By name: the two players and an onlooker, as they call from there."""
    cast = (HOST, GUEST, MEMBER)
    for caller in cast:
        parlour.user(caller).has_installed = True
    found = {
        "a server": cast,
        "the bot's DM": [in_dm(caller) for caller in cast],
        "a friend's DM": [
            *friends_dm(parlour, HOST, GUEST, strangers=False),
            friends_dm(parlour, MEMBER, HOST, strangers=False)[0],
        ],
        "a group DM": group_dm(parlour, *cast, strangers=False),
        "a server without the bot": server_without_the_bot(parlour, *cast, strangers=False),
        "answers forced private": server_without_the_bot(parlour, *cast, strangers=False),
        "no context": group_dm(parlour, *cast, strangers=False),
        "an unknown context": group_dm(parlour, *cast, strangers=False),
    }
    payload_of = parlour.discord.interactions._payload

    def payload(interaction):
        data = payload_of(interaction)
        if interaction.channel.id == found["no context"][0].channel_id:
            del data["context"]
        elif interaction.channel.id == found["an unknown context"][0].channel_id:
            data["context"] = 9
        return data

    parlour.discord.interactions._payload = payload
    return found


def use_control(parlour, caller, control_id, values, *, is_ephemeral):
    """Whether or not such a message ever offers it. A lasting one is the newest that is really there, if any is."""
    user, place = parlour.user(caller), parlour.place(caller)
    rows, values = parlour.made_up_control(control_id, values)
    shown = [] if is_ephemeral else parlour.public(place)
    if not shown:
        blank = Message(place, content="…", flags=EPHEMERAL * is_ephemeral, viewer=user if is_ephemeral else None)
        shown = [parlour.discord.messages.setdefault(blank.id, blank)]
    message = replace(shown[-1], components=rows)
    return user.choose(message, control_id, values) if values else user.click(message, control_id)


def ways_to_use_a_control(parlour, control_id, cast):
    for caller in cast:
        for kind, is_ephemeral in (("a lasting", False), ("an ephemeral", True)):
            act = partial(use_control, parlour, caller, control_id, CONTROLS[control_id][1], is_ephemeral=is_ephemeral)
            yield f"{caller.name} used {control_id} on {kind} message", act


def ways_to_use_a_command(parlour, name, cast):
    command = next(one for one in parlour.discord.commands[None] if one["name"] == name.split()[0])
    command["default_member_permissions"] = None  # A server can show any command to anyone.
    given = {key: parlour.user(one) if isinstance(one, Caller) else one for key, one in COMMANDS[name][1].items()}
    needs_options = any(option.get("required") for option in parlour.commands()[name].get("options", []))
    for caller in cast:
        user, place = parlour.user(caller), parlour.place(caller)
        if is_offered(command, user, place):
            for options in (given, {}) if given and not needs_options else (given,):
                yield f"{caller.name} used /{name} with {[*options]}", partial(user.slash, place, name, **options)


def actions(parlour, situation, casts):
    """Each is a description, and a function that does it."""
    for listed, ways_to_use in ((CONTROLS, ways_to_use_a_control), (COMMANDS, ways_to_use_a_command)):
        for number, name in enumerate(name for name in listed if listed[name][0] is situation):
            for place_number, (where, (host, guest, onlooker)) in enumerate(casts.items()):
                cast = (host, guest, onlooker) if situation is game else (host, onlooker)  # The guest has the plan.
                for way, (what, act) in enumerate(ways_to_use(parlour, name, cast)):
                    if IN_FULL or way == 0 or (number + way) % len(casts) == place_number:
                        yield f"In {where}, {what}", act


class Secrets:
    """What only one person, or nobody, may read."""

    def __init__(self, parlour):
        self._parlour, self._read = parlour, len(parlour.discord.history)
        self._owners = {}  # By the texts that together give a secret away.
        self._seed = None
        self.told = set()  # Those that their owners were shown.

    async def plant(self, situation):
        parlour = self._parlour
        for caller in (HOST, GUEST):
            await parlour.do(preferences.change, caller, zone=f"Asia/{ZONES[caller.id]}")
            self._owners[ZONES[caller.id],] = caller.id
        await parlour.do(blocking.block, HOST, BLOCKED.id)
        self._owners[f"<@{BLOCKED.id}>",] = HOST.id
        if situation is game:
            await parlour.do(plans.change, GUEST, 1, 0, Move.parse("vet.dog"))
            self._owners["Your plan", "table 1"] = GUEST.id
            self._seed = await parlour.store.read(lambda tx: tables.get(tx.db, 1)[1].seed)
            for caller in (HOST, GUEST):
                target = game_screen(words_in("en"), await parlour.hand(caller, 1)).secrets()[0]
                self._owners[target.partition(" · ")[0], "table 1"] = caller.id

    def check_messages(self, db):
        history = self._parlour.discord.history
        fresh, self._read = history[self._read :], len(history)
        for message in fresh:
            reader = message.viewer or message.channel.recipient
            text = repr(message) + "".join(file.data.decode(errors="replace") for file in message.attachments)
            names = {control.custom_id.split(":")[0] for control in message.controls if control.custom_id}
            if reader is None and (names - FOR_EVERYONE or message.attachments or any(map(text.count, NEVER_SHARED))):
                raise LeakError(f"a private screen was shared: {message}")
            for parts, owner in self._owners.items():
                if all(part in text for part in parts):
                    if reader is None or reader.id != owner:
                        raise LeakError(f"{parts} reached {reader.name if reader else 'everyone'}: {message}")
                    self.told.add(parts[0])
            if self._seed and self._seed in text and db.execute(STILL_PLAYING).fetchone():
                raise LeakError(f"the seed was shown during the game: {message}")

    def check_stored(self, db):
        channels = self._parlour.discord.channels
        for user_id, channel_id in db.execute(STORED_DMS):
            if channel_id and getattr(channels[channel_id].recipient, "id", None) != user_id:
                raise LeakError(f"{channels[channel_id].name} was stored as the DM of {user_id}")


async def try_everything(parlour, situation, home="a server"):
    """A server's things are used from everywhere, and a chat's table in its chat. Returns what owners were told."""
    casts = places(parlour)
    await (situation(parlour) if home == "a server" else situation(parlour, *casts[home][:2]))
    if home != "a server":  # A tap brings the token that posts the table.
        await parlour.press(casts[home][0], "help")
        assert situation is not game or parlour.public(parlour.place(casts[home][0]))
    parlour.discord.withhold(parlour.place(casts["answers forced private"][0]), "use_external_apps")
    secrets = Secrets(parlour)
    await secrets.plant(situation)
    await parlour.wait(10)
    with bookmark(parlour) as start:
        for what, act in actions(parlour, situation, casts if home == "a server" else {home: casts[home]}):
            await act()
            await parlour.wait(0)
            try:
                if start.was_written:
                    await parlour.wait(5)  # For whatever the courier then has to do.
                    secrets.check_stored(start.db)
                secrets.check_messages(start.db)
            except LeakError as leak:
                raise LeakError(f"{what}, and {leak}") from None
            start.rewind()
    return secrets.told


@pytest.fixture
def parlour(unthrottled):
    return unthrottled


@pytest.mark.parametrize(
    ("situation", "home"),
    [(situation, "a server") for situation in SITUATIONS]
    + [
        (situation, home)
        for number, situation in enumerate(AT_ANY_TABLE, 1)
        for home in (CHATS if IN_FULL else [CHATS[number % len(CHATS)]])
    ],
)
async def test_nothing_private_is_shared(parlour, situation, home):
    told = await try_everything(parlour, situation, home)
    if situation is game:  # A bot that showed nobody anything would leak nothing either.
        assert told >= {"Your plan", ZONES[HOST.id]}
        assert sum("Your pet" in secret for secret in told) == 2


async def test_nothing_private_is_shared_when_every_answer_is_deferred(parlour, monkeypatch):
    monkeypatch.setattr("bot.delivery.responder.DEFER_AFTER", 0)
    assert "Your plan" in await try_everything(parlour, game, "a server without the bot")


async def test_suggestions_name_a_chats_tables_only_to_their_players_and_in_that_chat(parlour):
    casts = places(parlour)
    host, guest, onlooker = casts["a group DM"]
    await parlour.finish(await parlour.start(host, guest))
    await parlour.start(host, guest)
    for command, table in (("hand", 2), ("replay", 1)):
        assert [one["value"] for one in await parlour.suggestions(host, command, table="")] == [table]
        for *_, elsewhere in casts.values():
            assert elsewhere is onlooker or await parlour.suggestions(elsewhere, command, table="") == []


@pytest.mark.parametrize("situation", [game, a_server])
async def test_it_finds_the_leak_if_no_server_is_taken_for_private(parlour, monkeypatch, situation):
    monkeypatch.setattr(Call, "is_private", property(lambda call: call.is_passing or call.caller.guild_id is None))
    with pytest.raises(LeakError, match=r"In a friend's DM, Ana used .* on a lasting message, and a private screen"):
        await try_everything(parlour, situation)


async def test_it_finds_a_chat_that_is_stored_as_a_dm(parlour):
    host, _ = group_dm(parlour, HOST, GUEST)
    await parlour.do(lambda tx: people.save(tx.db, Person(host.id, dm_channel_id=host.channel_id)))
    with bookmark(parlour) as now, pytest.raises(LeakError, match="stored as the DM"):
        Secrets(parlour).check_stored(now.db)
