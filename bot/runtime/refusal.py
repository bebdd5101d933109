"""Saying no."""


class RefusalError(Exception):
    """An action that was not allowed. It rolls the transaction back, and names a `refusal-` message."""

    def __init__(self, reason: str, **details: str | int | list[int]) -> None:
        """Text is escaped before it is shown, and a list holds channel ids."""
        super().__init__(reason)
        self.reason, self.details = reason, details
