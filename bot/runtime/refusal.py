"""Saying no."""


class Moment(float):
    """An instant, which each reader sees in their own time zone."""


Detail = str | int | Moment | list[int] | tuple[str, ...]


class RefusalError(Exception):
    """An action that was not allowed. It rolls the transaction back, and names a `refusal-` message."""

    def __init__(self, reason: str, **details: Detail) -> None:
        """Text is escaped before it is shown. A list holds channel ids, and a tuple the names of messages."""
        super().__init__(reason)
        self.reason, self.details = reason, details
