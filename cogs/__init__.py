"""Slash commands and clicks, each turned into one service call and a reply. Internal: see docs/architecture.md."""
