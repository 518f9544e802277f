"""What blue must do to win a battle. Taking the king wins any of them."""

from typing import NamedTuple, Protocol

from games.once_a_pawn.economy import income
from maps.chessboard.position import BLUE, RED, Kind, Position, Side
from maps.chessboard.squares import NAMED, Square


class Aim(Protocol):
    def winner(self, position: Position, is_time_up: bool) -> Side | None:
        """Judge a position in which both kings stand."""

    def squares(self, position: Position) -> tuple[Square, ...]:
        """Return the squares that the aim is still about."""

    def progress(self, position: Position) -> str:
        """Say in a few words how far it has come, if that can be counted."""


def _in_time(is_met: bool, is_time_up: bool) -> Side | None:
    if is_met:
        return BLUE
    return RED if is_time_up else None


class Seize(NamedTuple):
    """Hold all of these buildings at once."""

    buildings: tuple[str, ...]

    def winner(self, position: Position, is_time_up: bool) -> Side | None:
        return _in_time(not self.squares(position), is_time_up)

    def squares(self, position: Position) -> tuple[Square, ...]:
        held = position.realms[BLUE].buildings
        return tuple(NAMED[name] for name in self.buildings if NAMED[name] not in held)

    def progress(self, position: Position) -> str:
        held = len(self.buildings) - len(self.squares(position))
        return f"{held} of {len(self.buildings)} held" if len(self.buildings) > 1 else ""


class Earn(NamedTuple):
    """Reach an income."""

    wood: int
    metal: int

    def winner(self, position: Position, is_time_up: bool) -> Side | None:
        earned = income(position, position.realms[BLUE])
        return _in_time(earned.wood >= self.wood and earned.metal >= self.metal, is_time_up)

    def squares(self, position: Position) -> tuple[Square, ...]:
        return ()

    def progress(self, position: Position) -> str:
        earned = income(position, position.realms[BLUE])
        return f"Wood {earned.wood}/{self.wood} Metal {earned.metal}/{self.metal}"


class Defend(NamedTuple):
    """Keep a building until the time is up."""

    building: str

    def winner(self, position: Position, is_time_up: bool) -> Side | None:
        if NAMED[self.building] not in position.realms[BLUE].buildings:
            return RED
        return BLUE if is_time_up else None

    def squares(self, position: Position) -> tuple[Square, ...]:
        return (NAMED[self.building],)

    def progress(self, position: Position) -> str:
        return ""


class Capture(NamedTuple):
    """Take every red unit of one kind."""

    kind: Kind

    def winner(self, position: Position, is_time_up: bool) -> Side | None:
        return _in_time(self.kind not in position.realms[RED].units.values(), is_time_up)

    def squares(self, position: Position) -> tuple[Square, ...]:
        units = position.realms[RED].units
        return tuple(at for at, kind in units.items() if kind == self.kind != "king")

    def progress(self, position: Position) -> str:
        return ""
