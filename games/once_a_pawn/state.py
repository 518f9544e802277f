"""A match: where it stands, and how it got there. Nothing is secret, so it is its own view."""

from games.engine.codec import Record
from games.engine.game import Action
from maps.chessboard.position import SIDES, Kind, Position, Side
from maps.chessboard.reader import LAST_TURN


class Played(Record):
    """A line of the move list."""

    side: Side
    turn: int
    action: Action
    piece: Kind | None
    """What moved, or was ordered."""
    took: Kind | None

    @property
    def is_order(self) -> bool:
        return "@" in self.action


class State(Record):
    opening: Position
    position: Position
    level: str | None
    """The AI that plays red, if a person does not."""
    history: list[Played] = []  # noqa: RUF012
    aid: str | None = None
    """The first undo or hint that was used."""
    resigned: Side | None = None

    @property
    def loser(self) -> Side | None:
        kingless = (side for side in SIDES if self.position.realms[side].king is None)
        return next(kingless, self.resigned)

    @property
    def drawn(self) -> bool:
        return self.loser is None and self.position.turn > LAST_TURN
