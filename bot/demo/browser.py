"""The demo in a browser."""

import asyncio
import webbrowser
from contextlib import suppress

import simcord

from bot.demo.stage import Stage

REFRESH_SECONDS = 0.5
CHANNEL_HINT = """You are Ana. Press Start, then My hand, and play against the computers.
To play Ben or Cy too, switch viewer on the page and press Join first. Type / to see every command.
This page shows the channel only. `make demo ARGS=--dm` shows the DMs, where most people play."""
TOURNAMENT_HINT = "You are Ana, the organiser. Try /leaderboard, /tournament export or /tournament correct."
DM_HINT = "You are Ana, in a practice game against two computers. Press a move in the newest message."


async def serve(stage: Stage, game: str, *, dm: bool, port: int, browse: bool) -> None:
    ana = stage.add_person("Ana", manager=True)
    if dm:
        await ana.user.slash("play", game=game)
        preview = stage.env.preview(ana.user.dm_channel, viewers=[ana.user], layout="channel", port=port or None)
    else:
        viewers = [ana, stage.add_person("Ben"), stage.add_person("Cy")]
        await ana.slash(stage.channel, "play", game=game, computers=2)
        preview = stage.env.preview(stage.channel, viewers=viewers, layout="channel", port=port or None)
    await _show(stage, preview, DM_HINT if dm else CHANNEL_HINT, browse=browse)


async def show_tournament(stage: Stage, organiser: simcord.MemberActor, *, port: int, browse: bool) -> None:
    preview = stage.env.preview(stage.channel, viewers=[organiser], layout="channel", port=port or None)
    await _show(stage, preview, TOURNAMENT_HINT, browse=browse)


async def _show(stage: Stage, preview: "simcord.Preview", hint: str, *, browse: bool) -> None:
    async with preview:
        print(f"Pawlor is running at {preview.url}\n\n{hint}\nPress Ctrl-C to stop.")
        if browse:
            webbrowser.open(preview.url)
        refresher = asyncio.create_task(_keep_fresh(stage, preview))
        try:
            await preview.wait_closed()
        finally:
            refresher.cancel()


async def _keep_fresh(stage: Stage, preview: "simcord.Preview") -> None:
    """The page shows what the bot sent in the background only after a refresh."""
    seen = len(stage.env.http_requests)
    while True:
        await asyncio.sleep(REFRESH_SECONDS)
        if (sent := len(stage.env.http_requests)) != seen:
            with suppress(simcord.SetupError):  # Busy with a click; try again next time.
                await preview.refresh()
                seen = sent
