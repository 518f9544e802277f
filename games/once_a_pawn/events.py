"""What can happen in a turn."""

from games.engine.game import Event
from maps.chessboard.position import Kind, Side
from maps.chessboard.squares import Square


class Moved(Event, frozen=True):
    side: Side
    kind: Kind
    origin: Square
    target: Square


class PieceEvent(Event, frozen=True):
    side: Side
    """The side that caused the event."""
    kind: Kind
    at: Square


class Captured(PieceEvent, frozen=True):
    """A unit has left the board."""


class Seized(PieceEvent, frozen=True):
    """A building has changed sides."""


class Ordered(PieceEvent, frozen=True):
    pass


class Finished(PieceEvent, frozen=True):
    """A unit or building has appeared."""


class DrawOffered(Event, frozen=True):
    side: Side


class DrawDeclined(Event, frozen=True):
    side: Side


class Undone(Event, frozen=True):
    pass
