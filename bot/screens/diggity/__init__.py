"""Diggity Dogs in words."""
