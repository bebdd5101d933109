"""Verdicts, ratings, profiles and leaderboards."""
