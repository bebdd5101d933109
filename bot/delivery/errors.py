"""What Discord's refusals mean."""

import re
from enum import IntEnum

import aiohttp
import discord


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_ROLE = 10011
    UNKNOWN_EVENT = 10070
    TOO_MANY_OLD_EDITS = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ACKNOWLEDGED = 40060
    NO_ACCESS = 50001
    DM_REFUSED = 50007
    NO_PERMISSION = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    HAS_A_THREAD = 160004
    EVENT_IS_OVER = 180000
    BLOCKED_BY_AUTOMOD = 200000
    TITLE_BLOCKED_BY_AUTOMOD = 200001


AUTOMOD = (Code.BLOCKED_BY_AUTOMOD, Code.TITLE_BLOCKED_BY_AUTOMOD)
TROUBLE = (discord.HTTPException, discord.RateLimited, OSError, aiohttp.ClientError, TimeoutError)


def is_final(error: discord.HTTPException) -> bool:
    """Whether the same request would be refused again."""
    return error.status < 500 and error.status not in (401, 429)


def is_about_the_body(error: discord.HTTPException) -> bool:
    return error.status == 413 or error.code == Code.INVALID_BODY


def fields_named(error: discord.HTTPException) -> str:
    """For the log. What Discord says about each field is left out, since it may quote a hand."""
    return ", ".join(re.findall(r"^In ([\w.]+):", error.text, re.MULTILINE)) or "no field"


def reason(error: Exception) -> str:
    """Discord's own words, on one line, for a request that held no secret."""
    if isinstance(error, discord.HTTPException):
        return f"{'; '.join(error.text.splitlines())[:600]} (status {error.status}, code {error.code})"
    if isinstance(error, discord.RateLimited):
        return f"it asks us to wait {error.retry_after:.0f} seconds"
    return f"no answer ({type(error).__name__})"
