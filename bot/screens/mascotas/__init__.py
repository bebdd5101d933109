"""Mascotas in words."""
