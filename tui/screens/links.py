"""The web addresses that open straight into a screen."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["play", "game", "replay", "table", "room"]


class Link(NamedTuple):
    """A title screen, a game in play, a replay, a table's invitation or a Workshop room."""

    kind: Kind
    name: str
    """A game's id, a uid, a code or a room's id."""

    @property
    def path(self) -> str:
        return f"/{self.kind}/{self.name}"
