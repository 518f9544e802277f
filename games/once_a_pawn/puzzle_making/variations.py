"""Variations on a game's ending: up to three pieces stand elsewhere, so that it needs an idea.

Bots win by plain chases. Each variation is only a likely guess, which the prover then judges.
"""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias, TypeVar

from numpy.random import RandomState

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import attacked_by, obstacles
from games.once_a_pawn.puzzles.catalogue import Idea
from games.once_a_pawn.turns import copy_of
from maps.chessboard.position import BLUE, RECRUITS, SLIDERS, Kind, Order, Position, Realm
from maps.chessboard.squares import ONLY, Square, Squares, distance, each, set_of, within

NEAR = 7
"""A piece is put this near to what it concerns, so that the puzzle fits on a small screen."""

T = TypeVar("T")
Guess: TypeAlias = tuple[Ply, int]
"""The first action that should now win, and how many moves longer than before it takes."""


class NoRoom(Exception):
    """The position has no piece or square for this variation."""


class Draft:
    """A copy of a position that `blow` wins, to be rearranged."""

    def __init__(self, position: Position, blow: Move, chance: RandomState) -> None:
        self.position, self.blow, self.chance = copy_of(position), blow, chance
        self.blue, self.red = self.position.realms
        self.ground, self.king = ground_of(position.terrain), self.red.king or 0

    def one_of(self, choices: Sequence[T]) -> T:
        if not choices:
            raise NoRoom
        return choices[self.chance.randint(len(choices))]

    def free(self, squares: Squares) -> Square:
        return self.one_of([*each(squares & ~obstacles(self.position))])

    def reach(self, kind: Kind, at: Square) -> Squares:
        return self.ground.reach(kind, at, obstacles(self.position)) & within(NEAR, at)

    def lift(self, realm: Realm, kinds: Collection[Kind] = RECRUITS) -> Kind:
        """Pick up a unit that has no part in the ending."""
        spare = {
            kind: at
            for at, kind in realm.units.items()
            if kind in kinds and at != self.blow.origin and distance(at, self.king) > 2
        }
        return realm.units.pop(spare[self.one_of([*spare])])

    def put(self, realm: Realm, kind: Kind, squares: Squares) -> Square:
        realm.units[at := self.free(squares)] = kind
        return at

    def aim(self, kind: Kind, target: Square) -> Move:
        """Put a blue unit one move from a square."""
        return Move(self.put(self.blue, kind, self.reach(kind, target)), target)

    def guard(self, square: Square, kinds: Collection[Kind] = RECRUITS) -> Square:
        """Have a red unit attack a square."""
        kind = self.lift(self.red, kinds)
        return self.put(self.red, kind, self.reach(kind, square))

    def step_king_back(self) -> None:
        self.king = self.put(self.red, self.red.units.pop(self.king), self.reach("king", self.king))

    def send_striker_away(self) -> None:
        kind = self.blue.units.pop(self.blow.origin)
        self.put(self.blue, kind, self.reach(kind, self.blow.origin))


def _lure_the_king(draft: Draft) -> Guess:
    bait, kind = draft.king, draft.lift(draft.blue)
    draft.step_king_back()
    if not draft.reach(kind, bait) & ONLY[draft.king]:
        raise NoRoom
    return draft.aim(kind, bait), 1


def _lure_a_guard(draft: Draft) -> Guess:
    guard, kind = draft.guard(draft.blow.target), draft.lift(draft.blue)
    bait = draft.free(draft.reach(draft.red.units[guard], guard) & draft.reach(kind, draft.king))
    return draft.aim(kind, bait), 1


def _take_a_guard(draft: Draft) -> Guess:
    return draft.aim(draft.lift(draft.blue), draft.guard(draft.blow.target)), 1


def _take_a_move_back(draft: Draft) -> Guess:
    around, units = within(1, draft.king), draft.blue.units
    post = draft.one_of([at for at, kind in units.items() if draft.reach(kind, at) & around])
    if draft.chance.randint(2):
        draft.step_king_back()
    return draft.aim(units.pop(post), post), 1


def _close_the_net(draft: Draft) -> Guess:
    """Bring up a unit to shut every square that the king could step to, without attacking it."""
    if draft.chance.randint(2):
        draft.send_striker_away()
    else:
        draft.step_king_back()
    kind = draft.lift(draft.blue)
    posts = within(NEAR, draft.king) & ~draft.reach(kind, draft.king)
    shut = attacked_by(draft.position, BLUE) | set_of(draft.red.units)
    for flight in each(draft.reach("king", draft.king) & ~shut):
        posts &= draft.reach(kind, flight)
    return draft.aim(kind, draft.free(posts & draft.ground.passable)), 1


def _screen_the_striker(draft: Draft) -> Guess:
    """Play the blow already, with another unit in its way."""
    post, units = draft.blow.target, draft.blue.units
    if obstacles(draft.position) & ONLY[post]:
        raise NoRoom
    kind = draft.lift(draft.blue)
    units[post] = units.pop(draft.blow.origin)
    screen = draft.put(draft.blue, kind, _between(post, draft.king))
    if draft.chance.randint(3):
        draft.guard(post, SLIDERS)
    return Move(screen, draft.free(draft.reach(kind, screen))), 0


def _pin_a_guard(draft: Draft) -> Guess:
    kind, pinner = draft.lift(draft.red), draft.lift(draft.blue, SLIDERS)
    behind = draft.put(draft.blue, pinner, draft.reach(pinner, draft.king))
    draft.put(draft.red, kind, _between(behind, draft.king) & draft.reach(kind, draft.blow.target))
    return draft.blow, 0


def _train_the_striker(draft: Draft) -> Guess:
    buildings = draft.blue.buildings
    city = draft.one_of([at for at, kind in buildings.items() if kind == "city"])
    kind = draft.one_of(RECRUITS)
    site = draft.free(draft.reach(kind, draft.king) & draft.ground.buildable)
    buildings[site] = buildings.pop(city)
    draft.send_striker_away()
    return Order(kind, site), 0


def _strike_with_a_knight(draft: Draft) -> Guess:
    kind = draft.lift(draft.blue, ["knight"])
    draft.send_striker_away()
    return draft.aim(kind, draft.free(draft.reach(kind, draft.king))), 0


def _between(one: Square, other: Square) -> Squares:
    """Return the squares between two in a line. For others it may give a stray one."""
    steps = distance(one, other)
    step, off_line = divmod(other - one, steps)
    return 0 if off_line else sum(ONLY[one + step * it] for it in range(1, steps))


VARIATIONS: dict[Idea, tuple[Callable[[Draft], Guess], ...]] = {
    "sacrifice": (_lure_the_king, _lure_a_guard),
    "quiet move": (_close_the_net, _close_the_net, _take_a_move_back),
    "clearing a defender": (_take_a_guard,),
    "block": (_screen_the_striker,),
    "discovered attack": (_screen_the_striker,),
    "double attack": (_screen_the_striker,),
    "pin": (_pin_a_guard,),
    "recruit": (_train_the_striker,),
    "leap": (_strike_with_a_knight,),
}
"""The variations that aim at each idea."""
