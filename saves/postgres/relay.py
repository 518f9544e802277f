"""Carrying a player's statements to their machine's pool, so that they need no connection."""

from collections.abc import Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from saves.postgres.link import Answer, Link, Statement


class RelayedLink:
    """The player's end."""

    def __init__(self, pipe: Connection, name: str) -> None:
        self._pipe, self.name = pipe, name

    def run(self, statements: Sequence[Statement]) -> Answer:
        try:
            self._pipe.send(statements)
            return Answer(*self._pipe.recv())
        except (EOFError, OSError):
            return Answer(trouble="cannot be reached: the server has stopped")

    def close(self) -> None:
        self._pipe.close()


def relay(pipe: Connection, link: Link) -> None:
    """Answer until the other end closes, however that ends."""
    with pipe, closing(link), suppress(EOFError, OSError):
        while True:
            pipe.send(tuple(link.run(pipe.recv())))
