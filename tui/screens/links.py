"""The web addresses that open straight into a screen."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["play", "game", "replay", "table"]


class Link(NamedTuple):
    """A game's title screen, a game in play, a replay, or a table's invitation."""

    kind: Kind
    name: str
    """A game's id, a uid or a code."""

    @property
    def path(self) -> str:
        return f"/{self.kind}/{self.name}"
