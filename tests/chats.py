"""Places that the bot reaches only through someone's own install. Use them with the `anywhere` parlour.

    ana, ben, cy = group_dm(anywhere, ANA, BEN, CY)  # Only Ana has installed it.
    lobby = (await anywhere.slash(ana, "play", game="mascotas")).message
    await anywhere.click(ben, lobby, "Join")
    anywhere.public(anywhere.place(ana))  # What the chat shows.

Each returns the same people as callers in the new place; the first is the installer. They share no server with the bot,
so a DM gets 50278, unless `strangers=False`. `parlour.discord.installers_take_dms = True` lets DMs reach installers,
and `parlour.discord.withhold(channel, "use_external_apps")` makes a server force our answers to be ephemeral.
"""

from dataclasses import replace

from bot.demo.standin import Channel


def group_dm(parlour, *callers, strangers=True):
    return _gather(parlour, parlour.discord.add_group_dm("Friends", *map(parlour.user, callers)), callers, strangers)


def friends_dm(parlour, installer, friend, *, strangers=True):
    chat = parlour.discord.add_friends_dm(parlour.user(installer), parlour.user(friend))
    return _gather(parlour, chat, (installer, friend), strangers)


def server_without_the_bot(parlour, *callers, strangers=True):
    """It has not installed the commands either."""
    return _gather(parlour, parlour.discord.add_foreign_channel(*map(parlour.user, callers)), callers, strangers)


PLACES = (group_dm, friends_dm, server_without_the_bot)  # To parametrize a test of two people.


def _gather(parlour, place: Channel, callers, strangers):
    users = [parlour.user(caller) for caller in callers]
    users[0].has_installed = True
    for user in users if strangers else ():
        known = parlour.discord.guilds.values()
        user.guilds = [guild for guild in known if not guild.has_commands and user.is_in(guild)]
    where = {"guild_id": place.guild and place.guild.id, "channel_id": place.id, "in_private_chat": place.is_chat}
    where["in_server_without_bot"] = not place.is_chat
    moved = [replace(caller, **where) for caller in callers]
    parlour.callers |= {caller.id: caller for caller in moved}
    return moved


def asked_with_the_bots_token(parlour, place):
    """Discord refuses every one of these, and counts it towards a ban."""
    return [request for request in parlour.discord.requests if request.path.startswith(f"/channels/{place.id}")]


def showing(parlour, caller, control_id):
    shown = parlour.public(parlour.place(caller))
    return [message for message in shown if control_id in [control.custom_id for control in message.controls]]
