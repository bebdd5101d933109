"""Fetch, a game for exactly two, written from docs/adding-a-game.md to keep that page true.

Its ids are long, so that no real game is likely to want them.
"""
