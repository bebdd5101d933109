"""Which of its commands and controls the bot has answered, so that a campaign shows what it has left out."""

from collections import Counter

from bot.demo.standin.commands import subcommands
from bot.demo.standin.interactions import COMMAND, COMPONENT


def _full_names(command):
    """Of a command as it is registered, or as it was used."""
    branches = [name for branch in subcommands(command) for name in _full_names(branch)]
    return [f"{command['name']} {branch}" for branch in branches] or [command["name"]]


def usage(server):
    """A refusal is an answer too."""
    answered = [one for one in server.interactions.by_token.values() if one.first_answer]
    registered = {name: 0 for command in server.commands[None] for name in _full_names(command)}
    commands = Counter(name for one in answered if one.type == COMMAND for name in _full_names(one.data))
    control_ids = (one.data["custom_id"] for one in answered if one.type == COMPONENT)
    controls = Counter(control_id.removeprefix("confirm:").partition(":")[0] for control_id in control_ids)
    return {
        **{f"answers to /{name}": count for name, count in sorted({**registered, **commands}.items())},
        **{f"answers to the control {name}": count for name, count in sorted(controls.items())},
    }
