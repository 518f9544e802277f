"""Move generation for the search: the forcing moves, each with a score for move ordering."""

from itertools import islice
from typing import TypeAlias

from games.once_a_pawn.bots.armies import Army, SearchContext
from games.once_a_pawn.bots.styles import WORTH
from maps.chessboard.position import Kind
from maps.chessboard.squares import ONLY, Square, Squares, distance, each

Try: TypeAlias = tuple[int, Square, Square]
"""A move's ordering score, its origin and its target."""

CAPTURE, CHECK, FORK, FLIGHT, DEFENCE = 1000, 150, 100, 100, 50
PER_ESCAPE_LEFT = 25


def captures(
    context: SearchContext, us: Army, them: Army, least_spoils: int, slack: int
) -> list[Try]:
    """List the captures that take enough, and do not plainly lose more than `slack` in return."""
    tries: list[Try] = []
    for target in each(us.attacks & (them.squares | them.buildings)):
        capture_value, there = context.capture_value(them, target), ONLY[target]
        if capture_value < least_spoils:
            continue
        defended = bool(them.attacks & there)
        if defended and not us.double_attacks & there:
            capture_value -= 2 * context.worth_of_building.get(target, 0)
        for origin, reach in us.reaches.items():
            if reach & there:
                worth = WORTH[us.units[origin]]
                if (gain := capture_value - (worth if defended else 0)) >= -slack:
                    tries.append((CAPTURE + gain - worth // 16, origin, target))
    return tries


def evasions(context: SearchContext, us: Army, them: Army) -> list[Try]:
    """List every move that might save an attacked king: a step, a capture or a block."""
    steps = us.reaches[us.king] & ~us.squares & ~them.attacks
    tries = [(context.capture_value(them, target), us.king, target) for target in each(steps)]
    attackers = [origin for origin, reach in them.reaches.items() if reach & ONLY[us.king]]
    if len(attackers) == 1:
        remedies = ONLY[attackers[0]] | _between(attackers[0], us.king, them.units[attackers[0]])
        for origin, reach in us.reaches.items():
            if reach & remedies and origin != us.king:
                worth = WORTH[us.units[origin]]
                for target in each(reach & remedies):
                    gain = context.capture_value(them, target)
                    risk = worth // 16 if gain or us.double_attacks & ONLY[target] else worth
                    tries.append((gain - risk, origin, target))
    return tries


def _between(origin: Square, target: Square, kind: Kind) -> Squares:
    if kind == "knight":
        return 0
    step = (target - origin) // distance(origin, target)
    return sum(ONLY[square] for square in range(origin + step, target, step))


def flights(context: SearchContext, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` retreats for each unit that hangs, or is attacked by a cheaper one."""
    tries: list[Try] = []
    for origin in each(us.squares & them.attacks):
        kind, here = us.units[origin], ONLY[origin]
        if us.attacks & here and not them.attacks_of_cheaper_than(kind) & here:
            continue
        refuges = us.safe_squares(origin, them)
        for attacker, reach in them.reaches.items():
            if reach & here:
                # A line of fire goes on behind whatever steps out of it.
                vacated = context.obstacles(us, them) ^ here | context.buildings
                refuges &= ~context.reach(them.units[attacker], attacker, vacated)
        sheltered, exposed = (
            each(refuges & us.double_attacks),
            [*each(refuges & ~us.double_attacks)],
        )
        targets = [*islice(sheltered, most // 2), *exposed[:: len(exposed) // most + 1]]
        tries += [(FLIGHT + WORTH[kind], origin, target) for target in targets[:most]]
    return tries


def defences(context: SearchContext, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` defences for each unit or building that is attacked and undefended."""
    tries: list[Try] = []
    obstacles = context.obstacles(us, them)
    for hanging in each((us.squares | us.buildings) & them.attacks & ~us.attacks):
        unattacked, priority = (
            ~them.attacks & ~obstacles,
            DEFENCE + context.capture_value(us, hanging),
        )
        ways = (
            (priority, origin, posts.bit_length() - 1)
            for origin, kind in us.units.items()
            if (posts := us.reaches[origin] & unattacked & context.reach(kind, hanging, obstacles))
        )
        tries += islice(ways, most)
    return tries


def threats(context: SearchContext, us: Army, them: Army) -> list[Try]:
    """List the safe checks and forks."""
    obstacles = context.obstacles(us, them)
    undefended = [*each((them.squares | them.buildings) & ~them.attacks & ~ONLY[them.king])]
    escapes = them.reaches[them.king] & ~them.squares & ~us.attacks
    posts_of: dict[Kind, tuple[Squares, Squares]] = {"king": (0, 0)}
    tries: list[Try] = []
    for origin, kind in us.units.items():
        if kind not in posts_of:
            posts_of[kind] = _checks_and_forks(context, kind, them, undefended, obstacles)
        checks, forks = posts_of[kind]
        if posts := us.reaches[origin] & (checks | forks):
            for target in each(
                posts & us.safe_squares(origin, them) & ~them.squares & ~them.buildings
            ):
                priority = FORK if forks & ONLY[target] else 0
                if checks & ONLY[target]:
                    left = escapes & ~context.reach(kind, target, obstacles ^ ONLY[them.king])
                    priority += CHECK - PER_ESCAPE_LEFT * left.bit_count()
                tries.append((priority, origin, target))
    return tries


def _checks_and_forks(
    context: SearchContext, kind: Kind, them: Army, undefended: list[Square], obstacles: Squares
) -> tuple[Squares, Squares]:
    """Find the squares where `kind` checks and forks, by casting its moves from each target."""
    checks = once = context.reach(kind, them.king, obstacles)
    twice, worth = 0, WORTH[kind]
    dearer = (at for at, it in them.units.items() if WORTH[it] > worth and it != "king")
    for target in dict.fromkeys([*undefended, *dearer]):
        posts = context.reach(kind, target, obstacles)
        twice |= once & posts
        once |= posts
    return checks, twice


def leaves_no_escape(context: SearchContext, us: Army, them: Army) -> bool:
    """Tell whether their king, which is to move, is attacked or alone, and has no safe step."""
    if not (us.attacks & ONLY[them.king] or len(them.units) == 1):
        return False
    steps = them.reaches[them.king] & ~them.squares & ~us.attacks
    outcomes = (context.after_move(them, us, them.king, step) for step in each(steps))
    return all(hunters.attacks & ONLY[hunted.king] for hunters, hunted in outcomes)
