"""Move generation for the search: the forcing moves, each with a score for move ordering."""

from itertools import islice
from typing import TypeAlias

from games.once_a_pawn.bots.armies import Army, Field
from games.once_a_pawn.bots.styles import WORTH
from maps.chessboard.position import Kind
from maps.chessboard.squares import ONLY, Square, Squares, distance, each

Try: TypeAlias = tuple[int, Square, Square]
"""A move's ordering score, its origin and its target."""

CAPTURE, CHECK, FORK, FLIGHT, DEFENCE = 1000, 150, 100, 100, 50
PER_ESCAPE_LEFT = 25


def captures(field: Field, us: Army, them: Army, least_spoils: int, slack: int) -> list[Try]:
    """List the captures that take enough, and do not plainly lose more than `slack` in return."""
    tries: list[Try] = []
    for target in each(us.fire & (them.squares | them.buildings)):
        spoils, there = field.spoils(them, target), ONLY[target]
        if spoils < least_spoils:
            continue
        defended = bool(them.fire & there)
        if defended and not us.crossfire & there:
            spoils -= 2 * field.worth_of_building.get(target, 0)
        for origin, reach in us.reaches.items():
            if reach & there:
                worth = WORTH[us.units[origin]]
                if (gain := spoils - (worth if defended else 0)) >= -slack:
                    tries.append((CAPTURE + gain - worth // 16, origin, target))
    return tries


def evasions(field: Field, us: Army, them: Army) -> list[Try]:
    """List every move that might save an attacked king: a step, a capture or a block."""
    steps = us.reaches[us.king] & ~us.squares & ~them.fire
    tries = [(field.spoils(them, target), us.king, target) for target in each(steps)]
    attackers = [origin for origin, reach in them.reaches.items() if reach & ONLY[us.king]]
    if len(attackers) == 1:
        remedies = ONLY[attackers[0]] | _between(attackers[0], us.king, them.units[attackers[0]])
        for origin, reach in us.reaches.items():
            if reach & remedies and origin != us.king:
                worth = WORTH[us.units[origin]]
                for target in each(reach & remedies):
                    gain = field.spoils(them, target)
                    risk = worth // 16 if gain or us.crossfire & ONLY[target] else worth
                    tries.append((gain - risk, origin, target))
    return tries


def _between(origin: Square, target: Square, kind: Kind) -> Squares:
    if kind == "knight":
        return 0
    step = (target - origin) // distance(origin, target)
    return sum(ONLY[square] for square in range(origin + step, target, step))


def flights(field: Field, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` retreats for each unit that hangs, or is attacked by a cheaper one."""
    tries: list[Try] = []
    for origin in each(us.squares & them.fire):
        kind, here = us.units[origin], ONLY[origin]
        if us.fire & here and not them.fire_of_cheaper_than(kind) & here:
            continue
        refuges = us.safe_squares(origin, them)
        for attacker, reach in them.reaches.items():
            if reach & here:
                # A line of fire goes on behind whatever steps out of it.
                vacated = field.obstacles(us, them) ^ here | field.buildings
                refuges &= ~field.reach(them.units[attacker], attacker, vacated)
        sheltered, exposed = each(refuges & us.crossfire), [*each(refuges & ~us.crossfire)]
        targets = [*islice(sheltered, most // 2), *exposed[:: len(exposed) // most + 1]]
        tries += [(FLIGHT + WORTH[kind], origin, target) for target in targets[:most]]
    return tries


def defences(field: Field, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` defences for each unit or building that is attacked and undefended."""
    tries: list[Try] = []
    obstacles = field.obstacles(us, them)
    for hanging in each((us.squares | us.buildings) & them.fire & ~us.fire):
        calm, priority = ~them.fire & ~obstacles, DEFENCE + field.spoils(us, hanging)
        ways = (
            (priority, origin, posts.bit_length() - 1)
            for origin, kind in us.units.items()
            if (posts := us.reaches[origin] & calm & field.reach(kind, hanging, obstacles))
        )
        tries += islice(ways, most)
    return tries


def threats(field: Field, us: Army, them: Army) -> list[Try]:
    """List the safe checks and forks."""
    obstacles = field.obstacles(us, them)
    undefended = [*each((them.squares | them.buildings) & ~them.fire & ~ONLY[them.king])]
    escapes = them.reaches[them.king] & ~them.squares & ~us.fire
    posts_of: dict[Kind, tuple[Squares, Squares]] = {"king": (0, 0)}
    tries: list[Try] = []
    for origin, kind in us.units.items():
        if kind not in posts_of:
            posts_of[kind] = _checks_and_forks(field, kind, them, undefended, obstacles)
        checks, forks = posts_of[kind]
        if posts := us.reaches[origin] & (checks | forks):
            for target in each(
                posts & us.safe_squares(origin, them) & ~them.squares & ~them.buildings
            ):
                priority = FORK if forks & ONLY[target] else 0
                if checks & ONLY[target]:
                    left = escapes & ~field.reach(kind, target, obstacles ^ ONLY[them.king])
                    priority += CHECK - PER_ESCAPE_LEFT * left.bit_count()
                tries.append((priority, origin, target))
    return tries


def _checks_and_forks(
    field: Field, kind: Kind, them: Army, undefended: list[Square], obstacles: Squares
) -> tuple[Squares, Squares]:
    """Find the squares where `kind` checks and forks, by casting its moves from each target."""
    checks = once = field.reach(kind, them.king, obstacles)
    twice, worth = 0, WORTH[kind]
    dearer = (at for at, it in them.units.items() if WORTH[it] > worth and it != "king")
    for target in dict.fromkeys([*undefended, *dearer]):
        posts = field.reach(kind, target, obstacles)
        twice |= once & posts
        once |= posts
    return checks, twice


def leaves_no_escape(field: Field, us: Army, them: Army) -> bool:
    """Tell whether their king, which is to move, is attacked or alone, and has no safe step."""
    if not (us.fire & ONLY[them.king] or len(them.units) == 1):
        return False
    steps = them.reaches[them.king] & ~them.squares & ~us.fire
    outcomes = (field.after_move(them, us, them.king, step) for step in each(steps))
    return all(hunters.fire & ONLY[hunted.king] for hunters, hunted in outcomes)
