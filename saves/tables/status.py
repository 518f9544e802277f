"""What a table's players have agreed to, and how it stands apart from its game."""

import time
from typing import Literal, NamedTuple, TypeAlias

from games.engine.game import Outcome

DAY = 24 * 60 * 60
AWAY_SECONDS = 6
"""How long a silent seat takes to count as away. A seated screen reports in far more often."""
MOST_BOT_TURNS = 3
"""How many turns a bot may play for one person in a rated game."""

Kind: TypeAlias = Literal["open", "quick", "challenge", "rematch"]
SeatState: TypeAlias = Literal["invited", "seated", "gave up", "timed out"]


class Terms(NamedTuple):
    kind: Kind = "open"
    turn_seconds: int | None = None
    """`None` leaves it to the server, as 0.1.0 did."""
    wants_rating: bool = False

    @property
    def is_correspondence(self) -> bool:
        return (self.turn_seconds or 0) >= DAY

    @property
    def is_by_invitation(self) -> bool:
        return self.kind in ("challenge", "rematch")

    @property
    def starts_itself(self) -> bool:
        return self.kind != "open"


class Seat(NamedTuple):
    profile: int
    name: str
    seen: float
    state: SeatState
    bot_turns: int
    is_guest: bool
    is_connected: bool

    @property
    def is_away(self) -> bool:
        return time.time() - self.seen > AWAY_SECONDS

    @property
    def has_left(self) -> bool:
        return self.state in ("gave up", "timed out")


class TableStatus(NamedTuple):
    seats: dict[int, Seat]
    """In the order in which they were taken. A table that has closed has none."""
    started: bool = False
    turn_began: float = 0
    """Before the start, when the last player sat down."""
    unrated: str = ""
    """Once it has started, why it is not rated."""
    people: int = 0
    """A bit for each seat that a person had at the start."""
    to_act: int | None = None
    outcome: Outcome | None = None
    """As the first seat sees it."""
    rematch: str | None = None
    due: float | None = None
    """When the referee must next look at it. It is 0 once a player's profile has been deleted."""

    @property
    def seated(self) -> dict[int, Seat]:
        """The seats of those who have come, and have not left."""
        return {at: it for at, it in self.seats.items() if it.state == "seated"}

    @property
    def vanished(self) -> list[int]:
        """The seats whose players have been deleted since the start."""
        began = (at for at in range(self.people.bit_length()) if self.people >> at & 1)
        return [at for at in began if at not in self.seats]

    @property
    def owner(self) -> Seat | None:
        return next(iter(self.seated.values()), None)

    @property
    def mover(self) -> Seat | None:
        """The person whose turn it is, unless it is a bot's."""
        return None if self.to_act is None else self.seated.get(self.to_act)

    @property
    def is_rated(self) -> bool:
        return self.started and not self.unrated

    def seat_of(self, profile: int) -> int | None:
        return next((at for at, it in self.seats.items() if it.profile == profile), None)

    def with_heartbeats(self, newer: "TableStatus") -> "TableStatus":
        """Take from a newer status only when each player was last seen."""
        seats = self.seats.items()
        return self._replace(
            seats={at: it._replace(seen=newer.seats.get(at, it).seen) for at, it in seats}
        )

    def is_owned_by(self, profile: int) -> bool:
        return self.owner is not None and self.owner.profile == profile
