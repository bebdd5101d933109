"""Tries ever plainer forms of a message, until Discord takes one."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.delivery.app_emojis import AppEmojis
from bot.delivery.errors import Code, fields_named, is_about_the_body
from bot.delivery.payloads import Rendered
from bot.screens.parts import Screen

log = logging.getLogger(__name__)
T = TypeVar("T")


async def in_the_best_form(
    show: Callable[[Screen, Rendered | None], Awaitable[T]],
    screen: Screen,
    picture: Rendered | None,
    emojis: AppEmojis,
    what: str,
) -> T:
    """With our own emojis; with standard ones, if one of ours was refused; and last with no picture or emoji."""
    for form in (emojis.added_to(screen), screen):
        try:
            return await show(form, picture)
        except discord.HTTPException as error:
            if not is_about_the_body(error):
                raise
            log.warning("Discord rejected %s, naming %s", what, fields_named(error))
            if not emojis.set_aside_any_behind(error, form):
                break
    return await show(screen.with_emoji(lambda _: None), None)


async def without_a_forbidden_picture(show: Callable[[Rendered | None], Awaitable[T]], picture: Rendered | None) -> T:
    """For a token. Its tap said whether files were allowed, but a server may have changed that since."""
    try:
        return await show(picture)
    except discord.HTTPException as error:
        if picture is None or error.code != Code.NO_PERMISSION:
            raise
    return await show(None)
