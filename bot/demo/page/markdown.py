"""Discord's Markdown as HTML. Whatever is not markup is escaped."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from bot.demo.standin.world import World
from bot.pictures.emoji import art_of

_PICTOGRAPH = "[\u203c-\u3299\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]?"
EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*")
BARE_URL = re.compile(r"(https?://[^\s<>]*[^\s<>.,;:!?)])")
MESSAGE_LINK = re.compile(r"https://discord\.com/channels/(?:\d+|@me)/(\d+)(?:/(\d+))?")
TAG = re.compile(
    r"<(?:@!?(?P<user>\d+)|@&(?P<role>\d+)|#(?P<channel>\d+)|/(?P<command>[-\w ]+):\d+"
    r"|:\w+:(?P<emoji>\d+)|t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?)>"
)
CODE_BLOCK = re.compile(r"```(?:\w*\n)?(.+?)\n?```\n?", re.DOTALL)
LINE_KINDS = {"-# ": "subtext", "# ": "h1", "## ": "h2", "### ": "h3", "> ": "quote", "- ": "item", "* ": "item"}


def with_emoji(text: str) -> str:
    """Plain text, with the art that Discord would draw its emoji in."""

    def picture(found: re.Match[str]) -> str:
        emoji = found[0]
        return f'<img class="emoji" src="/emoji/{quote(emoji)}" alt="{emoji}">' if art_of(emoji) else emoji

    return EMOJI.sub(picture, escape(text))


def app_emoji(emoji_id: str) -> str:
    """One of the application's own. The words beside it say what it is."""
    return f'<img class="emoji" src="/app-emoji/{escape(emoji_id)}" alt="">'


def link_attributes(url: str) -> dict[str, str]:
    """A link to a message or a channel stays in the page."""
    if found := MESSAGE_LINK.fullmatch(url):
        return {"href": "#", "data-go": found[1], "data-to": found[2] or ""}
    return {"href": url, "target": "_blank", "rel": "noopener noreferrer"} if BARE_URL.match(url) else {}


def _link_open(url: str) -> str:
    return "<a" + "".join(f' {name}="{escape(value)}"' for name, value in link_attributes(url).items()) + ">"


def _parse_tag(state: StateInline, silent: bool) -> bool:
    found = TAG.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("tag", "", 0).meta = found.groupdict()
        state.pos = found.end()
    return bool(found)


def _render_tag(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    tag, world = tokens[index].meta, env["world"]
    if tag["emoji"]:
        return app_emoji(tag["emoji"])
    if tag["time"]:  # Only the browser knows the reader's time zone, so it writes these.
        return f'<time data-at="{tag["time"]}" data-style="{tag["style"] or "f"}"></time>'
    if name := tag["command"]:
        return f'<a class="mention" href="#" data-command="{escape(name)}">/{escape(name)}</a>'
    if tag["channel"]:
        channel = world.channels.get(int(tag["channel"]))
        return f'<a class="mention" href="#" data-go="{tag["channel"]}">#{escape(channel.name if channel else "?")}</a>'
    roles = {role.id: role for guild in world.guilds.values() for role in guild.roles}
    named = world.accounts.get(int(tag["user"])) if tag["user"] else roles.get(int(tag["role"]))
    return f'<span class="mention">@{escape(named.name if named else "?")}</span>'


def _render_text(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    text = tokens[index].content
    if index and tokens[index - 1].type == "link_open":
        return with_emoji(text)
    pieces = BARE_URL.split(text)  # Every second piece is an address.
    return "".join(f"{_link_open(p)}{escape(p)}</a>" if n % 2 else with_emoji(p) for n, p in enumerate(pieces))


def _render_link(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    return _link_open(str(tokens[index].attrs["href"]))


_INLINE = MarkdownIt("zero", {"html": False})
_INLINE.enable(["autolink", "backticks", "emphasis", "escape", "link", "strikethrough"])
_INLINE.inline.ruler.before("autolink", "tag", _parse_tag)
_INLINE.add_render_rule("tag", _render_tag)
_INLINE.add_render_rule("text", _render_text)
_INLINE.add_render_rule("link_open", _render_link)


def to_html(text: str, world: World) -> str:
    """Line by line, because Discord keeps every line break and has none of CommonMark's paragraphs."""
    html = []
    for number, piece in enumerate(CODE_BLOCK.split(text)):  # Every second piece is code.
        if number % 2:
            html.append(f"<pre>{escape(piece)}</pre>")
        else:
            html += [_line(line, world) for line in piece.splitlines()]
    return "".join(html)


def _line(line: str, world: World) -> str:
    mark = next((mark for mark in LINE_KINDS if line.startswith(mark)), "")
    inline = _INLINE.renderInline(line.removeprefix(mark), {"world": world})
    return f'<div class="{LINE_KINDS.get(mark, "line")}">{inline or "<br>"}</div>'
