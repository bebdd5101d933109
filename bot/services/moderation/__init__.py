"""Bans, voids, and who is still a member."""
