"""Reads a parlour's database on the bot's own connection, which is much cheaper than a new one at every step."""

import pytest


async def rows(parlour, query):
    return await parlour.store.read(lambda tx: [tuple(row) for row in tx.db.execute(query)])


async def with_rows(parlour, *sources):
    """Those that are not empty. Each is what would follow FROM."""
    return [source for source in sources if await rows(parlour, f"SELECT 1 FROM {source}")]


async def stored_ratings(parlour):
    """In the form of `Ledger.ratings`."""
    found = await rows(parlour, "SELECT game, user_id, mu, sigma, games, wins, figure FROM ratings WHERE games")
    return {row[:2]: pytest.approx(row[2:]) for row in found}
