"""Tournaments: signing up, the director who runs the rounds, and the organiser's rulings."""
