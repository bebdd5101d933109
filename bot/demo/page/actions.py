"""What the page asks for on someone's behalf, done through the stand-in's strict client."""

from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from bot.demo.page import forms
from bot.demo.page.markdown import with_emoji
from bot.demo.simulation import Simulation
from bot.demo.standin import Channel, DriverError, Interaction, Message, User
from bot.demo.standin.errors import expect
from bot.demo.standin.interactions import REPLY, THINK
from bot.demo.standin.limits import MAX_UPLOAD
from bot.demo.standin.message import SELECT
from bot.demo.standin.model import Json
from seeds.catalogues import LANGUAGES

T = TypeVar("T")
Action = Callable[[Simulation, User, Json], Awaitable[Json]]
ACTIONS: dict[str, Action] = {}


def action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


def _find(among: Mapping[int, T], id_: str) -> T:
    expect(int(id_) in among, f"There is nothing with the id {id_}")
    return among[int(id_)]


def _named(simulation: Simulation, id_: str) -> object:
    """A person, a role or a channel."""
    roles = {role.id: role for role in simulation.guild.roles}
    return _find({**simulation.discord.accounts, **simulation.discord.channels, **roles}, id_)


def _as_seen(simulation: Simulation, asked: Json) -> Message:
    """The version that was on the page. As on Discord, the bot may have edited it since."""
    wanted = int(asked["message"]), asked["version"]
    for message in reversed(simulation.discord.history):
        if (message.id, message.edits) == wanted:
            return message
    raise DriverError("There is no such message")


def _outcome(interaction: Interaction) -> Json:
    modal = interaction.modal and {**forms.modal_form(interaction.modal), "opened_by": str(interaction.id)}
    return {"answered": interaction.ack is not None, "replied": interaction.callback in (REPLY, THINK), "modal": modal}


@action
async def click(simulation: Simulation, person: User, asked: Json) -> Json:
    message = _as_seen(simulation, asked)
    simulation.set_played_by_user(person, True)
    return _outcome(await person.click(message, str(asked["control"])))


@action
async def choose(simulation: Simulation, person: User, asked: Json) -> Json:
    message = _as_seen(simulation, asked)
    control, values = message.control(asked["control"]), asked["values"]
    if control.type != SELECT:
        values = [_named(simulation, id_) for id_ in values]
    simulation.set_played_by_user(person, True)
    return _outcome(await person.choose(message, control, values))


@action
async def command(simulation: Simulation, person: User, asked: Json) -> Json:
    channel = _find(simulation.discord.channels, asked["channel"])
    fields = _fields(simulation, person, channel, asked["name"])
    options = {name: _value(simulation, fields[name]["kind"], typed) for name, typed in asked["options"].items()}
    simulation.set_played_by_user(person, True)
    if isinstance(member := options.get(forms.MEMBER), User):
        return _outcome(await person.use_on(member, channel, asked["name"]))
    return _outcome(await person.slash(channel, asked["name"], **options))


def _fields(simulation: Simulation, person: User, channel: Channel, command: str) -> dict[str, Json]:
    offered = {one["name"]: one["fields"] for one in forms.commands_for(simulation.discord, person, channel)}
    return {field["name"]: field for field in offered[command]}


def _value(simulation: Simulation, kind: str, typed: Any) -> object:
    match kind:
        case "integer":
            return int(typed)
        case "number":
            return float(typed)
        case "boolean":
            return bool(typed == "true")
        case "users" | "roles" | "channels":
            return _named(simulation, typed)
        case "file":
            data = b64decode(typed["base64"], validate=True)
            expect(len(data) <= MAX_UPLOAD, "The file is larger than Discord allows")
            return simulation.discord.upload(str(typed["name"]), data)
    return typed


@action
async def suggest(simulation: Simulation, person: User, asked: Json) -> Json:
    channel = _find(simulation.discord.channels, asked["channel"])
    fields, options = _fields(simulation, person, channel, asked["name"]), {}
    for name, typed in asked.get("options", {}).items():
        with suppress(ValueError):  # Discord leaves out what is not yet a valid value.
            if name != asked["option"]:
                options[name] = _value(simulation, fields[name]["kind"], typed)
    options[asked["option"]] = str(asked["typed"])
    interaction = await person.autocomplete(channel, str(asked["name"]), **options)
    choices = forms.choices(interaction.choices, person.locale)
    return {"choices": [{**choice, "label_html": with_emoji(choice["label"])} for choice in choices]}


@action
async def submit(simulation: Simulation, person: User, asked: Json) -> Json:
    interactions = {one.id: one for one in simulation.discord.interactions.by_token.values()}
    return _outcome(await person.submit(_find(interactions, asked["opened_by"]), asked["fields"]))


@action
async def dismiss(simulation: Simulation, person: User, asked: Json) -> Json:
    if message := simulation.discord.messages.get(int(asked["message"])):
        expect(message.viewer is person, "Only your own ephemeral messages can be dismissed")
        simulation.discord.delete(message)
    return {}


@action
async def play(simulation: Simulation, person: User, asked: Json) -> Json:
    simulation.set_played_by_user(person, bool(asked["by_user"]))
    return {}


@action
async def language(simulation: Simulation, person: User, asked: Json) -> Json:
    expect(asked["language"] in LANGUAGES, "There is no such language")
    simulation.set_language(asked["language"])
    return {}


@action
async def plug(simulation: Simulation, person: User, asked: Json) -> Json:
    await simulation.pull_the_plug()
    return {}
