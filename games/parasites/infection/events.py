"""What happens in Infection, besides the events that it shares with Classic."""

from games.engine.game import Event


class Fed(Event, frozen=True):
    tiles: int
    points: int


class FeastGrew(Event, frozen=True):
    multiple: int


class BitBone(Event, frozen=True):
    """The body is too small for the bone in its way."""


class Wounded(Event, frozen=True):
    cause: str
    """A kind of defender or threat, or `breeder` for an antibody that one bred."""
    size: int


class ShellBroke(Event, frozen=True):
    pass


class Swallowed(Event, frozen=True):
    kind: str
    at: int
    points: int
    was_dazed: bool = False


class Dissolved(Event, frozen=True):
    """Acid has destroyed a defender."""

    kind: str
    at: int


class Coming(Event, frozen=True):
    kind: str


class Aimed(Event, frozen=True):
    pass


class DoseBegan(Event, frozen=True):
    pass


class Used(Event, frozen=True):
    mutation: str


class GustComing(Event, frozen=True):
    pass


class Hindered(Event, frozen=True):
    """The organ has slowed or pushed the body."""


class Jolted(Hindered, frozen=True):
    pass


class WayOpened(Event, frozen=True):
    pass


class Gorged(Event, frozen=True):
    pass


class CaveLeft(Event, frozen=True):
    pass


class Mutated(Event, frozen=True):
    mutation: str


class Entered(Event, frozen=True):
    organ: str


class ShockComing(Event, frozen=True):
    pass


class CoreBared(Event, frozen=True):
    pass


class CoreBroken(Event, frozen=True):
    layers_left: int
