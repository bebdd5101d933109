"""Diggity Dogs: ask for what the dogs wish for, and adopt the most."""
