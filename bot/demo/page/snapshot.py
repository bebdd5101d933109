"""Everything that one person's page shows."""

from bot.demo.page import chat_guide, forms, guide, messages
from bot.demo.page.markdown import to_html
from bot.demo.simulation import Simulation
from bot.demo.standin import Channel, User
from bot.demo.standin.model import Json, ScheduledEvent
from bot.screens.words import Words, words_in
from seeds.catalogues import LANGUAGES

# The script's own words. It fills in `{name}` itself.
PAGE_WORDS = (
    *("simulation", "about", "play-as", "channels", "language", "menu", "plug", "plug-note", "back-on", "online"),
    *("offline", "manager", "automatic", "yours", "to-move", "dms", "dms-of", "dms-empty", "channel-empty", "unread"),
    *("app", "only-you", "dismiss", "thinking", "thread", "download", "choose", "done", "type-here", "commands"),
    *("no-command", "send", "cancel", "more-options", "yes", "no", "no-answer", "not-sent", "gone", "too-large"),
    *("language-changed", "stopped", "events", "chat", "chat-empty", "no-apps"),
)


def snapshot(simulation: Simulation, viewer: User) -> Json:
    discord, words = simulation.discord, words_in(simulation.language)
    steps = {"channel": guide.next_step(words, simulation, viewer)}
    chat = simulation.chat if simulation.chat.has(viewer) else None
    if chat:
        steps["chat"] = chat_guide.next_step(words, simulation, viewer)
    channels = [channel for channel in discord.channels.values() if channel.guild]
    seen: dict[str, list[Json]] = {str(channel.id): [] for channel in (*channels, chat, viewer.dm) if channel}
    for message in viewer.sees():
        seen[str(message.channel.id)].append(messages.describe(message, discord))
    return {
        "words": _page_words(words),
        "language": simulation.language,
        "languages": {language: words_in(language)("language-name") for language in LANGUAGES},
        "power": simulation.power,
        "server": simulation.guild.name,
        "viewer": str(viewer.id),
        "people": [_person(simulation, person) for person in simulation.people],
        "roles": [{"id": str(role.id), "name": role.name} for role in simulation.guild.roles],
        "channels": [_channel(channel) for channel in channels],
        "events": [_event(event) for event in discord.events_of(simulation.guild)],
        "dm": str(viewer.dm.id),
        "chat": chat and {**_channel(chat), "people": ", ".join(person.name for person in chat.people)},
        "commands": {
            "chat": forms.commands_for(discord, viewer, simulation.chat),
            "channel": forms.commands_for(discord, viewer, simulation.channel),
            "dm": forms.commands_for(discord, viewer, viewer.dm),
        },
        "command_labels": forms.command_labels(discord, simulation.channel, viewer.locale),
        "steps": {
            place: {"html": to_html(step.text, discord), "buttons": step.buttons, "point_at": step.point_at}
            for place, step in steps.items()
        },
        "messages": seen,
    }


def _page_words(words: Words) -> dict[str, str]:
    return {key: words(f"demo-{key}", name="{name}") for key in PAGE_WORDS}


def _person(simulation: Simulation, person: User) -> Json:
    return {
        "id": str(person.id),
        "name": person.name,
        "manager": person is simulation.manager,
        "roles": [role.name for role in simulation.guild.roles if role.id in person.roles],
        "automatic": person not in simulation.played_by_user,
        "to_move": any(table.waiting_for == person.id for table in simulation.tables),
    }


def _channel(channel: Channel) -> Json:
    return {"id": str(channel.id), "name": channel.name, "thread": channel.parent is not None}


def _event(event: ScheduledEvent) -> Json:
    return {"name": event.name, "description": event.description, "starts_at": event.starts_at}
