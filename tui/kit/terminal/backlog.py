"""Letting a player quit at once, however much input is waiting."""

LONG = 50
"""No one types this far ahead, so a longer backlog is a stuck key or a stray paste."""


class Backlog:
    """Counts input from the thread that reads it to the loop that handles it."""

    def __init__(self) -> None:
        self._read = self._handled = self._skip_until = 0

    def add(self, *, is_quit: bool) -> None:
        if is_quit and self._read - self._handled > LONG:
            self._skip_until = self._read
        self._read += 1

    def take(self) -> bool:
        """Count the next event as handled, and tell whether it still should be."""
        is_wanted = self._handled >= self._skip_until
        self._handled = min(self._handled + 1, self._read)  # A key script's events were never read.
        return is_wanted
