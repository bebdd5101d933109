"""Decides whether an icon goes out as our own drawing or as its standard emoji."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import discord

from bot.delivery.emoji_art import wanted_emojis
from bot.delivery.errors import fields_named
from bot.screens.parts import LONGEST_BODY, LONGEST_CONTENT, Emoji, Icon, Menu, Pick, Screen, units

EMOJI_FIELD = re.compile(r"components\.\d+\.components\.\d+(?:\.options\.\d+)?\.emoji")


class AppEmojis:
    """The application emojis that can be used now. Each is kept as its mention, `<:name:id>`."""

    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}  # By drawing.
        self.on_refusal: Callable[[], None] = lambda: None

    def learn(self, listed: Iterable[Mapping[str, Any]]) -> None:
        """From Discord's whole list, which may also hold other people's emojis and our outdated ones."""
        self._mentions.clear()
        wanted = wanted_emojis()
        for emoji in listed:
            if emoji["name"] in wanted:
                self.add(wanted[emoji["name"]], emoji)

    def add(self, drawing: str, emoji: Mapping[str, Any]) -> None:
        self._mentions[drawing] = f"<:{emoji['name']}:{emoji['id']}>"

    def missing(self) -> dict[str, str]:
        return {name: drawing for name, drawing in wanted_emojis().items() if drawing not in self._mentions}

    def added_to(self, screen: Screen) -> Screen:
        return self._in_body(screen.with_emoji(self._chosen)) if self._mentions else screen

    def _chosen(self, emoji: Emoji) -> Emoji:
        return self._mentions.get(emoji.art, emoji) if isinstance(emoji, Icon) else emoji

    def _in_body(self, screen: Screen) -> Screen:
        """Unless they would make it too long for the form that it has."""
        if not screen.illustrated:
            return screen
        body = screen.body
        for name, icon in screen.illustrated:
            if mention := self._mentions.get(icon.art):
                body = body.replace(f"**{name}**", f"{mention} **{name.removeprefix(f'{icon} ')}**")
        drawn = replace(screen, body=body)
        return drawn if units(drawn.as_text()) <= (LONGEST_CONTENT if screen.is_plain else LONGEST_BODY) else screen

    def set_aside_any_behind(self, error: discord.HTTPException, sent: Screen) -> bool:
        """Stop using whichever of ours Discord has refused. If it does not say which, that is all in the message."""
        if "emoji" not in error.text.lower():
            return False
        named = EMOJI_FIELD.findall(fields_named(error))
        blamed = {emoji for field, emoji in _emoji_fields(sent) if field in named or not named}
        ours = {emoji for emoji in blamed if isinstance(emoji, str) and emoji.startswith("<:")}
        if ours:
            self._mentions = {drawing: mention for drawing, mention in self._mentions.items() if mention not in ours}
            self.on_refusal()
        return bool(ours)


def _emoji_fields(screen: Screen) -> Iterator[tuple[str, Emoji]]:
    """Each control's emoji, and its place as Discord's errors name it."""
    for number, row in enumerate(screen.rows):
        place = f"components.{number}.components"
        if isinstance(row, Pick):
            yield from ((f"{place}.0.options.{n}.emoji", option.emoji) for n, option in enumerate(row.options))
        elif not isinstance(row, Menu):
            yield from ((f"{place}.{n}.emoji", button.emoji) for n, button in enumerate(row))
