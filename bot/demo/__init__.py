"""The demo: the real cogs and a real database, on simcord's simulated Discord."""
