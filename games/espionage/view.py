"""What each group may know. Screens, bots and refusals work from this and nothing else."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.espionage import numbers
from games.espionage.actions import Note
from games.espionage.crowd import CROWD, Person
from games.espionage.numbers import Card
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed, Phase, State

UNKNOWN = 0


class SeenSpy(Struct, frozen=True):
    alive: bool
    cards: int
    identity: Person | None
    hand: tuple[Card, ...] | None
    disguised: bool = False
    baits: tuple[Person, ...] = ()


class View(Struct, frozen=True):
    group: Group | None
    """Whose view it is. Once the game is over, every view holds everything."""
    black: Group
    spies: tuple[SeenSpy, ...]
    dead: tuple[Person, ...]
    record: tuple[Deed, ...]
    notes: dict[Person, Note]
    turn: int
    seat: Seat
    phase: Phase
    plays_left: int
    has_assassinated: bool
    loser: Group | None
    over: bool
    numbers: numbers.Numbers

    @property
    def living(self) -> list[Person]:
        return [person for person in CROWD if person not in self.dead]

    def seats(self, group: Group) -> list[Seat]:
        """List the seats of a group's spies who are still in the game."""
        return [seat for seat in range(group, len(self.spies), 2) if self.spies[seat].alive]

    def identities(self, group: Group) -> list[Person]:
        return [who for seat in self.seats(group) if (who := self.spies[seat].identity)]


def is_over(state: State) -> bool:
    return state.loser is not None or state.turn > numbers.LAST_TURN


def revealed(state: State) -> View:
    """Return a view with every secret shown: for a replay, and never for a game in play."""
    return view_of(state, 0, shows_all=True)


def view_of(state: State, group: Group | None, shows_all: bool = False) -> View:
    over = is_over(state)
    shows_all |= over
    return View(
        group=group,
        black=state.black,
        spies=tuple(
            _seen(state, seat, shows_all or group_of(seat) == group)
            for seat in range(len(state.spies))
        ),
        dead=tuple(state.dead),
        record=tuple(
            state.record if shows_all else [as_seen(deed, group) for deed in state.record]
        ),
        notes={} if group is None else dict(state.notes[group]),
        turn=min(state.turn, numbers.LAST_TURN),
        seat=state.seat,
        phase=state.phase,
        plays_left=state.numbers.plays - len(state.played),
        has_assassinated="assassinate" in state.played,
        loser=state.loser,
        over=over,
        numbers=state.numbers,
    )


def _seen(state: State, seat: Seat, is_ally: bool) -> SeenSpy:
    spy = state.spies[seat]
    if not is_ally:
        return SeenSpy(spy.alive, len(spy.hand), None if spy.alive else spy.identity, None)
    baits = tuple(trick.bait for trick in spy.tricks if trick.bait)
    disguised = len(baits) < len(spy.tricks)
    return SeenSpy(spy.alive, len(spy.hand), spy.identity, tuple(spy.hand), disguised, baits)


def as_seen(deed: Deed, group: Group | None) -> Deed:
    """Redact a deed for a group. Visible fields are listed, so a new one is secret by default."""
    own = group_of(deed.seat) == group
    loser_of_card = deed.seat if deed.other is None else deed.other
    kind = "face down" if deed.kind in numbers.LASTS and not own else deed.kind
    return Deed(
        turn=deed.turn,
        seat=deed.seat,
        kind=kind,
        area=deed.area if own or kind != "around" else (),
        person=deed.person if own or kind == "assassinate" else None,
        other=deed.other,
        card=deed.card if group_of(loser_of_card) == group else None,
        notice=deed.notice if own else None,
        lie=None,
        identities=tuple(
            who if group_of(seat) == group else UNKNOWN for seat, who in enumerate(deed.identities)
        ),
    )


def tricks_after_each(
    record: Sequence[Deed],
) -> Iterator[tuple[Deed, list[tuple[Seat, Person | None]]]]:
    """Yield each deed with the Disguises and Baits then in force whose faces are known."""
    tricks: list[tuple[Seat, Person | None, int]] = []
    for deed in record:
        if deed.kind == "begin":
            tricks = [(seat, bait, left - (seat == deed.seat)) for seat, bait, left in tricks]
        elif deed.kind == "assassinate":
            tricks = [trick for trick in tricks if trick[0] != deed.other]
        elif deed.kind in numbers.LASTS:
            tricks.append((deed.seat, deed.person, numbers.LASTS[deed.kind]))
        yield deed, [(seat, bait) for seat, bait, left in tricks if left > 0]


def at_the_time_of(view: View, index: int) -> View:
    """Rewind a finished game's view to just after one deed, less the hands.

    Its record stays whole.
    """
    past = view.record[: index + 1]
    *_, (deed, tricks) = tricks_after_each(past)
    dead = tuple(it.person for it in past if it.kind == "assassinate" and it.person)
    spies = tuple(
        SeenSpy(
            who not in dead,
            0,
            who,
            None,
            (seat, None) in tricks,
            tuple(bait for owner, bait in tricks if bait and owner == seat),
        )
        for seat, who in enumerate(deed.identities)
    )
    return replace(view, spies=spies, dead=dead, turn=deed.turn)
