"""Seating, scoring and ratings. Players are numbers, and every function is pure."""
