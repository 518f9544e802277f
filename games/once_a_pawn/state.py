"""A match: where it stands, and how it got there. Nothing is secret, so it is its own view."""

from games.engine.codec import Record
from games.engine.game import Action
from games.once_a_pawn.campaign.battles import BATTLES
from maps.chessboard.position import BLUE, LAST_TURN, SIDES, Kind, Position, Side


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


class Draws(Record):
    """How two people stand on agreeing a draw."""

    offered_by: Side | None = None
    """Whose offer stands. It lapses when the other side moves."""
    offered_after: int = -1
    """How many actions the history had at the last offer."""
    agreed: bool = False


class State(Record):
    opening: Position
    position: Position
    level: str | None
    """The AI that plays the other side, if a second person does not."""
    history: list[Played] = []  # noqa: RUF012
    aid: str | None = None
    """The first undo or hint that was used."""
    resigned: Side | None = None
    person: Side = BLUE
    """The side that plays against the AI."""
    draws: Draws | None = None
    """It is `None` in a match where no draw may be offered."""
    puzzle: int = 0
    """The number of the puzzle that this is, if it is one."""
    failed: bool = False
    """Whether the puzzle has ended in a wrong move."""
    battle: int = 0
    """The number of the campaign's battle that this is, if it is one."""

    @property
    def draw_offered_by(self) -> Side | None:
        return self.draws.offered_by if self.draws else None

    @property
    def draw_agreed(self) -> bool:
        return self.draws is not None and self.draws.agreed

    @property
    def loser(self) -> Side | None:
        kingless = (side for side in SIDES if self.position.realms[side].king is None)
        loser = next(kingless, BLUE if self.failed else self.resigned)
        return BATTLES[self.battle].loser(self.position) if self.battle and loser is None else loser

    @property
    def drawn(self) -> bool:
        return self.loser is None and (self.draw_agreed or self.position.turn > LAST_TURN)
