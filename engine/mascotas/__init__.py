"""Mascotas: care for the pet that you secretly want."""
