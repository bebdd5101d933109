"""Temporary."""


def decimal_mark(locale: str) -> str:
    return "," if locale == "es-ES" else "."
