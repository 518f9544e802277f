"""Move generation for the search: the forcing moves, each with a score for move ordering."""

from functools import lru_cache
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
ANY_UNIT, SITTING = 10_000, 20_000
"""What an undefended unit, and an undefended building, which cannot flee, count as in a fork."""


def exchanges(
    context: SearchContext, us: Army, them: Army
) -> list[tuple[int, tuple[Square, Square]]]:
    """List the captures that do not plainly lose, best first, each after what it takes."""
    if not (tries := captures(context, us, them, 0)):
        return []
    tries.sort(reverse=True)
    return [(context.capture_value(them, target), (origin, target)) for _, origin, target in tries]


def captures(context: SearchContext, us: Army, them: Army, slack: int) -> list[Try]:
    """List the captures that do not plainly lose more than `slack`."""
    tries: list[Try] = []
    targets = us.attacks & (them.squares | them.buildings)
    while targets:
        there = ONLY[target := targets.bit_length() - 1]
        targets ^= there
        spoils = context.capture_value(them, target)
        takers = [origin for origin, reach in us.reaches.items() if reach & there]
        if (defended := them.attacks & there) and len(takers) == 1:
            spoils -= 2 * context.worth_of_building.get(target, 0)
        for origin in takers:
            worth = WORTH[us.units[origin]]
            if (gain := spoils - worth if defended else spoils) >= -slack:
                tries.append((CAPTURE + gain - worth // 16, origin, target))
    return tries


def evasions(context: SearchContext, us: Army, them: Army) -> list[Try]:
    """List every move that might save an attacked king: a step, a capture or a block."""
    king, here, barred = us.king, ONLY[us.king], us.squares | them.attacks
    attackers = [origin for origin, reach in them.reaches.items() if reach & here]
    vacated = (us.squares ^ here) | them.squares | context.buildings
    for attacker in attackers:
        barred |= context.reach(them.units[attacker], attacker, vacated)
    steps = us.reaches[king] ^ us.reaches[king] & barred
    tries = [(context.capture_value(them, target), king, target) for target in each(steps)]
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


@lru_cache(maxsize=1024)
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
                refuges ^= refuges & context.reach(them.units[attacker], attacker, vacated)
        tries += [(FLIGHT + WORTH[kind], origin, it) for it in _a_few(refuges, us, most)]
    return tries


def _a_few(refuges: Squares, us: Army, most: int) -> list[Square]:
    """Pick refuges: some that are defended, and then the rest from both ends of the board."""
    chosen = [*islice(each(refuges & us.double_attacks), most // 2)]
    for square in chosen:
        refuges ^= ONLY[square]
    while refuges and len(chosen) < most:
        square = (refuges if len(chosen) % 2 else refuges ^ refuges - 1).bit_length() - 1
        refuges ^= ONLY[square]
        chosen.append(square)
    return chosen


def defences(context: SearchContext, us: Army, them: Army, most: int) -> list[Try]:
    """List up to `most` defences for each unit or building that is attacked and undefended."""
    tries: list[Try] = []
    obstacles = context.obstacles(us, them)
    attacked, barred = (us.squares | us.buildings) & them.attacks, them.attacks | obstacles
    for hanging in each(attacked ^ attacked & us.attacks):
        priority, room = DEFENCE + context.capture_value(us, hanging), most
        for origin, kind in us.units.items():
            rays = context.rays[kind][hanging]
            if not (posts := us.reaches[origin] & rays.lines):
                continue
            posts &= rays[rays.lines & obstacles]
            if posts := posts ^ posts & barred:
                tries.append((priority, origin, posts.bit_length() - 1))
                if not (room := room - 1):
                    break
    return tries


def threats(context: SearchContext, us: Army, them: Army, *, forks: bool = True) -> list[Try]:
    """List the safe checks and, if asked, the safe forks and attacks on undefended buildings."""
    obstacles, theirs = us.squares | them.squares | context.buildings, them.squares | them.buildings
    taken, behind_king = theirs | us.squares, obstacles ^ ONLY[them.king]
    escapes = them.reaches[them.king]
    escapes ^= escapes & (them.squares | us.attacks)
    prey = _prey(them) if forks else None
    posts_of: dict[Kind, tuple[Squares, Squares, Squares]] = {"king": (0, 0, 0)}
    tries: list[Try] = []
    for origin, kind in us.units.items():
        rays_from = context.rays[kind]
        if kind not in posts_of:
            rays = rays_from[them.king]
            checks = rays[rays.lines & obstacles]
            posts_of[kind] = (
                _posts(context, kind, checks, prey, obstacles) if prey else (checks, 0, checks)
            )
        checks, twice, wanted = posts_of[kind]
        if not (posts := us.reaches[origin] & wanted):
            continue
        posts = us.safe_among(posts ^ posts & taken, origin, them)
        while posts:
            there = ONLY[target := posts.bit_length() - 1]
            posts ^= there
            priority = FORK if twice & there else 0
            if checks & there:
                rays = rays_from[target]
                left = escapes ^ escapes & rays[rays.lines & behind_king]
                priority += CHECK - PER_ESCAPE_LEFT * left.bit_count()
            tries.append((priority, origin, target))
    return tries


def _prey(them: Army) -> list[tuple[Square, int]]:
    """List what might be forked, each with the worth that an attacker must be under."""
    undefended = them.squares | them.buildings
    undefended ^= undefended & them.attacks
    prey = [
        (at, ANY_UNIT if undefended & ONLY[at] else WORTH[kind])
        for at, kind in them.units.items()
        if kind != "king"
    ]
    return prey + [(at, SITTING) for at in each(undefended ^ undefended & them.squares)]


def _posts(
    context: SearchContext,
    kind: Kind,
    checks: Squares,
    prey: list[tuple[Square, int]],
    obstacles: Squares,
) -> tuple[Squares, Squares, Squares]:
    """Find where `kind` checks, forks, and makes any threat, by casting its moves from the prey."""
    once, twice, wanted = checks, 0, checks
    worth, rays_from, raids = WORTH[kind], context.rays[kind], context.style.foresees_raids
    for target, limit in prey:
        if worth < limit:
            rays = rays_from[target]
            posts = rays[rays.lines & obstacles]
            twice |= once & posts
            once |= posts
            if limit == SITTING and raids:
                wanted |= posts
    return checks, twice, wanted | twice


def leaves_no_escape(context: SearchContext, us: Army, them: Army) -> bool:
    """Tell whether their king, which is to move, is attacked or alone, and has no safe step."""
    if not (us.attacks & ONLY[them.king] or len(them.units) == 1):
        return False
    steps = them.reaches[them.king] & ~them.squares & ~us.attacks
    outcomes = (context.after_move(them, us, them.king, step) for step in each(steps))
    return all(hunters.attacks & ONLY[hunted.king] for hunters, hunted in outcomes)
