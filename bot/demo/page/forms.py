"""Slash commands and modals, described alike as forms for the page to draw."""

from collections.abc import Iterator

from bot.demo.standin import Channel, User
from bot.demo.standin.commands import ON_A_MEMBER, is_offered, is_permitted, subcommands, synced
from bot.demo.standin.message import LABEL, SELECT, TEXT_INPUT, walk
from bot.demo.standin.model import Json
from bot.demo.standin.world import World
from bot.screens.words import words_in

KINDS = {
    3: "text",
    4: "integer",
    5: "boolean",
    6: "users",
    7: "channels",
    8: "roles",
    9: "users",
    10: "number",
    11: "file",
}
PARAGRAPH = 2
MEMBER = "@member"


def commands_for(world: World, person: User, where: Channel) -> list[Json]:
    """Every command that they could type there, with each subcommand listed by itself."""
    usable = [c for c in synced(world, where) if is_offered(c, person, where) and is_permitted(c, person, where)]
    leaves = [leaf for command in usable for leaf in _leaves([command], person.locale)]
    entries = [c for c in synced(world, where, ON_A_MEMBER) if is_offered(c, person, where)]
    return leaves + [_on_a_member(c, person.locale) for c in entries]


def command_labels(world: World, where: Channel, locale: str) -> dict[str, str]:
    """By each command's own name. A message may mention one that its reader cannot use."""
    return {leaf["name"]: leaf["label"] for command in synced(world, where) for leaf in _leaves([command], locale)}


def _on_a_member(command: Json, locale: str) -> Json:
    """The page has no members' menus, so such an entry is listed as a command that asks for a member."""
    words = words_in(locale)
    member = {"name": MEMBER, "description": words("demo-whose-menu"), "type": 6, "required": True}
    field = {**_option(member, locale), "label": words("demo-member")}
    label = _localised(command, "name", locale)
    return {"name": command["name"], "label": label, "note": words("demo-on-a-member"), "fields": [field]}


def _localised(node: Json, key: str, locale: str) -> str:
    return str((node.get(f"{key}_localizations") or {}).get(locale, node[key]))


def _leaves(path: list[Json], locale: str) -> Iterator[Json]:
    if branches := subcommands(path[-1]):
        for subcommand in branches:
            yield from _leaves([*path, subcommand], locale)
    else:
        yield {
            "name": " ".join(node["name"] for node in path),
            "label": " ".join(_localised(node, "name", locale) for node in path),
            "note": _localised(path[-1], "description", locale),
            "fields": [_option(option, locale) for option in path[-1].get("options", [])],
        }


def _option(option: Json, locale: str) -> Json:
    return {
        "name": option["name"],
        "label": _localised(option, "name", locale),
        "note": _localised(option, "description", locale),
        "kind": KINDS[option["type"]],
        "required": bool(option.get("required")),
        "suggests": bool(option.get("autocomplete")),
        "choices": choices(option.get("choices", []), locale),
        "min": option.get("min_value"),
        "max": option.get("max_value"),
        "minlength": option.get("min_length"),
        "maxlength": option.get("max_length"),
    }


def choices(offered: list[Json], locale: str) -> list[Json]:
    return [{"label": _localised(choice, "name", locale), "value": str(choice["value"])} for choice in offered]


def modal_form(modal: Json) -> Json:
    items = list(walk(modal["components"]))
    labels = {item["component"].get("custom_id"): item for item in items if item["type"] == LABEL}
    inputs = [item for item in items if item["type"] in (TEXT_INPUT, SELECT)]
    return {"title": modal["title"], "fields": [_input(item, labels.get(item["custom_id"], item)) for item in inputs]}


def _input(item: Json, label: Json) -> Json:
    options = item.get("options", [])
    return {
        "name": item["custom_id"],
        "label": label.get("label", ""),
        "note": label.get("description") or item.get("placeholder") or "",
        "kind": "paragraph" if item.get("style") == PARAGRAPH else "text",
        "required": item.get("required", True),
        "value": item.get("value") or next((option["value"] for option in options if option.get("default")), ""),
        "choices": [{"label": option["label"], "value": option["value"]} for option in options],
        "minlength": item.get("min_length"),
        "maxlength": item.get("max_length"),
    }
