"""In a chat, most players have installed nothing, so whatever they are told must be possible with buttons."""

import re

import pytest

from bot.screens.words import without_commands, words_in
from seeds.catalogues import LANGUAGES, catalogue
from tests.chats import PLACES, group_dm
from tests.clicking import deal, in_dm
from tests.helpers import labels
from tests.parlour import ANA, BEN, CY

A_COMMAND = re.compile(r"</\w|`/\w")


def shown(parlour, caller):
    return parlour.public(parlour.place(caller))


def labels_in_the_chat(parlour, caller):
    return [control.label for message in shown(parlour, caller) for control in message.controls]


async def dealt(parlour, *people):
    await deal(parlour, *people)
    await parlour.wait(30)


async def tap_through(parlour, caller, *buttons):
    message = shown(parlour, caller)[-1]
    for button in buttons:
        message = (await parlour.click(caller, message, button)).message
        await parlour.wait(5)
        assert not A_COMMAND.search(message.text), message.text
    return message


@pytest.mark.parametrize("place", PLACES)
async def test_a_friend_can_agree_to_end_a_game(anywhere, place):
    ana, ben = place(anywhere, ANA, BEN)
    await dealt(anywhere, ana, ben)
    await anywhere.slash(ana, "end")
    await anywhere.wait(5)
    assert "press **More**, then **Stop playing**" in shown(anywhere, ben)[-1].text
    await tap_through(anywhere, ben, "More", "Stop playing", "Vote to end it")
    assert (await anywhere.table(1)).ended_at


async def test_a_friend_can_leave_and_then_has_nothing_to_stop(anywhere):
    ana, ben, cy = group_dm(anywhere, ANA, BEN, CY)
    await dealt(anywhere, ana, ben, cy)
    await tap_through(anywhere, ben, "More", "Stop playing", "Leave the game")
    assert ben.id not in (await anywhere.table(1)).people
    assert "Stop playing" not in labels(await tap_through(anywhere, ben, "More"))


@pytest.mark.parametrize("place", PLACES)
async def test_a_friend_reaches_their_settings_and_data(anywhere, place):
    ana, ben = place(anywhere, ANA, BEN)
    await dealt(anywhere, ana, ben)
    await tap_through(anywhere, ben, "More", "Help", "Settings", "Quiet hours")
    assert (await tap_through(anywhere, ben, "More", "Help", "My data", "Export my data")).files


async def test_help_in_a_chat_offers_only_what_works_there(anywhere):
    ana, _ = group_dm(anywhere, ANA, BEN)
    first = (await anywhere.slash(ana, "help")).message
    text = first.text + (await anywhere.click(ana, first, "More help")).message.text
    assert re.findall(r"</(\w+)", text) == ["play", "hand", "games", "stats", "block"]
    assert not re.search("DM|moderator", text)
    assert "moderators, who" not in (await anywhere.slash(in_dm(ANA), "help")).message.text


@pytest.mark.parametrize("pace", ["live", "day"])
async def test_the_chat_has_one_start_and_then_one_my_hand(anywhere, pace):
    ana, ben = group_dm(anywhere, ANA, BEN)
    lobby = (await anywhere.slash(ana, "play", pace=pace)).message
    await anywhere.click(ben, lobby, "Join")
    await anywhere.wait(30)
    assert not A_COMMAND.search(lobby.text)
    assert labels_in_the_chat(anywhere, ana).count("Start") == 1
    assert f"<@{ana.id}>, **Ben** has joined" in shown(anywhere, ana)[-1].content
    await anywhere.click(ana, lobby, "Start")
    await anywhere.wait(30)
    (table,) = shown(anywhere, ana)
    assert table.content.startswith(f"<@{(await anywhere.mover(1)).id}>, it's your turn.")
    assert labels_in_the_chat(anywhere, ana).count("My hand") == 1


# Each is an aside beside other text, so its screen can do without it.
ONLY_ABOUT_COMMANDS = {
    "blocks-how",
    "chat-help-commands",
    "chat-play-elsewhere",
    "chat-play-here",
    "desk-other-options",
    "help-any-chat",
    "lobby-how-to-play",
    "settings-any-city",
    "starting-zone-elsewhere",
    "stats-in-a-server",
    "when-needs-a-server",
}
# Any other question would be left hanging, without the command that answered it.
QUESTIONS_THAT_STAND_ALONE = {"daily-invite", "refusal-zone-needed"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_but_an_aside_still_says_something_without_commands(language):
    words, source = words_in(language), catalogue(language)
    details = dict.fromkeys(re.findall(r"\$(\w+)", source), 2)
    keys = [key for key in re.findall(r"^([\w-]+) =", source, re.MULTILINE) if A_COMMAND.search(words(key, **details))]
    left = {key: without_commands(words)(key, **details) for key in keys}
    assert {key for key, text in left.items() if not text} <= ONLY_ABOUT_COMMANDS
    assert {key for key, text in left.items() if re.search(r"\?$", text, re.MULTILINE)} == QUESTIONS_THAT_STAND_ALONE
    assert left["lobby-how-to-play"] == ""
    for key, text in left.items():
        assert not A_COMMAND.search(text), key
        assert text.count("**") % 2 == 0, key
        assert text.count("`") % 2 == 0, key
